#pragma once

#include "tests/bench/Measure.h"

#include <array>

namespace lifechain::bench {

/// Lifechain may take this many times as long as its peer.
inline constexpr double tolerated = 1.2;
/// Added to every time, so that the clock's noise does not decide the ratio of two very short runs.
inline constexpr double noiseSeconds = 0.005;

struct Contestant {
    Command run;
    /// The same program with nothing to do.
    Command startUp;
};

struct Score {
    /// Means of CPU time. The first is less the second.
    double seconds = 0;
    double startUpSeconds = 0;
    Measurement first;
};

/// Times Lifechain and a peer in turn, for `leastRounds` and then until it is clear on which side of
/// `tolerated` the ratio lies. It takes means, because the best of many runs less the best of many start-ups
/// swings by more than a brief run takes.
std::array<Score, 2> duel(const std::array<Contestant, 2>& contestants, int leastRounds,
                          const std::filesystem::path& scratch);

} // namespace lifechain::bench
