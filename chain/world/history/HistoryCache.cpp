#include "chain/world/history/HistoryCache.h"

#include "chain/storage/Database.h"

namespace lifechain {
namespace {

constexpr auto rangesTable =
    "CREATE TABLE ranges (world TEXT NOT NULL, first_block INTEGER NOT NULL, last_block INTEGER NOT NULL,"
    " PRIMARY KEY (world, first_block))";
constexpr auto verificationsTable = "CREATE TABLE verifications (world TEXT PRIMARY KEY)";
constexpr auto creditsTable =
    "CREATE TABLE credits (provider TEXT PRIMARY KEY, day TEXT NOT NULL, spent INTEGER NOT NULL)";

constexpr std::array historyTables{
    "CREATE TABLE events (world TEXT NOT NULL, block INTEGER NOT NULL, position INTEGER NOT NULL,"
    " block_hash TEXT NOT NULL, generation INTEGER NOT NULL, population INTEGER NOT NULL,"
    " is_edit INTEGER NOT NULL, agrees INTEGER NOT NULL, board BLOB NOT NULL,"
    " is_checked INTEGER NOT NULL DEFAULT 1, PRIMARY KEY (world, block, position))",
    rangesTable,
    verificationsTable,
    creditsTable,
};

void migrateHistoryToVersion2(Database& cache)
{
    cache.run("ALTER TABLE events ADD COLUMN is_checked INTEGER NOT NULL DEFAULT 1");
    for (const char* table : {rangesTable, verificationsTable, creditsTable})
        cache.run(table);
    // Version 1 always read a world from its deployment on.
    cache.run(
        "INSERT INTO ranges SELECT world, 0, max(block)"
        " FROM (SELECT world, block FROM scans UNION ALL SELECT world, block FROM events) GROUP BY world");
    cache.run("DROP TABLE scans");
}

constexpr std::array historyMigrations{&migrateHistoryToVersion2};
constexpr Database::Schema historySchema{2, historyTables, false, historyMigrations};

QByteArray storedBoard(const Cells& cells, int side)
{
    return qCompress(charsOf(boardBytes(packBoard(cells, side))).toByteArray());
}

qlonglong storedGeneration(const BigInt& generation)
{
    return static_cast<qlonglong>(std::min(generation, BigInt(std::numeric_limits<qlonglong>::max())));
}

} // namespace

HistoryCache::HistoryCache(QString file, QString key, const Rule& rule)
    : m_file(std::move(file))
    , m_key(std::move(key))
    , m_rule(rule)
{
}

BlockRanges HistoryCache::rangesIn(Database& cache) const
{
    BlockRanges found;
    for (const Database::Row& row : cache.run(
             "SELECT first_block, last_block FROM ranges WHERE world = ? ORDER BY first_block", {m_key}))
        found.push_back({row[0].toULongLong(), row[1].toULongLong()});
    return found;
}

Result<BlockRanges> HistoryCache::ranges() const
{
    Database cache(m_file, historySchema);
    return cache.commit(rangesIn(cache));
}

Result<std::vector<HistoryCache::CheckedEvent>>
HistoryCache::events(const QString& clauses, const QVariantList& values, int most) const
{
    Database cache(m_file, historySchema);
    const auto rows =
        cache.run("SELECT is_edit, board, generation, block, block_hash, position, is_checked, agrees"
                  " FROM events WHERE world = ? AND " +
                      clauses + " LIMIT ?",
                  QVariantList{m_key} + values + QVariantList{most});
    LIFECHAIN_CHECK(cache.commit());
    const auto side = static_cast<int>(m_rule.grid().width);
    std::vector<CheckedEvent> found;
    for (const Database::Row& row : rows) {
        const QByteArray stored = qUncompress(row[1].toByteArray());
        if (stored.size() * 8 != qsizetype{side} * side)
            return fail(StorageError::Damaged, field::Path{m_file}, field::Reason{"malformed board"});
        const Cells cells = unpackBoard(boardWords(Bytes(stored.begin(), stored.end())), side);
        found.push_back({WorldEvent{row[0].toBool(),
                                    {m_rule, cells, row[2].toLongLong()},
                                    row[3].toULongLong(),
                                    toWord(fromQuantity(row[4].toString()).value_or(0)),
                                    row[5].toULongLong()},
                         row[6].toBool() ? std::optional(row[7].toBool()) : std::nullopt});
    }
    return found;
}

Result<std::optional<WorldEvent>> HistoryCache::firstEvent(const QString& clauses,
                                                           const QVariantList& values) const
{
    LIFECHAIN_TRY(found, events(clauses, values, 1));
    return found.empty() ? std::nullopt : std::optional(found.front().event);
}

Result<std::vector<HistoryCache::CheckedEvent>> HistoryCache::newestUpTo(std::uint64_t block, int most) const
{
    LIFECHAIN_TRY(fetched, ranges());
    const auto own = std::ranges::lower_bound(fetched, block, {}, &BlockRange::last);
    auto found = events("block BETWEEN ? AND ? ORDER BY block DESC, position DESC",
                        {qulonglong{own == fetched.end() ? block + 1 : own->first}, qulonglong{block}}, most);
    if (found)
        std::ranges::reverse(*found);
    return found;
}

Result<std::optional<WorldEvent>> HistoryCache::newestIn(const BlockRange& blocks) const
{
    return firstEvent("block BETWEEN ? AND ? ORDER BY block DESC, position DESC",
                      {qulonglong{blocks.first}, qulonglong{blocks.last}});
}

Result<std::optional<WorldEvent>> HistoryCache::oldestIn(const BlockRange& blocks) const
{
    return firstEvent("block BETWEEN ? AND ? ORDER BY block, position",
                      {qulonglong{blocks.first}, qulonglong{blocks.last}});
}

Result<std::optional<WorldEvent>> HistoryCache::lastEventUpTo(const BigInt& generation) const
{
    auto event =
        firstEvent("generation <= ? ORDER BY block DESC, position DESC", {storedGeneration(generation)});
    if (!event || !*event)
        return event;
    LIFECHAIN_TRY(fetched, ranges());
    const std::uint64_t block = (*event)->block;
    const auto own = std::ranges::lower_bound(fetched, block, {}, &BlockRange::last);
    if (own == fetched.end())
        return std::optional<WorldEvent>();
    if (*own == fetched.back())
        return event;
    // The gap after its range may hold more of that generation, unless the range has already passed it.
    LIFECHAIN_TRY(newest, newestIn(*own));
    return newest && newest->board.generation > generation ? *event : std::nullopt;
}

Result<WorldTimeline> HistoryCache::timeline() const
{
    constexpr int mostPoints = 600;
    Database cache(m_file, historySchema);
    WorldTimeline timeline;
    for (const Database::Row& row :
         cache.run("SELECT sum(is_checked AND NOT is_edit), sum(is_edit), sum(NOT agrees),"
                   " min(CASE WHEN NOT agrees THEN generation END) FROM events WHERE world = ?",
                   {m_key})) {
        timeline = {.stepsChecked = row[0].toULongLong(),
                    .edits = row[1].toULongLong(),
                    .mismatches = row[2].toULongLong()};
        if (!row[3].isNull())
            timeline.firstMismatch = row[3].toULongLong();
    }
    const BlockRanges fetched = rangesIn(cache);
    if (fetched.empty())
        return cache.commit(std::move(timeline));
    const qulonglong since = fetched.back().first;
    timeline.isComplete = since == 0;
    const qlonglong span =
        cache
            .value("SELECT max(generation) - min(generation) FROM events WHERE world = ? AND block >= ?",
                   {m_key, since})
            .toLongLong();
    // Beside a lone max(), SQLite takes the plain columns from the row that has it.
    for (const Database::Row& row :
         cache.run("SELECT generation, population, sum(is_edit), sum(NOT agrees), max(place)"
                   " FROM (SELECT generation, population, is_edit, agrees,"
                   " row_number() OVER (ORDER BY block, position) AS place"
                   " FROM events WHERE world = ? AND block >= ?)"
                   " GROUP BY (generation + ?) / ? ORDER BY generation",
                   {m_key, since, span / mostPoints, span / mostPoints + 1}))
        timeline.points.push_back({row[0].toULongLong(), row[1].toInt(), row[2].toBool(), row[3].toBool()});
    return cache.commit(std::move(timeline));
}

Result<> HistoryCache::store(const BlockRanges& seen, BlockRange page,
                             const std::vector<CheckedEvent>& events) const
{
    std::vector<QVariantList> rows;
    rows.reserve(events.size());
    for (const auto& [event, agrees] : events)
        rows.push_back(
            {m_key, qulonglong{event.block}, qulonglong{event.index}, toHex(event.blockHash),
             storedGeneration(event.board.generation), static_cast<int>(event.board.cells().population()),
             event.isEdit, agrees.value_or(true),
             storedBoard(event.board.cells(), static_cast<int>(m_rule.grid().width)), agrees.has_value()});
    for (const BlockRange& range : seen) {
        if (range.last + 1 >= page.first && range.first <= page.last + 1)
            page = {std::min(page.first, range.first), std::max(page.last, range.last)};
    }

    Database cache(m_file, historySchema);
    if (rangesIn(cache) != seen)
        return cache.commit();
    for (const QVariantList& row : rows)
        cache.run("REPLACE INTO events VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row);
    const QVariantList joined{m_key, qulonglong{page.first}, qulonglong{page.last}};
    cache.run("DELETE FROM ranges WHERE world = ? AND first_block BETWEEN ? AND ?", joined);
    cache.run("INSERT INTO ranges VALUES (?, ?, ?)", joined);
    return cache.commit();
}

void HistoryCache::forgetFrom(Database& cache, std::uint64_t block) const
{
    const qulonglong from = block;
    cache.run("DELETE FROM events WHERE world = ? AND block >= ?", {m_key, from});
    cache.run("DELETE FROM ranges WHERE world = ? AND first_block >= ?", {m_key, from});
    cache.run("UPDATE ranges SET last_block = ? - 1 WHERE world = ? AND last_block >= ?",
              {from, m_key, from});
}

Result<> HistoryCache::forgetFrom(std::uint64_t block) const
{
    Database cache(m_file, historySchema);
    forgetFrom(cache, block);
    return cache.commit();
}

Result<> HistoryCache::beginVerification() const
{
    Database cache(m_file, historySchema);
    if (cache.value("SELECT 1 FROM verifications WHERE world = ?", {m_key}).isNull()) {
        forgetFrom(cache, 0);
        cache.run("INSERT INTO verifications VALUES (?)", {m_key});
    }
    return cache.commit();
}

Result<bool> HistoryCache::isVerifying() const
{
    Database cache(m_file, historySchema);
    return cache.commit(!cache.value("SELECT 1 FROM verifications WHERE world = ?", {m_key}).isNull());
}

Result<> HistoryCache::endVerification() const
{
    Database cache(m_file, historySchema);
    cache.run("DELETE FROM verifications WHERE world = ?", {m_key});
    return cache.commit();
}

Result<bool> HistoryCache::spend(const QString& provider, QDate day, std::int64_t credits,
                                 std::int64_t allowance) const
{
    const QString date = day.toString(Qt::ISODate);
    Database cache(m_file, historySchema);
    const qlonglong spent =
        cache.value("SELECT spent FROM credits WHERE provider = ? AND day = ?", {provider, date})
            .toLongLong() +
        credits;
    if (spent <= allowance)
        cache.run("REPLACE INTO credits VALUES (?, ?, ?)", {provider, date, spent});
    return cache.commit(spent <= allowance);
}

} // namespace lifechain
