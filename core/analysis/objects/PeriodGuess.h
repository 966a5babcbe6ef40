#pragma once

#include <cstdint>
#include <optional>
#include <span>

namespace lifechain::analysis {

/// The way in which a run of populations has come to rise and fall. It only suggests where to look.
struct PeriodGuess {
    std::int64_t period;
    /// In each period, on average over its phases.
    double growth;
    /// For how many steps it has held.
    std::int64_t length;
};

/// The one that reaches back furthest from the end, if that is three periods and `shortest` steps or more.
std::optional<PeriodGuess> guessPeriod(std::span<const std::int64_t> populations, std::int64_t shortest);

} // namespace lifechain::analysis
