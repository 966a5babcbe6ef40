#pragma once

#include "chain/sending/Sender.h"

namespace lifechain {

/// Whether the account has stepped that world in a transaction that the journal does not hold, since a budget
/// last paid for a step of it. The journal has then been lost or put back from a copy, or another one is in
/// use, and what it says of the budget is too little. `ifUnsure` is the answer where the account has sent
/// transactions that the node no longer shows.
Result<bool> hasUnrecordedSteps(const Sender& sender, const Address& account, const Address& world,
                                bool ifUnsure, std::stop_token stop);

} // namespace lifechain
