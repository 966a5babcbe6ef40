#pragma once

#include "chain/rpc/Rpc.h"
#include "chain/wallet/Transaction.h"

namespace lifechain {

/// What one unit of gas costs just now, and what to offer for it.
struct GasPrice {
    /// The base fee and the tip.
    Wei likely;
    Wei maxFee;
    /// Nothing on a chain without EIP-1559.
    std::optional<Wei> tip;
};

Result<GasPrice> marketPrice(const Rpc& rpc, std::uint64_t chainId, const BlockHeader& head,
                             std::stop_token stop);

/// Fails with `FeeTooHigh`.
Result<> checkCeiling(const Wei& price, const std::optional<Wei>& ceiling);

/// What Optimism and Base charge on top of the gas, for putting the transaction on Ethereum.
/// Zero on other chains.
Result<Wei> quoteL1Fee(const Rpc& rpc, const Transaction& transaction, std::stop_token stop);

/// What the operator of such a chain charges if the whole gas limit is used. Zero before its Isthmus upgrade.
Result<Wei> quoteOperatorFee(const Rpc& rpc, const Transaction& transaction, std::stop_token stop);

} // namespace lifechain
