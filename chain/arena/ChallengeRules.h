#pragma once

#include "chain/arena/ArenaError.h"
#include "core/base/Try.h"

#include <QString>

#include <chrono>

namespace lifechain {

/// The contracts know the games by these numbers.
enum class Game { Dilemma, Duel };

/// "dilemma" or "duel", as the command line and CSV spell it.
QString gameKeyword(Game game);

/// What one turn of the dilemma pays.
struct Payoffs {
    std::int32_t reward = 3;     ///< Both cooperate.
    std::int32_t sucker = 0;     ///< For the one who cooperates alone.
    std::int32_t temptation = 5; ///< For the one who defects alone.
    std::int32_t punishment = 1; ///< Both defect.

    /// "R,S,T,P", such as "-1,-3,0,-2".
    static Result<Payoffs> parse(const QString& text);
    QString toString() const;
    std::int32_t earned(bool defects, bool opponentDefects) const;

    bool operator==(const Payoffs&) const = default;
};

/// What is fixed when a challenge is created.
struct ChallengeRules {
    static constexpr int leastGasPerMove = 5'000;
    static constexpr int noiseScale = 10'000;

    Game game = Game::Dilemma;
    /// Each player's moves in one game. A dilemma's match is one game, and a duel's is two.
    int turns = 200;
    int gasPerMove = 40'000;
    /// For the dilemma.
    Payoffs payoffs;
    /// For the duel: match number n opens with `DuelBoard::opening(seed + n)`. A noisy dilemma draws its own
    /// as its first match is played.
    std::uint64_t seed = 0;
    /// For the dilemma: how many moves in `noiseScale` come out as the opposite of what was meant.
    int noise = 0;
    /// False for a dilemma of version 1, where gas that a move leaves unused is lost.
    bool savesGas = true;
    /// 0 means no limit.
    int entriesPerProfile = 0;
    /// How long after its creation a challenge takes entries. 0 means for ever.
    std::chrono::seconds openFor{};

    /// The game's usual turns, unless others are given, with a generous gas limit that fits them.
    static ChallengeRules usual(Game game, std::optional<int> turns = {});
    static int mostTurns(Game game);
    /// A share of the moves, as "0.05" or "5%". Fails with `BadNoise`.
    static Result<int> parseNoise(const QString& text);
    /// As "90m", "12h", "14d" or "never". Fails with `BadDuration`.
    static Result<std::chrono::seconds> parseDuration(const QString& text);

    /// Whether it asks for anything that an arena of version 1 lacks.
    bool needsVersion2() const { return noise != 0 || entriesPerProfile != 0 || openFor.count() != 0; }

    /// The length of a match's record, in 256-bit words.
    int recordWords() const;
    /// The highest gas per move with which a match of this game and length always fits one transaction.
    int mostGasPerMove() const;
    /// The most gas that a match can execute, whatever its strategies do.
    std::uint64_t matchGas() const;
    /// The most gas for a match's new storage under EIP-8037. The cap on a transaction does not count it.
    std::uint64_t matchStateGas() const;
    /// Fails where the contract would.
    Result<> check() const;
    /// Returns `LongMatch` for a valid dilemma with more than the usual turns, which is hard on strategies.
    std::optional<Error> warning() const;

    bool operator==(const ChallengeRules&) const = default;
};

} // namespace lifechain
