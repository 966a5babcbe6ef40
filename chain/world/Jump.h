#pragma once

#include "chain/world/World.h"

namespace lifechain {

/// The generations of each transaction of a jump, under the chain's present cap on gas.
Result<std::vector<int>> planJump(const World& world, const BigInt& generations, std::stop_token stop = {});

/// All of a jump's transactions added up as if they were one, to show and never to sign. `first` is the
/// first of them.
Result<PreparedTransaction> quoteJump(const Connection& connection, const World& world,
                                      std::span<const int> parts, const PreparedTransaction& first,
                                      std::stop_token stop = {});

/// How far a call with this data steps a world. Zero if it is no step.
BigInt generationsIn(ByteView data);

} // namespace lifechain
