#pragma once

#include "chain/sending/Sender.h"

namespace lifechain {

/// How often a node is asked whether it still holds a pending transaction.
std::chrono::milliseconds checkInterval(const Connection& connection);

/// Implements `Sender::poll`. It asks for the receipt and, when a check is due, finds out why there is none
/// and acts on that.
Result<std::optional<Receipt>> pollOnce(const Connection& connection, const Journal& journal,
                                        PendingTransaction& pending, std::stop_token stop);

/// Whether the node holds nothing at the nonce of these entries, and no running order will send one.
Result<bool> areAbandoned(const Rpc& rpc, std::span<const JournalEntry> entries, std::stop_token stop,
                          const QString& withdrawnOrder = {});

/// Marks the pending ones among these entries as `Dropped`.
Result<> markDropped(const Journal& journal, std::span<const JournalEntry> entries);

} // namespace lifechain
