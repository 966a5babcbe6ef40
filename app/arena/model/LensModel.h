#pragma once

#include "app/workspace/PanelModel.h"
#include "app/workspace/Settings.h"
#include "chain/arena/LensNames.h"
#include "core/platform/JobRunner.h"

#include <QDeadlineTimer>
#include <QHash>

namespace lifechain {

/// Looks up Lens names for addresses. No request goes to Lens until the user turns this on.
class LensModel : public PanelModel
{
    Q_OBJECT

public:
    /// An empty URL means the official one.
    LensModel(Settings& settings, const QString& url);

    bool isOn() const;
    void setOn(bool on);

    /// Starts a lookup if needed. Empty while off, until the answer arrives, or if there is no name.
    QString nameOf(const Address& owner);

private:
    void ask();

    Settings& m_settings;
    QString m_url;
    /// Keyed by address. A pending lookup has an empty entry.
    QHash<QString, QString> m_names;
    std::vector<Address> m_wanted;
    /// After a failure, no request is made until this expires.
    QDeadlineTimer m_rest;
    std::stop_source m_asking;
    JobRunner m_jobs;
};

} // namespace lifechain
