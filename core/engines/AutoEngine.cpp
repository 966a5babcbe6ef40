#include "core/engines/AutoEngine.h"

#include "core/engines/CostModel.h"
#include "core/engines/EngineError.h"
#include "core/engines/hashlife/HashEngine.h"
#include "core/engines/streamlife/StreamSwitch.h"
#include "core/engines/tiles/TiledEngine.h"

namespace lifechain {
namespace {

using hashlife::HashEngine;

class Stopwatch
{
public:
    double seconds() const { return (ThreadClock::now() - m_start).count(); }
    std::chrono::duration<double> after(double seconds) const
    {
        return m_start + std::chrono::duration<double>(seconds);
    }

private:
    std::chrono::duration<double> m_start = ThreadClock::now();
};

/// Past 2^62 the exact size of a count changes no decision.
double roughly(const BigInt& count)
{
    return static_cast<double>(saturate(count));
}

struct TreeSize {
    /// Occupied squares of 32×32.
    double blocks = 0;
    double cells = 0;
    /// Larger squares that occur only once.
    double loneBranches = 0;
};

/// Counts until it has a little more than `enough` blocks.
void measure(const QuadPtr& node, double enough, TreeSize& size)
{
    if (!node || size.blocks > enough)
        return;
    if (node->isLeaf()) {
        ++size.blocks;
        size.cells += node->population;
        return;
    }
    size.loneBranches += node.use_count() == 1 ? 1 : 0;
    for (const QuadPtr& child : node->quadrants())
        measure(child, enough, size);
}

/// About how many times as long as under Life a tile takes.
double slownessOf(const EngineSetup& setup)
{
    if (setup.stateStep())
        return std::holds_alternative<FileRule>(setup.kind) ? 16 : 1;
    if (setup.circuits().from(false).kind != kernel::Circuit::Table)
        return 1;
    return setup.kernels.hasQuickLookup ? 2 : 4;
}

bool wasCancelled(const Result<>& result)
{
    return !result && result.error().is(CommonError::Cancelled);
}

class AutoEngine final : public Engine
{
public:
    AutoEngine(EngineSetup setup, const Grid& grid)
        : m_setup(std::move(setup))
        , m_extent(grid.extent())
    {
    }

    Result<> load(const Pattern& pattern, const std::stop_token& stop)
    {
        m_firstGeneration = pattern.generation;
        const double slowness = slownessOf(m_setup);
        m_score.setSlowness(slowness);
        // A large pattern that takes fewer nodes than tiles starts in HashLife. Under a rule that is slow to
        // step, less counts as large.
        const double large = slowness > 1 || m_setup.stateStep() ? 512 : 4096;
        // Under a rule file, a crowded pattern is usually a machine and not a soup.
        const bool mayBeSoup = !pattern.cells().empty() && !pattern.rule().as<FileRule>();
        const double population = mayBeSoup ? pattern.cells().root()->population : 0;
        if (m_setup.stateStep())
            m_score.favourHashLife();
        TreeSize size;
        measure(pattern.cells().root(), large, size);
        const double blocks = size.blocks;
        m_score.start(blocks, population);
        // Objects that lie far apart each need a chain of nodes, so counting those would only waste time.
        // Under a rule file, tiles for them would cost even more.
        const bool isScattered =
            !pattern.rule().as<FileRule>() && blocks > large && size.loneBranches > 4 * blocks;
        if (isScattered)
            m_score.start(blocks * pattern.cells().root()->population / size.cells, population);
        if (blocks > large && !isScattered) {
            auto loaded = HashEngine::make(m_setup, pattern, stop);
            const auto count = loaded ? (*loaded)->blockCount() : hashlife::BlockCount{blocks, blocks};
            m_score.start(count.all, population);
            const bool repeats = count.nodes < count.all;
            // Where tiles are slow, HashLife is worth a turn now that it is loaded, unless this is a soup.
            if (loaded && (repeats || (slowness > 1 && !m_score.startedCrowded()))) {
                m_hashLife = std::move(*loaded);
                m_fairRun = repeats ? std::optional(firstFairRun) : std::nullopt;
                return {};
            }
        }
        auto tiles = makeTiledEngine(m_setup, pattern, stop);
        if (tiles) {
            m_tiles = std::move(*tiles);
            return {};
        }
        auto hashLife = HashEngine::make(m_setup, pattern, stop);
        if (!hashLife)
            return fail(hashLife.error());
        m_hashLife = std::move(*hashLife);
        m_score.measuredTiles(unable, 0);
        return {};
    }

