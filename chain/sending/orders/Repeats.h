#pragma once

#include "chain/sending/orders/Workflow.h"

namespace lifechain {

/// Fails if a transaction with this key was signed earlier and could still run beside a new one. `dropped` is
/// what the node does not hold, lowest nonce first.
Result<> checkUnsettledRepeat(const OrderContext& context, const OrderKey& key,
                              const Journal::Entries& dropped);

/// Whether the order was refused because an earlier one has done the same.
bool isRefusedRepeat(const Error& error);

} // namespace lifechain
