#pragma once

#include "chain/world/World.h"
#include "chain/world/history/WorldTimeline.h"

#include <QDate>
#include <QVariant>

namespace lifechain {

class Database;

/// Both ends are included.
struct BlockRange {
    std::uint64_t first = 0;
    std::uint64_t last = 0;

    bool operator==(const BlockRange&) const = default;
};

inline constexpr BlockRange allBlocks{0, std::numeric_limits<std::int64_t>::max()};

/// Oldest first. They neither touch nor overlap.
using BlockRanges = std::vector<BlockRange>;

/// One world's part of the history's SQLite file: the blocks that have been fetched, and their events.
/// Each call is one transaction, which blocks; any thread or program may make one.
class HistoryCache
{
public:
    struct CheckedEvent {
        WorldEvent event;
        /// Whether it follows from the previous event; nullopt until that event has been fetched.
        std::optional<bool> agrees;
    };

    /// `key` names the chain and the world, and `rule` has the world's torus.
    HistoryCache(QString file, QString key, const Rule& rule);

    /// The cached ranges. The one that reaches the world's deployment begins at block 0.
    Result<BlockRanges> ranges() const;
    Result<std::optional<WorldEvent>> newestIn(const BlockRange& blocks) const;
    Result<std::optional<WorldEvent>> oldestIn(const BlockRange& blocks) const;
    /// The generation's last event, or the last one before a jump over it. Returns nullopt if that event may
    /// lie in blocks that have not been fetched.
    Result<std::optional<WorldEvent>> lastEventUpTo(const BigInt& generation) const;
    /// The last events up to that block, oldest first. They stop short of any block that has not been
    /// fetched.
    Result<std::vector<CheckedEvent>> newestUpTo(std::uint64_t block, int most) const;
    Result<WorldTimeline> timeline() const;

    /// Adds a page of blocks, and adds or replaces the events. It stores nothing if another program has
    /// changed the ranges since they were `seen`.
    Result<> store(const BlockRanges& seen, BlockRange page, const std::vector<CheckedEvent>& events) const;
    Result<> forgetFrom(std::uint64_t block) const;

    /// Marks a verification as under way, and clears the cache unless one already was.
    Result<> beginVerification() const;
    Result<bool> isVerifying() const;
    Result<> endVerification() const;

    /// Counts credits against the day's allowance at a provider, which all worlds share. False, with nothing
    /// counted, if they do not fit.
    Result<bool> spend(const QString& provider, QDate day, std::int64_t credits,
                       std::int64_t allowance) const;

private:
    BlockRanges rangesIn(Database& cache) const;
    void forgetFrom(Database& cache, std::uint64_t block) const;
    Result<std::vector<CheckedEvent>> events(const QString& clauses, const QVariantList& values,
                                             int most) const;
    Result<std::optional<WorldEvent>> firstEvent(const QString& clauses, const QVariantList& values) const;

    QString m_file;
    QString m_key;
    Rule m_rule;
};

} // namespace lifechain
