#include "chain/sending/Journal.h"

#include "chain/storage/Database.h"
#include "chain/wallet/Record.h"

#include <QDir>
#include <QLockFile>
#include <QUuid>

#include <map>
#include <set>

namespace lifechain {
namespace {

using Fate = JournalEntry::State;

// Amounts are decimal text, since they pass 64 bits.
constexpr std::array journalTables{
    "CREATE TABLE chains (id INTEGER PRIMARY KEY, chain_id TEXT NOT NULL, genesis TEXT NOT NULL)",
    "CREATE TABLE budgets (chain INTEGER NOT NULL, name TEXT NOT NULL, limit_wei TEXT NOT NULL,"
    " spent_wei TEXT NOT NULL DEFAULT '0', successes INTEGER NOT NULL DEFAULT 0, PRIMARY KEY (chain, name))",
    "CREATE TABLE transactions (id INTEGER PRIMARY KEY, chain INTEGER NOT NULL, account TEXT NOT NULL,"
    " nonce INTEGER NOT NULL, hash TEXT NOT NULL, bytes BLOB NOT NULL, target TEXT NOT NULL, action TEXT,"
    " budget TEXT, greatest_wei TEXT NOT NULL, purpose INTEGER NOT NULL, state INTEGER NOT NULL,"
    " signed_at INTEGER NOT NULL, block INTEGER, block_hash TEXT, gas_used INTEGER, fee_wei TEXT)",
    "CREATE INDEX by_nonce ON transactions (chain, account, nonce)",
    "CREATE INDEX by_state ON transactions (chain, state)",
};

// Made on first use, so that a journal without it opens, and older programs can still share the file.
constexpr auto untoldTable =
    "CREATE TABLE IF NOT EXISTS untold (id INTEGER PRIMARY KEY, teller TEXT NOT NULL)";

/// Held for as long as the program of that name runs, and so may yet report its own transactions.
class TellerLock
{
public:
    explicit TellerLock(const QString& teller)
        : m_lock(dataFolder() + "/locks/" + teller)
    {
        QDir().mkpath(dataFolder() + "/locks");
        m_lock.setStaleLockTime(0);
        m_lock.tryLock();
    }

    bool isHeldElsewhere() const { return m_lock.error() == QLockFile::LockFailedError; }

private:
    QLockFile m_lock;
};

QString thisTeller()
{
    static const QString name = QUuid::createUuid().toString(QUuid::Id128);
    static const TellerLock running(name);
    return name;
}

QString weiColumn(const Wei& wei)
{
    return QString::fromStdString(wei.amount.str());
}

Wei weiIn(const QVariant& column)
{
    return {parseInteger(column.toString().toStdString()).value_or(0)};
}

/// As in "state IN (0, 1)".
QString stateIn(std::initializer_list<Fate> states)
{
    QStringList numbers;
    for (const Fate state : states)
        numbers << QString::number(static_cast<int>(state));
    return "state IN (" + numbers.join(", ") + ')';
}

/// One visit to the journal, on one chain.
class Ledger : public Database
{
public:
    Ledger(const QString& file, const Network& network)
        : Database(file, {1, journalTables})
        , m_file(file)
    {
        // A node that has pruned its first block gives zero. That must not open a second set of budgets.
        const QString id = QString::number(network.chainId);
        const QString genesis = toHex(network.genesis);
        const QString unknown = toHex(Hash());
        m_chain = value("SELECT id FROM chains WHERE chain_id = ? AND (genesis IN (?, ?) OR ?)"
                        " ORDER BY genesis = ? DESC, id DESC",
                        {id, genesis, unknown, genesis == unknown, genesis});
        if (m_chain.isNull()) {
            run("INSERT INTO chains (chain_id, genesis) VALUES (?, ?)", {id, genesis});
            m_chain = value("SELECT last_insert_rowid()");
        } else if (genesis != unknown) {
            run("UPDATE chains SET genesis = ? WHERE id = ? AND genesis = ?", {genesis, m_chain, unknown});
        }
    }

    const QVariant& chain() const { return m_chain; }

