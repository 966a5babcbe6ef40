#pragma once

#include "chain/sending/orders/Workflow.h"

// A keeper that cannot pay for a step waits if that is only because of a spike in fees, and otherwise ends.

namespace lifechain {

/// Fails with `FeeBeyondFunds` if the account could pay at a usual fee, and otherwise with its shortfall.
Result<> checkKeeperFunds(const OrderContext& context, const QString& budgetName, const Quote& quote,
                          std::stop_token stop);

/// Fails with `FeeBeyondBudget` if the step fits the context's budget only at a usual fee. A step that would
/// not fit even then is left for the journal to refuse.
Result<> checkKeeperBudget(const OrderContext& context, const Budget& budget,
                           const PreparedTransaction& prepared, std::stop_token stop);

} // namespace lifechain
