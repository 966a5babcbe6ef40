#pragma once

#include "chain/arena/Challenge.h"
#include "core/games/PayoffMatrix.h"
#include "core/pattern/Pattern.h"

namespace lifechain {

/// What a challenge's strategies scored against each other, in order of registration and without the
/// excluded.
struct ChallengePayoffs {
    static constexpr int usualSide = 256;

    QString name;
    std::vector<Address> bots;
    PayoffMatrix matrix;

    /// A round robin lacks each strategy's match against itself, so those are played now, without gas. Fails
    /// with `Unplayed` or `TooFewEntrants`.
    static Result<ChallengePayoffs> read(const Connection& connection, const Challenge& challenge,
                                         const ChallengeState& state, const Monitor& monitor = {});

    /// A torus on which each cell has one of the strategies at random. Fails with `BadStrategyCount`.
    Result<Pattern> onGrid(int side, std::uint64_t seed) const;
};

} // namespace lifechain
