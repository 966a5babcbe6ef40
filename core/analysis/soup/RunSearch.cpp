#include "core/analysis/AnalysisError.h"
#include "core/analysis/soup/SoupRunner.h"
#include "core/analysis/soup/SoupSearch.h"

#include <oneapi/tbb/info.h>

#include <atomic>
#include <chrono>
#include <future>
#include <map>
#include <mutex>

namespace lifechain::analysis {
namespace {

/// A rule is given up on if this many of the search's first soups do not settle.
constexpr int trialSoups = 40;
constexpr int mostUnsettled = 8;

Result<> checkRuleSettles(const SoupSearch& search, const std::stop_token& stop)
{
    SoupRunner runner(search.rule);
    int unsettled = 0;
    for (int number = 0; number < trialSoups && !stop.stop_requested(); ++number) {
        const auto& objects = runner.run(soupRows(search.seed, number), stop).objects;
        unsettled += std::ranges::count(objects, unsettledLabel) > 0 ? 1 : 0;
        if (unsettled == mostUnsettled && !stop.stop_requested())
            return fail(AnalysisError::ExplosiveRule, search.rule.toString(), unsettled, number + 1);
    }
    return {};
}

/// Some of a shard's soups in a row.
struct SoupBatch {
    std::int64_t first = 0;
    std::int64_t size = 0;
    SoupTally tally;
};

/// Batches run side by side, but are added to the search in order, so that what is done has no gaps.
/// oneTBB's pipeline would do that too, but behind locks that ThreadSanitizer cannot see.
class ShardRun
{
public:
    ShardRun(SoupSearch& search, std::int64_t shard, const Monitor& monitor)
        : m_search(search)
        , m_shard(shard)
        , m_monitor(monitor)
        , m_next(search.shards.at(shard))
    {
    }

    void run(int threads)
    {
        std::vector<std::future<void>> workers(threads);
        for (auto& worker : workers)
            worker = std::async(std::launch::async, &ShardRun::work, this);
        for (auto& worker : workers)
            worker.get();
    }

private:
    void work()
    {
        try {
            SoupRunner runner(m_search.rule);
            while (auto batch = nextBatch())
                addInOrder(ranBatch(runner, std::move(*batch)));
        } catch (...) {
            m_failed = true;
            throw;
        }
    }

    std::optional<SoupBatch> nextBatch()
    {
        const std::scoped_lock lock(m_mutex);
        const std::int64_t size = std::min(m_batchSize.load(), m_search.soupsIn(m_shard) - m_next);
        if (size <= 0 || m_failed || m_monitor.stop.stop_requested())
            return std::nullopt;
        return SoupBatch{std::exchange(m_next, m_next + size), size, {}};
    }

    SoupBatch ranBatch(SoupRunner& runner, SoupBatch batch)
    {
        const auto started = std::chrono::steady_clock::now();
        std::vector<SoupTally::Life> bounds;
        for (std::int64_t turn = batch.first; turn < batch.first + batch.size; ++turn) {
            if (m_monitor.stop.stop_requested())
                return batch;
            const std::int64_t number = turn * m_search.shardCount + m_shard - 1;
            const auto& outcome = runner.run(soupRows(m_search.seed, number), m_monitor.stop);
            for (const std::string_view apgcode : outcome.objects)
                batch.tally.add(apgcode, {1, number});
            if (outcome.settledBy >= m_shortestKept.load())
                bounds.push_back({number, *outcome.settledBy});
        }
        // An exact lifespan is dear, so it is only worked out while it could be among the longest.
        std::ranges::sort(bounds, std::greater(), &SoupTally::Life::generations);
        for (const auto [number, bound] : bounds) {
            if (bound >= std::max(shortestKeptIn(batch.tally), m_shortestKept.load()))
                batch.tally.add({number, runner.lifespan(soupRows(m_search.seed, number), m_monitor.stop)});
        }
        // Rules differ a thousandfold in what a soup costs, and progress should come steadily under all.
        const bool wasQuick = std::chrono::steady_clock::now() - started < std::chrono::milliseconds(40);
        m_batchSize = std::clamp<std::int64_t>(wasQuick ? 2 * batch.size : batch.size * 3 / 4, 4, 4096);
        return batch;
    }

    void addInOrder(SoupBatch&& batch)
    {
        const std::scoped_lock lock(m_mutex);
        m_early.try_emplace(batch.first, std::move(batch));
        while (!m_monitor.stop.stop_requested()) {
            const auto due = m_early.extract(m_search.shards.at(m_shard));
            if (!due)
                return;
            add(due.mapped());
        }
    }

    void add(const SoupBatch& batch)
    {
        m_search.tally.add(batch.tally);
        m_search.shards.at(m_shard) += batch.size;
        m_shortestKept = shortestKeptIn(m_search.tally);
        const auto done = static_cast<double>(m_search.soupsDone());
        m_monitor.proceed(done / (done + static_cast<double>(m_search.soupsLeft())));
    }

    static std::int64_t shortestKeptIn(const SoupTally& tally)
    {
        return tally.longestLives.size() < SoupTally::livesKept ? 0 : tally.longestLives.back().generations;
    }

    SoupSearch& m_search;
    std::int64_t m_shard;
    const Monitor& m_monitor;
    /// Guards the next two, and the search's tally and progress.
    std::mutex m_mutex;
    std::int64_t m_next;
    /// Finished before their turn, by their first soup.
    std::map<std::int64_t, SoupBatch> m_early;
    std::atomic<bool> m_failed = false;
    std::atomic<std::int64_t> m_batchSize = 64;
    std::atomic<std::int64_t> m_shortestKept = 0;
};

} // namespace

Result<> runSearch(SoupSearch& search, int threads, const Monitor& monitor)
{
    if (search.rule.states() > 2)
        return fail(AnalysisError::NeedsTwoStates, search.rule.toString());
    if (search.rule.grid().kind != Grid::Kind::Unbounded)
        return fail(AnalysisError::SoupsNeedPlane, search.rule.toString());
    if (search.soups > SoupSearch::mostSoups)
        return fail(AnalysisError::TooManySoups, SoupSearch::mostSoups);
    LIFECHAIN_CHECK(checkRuleSettles(search, monitor.stop));

    const int cores = tbb::info::default_concurrency();
    for (const auto& [shard, done] : search.shards)
        ShardRun(search, shard, monitor).run(threads > 0 ? std::min(threads, cores) : cores);
    return search.soupsLeft() > 0 ? fail(CommonError::Cancelled) : Result<>();
}

} // namespace lifechain::analysis