    Result<> edit(std::span<const CellEdit> given) override
    {
        std::vector<CellEdit> inside;
        if (m_extent)
            std::ranges::copy_if(given, std::back_inserter(inside),
                                 [this](const CellEdit& edit) { return m_extent->contains(edit.at); });
        const std::span<const CellEdit> edits = m_extent ? inside : given;
        Result<> edited = current().edit(edits);
        if (edited || edited.error().is(EngineError::ExtraStates) || !move({}))
            return edited;
        if (!m_tiles)
            m_score.measuredTiles(unable, 0);
        return current().edit(edits);
    }

    Result<> run(const BigInt& generations, const Monitor& monitor) override
    {
        // A few visits to tiles take less time than reading the clock, or than any step of HashLife.
        constexpr int fewVisits = 32;
        if (m_tiles && generations == 1 && m_tiles->tileCount() <= fewVisits &&
            m_tiles->run(generations, monitor))
            return {};
        const BigInt goal = generation() + generations;
        std::optional<BigInt> lastFailure;
        m_score.beginCall();
        for (BigInt left = generations; left > 0; left = goal - generation()) {
            if (left < generations && monitor.onProgress)
                monitor.onProgress(fractionDone(generations, left));
            Result<> ran = m_tiles ? runTiles(generations, left, monitor.stop)
                                   : runHashLife(generations, left, monitor.stop);
            if (ran)
                continue;
            // Fall back to the other engine, unless that has just failed too.
            if (wasCancelled(ran) || (lastFailure && generation() - *lastFailure < leastProgress))
                return ran;
            lastFailure = generation();
            if (Result<> moved = move(monitor.stop); !moved)
                return wasCancelled(moved) ? moved : ran;
            m_hashLifeFailed = m_tiles != nullptr;
            if (!m_tiles)
                m_score.measuredTiles(unable, 0);
        }
        return {};
    }

    BigInt generation() const override { return current().generation(); }
    BigInt population() const override { return current().population(); }
    bool isEmpty() const override { return current().isEmpty(); }
    Cells cells() const override { return current().cells(); }
    Sample sample(const Region& region) const override { return current().sample(region); }
    std::optional<Rect> bounds() const override { return current().bounds(); }
    bool rewind(const BigInt& first, const BigInt& last) override { return current().rewind(first, last); }
    int leastFastRun() const override { return m_fairRun.value_or(1); }

private:
    static constexpr double unable = std::numeric_limits<double>::infinity();
    static constexpr int leastProgress = 64;
    /// Streams pass too few of each other's ships in so many generations for StreamLife to gain.
    static constexpr int shortRun = 1024;
    /// On a large pattern, HashLife takes hardly longer for this many generations than for one.
    static constexpr int firstFairRun = 64;
    static constexpr int secondFairRun = 512;

    Engine& current() const { return m_tiles ? static_cast<Engine&>(*m_tiles) : *m_hashLife; }

    /// Gives the pattern to the other engine. Changes nothing if that fails.
    Result<> move(const std::stop_token& stop)
    {
        const Stopwatch watch;
        try {
            const auto now = m_tiles ? m_tiles->snapshot(stop) : Result<Cells>(m_hashLife->cells());
            LIFECHAIN_CHECK(now);
            const Pattern pattern{{}, *now, generation()};
            if (m_tiles) {
                if (!m_hashLife) {
                    m_hashLife = std::make_unique<HashEngine>(m_setup);
                    m_streams = {};
                }
                LIFECHAIN_CHECK(m_hashLife->replace(pattern, stop));
                m_tiles.reset();
                m_score.movedToHashLife(watch.seconds());
            } else {
                auto made = makeTiledEngine(m_setup, pattern, stop);
                LIFECHAIN_CHECK(made);
                m_tiles = std::move(*made);
                dropCacheIfCramped();
                m_score.movedToTiles(watch.seconds());
            }
            return {};
        } catch (const std::bad_alloc&) {
            return fail(CommonError::OutOfMemory);
        }
    }

    /// HashLife's results are kept for its next turn, but the tiles must have room to grow.
    void dropCacheIfCramped()
    {
        if (m_hashLife && 4 * (m_hashLife->bytes() + m_tiles->bytes()) > m_setup.memoryBytes)
            m_hashLife.reset();
    }

