#pragma once

#include "chain/sending/Connection.h"

namespace lifechain {

/// "Local devnet", "Local node", "Sepolia" or "Chain 12345", in the user's language.
QString networkName(const Network& network);

} // namespace lifechain
