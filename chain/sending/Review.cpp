// The part of Sender that squares the journal with the chain.

#include "chain/sending/Sender.h"

#include "chain/clients/WorldError.h"
#include "chain/rpc/Waiting.h"

namespace lifechain {

Result<Backlog> Sender::review(const Address& account, std::stop_token stop) const
{
    LIFECHAIN_CHECK(recheckLost(account, stop));
    const auto undone = recheckMined(account, stop);
    LIFECHAIN_CHECK(undone);
    const auto unsettled = m_journal.unsettled(account);
    LIFECHAIN_CHECK(unsettled);

    Backlog backlog{{}, *undone};
    if (unsettled->empty())
        return backlog;
    const auto mined = m_connection.rpc().minedCount(account, stop);
    LIFECHAIN_CHECK(mined);
    for (JournalEntry entry : *unsettled) {
        const std::uint64_t nonce = entry.transaction.nonce;
        if (!backlog.pending.empty() && backlog.pending.back().entry.transaction.nonce == nonce)
            continue;
        if (entry.state == JournalEntry::State::Refused) {
            // One of a provider's nodes may have taken what another reported as refused.
            if (*mined <= nonce && entry.id != unsettled->back().id)
                continue;
            const auto known = m_connection.rpc().knowsTransaction(entry.signedForm.hash, stop);
            LIFECHAIN_CHECK(known);
            if (!*known && *mined > nonce)
                LIFECHAIN_CHECK(m_journal.setState(entry, JournalEntry::State::Replaced));
            if (!*known)
                continue;
            LIFECHAIN_CHECK(m_journal.setState(entry, JournalEntry::State::Pending));
            entry.state = JournalEntry::State::Pending;
        }
        backlog.pending.push_back(watchOf(entry));
        // Another program may be about to send one that it has only just recorded, but does so in its turn.
        backlog.pending.back().nextResend.setRemainingTime(0);
    }
    return backlog;
}

Error Sender::explainAbsence(const Error& error, const Address& contract) const
{
    if (error.is(WorldError::NoContract) && m_connection.network().isLocal() &&
        m_journal.knewBeforeReset(contract).value_or(false))
        return makeError(WorldError::LostInReset, contract.toString().toStdString());
    return error;
}

/// While the last transaction is where it was, so are all before it, whose blocks are its ancestors.
Result<int> Sender::recheckMined(const Address& account, std::stop_token stop) const
{
    for (std::uint64_t below = std::numeric_limits<std::int64_t>::max();;) {
        const auto last = m_journal.lastRunBefore(account, below);
        LIFECHAIN_CHECK(last);
        if (!*last)
            return 0;
        const JournalEntry& entry = **last;
        below = entry.transaction.nonce;
        const auto receipt = m_connection.rpc().receipt(entry.signedForm.hash, stop);
        LIFECHAIN_CHECK(receipt);
        if (*receipt && (*receipt)->blockHash == entry.blockHash)
            return 0;
        if (*receipt) {
            LIFECHAIN_CHECK(m_journal.settle(entry, **receipt));
            continue;
        }
        // Nodes forget old receipts, but never a nonce.
        const auto mined = m_connection.rpc().minedCount(account, stop);
        LIFECHAIN_CHECK(mined);
        if (*mined > below)
            return 0;
        if (m_connection.network().isLocal())
            return undoIfRolledBack(entry, stop);
        LIFECHAIN_CHECK(m_journal.setState(entry, JournalEntry::State::Pending));
    }
}

/// A public chain drops a block by accident, and its transactions should run again. A local one goes back
/// because its user wants them undone.
Result<int> Sender::undoIfRolledBack(const JournalEntry& missing, std::stop_token stop) const
{
    constexpr int opinions = 5;
    const Rpc& rpc = m_connection.rpc();
    LIFECHAIN_CHECK(m_connection.checkSameNode(stop));
    std::uint64_t highestCount = 0;
    for (int asked = 0; asked < opinions; ++asked) {
        LIFECHAIN_CHECK(sleepUnlessStopped(std::chrono::milliseconds(100 * asked), stop));
        const auto mined = rpc.minedCount(missing.from, stop);
        LIFECHAIN_CHECK(mined);
        const auto block = rpc.blockHash(missing.block, stop);
        LIFECHAIN_CHECK(block);
        if (*mined > missing.transaction.nonce || *block == missing.blockHash)
            return 0;
        highestCount = std::max(highestCount, *mined);
    }
    return m_journal.undoFrom(missing.from, highestCount);
}

} // namespace lifechain
