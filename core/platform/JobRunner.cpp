#include "core/platform/JobRunner.h"

#include <QThread>

namespace lifechain {

// A QThread, because jobs use Qt's processes and databases.
JobRunner::JobRunner(QObject* parent)
    : QObject(parent)
    , m_thread(QThread::create([this] { serve(); }))
{
}

JobRunner::~JobRunner()
{
    m_closing.request_stop();
    m_thread->requestInterruption();
    m_thread->wait();
}

void JobRunner::enqueue(Job job)
{
    const std::scoped_lock lock(m_mutex);
    m_jobs.push_back(std::move(job));
    if (!m_thread->isRunning())
        m_thread->start();
    m_wake.notify_one();
}

void JobRunner::serve()
{
    const std::stop_token closing = m_closing.get_token();
    std::unique_lock lock(m_mutex);
    while (m_wake.wait(lock, closing, [this] { return !m_jobs.empty(); }) && !closing.stop_requested()) {
        {
            Job job = std::move(m_jobs.front());
            m_jobs.pop_front();
            lock.unlock();
            const std::stop_callback cancel(closing, [&job] { job.stop.request_stop(); });
            job.work();
        }
        postTo(this, [this] { answerOldest(); });
        lock.lock();
    }
    m_jobs.clear();
}

void JobRunner::answerOldest()
{
    const auto answer = std::move(m_answers.front());
    m_answers.pop_front();
    answer();
}

} // namespace lifechain
