#pragma once

#include "chain/rpc/Rpc.h"

namespace lifechain {

struct MinedTransaction {
    Hash hash{};
    std::optional<Address> to;
    Bytes data;
    std::uint64_t block = 0;
};

/// The transaction that used one of an account's nonces. Returns nullopt if the node cannot show it, as when
/// it has pruned the state of that time.
Result<std::optional<MinedTransaction>> findByNonce(const Rpc& rpc, const Address& account,
                                                    std::uint64_t nonce, std::stop_token stop);

} // namespace lifechain
