#pragma once

#include "chain/arena/ChallengeRules.h"
#include "chain/codec/Abi.h"
#include "core/games/Duel.h"

namespace lifechain {

/// Entrants are numbered from 0 as they register, and matches so that a newcomer's come last:
/// 0–1, 0–2, 1–2, 0–3 and so on. The two must differ, and may come in either order.
int matchNumber(int one, int other);
/// The entrants of a match: the earlier one (side A), then the later one.
std::pair<int, int> entrantsOf(int match);

/// A pair of entrants, and how they did. Index 0 is side A.
struct Match {
    int number = 0;
    std::array<int, 2> entrants{};
    bool played = false;
    std::array<std::int64_t, 2> scores{};
    std::array<int, 2> faults{};
    std::uint64_t block = 0;

    /// Decodes the 256-bit word in which the contract stores an outcome.
    static Match unpack(int number, const BigInt& outcome);
};

/// One turn of the dilemma. Index 0 is side A.
struct DilemmaTurn {
    std::array<bool, 2> defected{};
    /// A fault is also a defection.
    std::array<bool, 2> faulted{};
    /// The scores so far, including this turn's payoffs.
    std::array<std::int64_t, 2> totals{};
    /// The noise made the move the opposite of what was meant.
    std::array<bool, 2> flipped{};
};

/// One of a duel's two games.
struct DuelRecord {
    /// The side that is player 0, and so moves first: A in the first game, and B in the second.
    int firstSide = 0;
    std::vector<DuelMove> moves;
    /// The opening, then the position after each move and its generation. The last one ends the game.
    std::vector<DuelGame> positions;
};

/// A played match with every move. It has either turns or games.
struct Battle {
    ChallengeRules rules;
    Match match;
    std::vector<DilemmaTurn> turns;
    std::vector<DuelRecord> games;
    /// The moves as the contract stores them.
    AbiValues record;

    /// Replays the contract's record. Returns nullopt if the scores or faults differ from the match's.
    static std::optional<Battle> replay(const ChallengeRules& rules, const Match& match,
                                        const AbiValues& record);
};

/// Decodes the 32 bits in which the contract stores a move.
DuelMove unpackDuelMove(std::uint32_t packed);

} // namespace lifechain
