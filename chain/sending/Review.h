#pragma once

#include "chain/sending/Sender.h"

namespace lifechain {

/// What earlier orders left unfinished on an account. The lists have the lowest nonce first.
struct Backlog {
    /// Those that the node holds or has mined, or that a running order is sending. Wait for them before
    /// preparing anything new, or the simulation misses what they do.
    Journal::Entries pending;
    /// Those that the node does not hold. Nothing waits for them.
    Journal::Entries dropped;
    /// `RolledBack` or `OnOtherNode`.
    std::optional<Error> warning;
    /// Nothing if no transaction was waiting to become safe.
    std::optional<std::uint64_t> safeBlock;
    /// Whether one still is.
    bool hasIncluded = false;
};

/// For one of `Backlog::dropped`: `Dropped` if the user may have it resent, and otherwise `NotResendable`.
Error whyNotSent(const JournalEntry& entry, const Network& network);

/// Squares the journal with the chain. It sends nothing.
Result<Backlog> reviewAccount(const Sender& sender, const Address& account, std::stop_token stop = {});

} // namespace lifechain
