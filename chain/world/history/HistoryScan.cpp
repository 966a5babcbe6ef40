#include "chain/world/history/HistoryScan.h"

#include "chain/rpc/Credits.h"
#include "chain/world/history/StepCheck.h"

#include <ranges>

namespace lifechain {
namespace {

/// Infura refuses a wider range of blocks on Ethereum.
constexpr std::uint64_t widestPage = 10'000;
/// Blocks without events leave no hash to check, so the last of them are read again.
constexpr std::uint64_t unsettledBlocks = 1'000;

/// Providers word their range limits in many ways, so any otherwise unexplained error counts as one.
bool isTooMuchToAsk(const Error& error)
{
    return error.is(RpcError::NodeError) || error.is(RpcError::ReplyTooLarge) ||
           error.is(RpcError::Timeout) || error.is(RpcError::HttpStatus);
}

} // namespace

HistoryScan::HistoryScan(const World& world, const HistoryCache& cache, const HistoryAllowance& allowance,
                         const WorldState& state, const Monitor& monitor)
    : m_world(world)
    , m_cache(cache)
    , m_allowance(allowance)
    , m_head(state.block)
    , m_changedAt(state.changedAt.value_or(state.block))
    , m_monitor(monitor)
    , m_span(widestPage)
{
}

Result<BlockRange> HistoryScan::run(const Goal& isReached)
{
    LIFECHAIN_CHECK(forgetUnsettled());
    for (;;) {
        LIFECHAIN_TRY(ranges, m_cache.ranges());
        if (!m_monitor.proceed(shareFetched(ranges)))
            return fail(CommonError::Cancelled);
        const std::optional<Gap> gap = newestGap(ranges);
        Result<bool> isDone = !gap;
        m_progress.fetched = {gap ? gap->blocks.last + 1 : 0, m_head};
        if (gap && gap->blocks.last < m_head) {
            m_progress.hasMetCache = m_progress.hasMetCache || m_progress.pages == 0;
            isDone = isReached(m_progress);
        }
        LIFECHAIN_CHECK(isDone);
        if (gap && !*isDone) {
            LIFECHAIN_CHECK(fetchPage(ranges, *gap));
            continue;
        }
        LIFECHAIN_TRY(isConfirmed, confirmChain());
        if (isConfirmed)
            return m_progress.fetched;
    }
}

Result<> HistoryScan::forgetUnsettled() const
{
    LIFECHAIN_TRY(ranges, m_cache.ranges());
    if (ranges.empty())
        return {};
    const auto [first, last] = ranges.back();
    const BlockRange unsettled{std::max(first, last - std::min(last, unsettledBlocks)), last};
    LIFECHAIN_TRY(newest, m_cache.newestIn(unsettled));
    return m_cache.forgetFrom(newest ? newest->block + 1 : unsettled.first);
}

std::optional<HistoryScan::Gap> HistoryScan::newestGap(const BlockRanges& ranges) const
{
    Gap gap{{m_world.firstBlock(), m_head}};
    for (const BlockRange& range : std::views::reverse(ranges)) {
        if (range.last < gap.blocks.last) {
            gap.blocks.first = range.last + 1;
            gap.before = range;
            break;
        }
        if (range.first == 0)
            return std::nullopt;
        if (range.first <= gap.blocks.last + 1) {
            gap.blocks.last = range.first - 1;
            gap.after = range;
        }
    }
    // Blocks before the deployment are never requested.
    gap.blocks.first = std::min(std::max(gap.blocks.first, m_world.firstBlock()), gap.blocks.last);
    return gap;
}

double HistoryScan::shareFetched(const BlockRanges& ranges) const
{
    const std::uint64_t first = std::min(m_world.firstBlock(), m_head);
    std::uint64_t fetched = 0;
    for (const BlockRange& range : ranges) {
        if (range.last >= first && range.first <= m_head)
            fetched += std::min(range.last, m_head) + 1 - std::max(range.first, first);
    }
    return static_cast<double>(fetched) / static_cast<double>(m_head + 1 - first);
}

/// Fetches the gap's newest page. It stores nothing if the page must shrink or the cache is rewound.
Result<> HistoryScan::fetchPage(const BlockRanges& ranges, const Gap& gap)
{
    constexpr int pagesBeforeWidening = 8;
    const std::uint64_t top = std::min(gap.blocks.last, m_changedAt);
    const std::uint64_t length = top < gap.blocks.first ? 0 : std::min(m_span, top + 1 - gap.blocks.first);
    BlockRange page{std::max(top + 1 - length, gap.blocks.first), gap.blocks.last};
    Result<std::vector<WorldEvent>> events;
    if (length > 0) {
        LIFECHAIN_CHECK(m_allowance.spend(logsCredits));
        events = m_world.events(page.first, top, m_monitor.stop);
    }
    if (!events && length > 1 && isTooMuchToAsk(events.error())) {
        m_span = length / 2;
        m_pagesAtSpan = 0;
        return {};
    }
    LIFECHAIN_CHECK(events);
    if (!events->empty() && events->front().previousBlock)
        page.first = std::clamp(*events->front().previousBlock + 1, gap.blocks.first, page.first);

    const bool closesGap = page.first == gap.blocks.first;
    LIFECHAIN_TRY(rows, check(std::move(*events), gap, closesGap));
    // A step also seems wrong if the chain was reorganised between two pages.
    if (std::ranges::any_of(rows, [](const auto& each) { return each.agrees == false; }))
        m_isChainConfirmed = false;
    LIFECHAIN_TRY(isConfirmed, confirmChain());
    if (!isConfirmed)
        return {};

    // Include the blocks before the deployment, which were not requested.
    if (closesGap)
        page.first = gap.before ? gap.before->last + 1 : 0;
    ++m_progress.pages;
    m_progress.hasMetCache = m_progress.hasMetCache || closesGap;
    if (++m_pagesAtSpan % pagesBeforeWidening == 0)
        m_span = std::min(2 * m_span, widestPage);
    return m_cache.store(ranges, page, rows);
}

/// Checks a page's events, and then the next cached event, which lacked its predecessor until now.
Result<std::vector<HistoryCache::CheckedEvent>> HistoryScan::check(std::vector<WorldEvent> events,
                                                                   const Gap& gap, bool closesGap) const
{
    const std::optional<WorldEvent> none;
    LIFECHAIN_TRY(next, gap.after && (closesGap || !events.empty()) ? m_cache.oldestIn(*gap.after) : none);
    if (next)
        events.push_back(*next);
    LIFECHAIN_TRY(previous, gap.before && closesGap ? m_cache.newestIn(*gap.before) : none);
    const bool reachesDeployment = closesGap && (!gap.before || gap.before->first == 0);

    std::vector<HistoryCache::CheckedEvent> rows;
    const WorldEvent* before = previous ? &*previous : nullptr;
    for (const WorldEvent& event : events) {
        std::optional<bool> agrees;
        if (before) {
            LIFECHAIN_TRY(follows, followsFrom(before->board, event, m_monitor.stop));
            agrees = follows;
        } else if (reachesDeployment) {
            agrees = event.isEdit && event.board.generation == 0;
        }
        rows.push_back({event, agrees});
        before = &event;
    }
    return rows;
}

/// Returns false if the cache held events that a reorganisation has undone, and removes them.
Result<bool> HistoryScan::confirmChain()
{
    if (m_isChainConfirmed)
        return true;
    LIFECHAIN_TRY(newest, m_cache.newestIn(allBlocks));
    auto holds = newest ? isCanonical(*newest) : true;
    LIFECHAIN_CHECK(holds);
    if (!*holds)
        LIFECHAIN_CHECK(rewind());
    m_isChainConfirmed = *holds;
    return holds;
}

Result<bool> HistoryScan::isCanonical(const WorldEvent& event) const
{
    LIFECHAIN_CHECK(m_allowance.spend(usualCredits));
    LIFECHAIN_TRY(hash, m_world.rpc().blockHash(event.block, m_monitor.stop));
    return hash == event.blockHash;
}

/// Goes back in strides that double, to an event that is still on the chain.
Result<> HistoryScan::rewind()
{
    constexpr int mostRewinds = 8;
    if (++m_rewinds > mostRewinds)
        return fail(RpcError::NodeBehind, field::Host{m_world.rpc().endpoint().host()});
    m_progress = {};
    for (std::uint64_t stride = 0;; stride = 2 * stride + 1) {
        LIFECHAIN_TRY(last, m_cache.newestIn(allBlocks));
        LIFECHAIN_TRY(holds, last && stride > 0 ? isCanonical(*last) : !last);
        // The empty blocks after it may be of the old chain too.
        if (holds)
            return m_cache.forgetFrom(last ? last->block + 1 : 0);
        LIFECHAIN_CHECK(m_cache.forgetFrom(last->block - std::min(last->block, stride)));
    }
}

} // namespace lifechain
