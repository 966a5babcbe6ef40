#pragma once

namespace lifechain {

enum class ArenaError {
    NotAnArena,    ///< 1: the address
    NotAChallenge, ///< 1: the address
    TooNew,        ///< 1: the address; 2: its version; 3: the newest that is understood
    BadAnswer,     ///< 1: the contract
    NoArena,
    ListUnusable, ///< 1: the file that remembers the arenas
    ListTooNew,   ///< 1: the same file
    OtherArena,   ///< 1: the challenge; 2: the arena that it belongs to
    BadName,      ///< 1: the most bytes
    BadPayoffs,   ///< 1: the text
    BadTurns,     ///< 1: the most
    BadGasLimit,  ///< 1: the least, and 2: the most gas for a move; 3: the turns
    BadSeed,
    DuelHasNoPayoffs,
    BadComment,     ///< 1: the most bytes
    UnknownSubject, ///< 1: the address
    LongMatch,      ///< A warning. 1: the gas for a move
};

enum class ProfileError {
    BadHandle,      ///< 1: the text; 2: the most characters
    HandleTaken,    ///< 1: the handle; 2: its owner
    UnknownHandle,  ///< 1: the handle
    UnknownProfile, ///< 1: its number
    NotOwner,       ///< 1: the profile's number; 2: its owner
    ForeignProfiles,
    NoLens, ///< 1: the chain id
    FollowsItself,
};

/// Errors about strategies, their registration and their matches.
enum class MatchError {
    UnknownBuiltIn, ///< 1: the name; 2: the names there are
    NotAStrategy,   ///< 1: the address
    WrongGame,      ///< 1: the strategy
    NotAgreed,      ///< 1: the strategy
    AlreadyListed,  ///< 1: the strategy
    AlreadyEntered, ///< 1: the strategy
    NotEntered,     ///< 1: the strategy
    ChallengeFull,  ///< 1: the most strategies
    NoSuchMatch,
    NotPlayed,
    AlreadyPlayed,
    NotEnoughGas,
    NotDeployable,
    LacksBase,    ///< 1: the contract's name
    ForOtherGame, ///< 1: the contract's name
    OnlyLocal,
    PlayCutShort,   ///< 1: the matches played; 2: those that were wanted
    BudgetTooSmall, ///< 1: what is left of it; 2: what the next transaction may cost
    NotListed,
    OthersMatches, ///< A warning. 1: how many
};

} // namespace lifechain
