#pragma once

#include "chain/world/World.h"

namespace lifechain {

/// The generations of each transaction of a jump, under the chain's present cap on gas.
Result<std::vector<int>> planJump(const World& world, const BigInt& generations, std::stop_token stop = {});

/// The sum of a jump's transactions, for display only: never sign it. `first` is the jump's first
/// transaction.
Result<PreparedTransaction> quoteJump(const Connection& connection, const World& world,
                                      std::span<const int> parts, const PreparedTransaction& first,
                                      std::stop_token stop = {});

/// The generations by which this call data steps a world. Zero if it is not a step.
BigInt generationsIn(ByteView data);

} // namespace lifechain
