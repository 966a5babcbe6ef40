#include "core/engines/tiles/TileEngine.h"

#include "core/engines/EngineError.h"

namespace lifechain {
namespace {

constexpr std::int64_t passesPerLook = 32;
/// Fewer visits than this are over before another thread could begin.
constexpr std::size_t visitsWorthSharing = 384;

} // namespace

TileEngine::TileEngine(const EngineSetup& setup, BigInt generation)
    : m_setup(setup)
    , m_workers(setup.threads)
    , m_tiles(setup)
    , m_queues(m_tiles, m_workers.count())
    , m_generation(std::move(generation))
{
}

Result<std::unique_ptr<TileEngine>> TileEngine::make(const EngineSetup& setup, const Pattern& pattern,
                                                     const std::stop_token& stop)
{
    auto engine = std::make_unique<TileEngine>(setup, pattern.generation);
    LIFECHAIN_CHECK(engine->load(pattern.cells(), stop));
    return engine;
}

Result<> TileEngine::run(const BigInt& generations, const Monitor& monitor)
{
    try {
        const BigInt goal = m_generation + generations;
        while (m_generation < goal) {
            const BigInt left = goal - m_generation;
            if (left < generations && monitor.onProgress)
                monitor.onProgress(fractionDone(generations, left));
            if (const int pace = bestPace(saturate(left)); pace != m_pace)
                LIFECHAIN_CHECK(changePace(pace, monitor.stop));
            const int period = 2 * m_pace;
            if (isAtRest() && left >= period) {
                m_generation += left - left % period;
                continue;
            }
            for (auto passes = std::min(saturate(left) / m_pace, passesPerLook); passes > 0; --passes)
                LIFECHAIN_CHECK(pass(monitor.stop));
        }
        return {};
    } catch (const std::bad_alloc&) {
        m_pace = 0;
        return fail(CommonError::OutOfMemory);
    }
}

/// Two generations a visit nearly halve the work, but a change of pace costs some visits to
/// every tile, and an odd count will need the change back.
int TileEngine::bestPace(std::int64_t generations) const
{
    if (generations == 1)
        return 1;
    if (m_pace != 1)
        return 2;
    constexpr double visitsPerChange = 32;
    const auto visitsSaved = static_cast<double>(m_queues.awake(m_phase)) * generations / 2;
    return visitsSaved > visitsPerChange * static_cast<double>(m_tiles.size()) ? 2 : 1;
}

std::vector<kernel::Tile*> TileEngine::forgetAnswers()
{
    m_pace = 0;
    m_queues.clear();
    return m_tiles.keepOnly(m_phase);
}

Result<> TileEngine::changePace(int pace, const std::stop_token& stop)
{
    for (Tile* tile : forgetAnswers()) {
        if (stop.stop_requested())
            return fail(CommonError::Cancelled);
        if (m_tiles.room() < tilesPerVisit)
            return outgrown();
        m_queues.wakeAround(*tile, m_phase, m_tiles.occupied(*tile, m_phase));
    }
    m_pace = pace;
    return {};
}

Result<> TileEngine::pass(const std::stop_token& stop)
{
    if (m_tiles.needsSweep())
        sweep();
    const kernel::TileBatch batch{nullptr, nullptr, 0,
                                  m_phase, m_pace,  m_setup.circuits.inTurn(isOdd(m_generation))};
    const auto visit = [&](int shard) { m_queues.visit(shard, batch, m_setup.kernels, stop); };
    if (m_workers.count() > 1 && m_queues.awake(m_phase) >= visitsWorthSharing) {
        m_queues.keepBalanced(m_phase);
        m_workers.share(visit);
    } else {
        for (int shard = 0; shard < m_workers.count(); ++shard)
            visit(shard);
    }
    if (stop.stop_requested())
        return fail(CommonError::Cancelled);
    while (!m_queues.addReaders(1 - m_phase)) {
        sweep();
        // With hardly any room, nearly all the time would go on sweeping.
        if (m_tiles.room() <= m_tiles.size() / 32)
            return outgrown();
    }
    m_phase = 1 - m_phase;
    m_generation += m_pace;
    return {};
}

void TileEngine::sweep()
{
    m_queues.openAllMail();
    m_tiles.sweep();
}

tl::unexpected<Error> TileEngine::outgrown() const
{
    return fail(EngineError::OutgrewMemory, m_generation, mebibytes(m_setup.memoryBytes));
}

} // namespace lifechain