    Result<std::vector<JournalEntry>> entries(const QString& condition, const QVariantList& values)
    {
        std::vector<JournalEntry> found;
        for (const Row& row : run("SELECT id, account, bytes, action, budget, greatest_wei, purpose, state,"
                                  " signed_at, block, block_hash, gas_used, fee_wei FROM transactions"
                                  " WHERE chain = ? AND " +
                                      condition,
                                  QVariantList{m_chain} + values)) {
            const QByteArray stored = row[2].toByteArray();
            const Bytes bytes(stored.begin(), stored.end());
            const auto from = Address::parse(row[1].toString());
            const auto transaction = decodeSigned(bytes);
            if (!from || !transaction)
                return fail(StorageError::Damaged, m_file.toStdString(), "malformed entry");
            found.push_back({row[0].toLongLong(), *from, *transaction,
                             SignedTransaction{bytes, keccak(bytes)}, row[3].toString(), row[4].toString(),
                             weiIn(row[5]), static_cast<JournalEntry::Purpose>(row[6].toInt()),
                             static_cast<Fate>(row[7].toInt()),
                             QDateTime::fromSecsSinceEpoch(row[8].toLongLong()), row[9].toULongLong(),
                             toWord(fromQuantity(row[10].toString()).value_or(0)), row[11].toULongLong(),
                             weiIn(row[12])});
        }
        return found;
    }

    Budget standing(const QString& name)
    {
        const auto totals =
            run("SELECT limit_wei, spent_wei, successes FROM budgets WHERE chain = ? AND name = ?",
                {m_chain, name});
        if (totals.empty())
            return {};
        // Only one rival can run, so each nonce holds back just its dearest. A lost transaction is held
        // back for good, in case it did run and the node failed to say so.
        std::map<QString, Wei> dearest;
        std::set<QString> pending;
        for (const Row& row :
             run("SELECT account || ' ' || nonce, greatest_wei, state FROM transactions WHERE " +
                     stateIn({Fate::Pending, Fate::Refused, Fate::Lost}) + " AND chain = ? AND budget = ?",
                 {m_chain, name})) {
            Wei& held = dearest[row[0].toString()];
            held = std::max(held, weiIn(row[1]));
            if (static_cast<Fate>(row[2].toInt()) == Fate::Pending)
                pending.insert(row[0].toString());
        }
        Budget budget{
            weiIn(totals[0][0]), weiIn(totals[0][1]), {}, totals[0][2].toULongLong(), pending.size()};
        for (const auto& held : dearest)
            budget.reserved = budget.reserved + held.second;
        return budget;
    }

    /// Writes the entry's new state, and moves its budget's totals by the difference.
    void change(const JournalEntry& before, const JournalEntry& after)
    {
        run("UPDATE transactions SET state = ?, block = ?, block_hash = ?, gas_used = ?, fee_wei = ?"
            " WHERE id = ?",
            {static_cast<int>(after.state), qulonglong{after.block}, toHex(after.blockHash),
             qulonglong{after.gasUsed}, weiColumn(after.fee), after.id});
        if (after.budget.isEmpty())
            return;
        const Wei spent{standing(after.budget).spent.amount + charge(after) - charge(before)};
        run("UPDATE budgets SET spent_wei = ?, successes = successes + ? WHERE chain = ? AND name = ?",
            {weiColumn(spent), successes(after) - successes(before), m_chain, after.budget});
    }

    Result<std::vector<JournalEntry>> rivalsOf(const Address& account, std::uint64_t nonce)
    {
        return entries("account = ? AND nonce = ? AND NOT " + stateIn({Fate::Undone}) + " ORDER BY id DESC",
                       {account.toString(), qulonglong{nonce}});
    }

    void markTold(const Address& account, std::uint64_t nonce)
    {
        run("DELETE FROM untold WHERE id IN (SELECT id FROM transactions WHERE chain = ? AND account = ? AND "
            "nonce = ?)",
            {m_chain, account.toString(), qulonglong{nonce}});
    }

private:
    static BigInt charge(const JournalEntry& entry)
    {
        if (entry.state == Fate::Mined)
            return (entry.fee + entry.transaction.value).amount;
        return entry.hasRun() ? entry.fee.amount : 0;
    }

    static int successes(const JournalEntry& entry)
    {
        return entry.state == Fate::Mined && entry.purpose != JournalEntry::Purpose::Cancel ? 1 : 0;
    }

    QString m_file;
    QVariant m_chain;
};

} // namespace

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
                entry.action, entry.budget, weiColumn(entry.greatestCost), static_cast<int>(entry.purpose),
                static_cast<int>(entry.state), entry.signedAt.toSecsSinceEpoch()});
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
        ledger.run(untoldTable);
        ledger.run("INSERT INTO untold (id, teller) VALUES (?, ?)", {entry.id, thisTeller()});
    }
    return ledger.commit(std::move(entry));
}

Result<> Journal::markTold(const Address& account, std::uint64_t nonce) const
{
    Ledger ledger(m_file, m_network);
    ledger.run(untoldTable);
    ledger.markTold(account, nonce);
    return ledger.commit();
}

Result<> Journal::disown(const JournalEntry& entry) const
{
    Ledger ledger(m_file, m_network);
    ledger.run(untoldTable);
    ledger.run("UPDATE untold SET teller = 'nobody' WHERE id = ?", {entry.id});
    return ledger.commit();
}

