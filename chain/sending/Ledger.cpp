#include "chain/sending/Ledger.h"

#include <map>
#include <set>

namespace lifechain {
namespace {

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

Wei weiIn(const QVariant& column)
{
    return {parseInteger(column.toString().toStdString()).value_or(0)};
}

BigInt charge(const JournalEntry& entry)
{
    if (entry.state == JournalEntry::State::Mined)
        return (entry.fee + entry.transaction.value).amount;
    return entry.hasRun() ? entry.fee.amount : 0;
}

int successes(const JournalEntry& entry)
{
    return entry.state == JournalEntry::State::Mined && entry.purpose != JournalEntry::Purpose::Cancel ? 1
                                                                                                       : 0;
}

} // namespace

Ledger::Ledger(const QString& file, const Network& network)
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

QString Ledger::weiColumn(const Wei& wei)
{
    return QString::fromStdString(wei.amount.str());
}

QString Ledger::stateIn(std::initializer_list<JournalEntry::State> states)
{
    QStringList numbers;
    for (const auto state : states)
        numbers << QString::number(static_cast<int>(state));
    return "state IN (" + numbers.join(", ") + ')';
}

Result<std::vector<JournalEntry>> Ledger::entries(const QString& condition, const QVariantList& values)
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
        found.push_back({row[0].toLongLong(), *from, *transaction, SignedTransaction{bytes, keccak(bytes)},
                         row[3].toString(), row[4].toString(), weiIn(row[5]),
                         static_cast<JournalEntry::Purpose>(row[6].toInt()),
                         static_cast<JournalEntry::State>(row[7].toInt()),
                         QDateTime::fromSecsSinceEpoch(row[8].toLongLong()), row[9].toULongLong(),
                         toWord(fromQuantity(row[10].toString()).value_or(0)), row[11].toULongLong(),
                         weiIn(row[12])});
    }
    return found;
}

Budget Ledger::standing(const QString& name)
{
    const auto totals = run(
        "SELECT limit_wei, spent_wei, successes FROM budgets WHERE chain = ? AND name = ?", {m_chain, name});
    if (totals.empty())
        return {};
    // Only one rival can run, so each nonce holds back just its dearest. A lost transaction is held
    // back for good, in case it did run and the node failed to say so.
    std::map<QString, Wei> dearest;
    std::set<QString> pending;
    for (const Row& row : run("SELECT account || ' ' || nonce, greatest_wei, state FROM transactions WHERE " +
                                  stateIn({JournalEntry::State::Pending, JournalEntry::State::Refused,
                                           JournalEntry::State::Lost}) +
                                  " AND chain = ? AND budget = ?",
                              {m_chain, name})) {
        Wei& held = dearest[row[0].toString()];
        held = std::max(held, weiIn(row[1]));
        if (static_cast<JournalEntry::State>(row[2].toInt()) == JournalEntry::State::Pending)
            pending.insert(row[0].toString());
    }
    Budget budget{weiIn(totals[0][0]), weiIn(totals[0][1]), {}, totals[0][2].toULongLong(), pending.size()};
    for (const auto& held : dearest)
        budget.reserved = budget.reserved + held.second;
    return budget;
}

void Ledger::change(const JournalEntry& before, const JournalEntry& after)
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

Result<std::vector<JournalEntry>> Ledger::rivalsOf(const Address& account, std::uint64_t nonce)
{
    return entries("account = ? AND nonce = ? AND NOT " + stateIn({JournalEntry::State::Undone}) +
                       " ORDER BY id DESC",
                   {account.toString(), qulonglong{nonce}});
}

} // namespace lifechain
