#pragma once

#include "chain/rpc/Rpc.h"

namespace lifechain {

struct Network;

/// EIP-7825's cap on one transaction.
inline constexpr std::uint64_t transactionGasCap = std::uint64_t{1} << 24;

/// The most gas that one transaction may use in such a block.
std::uint64_t gasCapOf(const BlockHeader& head);

struct GasEstimate {
    /// What the call is likely to use. Never above `limit`.
    std::uint64_t expected = 0;
    /// The gas limit to sign.
    std::uint64_t limit = 0;
};

/// Fails with the reason if the call would revert, and with `TooMuchGas` if no transaction can hold it.
Result<GasEstimate> estimateGasLimit(const Rpc& rpc, const Network& network, const Call& call,
                                     const Address& from, const BlockHeader& head, std::stop_token stop);

} // namespace lifechain
