#pragma once

#include "core/base/Error.h"

namespace lifechain {

enum class WorldError {
    NoContract = with<field::Contract>(),
    NotAWorld = with<field::Contract>(),
    TooNew = with<field::Contract, field::Version, field::Limit>(),
    NotOwner = with<field::Account>(),
    BoardMoved = with<field::Generation>(),
    OriginalMoved,
    DraftIsStale,
    NoGenerations,
    TooManyGenerations = with<field::Count, field::Limit>(),
    PatternTooLarge = with<field::Width, field::Height, field::Side>(),
    UnsupportedSize = with<field::Side>(),
    UnsupportedRule = with<field::Rule>(),
    UnsupportedGrid = with<field::Grid, field::Side>(),
    NotLifeLike = with<field::Rule>(),
    JumpTooLong = with<field::Count, field::Transactions, field::Limit>(),
    NoEvents,
    HistoryIncomplete = with<field::Generation>(),
    Disputed = with<field::Count, field::Generation>(),
    NoEndowment = with<field::Contract>(),
    ForeignCode = with<field::Contract>(),
    OwnersFund = with<field::Account>(),
    BadInterval,
    RewardTooLow = with<field::Reward>(),
    FundTooSmall = with<field::Funds>(),
    PaymentRefused,
    LostInReset = with<field::Contract>(),
    NoHistory = with<field::Generation, field::OtherGeneration>(),
    NotPayable = with<field::Contract>(),
    OlderWorld = with<field::Contract>(),
    BadName = with<field::Limit>(),
    Ownerless,
    NotOffered,
    FundIsLocked,
    NoReward,
    RewardBelowCost = with<field::Reward, field::Cost>(),
    NothingPays,
    NoFactory,
    NotListable = with<field::Contract>(),
    ListingCutShort = with<field::Contract>(), ///< The cause says why.
    // Warnings.
    InDeadBorder = with<field::Cells>(),
    RewardBeyondFund = with<field::Reward, field::Funds, field::Coin>(),
    OtherRule = with<field::Rule, field::OtherRule>(),
    Centred,
    OwnEdgeRules,
};

} // namespace lifechain
