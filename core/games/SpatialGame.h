#pragma once

#include "core/base/Result.h"
#include "core/games/PayoffMatrix.h"
#include "core/pattern/Pattern.h"

namespace lifechain {

/// A game on the grid, after Nowak and May (1992). Each cell plays its eight neighbours and itself, and then
/// takes the strategy of the best scorer among those nine. It keeps its own if none scored more, and
/// otherwise the lowest state wins a tie, so that the rule is the same in every direction.
struct SpatialGame : PayoffMatrix {
    /// So that nine payoffs and a state fit the 32 bits that the engine compares.
    static constexpr std::int64_t largestPayoff = 400'000;
    static constexpr std::size_t longestName = 64;

    /// The states of a 5×5 square, row by row from the north-west.
    using Square = std::array<State, 25>;
    struct Verdict {
        State next = 0;
        int ownScore = 0;
        int bestScore = 0;
    };

    /// The prisoner's dilemma with b = 1.85, in which state 1 defects.
    static SpatialGame nowakMay();
    /// Spells the names as a rule can, and scales down payoffs that are too large, with rounding. Fails with
    /// `BadStrategyCount`.
    static Result<SpatialGame> from(PayoffMatrix matrix);
    static bool isNameCharacter(char character);
    static bool runsOn(const Grid& grid);

    /// What becomes of the square's centre. The engine's kernel is the fast twin of this.
    Verdict judge(const Square& cells) const;
    /// `NowakMay`, or as in `Game/Dove(3,0)/Hawk(5,1)`.
    std::string notation() const;
    /// A torus in which each cell has a random strategy.
    Pattern soup(int side, std::uint64_t seed) const;
};

/// The colour of a strategy on the grid and in charts, as 0xRRGGBB.
std::uint32_t strategyColour(int strategy);

} // namespace lifechain
