#pragma once

#include "chain/rpc/Rpc.h"

namespace lifechain {

struct Network;

/// EIP-7825's cap on one transaction. Under EIP-8037 it covers execution only, and new state comes on top.
inline constexpr std::uint64_t transactionGasCap = std::uint64_t{1} << 24;

// Storage is allowed for at Glamsterdam's prices on every chain: they are the highest, and unused gas is
// free.
/// What changing a storage slot costs beyond reading it (EIP-8038).
inline constexpr std::uint64_t storageWriteGas = 10'000;
/// What a new slot costs on top of that: 64 bytes at 1,530 each (EIP-8037), rounded up.
inline constexpr std::uint64_t newSlotGas = 100'000;

/// The most gas that one transaction may execute in such a block.
std::uint64_t gasCapOf(const BlockHeader& head);

struct GasEstimate {
    /// The gas that the call is likely to use. Never above `limit`.
    std::uint64_t expected = 0;
    /// The gas limit to sign.
    std::uint64_t limit = 0;
};

/// The node's estimate, and a limit with headroom above it.
/// Fails with the reason if the call would revert, and with `TooMuchGas` if no transaction can hold it.
Result<GasEstimate> estimateGasLimit(const Rpc& rpc, const Network& network, const Call& call,
                                     const Address& from, const BlockHeader& head, std::stop_token stop);

} // namespace lifechain
