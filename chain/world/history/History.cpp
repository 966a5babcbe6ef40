#include "chain/world/history/History.h"

#include "chain/rpc/Credits.h"
#include "chain/rpc/Waiting.h"
#include "chain/world/history/StepCheck.h"
#include "core/platform/Folders.h"

namespace lifechain {
namespace {

QString cacheKeyOf(const World& world, const Network& network)
{
    return QString("%1/%2/%3")
        .arg(network.chainId)
        .arg(toHex(network.genesis).left(18), world.address().toString());
}

} // namespace

QString History::defaultFile()
{
    return cacheFolder() + "/history.sqlite";
}

History::History(World world, const Network& network, QString file, std::int64_t creditsADay)
    : m_world(std::move(world))
    , m_cache(std::move(file), cacheKeyOf(m_world, network), m_world.rule())
    , m_allowance(m_cache, m_world.rpc().endpoint(), creditsADay)
{
}

Result<> History::updateNewest(const WorldState& state, const Monitor& monitor) const
{
    constexpr int mostPages = 3;
    const auto isCaughtUp = [](const HistoryScan::Progress& progress) -> Result<bool> {
        return progress.hasMetCache || progress.pages >= mostPages;
    };
    return updateUntil(isCaughtUp, state, monitor);
}

Result<> History::updateBackTo(const BigInt& generation, const WorldState& state,
                               const Monitor& monitor) const
{
    return updateUntil([&](const HistoryScan::Progress&) { return holds(generation); }, state, monitor);
}

Result<> History::update(const WorldState& state, const Monitor& monitor) const
{
    return updateUntil([](const HistoryScan::Progress&) -> Result<bool> { return false; }, state, monitor);
}

Result<> History::verify(const WorldState& state, const Monitor& monitor) const
{
    LIFECHAIN_CHECK(m_world.checkHasHistory());
    LIFECHAIN_CHECK(m_cache.beginVerification());
    auto updated = update(state, monitor);
    // A mismatch also ends the verification, so that the next one does not build on these events.
    if (updated || updated.error().is(WorldError::HistoryIncomplete))
        LIFECHAIN_CHECK(m_cache.endVerification());
    return updated;
}

Result<> History::updateUntil(const HistoryScan::Goal& isReached, const WorldState& state,
                              const Monitor& monitor) const
{
    constexpr int tries = 4;
    LIFECHAIN_CHECK(m_world.checkHasHistory());
    for (int tried = 0; tried < tries; ++tried) {
        LIFECHAIN_CHECK(sleepUnlessStopped(std::chrono::milliseconds(200 * tried), monitor.stop));
        LIFECHAIN_TRY(fetched, HistoryScan(m_world, m_cache, m_allowance, state, monitor).run(isReached));
        LIFECHAIN_TRY(last, m_cache.newestIn(fetched));
        // The fetched blocks may have no events, unless they reach the deployment, which logs one.
        if (last ? last->board == state.pattern : fetched.first != 0)
            return {};
        // A lagging node silently returns no events for blocks that it lacks, so fetch those again.
        LIFECHAIN_CHECK(m_cache.forgetFrom(last ? last->block : 0));
    }
    return fail(WorldError::HistoryIncomplete, field::Generation{state.pattern.generation});
}

Result<std::optional<Address>> History::lastEditor(const WorldState& state, const Monitor& monitor) const
{
    std::optional<WorldEvent> last;
    const auto findLast = [&](const BlockRange& blocks) -> Result<bool> {
        LIFECHAIN_TRY(newest, m_cache.newestIn(blocks));
        last = newest;
        return last.has_value();
    };
    LIFECHAIN_CHECK(updateUntil(
        [&](const HistoryScan::Progress& progress) { return findLast(progress.fetched); }, state, monitor));
    LIFECHAIN_CHECK(findLast({0, state.block}));
    if (!last || !last->isEdit)
        return std::optional<Address>();
    LIFECHAIN_CHECK(m_allowance.spend(logsCredits));
    LIFECHAIN_TRY(events, m_world.events(last->block, last->block, monitor.stop));
    if (events.empty())
        return fail(WorldError::HistoryIncomplete, field::Generation{state.pattern.generation});
    const bool isDeployment = last->block == m_world.firstBlock() && events.size() == 1;
    return isDeployment ? std::nullopt : events.back().editor;
}

Result<std::vector<HistoryCache::CheckedEvent>> History::newestEvents(int most, const WorldState& state,
                                                                      const Monitor& monitor) const
{
    LIFECHAIN_CHECK(updateNewest(state, monitor));
    return m_cache.newestUpTo(state.block, most);
}

Result<bool> History::holds(const BigInt& generation) const
{
    LIFECHAIN_TRY(newest, m_cache.newestIn(allBlocks));
    LIFECHAIN_TRY(event, m_cache.lastEventUpTo(generation));
    return event && newest && newest->board.generation >= generation;
}

Result<Pattern> History::boardAt(const BigInt& generation, std::stop_token stop) const
{
    LIFECHAIN_TRY(newest, m_cache.newestIn(allBlocks));
    const BigInt present = newest ? newest->board.generation : 0;
    if (generation > present)
        return fail(WorldError::NoHistory, field::Generation{generation}, field::OtherGeneration{present});
    LIFECHAIN_TRY(event, m_cache.lastEventUpTo(generation));
    if (!event)
        return fail(WorldError::HistoryIncomplete, field::Generation{generation});
    return advancedTo(event->board, generation, stop);
}

} // namespace lifechain
