#pragma once

#include "chain/world/history/HistoryAllowance.h"
#include "core/base/Monitor.h"

namespace lifechain {

/// One pass that fills the gaps in a world's cache, a page of blocks at a time, from the head backwards.
///
/// From version 3 on, a world names the block of its last event, and each event that of the one before. Each
/// page then ends at a block that has an event, and the empty blocks between are never asked for. So a sparse
/// history takes one request an event, however old it is, and a dense one still comes in whole pages.
///
/// Each event is checked against the one before it. The oldest event after a gap has none yet, so it is
/// stored unchecked, and checked with the page that brings its predecessor.
///
/// To detect a reorganisation it is enough to check the newest cached event, since the others are in its
/// block's ancestors. The check comes after the first page is fetched, so that it vouches for that page too.
class HistoryScan
{
public:
    struct Progress {
        /// The blocks up to the head that are cached without a gap. They begin at 0 if that is all.
        BlockRange fetched;
        int pages = 0;
        /// Whether all that is newer than the cache has been fetched.
        bool hasMetCache = false;
    };
    /// Asked once the head is cached, and before each further page.
    using Goal = std::function<Result<bool>(const Progress&)>;

    /// The arguments must outlive it.
    HistoryScan(const World& world, const HistoryCache& cache, const HistoryAllowance& allowance,
                const WorldState& state, const Monitor& monitor);

    /// Ends when the goal is reached or nothing is missing, and gives the blocks that are then `fetched`.
    Result<BlockRange> run(const Goal& isReached);

private:
    /// The newest blocks that are missing, and the cached ones on either side.
    struct Gap {
        BlockRange blocks;
        std::optional<BlockRange> before;
        std::optional<BlockRange> after;
    };

    Result<> forgetUnsettled() const;
    std::optional<Gap> newestGap(const BlockRanges& ranges) const;
    double shareFetched(const BlockRanges& ranges) const;
    Result<> fetchPage(const BlockRanges& ranges, const Gap& gap);
    Result<std::vector<HistoryCache::CheckedEvent>> check(std::vector<WorldEvent> events, const Gap& gap,
                                                          bool closesGap) const;
    Result<bool> confirmChain();
    Result<bool> isCanonical(const WorldEvent& event) const;
    Result<> rewind();

    const World& m_world;
    const HistoryCache& m_cache;
    const HistoryAllowance& m_allowance;
    std::uint64_t m_head;
    /// No event is newer than this block.
    std::uint64_t m_changedAt;
    const Monitor& m_monitor;

    /// How many blocks are asked for at once.
    std::uint64_t m_span;
    int m_pagesAtSpan = 0;
    int m_rewinds = 0;
    bool m_isChainConfirmed = false;
    Progress m_progress;
};

} // namespace lifechain
