#pragma once

#include <cstdint>
#include <optional>
#include <span>

namespace lifechain::analysis {

/// A period seen in a series of populations. It is only a hint, to be checked against the cells.
struct PeriodGuess {
    std::int64_t period;
    /// Cells gained per period, averaged over its phases.
    double growth;
    /// For how many samples the period has held.
    std::int64_t length;
};

/// The period that holds furthest back from the end, if for three repeats and `shortest` samples or more.
std::optional<PeriodGuess> guessPeriod(std::span<const std::int64_t> populations, std::int64_t shortest);

} // namespace lifechain::analysis
