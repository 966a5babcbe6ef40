#pragma once

#include "chain/sending/Sender.h"

// Speeding up and cancelling both send a replacement: a transaction with the same nonce and a higher fee.

namespace lifechain {

/// The newest transaction with this one's nonce that may still run, which is also the one that offers most.
/// Fails with `NoLongerPending`.
Result<JournalEntry> highestBid(const Journal& journal, const JournalEntry& entry);

/// Prepares the same call (`Faster`) or an empty payment to oneself (`Cancel`) for `Sender::replace`.
Result<PreparedTransaction> prepareReplacement(const Sender& sender, const JournalEntry& entry,
                                               JournalEntry::Purpose purpose, const FeeLimits& limits = {},
                                               std::stop_token stop = {});

/// How long a budgeted transaction waits before `bumpFee` looks at it.
std::chrono::milliseconds feeBumpInterval(const Connection& connection);

/// Speeds up a budgeted transaction that has waited long and offers less than the market price. Fails if the
/// limits or the budget do not allow that, which leaves the original as it was.
Result<> bumpFee(const Sender& sender, PendingTransaction& pending, const SecretKey& key,
                 const FeeLimits& limits, std::stop_token stop = {});

} // namespace lifechain
