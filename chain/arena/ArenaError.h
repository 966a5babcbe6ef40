#pragma once

#include "core/base/Error.h"

namespace lifechain {

enum class ArenaError {
    NotAnArena = with<field::Contract>(),
    NotAChallenge = with<field::Contract>(),
    TooNew = with<field::Contract, field::Version, field::Limit>(),
    BadAnswer = with<field::Contract>(),
    NoArena,
    ListUnusable = with<field::Path>(),
    ListTooNew = with<field::Path>(),
    OtherArena = with<field::Contract, field::Arena>(),
    BadName = with<field::Limit>(),
    BadPayoffs = with<field::Text>(),
    BadTurns = with<field::Limit>(),
    BadGasLimit = with<field::Least, field::Limit, field::Count>(),
    BadSeed,
    DuelHasNoPayoffs,
    BadComment = with<field::Limit>(),
    UnknownSubject = with<field::Contract>(),
    ForeignCode = with<field::Contract>(),
    NeedsNewArena = with<field::Contract>(),
    BadNoise = with<field::Text>(),
    DuelHasNoNoise,
    BadDuration = with<field::Text>(),
    BadEntryLimit = with<field::Limit>(),
    LongMatch = with<field::Gas>(), ///< A warning.
};

enum class ProfileError {
    BadHandle = with<field::Text, field::Limit>(),
    HandleTaken = with<field::Name, field::Account>(),
    UnknownHandle = with<field::Name>(),
    UnknownProfile = with<field::Id>(),
    NotOwner = with<field::Id, field::Account>(),
    ForeignProfiles,
    FollowsItself,
};

/// Errors about strategies, their registration and their matches.
enum class MatchError {
    UnknownBuiltIn = with<field::Name, field::Choices>(),
    NotAStrategy = with<field::Contract>(),
    WrongGame = with<field::Contract>(),
    NotAgreed = with<field::Contract>(),
    AlreadyListed = with<field::Contract>(),
    AlreadyEntered = with<field::Contract>(),
    NotEntered = with<field::Contract>(),
    ChallengeFull = with<field::Limit>(),
    NoSuchMatch,
    NotPlayed,
    AlreadyPlayed,
    NotEnoughGas,
    NotDeployable,
    LacksBase = with<field::Name>(),
    ForOtherGame = with<field::Name>(),
    OnlyLocal,
    PlayCutShort = with<field::Count, field::Total>(),
    BudgetTooSmall = with<field::Funds, field::Cost>(),
    NotListed,
    Closed,
    TooManyEntries = with<field::Limit>(),
    HasPlayed = with<field::Contract>(),
    SenderHasCode,
    Unplayed = with<field::Count>(),
    TooFewEntrants,
    NoSparringNode,
    NotCopied = with<field::Name>(),      ///< A warning, unless it is the strategy on trial.
    LaterOpcodes = with<field::Name>(),   ///< A warning.
    OthersMatches = with<field::Count>(), ///< A warning.
};

/// Why a move was a fault.
enum class FaultError {
    Reverted,
    RevertedSaying = with<field::Reason>(),
    CustomError = with<field::Name>(),
    Assertion = with<field::Text>(), ///< The text of each panic is its code.
    Overflow = with<field::Text>(),
    DivisionByZero = with<field::Text>(),
    OutOfBounds = with<field::Text>(),
    OtherPanic = with<field::Text>(),
    OutOfGas = with<field::Gas>(),
    WroteState,
    IllegalAnswer,
};

} // namespace lifechain
