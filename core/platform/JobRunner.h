#pragma once

#include "core/platform/Guarded.h"
#include "core/platform/Threads.h"

#include <QObject>
#include <QPointer>

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <stop_token>

class QThread;

namespace lifechain {

/// Runs blocking jobs in order on one thread of its own, and answers on the thread that made it.
/// The thread starts with the first job. Destroying the runner cancels every job and waits for the running
/// one to notice.
class JobRunner : public QObject
{
    Q_OBJECT

public:
    explicit JobRunner(QObject* parent = nullptr);
    ~JobRunner() override;

    /// `work(stop_token)` returns a Result, which `done` receives if `owner` still lives. `work` is
    /// destroyed on the worker, `done` here. Requesting a stop from `stop` cancels the job.
    template <typename Work, typename Done>
    void run(QObject* owner, Work work, Done done, const std::stop_source& stop = {})
    {
        auto outcome = std::make_shared<std::optional<std::invoke_result_t<Work&, std::stop_token>>>();
        m_answers.emplace_back([owner = QPointer(owner), done = std::move(done), outcome]() mutable {
            if (owner)
                done(std::move(**outcome));
        });
        enqueue({stop, [work = std::move(work), outcome, token = stop.get_token()]() mutable {
                     outcome->emplace(guarded([&] { return work(token); }));
                 }});
    }

    /// Call from a job to report progress. `action` runs on the thread that made the runner.
    void report(std::function<void()> action) { postTo(this, std::move(action)); }

private:
    struct Job {
        std::stop_source stop;
        std::function<void()> work;
    };

    void enqueue(Job job);
    void serve();
    void answerOldest();

    std::deque<std::function<void()>> m_answers;

    std::mutex m_mutex;
    std::condition_variable_any m_wake;
    std::deque<Job> m_jobs;
    std::stop_source m_closing;
    std::unique_ptr<QThread> m_thread;
};

} // namespace lifechain
