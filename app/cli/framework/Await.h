#pragma once

#include "core/base/Result.h"

#include <QEventLoop>

#include <functional>
#include <optional>
#include <stop_token>

namespace lifechain::cli {

/// Runs the event loop until the work that `begin` starts gives its answer, or `stop` is requested.
/// `begin` is given the function to answer with, which must not be called once this has returned.
template <typename T, typename Begin>
Result<T> awaitAnswer(std::stop_token stop, const Begin& begin)
{
    QEventLoop loop;
    std::optional<Result<T>> answer;
    // Queued, so that it also counts from another thread or before the loop runs.
    const auto quit = [&loop] { QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection); };
    const std::stop_callback onStop(stop, quit);
    begin(std::function<void(Result<T>)>([&](Result<T> result) {
        answer.emplace(std::move(result));
        quit();
    }));
    loop.exec();
    if (!answer)
        return fail(CommonError::Cancelled);
    return std::move(*answer);
}

} // namespace lifechain::cli
