#pragma once

#include "app/workspace/PanelModel.h"
#include "app/workspace/Settings.h"
#include "chain/arena/LensNames.h"
#include "core/platform/JobRunner.h"

#include <QDeadlineTimer>
#include <QHash>

namespace lifechain {

/// The Lens names of the addresses that are looked at. Lens hears nothing until the user turns it on.
class LensModel : public PanelModel
{
    Q_OBJECT

public:
    /// An empty URL means the official one.
    LensModel(Settings& settings, const QString& url);

    bool isOn() const;
    void setOn(bool on);

    /// Empty while it is off, until the answer has come, and for an address without a name.
    QString nameOf(const Address& owner);

private:
    void ask();

    Settings& m_settings;
    QString m_url;
    /// By address. It also holds those that are being asked about.
    QHash<QString, QString> m_names;
    std::vector<Address> m_wanted;
    /// After a failure Lens is left alone for a while.
    QDeadlineTimer m_rest;
    std::stop_source m_asking;
    std::unique_ptr<JobRunner> m_jobs;
};

} // namespace lifechain
