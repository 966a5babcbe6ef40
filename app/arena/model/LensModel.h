#pragma once

#include "app/workspace/PanelModel.h"
#include "app/workspace/Settings.h"
#include "chain/arena/Link.h"
#include "chain/lens/LensThread.h"
#include "core/platform/JobRunner.h"

#include <QDeadlineTimer>
#include <QHash>

namespace lifechain {

/// Reads Lens: the names of linked profiles, and the posts about one thing. No request goes to Lens until the
/// user asks for that thing, or turns names on.
class LensModel : public PanelModel
{
    Q_OBJECT

public:
    /// See `LensApi::open` for the server.
    LensModel(Settings& settings, QString server);

    Result<LensApi> api() const;
    bool usesTestNetwork() const;
    void setUsesTestNetwork(bool uses);
    /// Whether every name on a page is looked up.
    bool isOn() const;
    void setOn(bool on);

    /// The account's name once Lens has borne the claim out, and otherwise empty. It starts a lookup if names
    /// are on.
    QString nameOf(const std::optional<LensClaim>& claim);
    void lookUp(const LensClaim& claim);
    bool hasAskedAbout(const LensClaim& claim) const;
    bool isRefuted(const LensClaim& claim) const;

    /// Null until the first page about that subject has been read.
    const LensThread* threadOf(const Link& subject) const;
    bool isReading() const { return m_isReading; }
    /// Starts again from the newest post.
    void read(const Link& subject);
    void readMore();

signals:
    void noticed(const lifechain::Notice& notice);

private:
    void forget();
    void ask();
    void readPage(const LensThread& thread, const QString& tag);

    Settings& m_settings;
    QString m_server;
    /// By claim: nullopt while it is being checked, and an empty name if it is false.
    QHash<QString, std::optional<QString>> m_names;
    std::vector<LensClaim> m_wanted;
    /// After a failure, no name is looked up unasked until this expires.
    QDeadlineTimer m_rest;
    QString m_tag;
    std::optional<LensThread> m_thread;
    bool m_isReading = false;
    std::stop_source m_asking;
    JobRunner m_jobs;
};

} // namespace lifechain
