#pragma once

#include "chain/explorer/Decoding.h"
#include "chain/sending/Connection.h"

#include <QDateTime>

namespace lifechain {

/// All that a node says of one transaction. Calls and events are decoded only for Lifechain's contracts.
struct TransactionDetails {
    Hash hash{};
    Address from;
    /// nullopt for a deployment.
    std::optional<Address> to;
    Wei value;
    std::uint64_t nonce = 0;
    Bytes data;
    std::optional<Decoded> call;

    /// Unset while it is pending, like all that follows.
    std::optional<Receipt> receipt;
    QDateTime time;
    /// One for each of the receipt's logs.
    std::vector<std::optional<Decoded>> events;
    /// What worlds paid its sender for stepping.
    Wei reward;

    /// Blocks. Fails with `UnknownTransaction`.
    static Result<TransactionDetails> read(const Connection& connection, const Hash& hash,
                                           std::stop_token stop = {});
};

} // namespace lifechain
