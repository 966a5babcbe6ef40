#pragma once

#include "chain/rpc/Rpc.h"

namespace lifechain {

/// Whether a transaction succeeded, from its traces on the chain, for a receipt that has no status. `sent` is
/// the node's answer to `eth_getTransactionByHash`. Returns nullopt if the evidence is unclear.
Result<std::optional<bool>> inferSuccess(const Rpc& rpc, const Receipt& receipt, const QJsonValue& sent,
                                         std::stop_token stop);

} // namespace lifechain
