#pragma once

namespace lifechain {

enum class ChainError {
    WrongChain, ///< 1: the host; 2: the chain id it has; 3: the one expected
    NotOurDevnet,
    ChainReplaced, ///< 1: the host
    RealMoney,     ///< 1: the network's name
    UnknownChain,  ///< 1: the chain id
    DevelopmentAccount,
    EmptyAccount,      ///< 1: the account; 2: the coin
    InsufficientFunds, ///< 1: the account; 2: what it holds; 3: what it needs; 4: the coin
    TooMuchGas,        ///< 1: the gas needed; 2: the most that a transaction may use
    NonceUsed,
    MinedButReverted, ///< 1: the transaction
    NotMinedYet,      ///< 1: the transaction; 2: seconds waited
    Unconfirmed,      ///< 1: the transaction, which may be mined all the same
    OutcomeUnknown,   ///< 1: the transaction, which was mined. The node gives no receipt that can be read.
    CannotFund,
    FeeTooHigh,      ///< 1: the price of gas, and 2: the ceiling, in gwei
    FeeAboveCeiling, ///< 1: the fee; 2: the ceiling for one transaction; 3: the coin; 4: the price in gwei
    BudgetSpent,     ///< 1: its name; 2: what is left; 3: what this may cost; 4: the coin
    CalledOff,       ///< 1: the transaction that cancelled it
    NoLongerPending,
    FirstOnGanache,
    OtherAccount,
    RolledBack, ///< 1: how many transactions
    NobodysAddress,
    FeeBeyondBudget, ///< As `BudgetSpent`, but a usual fee would fit.
    FeeBeyondFunds,  ///< As `InsufficientFunds`, but a usual fee would fit.
    BudgetPassed,    ///< A warning. 1: its name; 2: by how much; 3: the coin
    StepsUnderWay,   ///< Other programs have sent the last steps that a budget was to pay for.
    Refused,         ///< The node rejected a transaction. The cause has its message.

};

} // namespace lifechain
