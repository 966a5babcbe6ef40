#include "chain/sending/Journal.h"

#include "chain/sending/Ledger.h"
#include "chain/storage/Record.h"

namespace lifechain {

QString Journal::defaultFile()
{
    return dataFolder() + "/journal.sqlite";
}

Journal::Journal(Network network, QString file)
    : m_network(std::move(network))
    , m_file(std::move(file))
{
}

Journal Journal::within(const RunCap& cap) const
{
    Journal journal = *this;
    journal.m_cap = cap;
    return journal;
}

Budget Journal::capped(Budget budget) const
{
    if (m_cap)
        budget.limit = std::min(budget.limit, m_cap->limit);
    return budget;
}

Result<JournalEntry> Journal::record(JournalEntry entry, bool untold) const
{
    Ledger ledger(m_file, m_network);
    const Transaction& transaction = entry.transaction;
    const Budget before = capped(ledger.standing(entry.budget));
    if (m_cap && m_cap->successes && entry.purpose == JournalEntry::Purpose::Original &&
        before.successes + before.underWay >= *m_cap->successes)
        return fail(ChainError::StepsUnderWay);
    entry.signedAt = QDateTime::currentDateTime();
    ledger.run("INSERT INTO transactions (chain, account, nonce, hash, bytes, target, action, budget,"
               " greatest_wei, purpose, state, signed_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
               {ledger.chain(), entry.from.toString(), qulonglong{transaction.nonce},
                toHex(entry.signedForm.hash), charsOf(entry.signedForm.bytes).toByteArray(),
                transaction.to.value_or(contractAddress(entry.from, transaction.nonce)).toString(),
                entry.action, entry.budget, Ledger::weiColumn(entry.greatestCost),
                static_cast<int>(entry.purpose), static_cast<int>(entry.state),
                entry.signedAt.toSecsSinceEpoch()});
    entry.id = ledger.value("SELECT last_insert_rowid()").toLongLong();
    if (entry.id != 0 && !entry.budget.isEmpty()) {
        const Budget after = capped(ledger.standing(entry.budget));
        // Cancelling may be cheaper than what is reserved already, and is then always allowed.
        const bool isCovered =
            entry.purpose == JournalEntry::Purpose::Cancel && after.reserved == before.reserved;
        const bool overdraws = !isCovered && after.limit < after.spent + after.reserved;
        if (after.limit == Wei() || overdraws) {
            return fail(ChainError::BudgetSpent, entry.budget.toStdString(),
                        before.left().toString().toStdString(), entry.greatestCost.toString().toStdString(),
                        m_network.coin.toStdString());
        }
    }
    if (untold) {
        ledger.prepareUntold();
        ledger.markUntold(entry.id);
    }
    return ledger.commit(std::move(entry));
}

Result<> Journal::settle(const JournalEntry& entry, const Receipt& receipt) const
{
    Ledger ledger(m_file, m_network);
    const auto all = ledger.rivalsOf(entry.from, entry.transaction.nonce);
    LIFECHAIN_CHECK(all);
    for (const JournalEntry& before : *all) {
        JournalEntry after = before;
        after.state = JournalEntry::State::Replaced;
        if (before.id == entry.id) {
            after.state = receipt.succeeded ? JournalEntry::State::Mined : JournalEntry::State::Reverted;
            std::tie(after.block, after.blockHash, after.gasUsed, after.fee) =
                std::tie(receipt.block, receipt.blockHash, receipt.gasUsed, receipt.cost);
        }
        ledger.change(before, after);
    }
    return ledger.commit();
}

Result<> Journal::setState(const JournalEntry& entry, JournalEntry::State state) const
{
    Ledger ledger(m_file, m_network);
    const auto found = ledger.entries("id = ?", {entry.id});
    LIFECHAIN_CHECK(found);
    for (const JournalEntry& before : *found) {
        // Another program has learnt more since the caller looked.
        if (before.state != entry.state)
            continue;
        JournalEntry after = before;
        after.state = state;
        ledger.change(before, after);
    }
    return ledger.commit();
}

Result<int> Journal::undoFrom(const Address& account, std::uint64_t nonce) const
{
    Ledger ledger(m_file, m_network);
    const QString which = " WHERE chain = ? AND account = ? AND nonce >= ?";
    const QVariantList values{ledger.chain(), account.toString(), qulonglong{nonce}};
    const int hadRun =
        ledger
            .value("SELECT count(*) FROM transactions" + which + " AND " +
                       Ledger::stateIn({JournalEntry::State::Mined, JournalEntry::State::Reverted}),
                   values)
            .toInt();
    ledger.run("UPDATE transactions SET state = ?" + which,
               QVariantList{static_cast<int>(JournalEntry::State::Undone)} + values);
    return ledger.commit(hadRun);
}

Result<std::vector<JournalEntry>> Journal::select(const Address& account, const QString& rest,
                                                  const QVariantList& values) const
{
    Ledger ledger(m_file, m_network);
    auto found = ledger.entries("account = ? " + rest, QVariantList{account.toString()} + values);
    LIFECHAIN_CHECK(ledger.commit());
    return found;
}

Result<std::uint64_t> Journal::nextNonce(const Address& account) const
{
    const auto last =
        select(account,
               "AND NOT " + Ledger::stateIn({JournalEntry::State::Refused, JournalEntry::State::Undone}) +
                   " ORDER BY nonce DESC LIMIT 1",
               {});
    LIFECHAIN_CHECK(last);
    return last->empty() ? 0 : last->front().transaction.nonce + 1;
}

Result<std::vector<JournalEntry>> Journal::unsettled(const Address& account) const
{
    // The plus signs keep SQLite from walking through all of the account's entries for their order.
    Ledger ledger(m_file, m_network);
    auto found =
        ledger.entries(Ledger::stateIn({JournalEntry::State::Pending, JournalEntry::State::Refused}) +
                           " AND +account = ? ORDER BY +nonce, +id",
                       {account.toString()});
    LIFECHAIN_CHECK(ledger.commit());
    return found;
}

Result<std::vector<JournalEntry>> Journal::rivals(const Address& account, std::uint64_t nonce) const
{
    Ledger ledger(m_file, m_network);
    auto found = ledger.rivalsOf(account, nonce);
    LIFECHAIN_CHECK(ledger.commit());
    return found;
}

Result<std::optional<JournalEntry>> Journal::lastRunBefore(const Address& account, std::uint64_t nonce) const
{
    const auto last = select(
        account,
        "AND nonce < ? AND +" + Ledger::stateIn({JournalEntry::State::Mined, JournalEntry::State::Reverted}) +
            " ORDER BY nonce DESC LIMIT 1",
        {qulonglong{nonce}});
    LIFECHAIN_CHECK(last);
    return last->empty() ? std::nullopt : std::optional(last->front());
}

Result<std::vector<JournalEntry>> Journal::latest(const Address& account, int count) const
{
    return select(account, "ORDER BY id DESC LIMIT ?", {count});
}

Result<bool> Journal::knewBeforeReset(const Address& contract) const
{
    Ledger ledger(m_file, m_network);
    const QVariant found =
        ledger.value("SELECT 1 FROM transactions JOIN chains ON chain = chains.id"
                     " WHERE chain_id = ? AND target = ? AND (chain != ? OR " +
                         Ledger::stateIn({JournalEntry::State::Undone}) + ") LIMIT 1",
                     {QString::number(m_network.chainId), contract.toString(), ledger.chain()});
    return ledger.commit(!found.isNull());
}

Result<> Journal::setBudget(const QString& name, const Wei& limit) const
{
    Ledger ledger(m_file, m_network);
    ledger.run("INSERT INTO budgets (chain, name, limit_wei) VALUES (?, ?, ?)"
               " ON CONFLICT (chain, name) DO UPDATE SET limit_wei = excluded.limit_wei",
               {ledger.chain(), name, Ledger::weiColumn(limit)});
    return ledger.commit();
}

Result<Budget> Journal::budget(const QString& name) const
{
    Ledger ledger(m_file, m_network);
    return ledger.commit(capped(ledger.standing(name)));
}

Result<std::optional<UsualFees>> Journal::usualFees(const QString& budget) const
{
    Ledger ledger(m_file, m_network);
    const auto recent = ledger.entries(
        "budget = ? AND " + Ledger::stateIn({JournalEntry::State::Mined, JournalEntry::State::Reverted}) +
            " ORDER BY id DESC LIMIT 25",
        {budget});
    LIFECHAIN_CHECK(recent);
    LIFECHAIN_CHECK(ledger.commit());
    if (recent->empty())
        return std::optional<UsualFees>();
    std::vector<BigInt> caps;
    std::vector<BigInt> surcharges;
    for (const JournalEntry& entry : *recent) {
        caps.push_back(entry.transaction.maxFee.amount);
        surcharges.emplace_back(entry.greatestCost.amount - entry.transaction.greatestCost().amount);
    }
    std::ranges::sort(caps);
    std::ranges::sort(surcharges);
    return std::optional(UsualFees{{caps[caps.size() / 2]}, {surcharges[caps.size() / 2]}});
}

} // namespace lifechain
