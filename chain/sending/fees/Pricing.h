#pragma once

#include "chain/sending/Network.h"
#include "chain/sending/fees/PreparedTransaction.h"

namespace lifechain {

/// What one unit of gas costs just now, and what to offer for it.
struct GasPrice {
    /// The base fee and the tip.
    Wei likely;
    Wei maxFee;
    /// nullopt on a chain without EIP-1559.
    std::optional<Wei> tip;
};

/// The price for any transaction. A suggested tip far above those of recent blocks is cut down.
Result<GasPrice> marketPrice(const Rpc& rpc, const Network& network, const BlockHeader& head,
                             const FeeLimits& limits, std::stop_token stop);

/// The price for this transaction, which on Linea depends on its size. Elsewhere it is `market`.
Result<GasPrice> priceOf(const Rpc& rpc, const PreparedTransaction& prepared, const GasPrice& market,
                         const FeeLimits& limits, std::stop_token stop);

/// The fee cap that the transaction would have had in the chain's cheaper recent blocks. If the node keeps no
/// fee history, it returns the transaction's own cap.
Result<Wei> calmFeeCap(const Rpc& rpc, const Transaction& transaction, std::stop_token stop);

/// Fails with `FeeTooHigh`.
Result<> checkPrice(const Wei& price, const FeeLimits& limits);

/// Lowers the fee cap to what the limits allow, but not below `leastPrice`. `checkCeiling` says whether
/// that was enough.
void fitToLimits(PreparedTransaction& prepared, const Wei& leastPrice, const FeeLimits& limits);

/// Fails with `FeeAboveCeiling`.
Result<> checkCeiling(const PreparedTransaction& prepared, const Network& network);

} // namespace lifechain
