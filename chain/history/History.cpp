#include "chain/history/History.h"

#include "chain/history/StepCheck.h"
#include "chain/rpc/Waiting.h"
#include "chain/storage/Database.h"

#include <QStandardPaths>

namespace lifechain {
namespace {

constexpr std::array historyTables{
    "CREATE TABLE scans (world TEXT PRIMARY KEY, block INTEGER NOT NULL)",
    "CREATE TABLE events (world TEXT NOT NULL, block INTEGER NOT NULL, position INTEGER NOT NULL,"
    " block_hash TEXT NOT NULL, generation INTEGER NOT NULL, population INTEGER NOT NULL,"
    " is_edit INTEGER NOT NULL, agrees INTEGER NOT NULL, board BLOB NOT NULL,"
    " PRIMARY KEY (world, block, position))",
};
constexpr Database::Schema historySchema{1, historyTables, false};

/// Infura refuses more on Ethereum.
constexpr std::uint64_t widestPage = 10'000;
/// Blocks without events leave no hash to check, so the last of them are read again.
constexpr std::uint64_t unsettledBlocks = 1'000;

/// Providers word their limits in many ways, so any complaint that is not known to be another is one.
bool isTooMuchToAsk(const Error& error)
{
    return error.is(RpcError::NodeError) || error.is(RpcError::ReplyTooLarge) ||
           error.is(RpcError::Timeout) || error.is(RpcError::HttpStatus);
}

QByteArray storedBoard(const Cells& cells, int side)
{
    return qCompress(charsOf(boardBytes(packBoard(cells, side))).toByteArray());
}

qlonglong storedGeneration(const BigInt& generation)
{
    return static_cast<qlonglong>(std::min(generation, BigInt(std::numeric_limits<qlonglong>::max())));
}

} // namespace

QString History::defaultFile()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) +
           "/lifechain/history.sqlite";
}

History::History(World world, const Network& network, QString file)
    : m_world(std::move(world))
    , m_key(QString("%1/%2/%3")
                .arg(network.chainId)
                .arg(toHex(network.genesis).left(18), m_world.address().toString()))
    , m_file(std::move(file))
{
}

Result<> History::rebuild(const WorldState& state, const Monitor& monitor) const
{
    LIFECHAIN_CHECK(forgetFrom(0));
    return update(state, monitor);
}

Result<> History::update(const WorldState& state, const Monitor& monitor) const
{
    constexpr int tries = 4;
    if (m_world.isOriginal())
        return fail(WorldError::NoEvents);
    for (int tried = 0; tried < tries; ++tried) {
        LIFECHAIN_CHECK(sleepUnlessStopped(std::chrono::milliseconds(200 * tried), monitor.stop));
        LIFECHAIN_CHECK(scan(state.block, monitor));
        const auto last = lastEvent("block <= ?", {qulonglong{state.block}});
        LIFECHAIN_CHECK(last);
        if (*last && (*last)->board == state.pattern)
            return {};
        // A node that lags answers for blocks it lacks with no events, and with no complaint.
        LIFECHAIN_CHECK(forgetFrom(*last ? (*last)->block : 0));
    }
    return fail(WorldError::HistoryIncomplete, state.pattern.generation);
}

