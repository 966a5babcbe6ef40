#include "core/platform/Mailbox.h"

namespace lifechain {

Mailbox::Mailbox(QObject* parent)
    : QObject(parent)
{
    connect(this, &Mailbox::posted, this, &Mailbox::deliver, Qt::QueuedConnection);
}

void Mailbox::post(std::function<void()> action)
{
    const std::scoped_lock lock(m_mutex);
    m_actions.push_back(std::move(action));
    emit posted({});
}

void Mailbox::deliver()
{
    std::unique_lock lock(m_mutex);
    const auto action = std::move(m_actions.front());
    m_actions.pop_front();
    lock.unlock();
    action();
}

} // namespace lifechain
