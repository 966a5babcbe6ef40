#pragma once

#include "chain/sending/orders/Workflow.h"
#include "chain/world/World.h"

namespace lifechain {

/// Whether the account, which has `sent` transactions, may have stepped that world without the journal's
/// knowledge since a keeper last ran. That happens if the journal was lost, restored or swapped, and then it
/// understates the budget's spending. Also true if the node can no longer show those transactions.
/// The zero address stands for any world.
Result<bool> hasUnrecordedSteps(const OrderContext& context, const Address& world, std::uint64_t firstBlock,
                                std::uint64_t sent, std::stop_token stop);

} // namespace lifechain
