#include "chain/rpc/Waiting.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace lifechain {

Result<> sleepUnlessStopped(std::chrono::milliseconds duration, std::stop_token stop)
{
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, duration, [] { return false; });
    return stop.stop_requested() ? fail(CommonError::Cancelled) : Result<>();
}

void runForAtMost(std::chrono::milliseconds limit, std::stop_token stop,
                  const std::function<void(std::stop_token)>& work)
{
    std::stop_source either;
    const std::stop_callback forward(stop, [&either] { either.request_stop(); });
    const std::jthread alarm([&either, limit](std::stop_token finished) {
        if (sleepUnlessStopped(limit, finished))
            either.request_stop();
    });
    work(either.get_token());
}

} // namespace lifechain
