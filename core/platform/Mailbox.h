#pragma once

#include <QObject>

#include <deque>
#include <functional>
#include <mutex>

namespace lifechain {

/// Takes actions from any thread, and runs them in order on its own thread, while it lives.
/// A queued call would do the same, but behind a lock that ThreadSanitizer cannot see.
class Mailbox : public QObject
{
    Q_OBJECT

public:
    explicit Mailbox(QObject* parent = nullptr);

    void post(std::function<void()> action);

signals:
    void posted(QPrivateSignal);

private:
    void deliver();

    std::mutex m_mutex;
    std::deque<std::function<void()>> m_actions;
};

} // namespace lifechain
