#include "chain/sending/journal/JournalSchema.h"

#include "chain/sending/journal/JournalEntry.h"
#include "chain/world/Jump.h"

#include <QRegularExpression>

namespace lifechain {
namespace {

constexpr auto keepersTable =
    "CREATE TABLE keepers (chain INTEGER NOT NULL, account TEXT NOT NULL, world TEXT NOT NULL,"
    " checked_below INTEGER NOT NULL, PRIMARY KEY (chain, account, world))";
constexpr auto unreportedIndex = "CREATE INDEX by_unreported ON transactions (chain, account, unreported)";
constexpr auto safeIndex = "CREATE INDEX by_safe ON transactions (chain, account, safe)";

// Amounts are decimal text, since they exceed 64 bits.
constexpr std::array journalTables{
    "CREATE TABLE chains (id INTEGER PRIMARY KEY, chain_id TEXT NOT NULL, genesis TEXT NOT NULL,"
    " development INTEGER NOT NULL DEFAULT 0)",
    "CREATE TABLE budgets (chain INTEGER NOT NULL, name TEXT NOT NULL, limit_wei TEXT NOT NULL,"
    " spent_wei TEXT NOT NULL DEFAULT '0', successes INTEGER NOT NULL DEFAULT 0, PRIMARY KEY (chain, name))",
    "CREATE TABLE transactions (id INTEGER PRIMARY KEY, chain INTEGER NOT NULL, account TEXT NOT NULL,"
    " nonce INTEGER NOT NULL, hash TEXT NOT NULL, bytes BLOB NOT NULL, target TEXT NOT NULL, action TEXT,"
    " budget TEXT, greatest_wei TEXT NOT NULL, purpose INTEGER NOT NULL, state INTEGER NOT NULL,"
    " signed_at INTEGER NOT NULL, block INTEGER, block_hash TEXT, gas_used INTEGER, fee_wei TEXT,"
    " node TEXT, order_id TEXT, order_kind INTEGER NOT NULL DEFAULT 0, order_target TEXT, order_argument "
    "TEXT,"
    " unreported INTEGER NOT NULL DEFAULT 0, safe INTEGER NOT NULL DEFAULT 0)",
    "CREATE INDEX by_nonce ON transactions (chain, account, nonce)",
    "CREATE INDEX by_state ON transactions (chain, state)",
    keepersTable,
    unreportedIndex,
    safeIndex,
};

/// Version 1 recognised a jump by the command line's description, which was always in English.
OrderKey keyOfVersion1(const Transaction& transaction, const QString& action)
{
    static const QRegularExpression jump(R"(\AStep the world 0x\w{40} by (\d+)\.\z)");
    const auto generations = parseInteger(jump.match(action).captured(1).toStdString());
    if (generations && transaction.to && generationsIn(transaction.data) > 0)
        return {OrderKey::Kind::Jump, *transaction.to, *generations};
    return OrderKey::ofCall({transaction.to, transaction.data, transaction.value});
}

/// Version 1 listed unreported transactions in a table of their own, which it made on first use.
void moveUnreported(Database& journal)
{
    if (journal.value("SELECT 1 FROM sqlite_master WHERE name = 'untold'").isNull())
        return;
    for (const Database::Row& row : journal.run("SELECT id, chain, account, nonce, bytes, action FROM "
                                                "transactions WHERE id IN (SELECT id FROM untold)")) {
        const QByteArray stored = row[4].toByteArray();
        const auto transaction = decodeSigned(Bytes(stored.begin(), stored.end()));
        if (!transaction)
            continue;
        const OrderKey key = keyOfVersion1(*transaction, row[5].toString());
        // A replacement with a higher fee may have run in its place.
        journal.run(
            "UPDATE transactions SET unreported = 1, order_kind = ?, order_target = ?, order_argument = ?"
            " WHERE id = ? OR (chain = ? AND account = ? AND nonce = ? AND purpose = ? AND action = ?)",
            {static_cast<int>(key.kind), key.target.toString(), QString::fromStdString(key.argument.str()),
             row[0], row[1], row[2], row[3], static_cast<int>(JournalEntry::Purpose::Faster), row[5]});
    }
    journal.run("DROP TABLE untold");
}

void migrateToVersion2(Database& journal)
{
    journal.run("ALTER TABLE chains ADD COLUMN development INTEGER NOT NULL DEFAULT 0");
    for (const char* column :
         {"node TEXT", "order_id TEXT", "order_kind INTEGER NOT NULL DEFAULT 0", "order_target TEXT",
          "order_argument TEXT", "unreported INTEGER NOT NULL DEFAULT 0", "safe INTEGER NOT NULL DEFAULT 0"})
        journal.run(QString("ALTER TABLE transactions ADD COLUMN ") + column);
    journal.run(keepersTable);
    journal.run(unreportedIndex);
    journal.run(safeIndex);
    moveUnreported(journal);
}

constexpr std::array journalMigrations{&migrateToVersion2};

} // namespace

Database::Schema journalSchema()
{
    return {.version = 2, .statements = journalTables, .migrations = journalMigrations};
}

} // namespace lifechain
