#pragma once

#include "core/base/Monitor.h"

#include <QObject>
#include <QString>

#include <atomic>
#include <memory>
#include <vector>

namespace lifechain {

/// One piece of work that may take long. It counts as running while any `ActivityPtr` to it exists.
class Activity
{
public:
    explicit Activity(QString label);

    const QString& label() const { return m_label; }
    double fraction() const { return m_fraction; }
    const std::stop_source& stopSource() const { return m_stop; }
    /// For the working thread. It must not outlive this Activity.
    Monitor monitor();

private:
    QString m_label;
    std::atomic<double> m_fraction = 0;
    std::stop_source m_stop;
};

using ActivityPtr = std::shared_ptr<Activity>;

/// The running work, for the window to show and cancel. Workers emit no signals; the window polls.
class Activities : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    ActivityPtr begin(const QString& label);
    /// Null when nothing is under way.
    ActivityPtr oldest();
    void cancelOldest();

signals:
    void begun();

private:
    std::vector<std::weak_ptr<Activity>> m_activities;
};

} // namespace lifechain
