#pragma once

#include "chain/sending/Connection.h"

namespace lifechain {

/// "Local devnet", "Local node", "Sepolia" or "Chain 12345", in the user's language.
QString networkName(const Network& network);
/// The same where only the chain's id is known, for the middle of a sentence.
QString chainName(std::uint64_t chainId);

} // namespace lifechain
