#pragma once

#include "chain/sending/Sender.h"

namespace lifechain {

/// What earlier orders left unfinished on an account. The lists have the lowest nonce first.
struct Backlog {
    /// Transactions that the node holds or has mined, or that a running order is sending. Wait for them
    /// before preparing anything new, or the simulation misses their effects.
    Journal::Entries pending;
    /// Transactions that the node does not hold. They are not waited for.
    Journal::Entries dropped;
    /// `RolledBack` or `OnOtherNode`.
    std::optional<Error> warning;
    /// nullopt if no transaction was waiting for its block to become safe.
    std::optional<std::uint64_t> safeBlock;
    /// Whether a mined transaction's block is still not safe.
    bool hasIncluded = false;
};

/// The error for an entry of `Backlog::dropped`: `Dropped` if it may be resent, else `NotResendable`.
Error whyNotSent(const JournalEntry& entry, const Network& network);

/// Reconciles the journal with the chain. It sends nothing.
Result<Backlog> reviewAccount(const Sender& sender, const Address& account, std::stop_token stop = {});

} // namespace lifechain
