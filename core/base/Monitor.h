#pragma once

#include <functional>
#include <stop_token>

namespace lifechain {

/// How a caller watches and cancels a long call. Both parts are optional.
struct Monitor {
    std::stop_token stop;
    /// Called on the working thread with the fraction done, from 0 to 1.
    std::function<void(double)> onProgress;

    /// Reports progress; false if the work should now stop.
    bool proceed(double fraction) const
    {
        if (onProgress)
            onProgress(fraction);
        return !stop.stop_requested();
    }

    /// For a step that takes the progress from `from` to `to`. It must not outlive this monitor.
    Monitor part(double from, double to) const
    {
        return {stop, [this, from, to](double fraction) { proceed(from + (to - from) * fraction); }};
    }
};

} // namespace lifechain