Result<std::vector<JournalEntry>>
Journal::takeUntold(const Address& account, const std::function<bool(const JournalEntry&)>& matches) const
{
    return claimUntold(account, matches, false);
}

Result<std::vector<JournalEntry>>
Journal::adoptUntold(const Address& account, const std::function<bool(const JournalEntry&)>& matches) const
{
    return claimUntold(account, matches, true);
}

Result<std::vector<JournalEntry>>
Journal::claimUntold(const Address& account, const std::function<bool(const JournalEntry&)>& matches,
                     bool adopts) const
{
    Ledger ledger(m_file, m_network);
    ledger.run(untoldTable);
    const auto untold =
        ledger.entries("+account = ? AND id IN (SELECT id FROM untold) ORDER BY id", {account.toString()});
    LIFECHAIN_CHECK(untold);
    std::vector<JournalEntry> mined;
    for (const JournalEntry& entry : *untold) {
        const QString teller = ledger.value("SELECT teller FROM untold WHERE id = ?", {entry.id}).toString();
        if (teller.isEmpty() || entry.state == Fate::Undone || !matches(entry) ||
            TellerLock(teller).isHeldElsewhere())
            continue;
        // A faster rival may have run in its place.
        const auto all = ledger.rivalsOf(account, entry.transaction.nonce);
        LIFECHAIN_CHECK(all);
        const auto ran = std::ranges::find(*all, Fate::Mined, &JournalEntry::state);
        if (ran == all->end())
            continue;
        // A refused entry can share its nonce with the next attempt, which then answers for itself.
        const bool isSame =
            ran->makes({entry.transaction.to, entry.transaction.data, entry.transaction.value});
        if (!isSame && ran->purpose == JournalEntry::Purpose::Original) {
            ledger.run("DELETE FROM untold WHERE id = ?", {entry.id});
            continue;
        }
        ledger.markTold(account, entry.transaction.nonce);
        if (isSame)
            mined.push_back(*ran);
        if (isSame && adopts)
            ledger.run("INSERT INTO untold (id, teller) VALUES (?, ?)", {entry.id, thisTeller()});
    }
    return ledger.commit(std::move(mined));
}

Result<> Journal::settle(const JournalEntry& entry, const Receipt& receipt) const
{
    Ledger ledger(m_file, m_network);
    const auto all = ledger.rivalsOf(entry.from, entry.transaction.nonce);
    LIFECHAIN_CHECK(all);
    for (const JournalEntry& before : *all) {
        JournalEntry after = before;
        after.state = Fate::Replaced;
        if (before.id == entry.id) {
            after.state = receipt.succeeded ? Fate::Mined : Fate::Reverted;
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
    const int hadRun = ledger
                           .value("SELECT count(*) FROM transactions" + which + " AND " +
                                      stateIn({Fate::Mined, Fate::Reverted}),
                                  values)
                           .toInt();
    ledger.run("UPDATE transactions SET state = ?" + which,
               QVariantList{static_cast<int>(Fate::Undone)} + values);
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
    const auto last = select(
        account, "AND NOT " + stateIn({Fate::Refused, Fate::Undone}) + " ORDER BY nonce DESC LIMIT 1", {});
    LIFECHAIN_CHECK(last);
    return last->empty() ? 0 : last->front().transaction.nonce + 1;
}

Result<std::vector<JournalEntry>> Journal::unsettled(const Address& account) const
{
    // The plus signs keep SQLite from walking through all of the account's entries for their order.
    Ledger ledger(m_file, m_network);
    auto found =
        ledger.entries(stateIn({Fate::Pending, Fate::Refused}) + " AND +account = ? ORDER BY +nonce, +id",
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
    const auto last = select(account,
                             "AND nonce < ? AND +" + stateIn({Fate::Mined, Fate::Reverted}) +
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
                         stateIn({Fate::Undone}) + ") LIMIT 1",
                     {QString::number(m_network.chainId), contract.toString(), ledger.chain()});
    return ledger.commit(!found.isNull());
}

Result<> Journal::setBudget(const QString& name, const Wei& limit) const
{
    Ledger ledger(m_file, m_network);
    ledger.run("INSERT INTO budgets (chain, name, limit_wei) VALUES (?, ?, ?)"
               " ON CONFLICT (chain, name) DO UPDATE SET limit_wei = excluded.limit_wei",
               {ledger.chain(), name, weiColumn(limit)});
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
        "budget = ? AND " + stateIn({Fate::Mined, Fate::Reverted}) + " ORDER BY id DESC LIMIT 25", {budget});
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
