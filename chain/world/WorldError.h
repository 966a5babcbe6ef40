#pragma once

namespace lifechain {

enum class WorldError {
    NoContract, ///< 1: the address
    NotAWorld,  ///< 1: the address
    TooNew,     ///< 1: the address; 2: its version; 3: the newest that is understood
    NotOwner,   ///< 1: the owner
    BoardMoved, ///< 1: the world's generation now
    OriginalMoved,
    DraftIsStale,
    NoGenerations,
    TooManyGenerations, ///< 1: the count; 2: the most for one transaction
    PatternTooLarge,    ///< 1, 2: its width and height; 3: the world's side
    UnsupportedSize,    ///< 1: the side asked for
    UnsupportedRule,    ///< 1: the rule asked for
    UnsupportedGrid,    ///< 1: the grid asked for; 2: the world's side
    NotLifeLike,        ///< 1: the pattern's rule
    JumpTooLong,        ///< 1: the count; 2: the most transactions; 3: the most generations
    NoEvents,
    HistoryIncomplete, ///< 1: the generation that the events should reach
    Disputed,          ///< 1: how many events; 2: the generation of the first
    NoEndowment,       ///< 1: the address
    ForeignCode,       ///< 1: the address
    OwnersFund,        ///< 1: the owner
    BadInterval,
    RewardTooLow, ///< 1: the coins on offer
    FundTooSmall, ///< 1: the coins in the fund
    PaymentRefused,
    LostInReset, ///< 1: the address
    NoHistory,   ///< 1: the generation asked for; 2: the world's
    NotPayable,  ///< 1: the address
    // Warnings.
    RewardBeyondFund, ///< 1: the reward; 2: the fund; 3: the coin
    OtherRule,        ///< 1: the pattern's rule; 2: the world's
    Centred,
    OwnEdgeRules,
};

} // namespace lifechain