    Result<> runTiles(const BigInt& generations, const BigInt& left, const std::stop_token& stop)
    {
        dropCacheIfCramped();
        m_score.setSize(static_cast<double>(m_tiles->tileCount()));
        const bool hasFairChance = m_fairRun && generations >= *m_fairRun;
        if (hasFairChance)
            m_score.forgiveHashLife();
        if (!m_hashLifeFailed && (hasFairChance || m_score.hashLifeIsWorthATry(roughly(left)))) {
            const Result<> moved = move(stop);
            m_hashLifeFailed = !moved && !wasCancelled(moved);
            return m_hashLifeFailed ? Result<>() : moved;
        }
        const BigInt slice = m_tiles->isAtRest() ? left : std::min(left, BigInt(m_score.tileSlice()));
        const Stopwatch watch;
        LIFECHAIN_CHECK(m_tiles->advance(slice, stop));
        m_score.tilesRan(roughly(slice), watch.seconds());
        return {};
    }

    Result<> runHashLife(const BigInt& generations, const BigInt& left, const std::stop_token& stop)
    {
        // A step that only paused for a review is not judged until it is done.
        const bool hasPaused = m_streams.isDue(*m_hashLife);
        if (!hasPaused && m_score.tilesAreWorthMeasuring(roughly(left)))
            measureTiles(generations, roughly(left), stop);
        if (!hasPaused && m_score.hashLifeHasLost(roughly(left))) {
            if (m_fairRun && generations >= *m_fairRun)
                m_fairRun = generations < secondFairRun ? std::optional(secondFairRun) : std::nullopt;
            Result<> moved = move(stop);
            if (moved || wasCancelled(moved))
                return moved;
            m_score.measuredTiles(unable, 0);
        }
        const BigInt length = m_hashLife->nextStep(generations, left);
        const BigInt before = generation();
        const Stopwatch watch;
        const bool hasFarToGo =
            left > 2 * (generations - left) && generation() - m_firstGeneration + left > shortRun;
        LIFECHAIN_CHECK(m_streams.review(m_setup, m_hashLife, hasFarToGo, stop));
        const double patience = m_score.patienceFor(roughly(length), roughly(left));
        LIFECHAIN_CHECK(m_hashLife->step(length, stop, {watch.after(patience), m_streams.nextReview()}));
        m_score.hashLifeRan(roughly(generation() - before), watch.seconds());
        return {};
    }

    /// Runs a copy of the pattern in tiles, in calls no longer than the caller's own.
    void measureTiles(const BigInt& generations, double left, const std::stop_token& stop)
    {
        const Stopwatch whole;
        m_score.setSize(m_hashLife->blockCount().all);
        if (!m_score.tilesAreWorthMeasuring(left)) {
            m_score.guessTiles();
            return;
        }
        const Pattern pattern{{}, m_hashLife->cells(), generation()};
        EngineSetup setup = m_setup;
        setup.memoryBytes -= std::min(setup.memoryBytes, m_hashLife->bytes());
        const auto tiles = makeTiledEngine(setup, pattern, stop);
        int call = generations == 1 ? 1 : 2;
        // Warm up before timing, since every tile is awake for the first passes.
        bool able = tiles && (*tiles)->advance(call, stop) && (*tiles)->advance(call, stop) &&
                    (*tiles)->advance(call, stop);
        // The calls lengthen, so that reading the clock is a small part of the last.
        const Stopwatch watch;
        double secondsEach = unable;
        for (double before = 0; able && before < m_score.measuringTime();) {
            able = (*tiles)->advance(call, stop).has_value();
            const double after = watch.seconds();
            secondsEach = std::min(secondsEach, (after - std::exchange(before, after)) / call);
            if (constexpr int longestCall = 1 << 20; 2 * call <= generations && call < longestCall)
                call *= 2;
        }
        if (!stop.stop_requested())
            m_score.measuredTiles(able ? secondsEach : unable, whole.seconds());
    }

    EngineSetup m_setup;
    std::optional<Rect> m_extent;
    BigInt m_firstGeneration;
    CostModel m_score;
    hashlife::StreamSwitch m_streams;
    /// The tiles hold the pattern if they exist, and otherwise HashLife does.
    std::unique_ptr<TiledEngine> m_tiles;
    std::unique_ptr<HashEngine> m_hashLife;
    bool m_hashLifeFailed = false;
    /// A pattern that was large and repetitive when loaded goes to HashLife in any call this long, until
    /// HashLife has lost it in such calls twice.
    std::optional<int> m_fairRun;
};

} // namespace

EngineResult makeAutoEngine(const EngineSetup& setup, const Pattern& pattern, const std::stop_token& stop)
{
    auto engine = std::make_unique<AutoEngine>(setup, pattern.rule().grid());
    LIFECHAIN_CHECK(engine->load({pattern.rule().on({}), pattern.cells(), pattern.generation}, stop));
    return std::unique_ptr<Engine>(std::move(engine));
}

} // namespace lifechain
