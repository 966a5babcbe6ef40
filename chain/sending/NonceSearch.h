#pragma once

#include "chain/rpc/Rpc.h"

namespace lifechain {

struct MinedTransaction {
    Hash hash{};
    std::optional<Address> to;
    Bytes data;
    std::uint64_t block = 0;
};

/// The transaction that spent one of an account's nonces. Nothing if the node does not show it, as when it
/// has forgotten the states of that time.
Result<std::optional<MinedTransaction>> findByNonce(const Rpc& rpc, const Address& account,
                                                    std::uint64_t nonce, std::stop_token stop);

} // namespace lifechain
