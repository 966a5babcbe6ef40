#pragma once

#include "core/base/Monitor.h"
#include "core/base/Result.h"
#include "core/pattern/Pattern.h"

#include <chrono>

namespace lifechain::analysis {

struct PredecessorOptions {
    static constexpr int mostGenerations = 8;
    /// In the box, times the generations.
    static constexpr std::int64_t mostCells = 70'000;

    std::int64_t generations = 1;
    /// How far beyond the target's bounds the answer may reach. Without it, that is 3 more than the
    /// generations, or all of a finite grid that is within the limit.
    std::optional<std::int64_t> margin;
    std::chrono::milliseconds patience = std::chrono::minutes(1);
};

struct Predecessor {
    enum class Outcome { Found, NoneInBox, TimedOut };

    Outcome outcome = Outcome::NoneInBox;
    /// The widest that was searched.
    Rect box;
    /// If one was found. An engine has run it, and got the target and nothing else.
    Pattern pattern;
};

/// Looks for a pattern that becomes exactly `target`, under its two-state rule and on its grid.
/// The progress is the share of the patience that has gone.
Result<Predecessor> findPredecessor(const Pattern& target, const PredecessorOptions& options = {},
                                    const Monitor& monitor = {});

} // namespace lifechain::analysis
