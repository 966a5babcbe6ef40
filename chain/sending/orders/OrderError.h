#pragma once

namespace lifechain {

enum class OrderError {
    EarlierUnfinished,  ///< The cause says why.
    AlreadyPaid,        ///< 1: the transaction
    AlreadyDone,        ///< 1: the transaction
    AlreadyDeployed,    ///< 1: the transaction; 2: the contract
    BeyondConfirmation, ///< 1: what is left of the confirmed cost, and 2: what the next may cost, with the
                        ///< coin
    JumpCutShort,       ///< 1: the generations done; 2: those asked for. The cause says why.
    SameOrderRunning,   ///< Not a failure: the order waits.
    AwaitingSafeBlock,  ///< Not a failure: the order waits.
    RepeatsUnsettled,   ///< 1: the same transaction from an earlier order, behind a gap
    UnrecordedSteps,    ///< 1: the budget's name

    // About the transactions of earlier orders.
    OnOtherNode,   ///< A warning. 1: how many transactions the journal held that never ran on this chain
    Dropped,       ///< 1: an earlier transaction that the node does not hold
    NotResendable, ///< 1: such a transaction, which may have been meant for a fork
    BehindGap,     ///< A transaction cannot run until a dropped one before it does.
    Reappeared,    ///< A transaction that seemed dropped is with the node after all.
};

} // namespace lifechain
