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
    UnrecordedSteps,    ///< 1: the budget's name
};

} // namespace lifechain
