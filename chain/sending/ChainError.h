#pragma once

#include "core/base/Error.h"

namespace lifechain {

enum class ChainError {
    WrongChain = with<field::Host, field::Id, field::Expected>(),
    NotOurDevnet,
    ChainReplaced = with<field::Host>(),
    RealMoney = with<field::Name>(),
    UnknownChain = with<field::Id>(),
    DevelopmentAccount,
    EmptyAccount = with<field::Account, field::Coin>(),
    InsufficientFunds = with<field::Account, field::Funds, field::Cost, field::Coin>(),
    TooMuchGas = with<field::Gas, field::Limit>(),
    NonceUsed,
    MinedButReverted = with<field::Hash>(),
    NotMinedYet = with<field::Hash, field::Seconds>(),
    Unconfirmed = with<field::Hash>(),
    OutcomeUnknown = with<field::Hash>(), ///< The node gives no receipt that can be read.
    CannotFund,
    FeeTooHigh = with<field::Price, field::Ceiling>(),
    FeeAboveCeiling = with<field::Cost, field::Ceiling, field::Coin, field::Price>(),
    BudgetSpent = with<field::Name, field::Funds, field::Cost, field::Coin>(),
    CalledOff = with<field::Hash>(),
    NoLongerPending,
    FirstOnGanache,
    OtherAccount,
    RolledBack = with<field::Count>(),
    NobodysAddress,
    /// As `BudgetSpent`, but a usual fee would fit.
    FeeBeyondBudget = with<field::Name, field::Funds, field::Cost, field::Coin>(),
    /// As `InsufficientFunds`, but a usual fee would fit.
    FeeBeyondFunds = with<field::Account, field::Funds, field::Cost, field::Coin>(),
    BudgetPassed = with<field::Name, field::Cost, field::Coin>(), ///< A warning.
    StepsUnderWay, ///< Other programs have sent the last steps that a budget was to pay for.
    Refused,       ///< The node rejected a transaction. The cause has its message.

    UnknownTransaction = with<field::Hash>(),
};

} // namespace lifechain