Result<> History::scan(std::uint64_t head, const Monitor& monitor) const
{
    Database cache(m_file, historySchema);
    const auto scanned =
        cache.commit(cache.value("SELECT block FROM scans WHERE world = ?", {m_key}).toULongLong());
    LIFECHAIN_CHECK(scanned);
    std::uint64_t next = *scanned - std::min<std::uint64_t>(*scanned, unsettledBlocks);
    std::optional<std::uint64_t> begun;
    std::uint64_t span = widestPage;
    for (int goodPages = 0, rewinds = 0;;) {
        const auto last = lastEvent();
        LIFECHAIN_CHECK(last);
        const std::uint64_t from = std::max(next, *last ? (*last)->block + 1 : m_world.firstBlock());
        const std::uint64_t to = std::min(head, from + span - 1);
        begun = std::min(begun.value_or(from), from);
        if (!monitor.proceed(from > head ? 1 : double(from - *begun) / double(head + 1 - *begun)))
            return fail(CommonError::Cancelled);

        const auto page = from > head ? std::vector<WorldEvent>() : m_world.events(from, to, monitor.stop);
        if (!page && to > from && isTooMuchToAsk(page.error())) {
            span = (to - from + 1) / 2;
            goodPages = 0;
            continue;
        }
        LIFECHAIN_CHECK(page);
        // Asked after the page came, so that both are known to be of one chain.
        const auto holds = *last && (!page->empty() || to == head) ? isCanonical(**last, monitor.stop) : true;
        LIFECHAIN_CHECK(holds);
        if (!*holds) {
            if (++rewinds > 8)
                return fail(RpcError::NodeBehind, m_world.rpc().endpoint().host().toStdString());
            LIFECHAIN_CHECK(rewind(monitor.stop));
            next = 0;
            continue;
        }
        const auto appended = append(*last, *page, to, monitor.stop);
        LIFECHAIN_CHECK(appended);
        if (*appended && to == head)
            return {};
        next = *appended ? to + 1 : 0;
        if (++goodPages % 8 == 0)
            span = std::min(2 * span, widestPage);
    }
}

Result<bool> History::isCanonical(const WorldEvent& event, std::stop_token stop) const
{
    const auto hash = m_world.rpc().blockHash(event.block, stop);
    LIFECHAIN_CHECK(hash);
    return *hash == event.blockHash;
}

/// Goes back in strides that double, to an event that is still on the chain.
Result<> History::rewind(std::stop_token stop) const
{
    for (std::uint64_t stride = 0;; stride = 2 * stride + 1) {
        const auto last = lastEvent();
        LIFECHAIN_CHECK(last);
        const auto holds = *last && stride > 0 ? isCanonical(**last, stop) : !*last;
        LIFECHAIN_CHECK(holds);
        if (*holds)
            return {};
        LIFECHAIN_CHECK(forgetFrom((*last)->block - std::min((*last)->block, stride)));
    }
}

