#include "app/workspace/Activities.h"

namespace lifechain {

Activity::Activity(QString label)
    : m_label(std::move(label))
{
}

Monitor Activity::monitor()
{
    return {m_stop.get_token(), [this](double fraction) { m_fraction = fraction; }};
}

ActivityPtr Activities::begin(const QString& label)
{
    auto activity = std::make_shared<Activity>(label);
    m_activities.push_back(activity);
    emit begun();
    return activity;
}

ActivityPtr Activities::oldest()
{
    std::erase_if(m_activities, [](const auto& activity) { return activity.expired(); });
    for (const auto& watched : m_activities) {
        if (ActivityPtr activity = watched.lock())
            return activity;
    }
    return nullptr;
}

void Activities::cancelOldest()
{
    if (const ActivityPtr activity = oldest())
        activity->stopSource().request_stop();
}

} // namespace lifechain
