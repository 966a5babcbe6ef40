#pragma once

#include "chain/sending/orders/Workflow.h"
#include "chain/world/World.h"

namespace lifechain {

/// Whether one of the account's `sent` transactions that the journal does not hold may be a step of that
/// world, since a keeper last started or stepped there. The journal has then been lost or put back from a
/// copy, or another one is in use, and it understates the budget's spending. It is also true where the node
/// no longer shows those transactions.
Result<bool> hasUnrecordedSteps(const OrderContext& context, const World& world, std::uint64_t sent,
                                std::stop_token stop);

} // namespace lifechain