/// False, with nothing stored, if another program has changed this world's cache since `last` was read.
Result<bool> History::append(const std::optional<WorldEvent>& last, const std::vector<WorldEvent>& events,
                             std::uint64_t scanned, std::stop_token stop) const
{
    std::vector<QVariantList> rows;
    const WorldEvent* before = last ? &*last : nullptr;
    for (const WorldEvent& event : events) {
        const auto agrees =
            before ? followsFrom(before->board, event, stop) : event.isEdit && event.board.generation == 0;
        LIFECHAIN_CHECK(agrees);
        rows.push_back({m_key, qulonglong{event.block}, qulonglong{event.index}, toHex(event.blockHash),
                        storedGeneration(event.board.generation),
                        static_cast<int>(event.board.cells.population()), event.isEdit, *agrees,
                        storedBoard(event.board.cells, m_world.side())});
        before = &event;
    }

    Database cache(m_file, historySchema);
    const QVariant newest =
        cache.value("SELECT block_hash FROM events WHERE world = ? ORDER BY block DESC LIMIT 1", {m_key});
    if (newest.toString() != (last ? toHex(last->blockHash) : QString()))
        return cache.commit(false);
    for (const QVariantList& row : rows)
        cache.run("INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row);
    cache.run("REPLACE INTO scans VALUES (?, ?)", {m_key, qulonglong{scanned}});
    return cache.commit(true);
}

Result<> History::forgetFrom(std::uint64_t block) const
{
    Database cache(m_file, historySchema);
    cache.run("DELETE FROM events WHERE world = ? AND block >= ?", {m_key, qulonglong{block}});
    cache.run("DELETE FROM scans WHERE world = ?", {m_key});
    return cache.commit();
}

Result<std::optional<WorldEvent>> History::lastEvent(const QString& condition,
                                                     const QVariantList& values) const
{
    Database cache(m_file, historySchema);
    const auto rows = cache.run("SELECT is_edit, board, generation, block, block_hash, position FROM events"
                                " WHERE world = ? AND " +
                                    condition + " ORDER BY block DESC, position DESC LIMIT 1",
                                QVariantList{m_key} + values);
    LIFECHAIN_CHECK(cache.commit());
    if (rows.empty())
        return std::optional<WorldEvent>();
    const Database::Row& row = rows.front();
    const QByteArray stored = qUncompress(row[1].toByteArray());
    if (stored.size() * 8 != qsizetype{m_world.side()} * m_world.side())
        return fail(StorageError::Damaged, m_file.toStdString(), "malformed board");
    const Cells cells = unpackBoard(boardWords(Bytes(stored.begin(), stored.end())), m_world.side());
    return std::optional(WorldEvent{row[0].toBool(),
                                    {m_world.rule(), cells, row[2].toLongLong()},
                                    row[3].toULongLong(),
                                    toWord(fromQuantity(row[4].toString()).value_or(0)),
                                    row[5].toULongLong()});
}

Result<std::optional<Address>> History::lastEditor(const WorldState& state, const Monitor& monitor) const
{
    LIFECHAIN_CHECK(update(state, monitor));
    const auto last = lastEvent();
    LIFECHAIN_CHECK(last);
    if (!*last || !(*last)->isEdit)
        return std::optional<Address>();
    const std::uint64_t block = (*last)->block;
    const auto events = m_world.events(block, block, monitor.stop);
    LIFECHAIN_CHECK(events);
    if (events->empty())
        return fail(WorldError::HistoryIncomplete, state.pattern.generation);
    const bool isDeployment = block == m_world.firstBlock() && events->size() == 1;
    return isDeployment ? std::nullopt : events->back().editor;
}

Result<Timeline> History::timeline() const
{
    constexpr int mostPoints = 600;
    Database cache(m_file, historySchema);
    Timeline timeline;
    qlonglong newest = 0;
    for (const Database::Row& row :
         cache.run("SELECT sum(NOT is_edit), sum(is_edit), sum(NOT agrees), max(generation),"
                   " min(CASE WHEN NOT agrees THEN generation END) FROM events WHERE world = ?",
                   {m_key})) {
        timeline = {{}, row[0].toULongLong(), row[1].toULongLong(), row[2].toULongLong(), {}};
        newest = row[3].toLongLong();
        if (!row[4].isNull())
            timeline.firstMismatch = row[4].toULongLong();
    }
    // Beside a lone max(), SQLite takes the plain columns from the row that has it.
    for (const Database::Row& row :
         cache.run("SELECT generation, population, sum(is_edit), sum(NOT agrees), max(rowid) FROM events"
                   " WHERE world = ? GROUP BY (generation + ?) / ? ORDER BY generation",
                   {m_key, newest / mostPoints, newest / mostPoints + 1}))
        timeline.points.push_back({row[0].toULongLong(), row[1].toInt(), row[2].toBool(), row[3].toBool()});
    return cache.commit(std::move(timeline));
}

Result<Pattern> History::boardAt(const BigInt& generation, std::stop_token stop) const
{
    const auto newest = lastEvent();
    LIFECHAIN_CHECK(newest);
    const BigInt present = *newest ? (*newest)->board.generation : 0;
    if (generation > present)
        return fail(WorldError::NoHistory, generation, present);
    const auto event = lastEvent("generation <= ?", {storedGeneration(generation)});
    LIFECHAIN_CHECK(event);
    if (!*event)
        return fail(WorldError::HistoryIncomplete, generation);
    return advancedTo((*event)->board, generation, stop);
}

} // namespace lifechain
