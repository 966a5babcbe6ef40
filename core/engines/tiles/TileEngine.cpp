#include "core/engines/tiles/TileEngine.h"

#include "core/engines/EngineError.h"
#include "core/pattern/BoundsFinder.h"
#include "core/pattern/CellsBuilder.h"

namespace lifechain {
namespace {

constexpr std::int64_t passesPerLook = 32;
/// Fewer visits than this finish before another thread could begin.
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
    m_pace = m_otherPhaseAge = 0;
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
    m_otherPhaseAge = 0;
    if (m_tiles.needsSweep())
        sweep();
    const kernel::TileBatch batch{nullptr, nullptr, 0,
                                  m_phase, m_pace,  m_setup.circuits().inTurn(isOdd(m_generation))};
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
    m_otherPhaseAge = m_pace;
    return {};
}

bool TileEngine::rewind(const BigInt& first, const BigInt& last)
{
    const BigInt earlier = m_generation - m_otherPhaseAge;
    if (m_otherPhaseAge == 0 || earlier < first || earlier > last)
        return false;
    m_generation = earlier;
    m_phase = 1 - m_phase;
    m_pace = m_otherPhaseAge = 0;
    return true;
}

void TileEngine::sweep()
{
    m_queues.openAllMail();
    m_tiles.sweep();
}

tl::unexpected<Error> TileEngine::outgrown() const
{
    return fail(EngineError::OutgrewMemory, field::Generation{m_generation},
                field::AllowedMiB{mebibytes(m_setup.memoryBytes)});
}

Result<> TileEngine::load(const Cells& cells, const std::stop_token& stop)
{
    const auto list = listedBlocks(cells);
    LIFECHAIN_CHECK(list);
    m_origin = list->origin;
    for (const PlacedBlock& placed : list->blocks) {
        if (stop.stop_requested())
            return fail(CommonError::Cancelled);
        if (m_tiles.room() < tilesPerVisit) {
            const std::size_t tiles = std::max(m_tiles.size() + tilesPerVisit, list->blocks.size());
            return fail(EngineError::NeedsMemory, field::NeededMiB{mebibytes(tiles * m_tiles.bytesPerTile())},
                        field::AllowedMiB{mebibytes(m_setup.memoryBytes)});
        }
        const auto layers = layersOf(*placed.block, m_setup.circuits().from(false));
        if (!layers)
            return fail(EngineError::ExtraStates);
        for (int layer = 0; layer < std::ssize(*layers); ++layer) {
            cutAlongGrid<side>((*layers)[layer], placed.column * blockSide, placed.row * blockSide,
                               [&](std::int64_t column, std::int64_t row, BitPlane piece) {
                                   Tile& tile = m_tiles.findOrAdd(column, row);
                                   unite(piece, m_tiles.cells(tile, layer, m_phase));
                                   m_tiles.setCells(tile, layer, m_phase, piece);
                               });
        }
    }
    return {};
}

Result<> TileEngine::edit(std::span<const CellEdit> edits)
{
    LIFECHAIN_CHECK(checkStates(edits, m_setup.stateCount));
    m_otherPhaseAge = 0;
    try {
        auto changes = prepare(edits);
        if (!changes && changes.error().is(EngineError::TooFarApart) && population() == 0) {
            // An empty universe starts afresh wherever the first cell is drawn.
            forgetAnswers();
            m_origin = std::ranges::find_if(edits, &CellEdit::state)->at;
            changes = prepare(edits);
        }
        LIFECHAIN_CHECK(changes);
        for (const auto& [tile, layers] : *changes) {
            for (int layer = 0; layer < std::ssize(layers); ++layer)
                m_tiles.setCells(*tile, layer, m_phase, layers[layer]);
        }
        return {};
    } catch (const std::bad_alloc&) {
        return fail(CommonError::OutOfMemory);
    }
}

/// The part of an edit that can fail. It changes no cell, but works out each tile's new cells and wakes the
/// affected tiles.
Result<TileEngine::Changes> TileEngine::prepare(std::span<const CellEdit> edits)
{
    if (m_tiles.room() < tilesPerVisit * edits.size())
        sweep();
    Changes changes;
    for (const CellEdit& edit : edits) {
        const std::int64_t x = saturate(edit.at.x - m_origin.x) - offset();
        const std::int64_t y = saturate(edit.at.y - m_origin.y) - offset();
        const std::int64_t column = floorDivide(x, side);
        const std::int64_t row = floorDivide(y, side);
        if (!m_tiles.find(column, row)) {
            if (edit.state == 0)
                continue;
            if (std::max(std::abs(x), std::abs(y)) >> engineSpanBits != 0)
                return fail(EngineError::TooFarApart, field::LimitBits{engineSpanBits});
            if (m_tiles.room() == 0)
                return fail(EngineError::EditNeedsMemory, field::AllowedMiB{mebibytes(m_setup.memoryBytes)});
        }
        Tile& tile = m_tiles.findOrAdd(column, row);
        const auto [entry, isNew] = changes.try_emplace(&tile);
        std::vector<BitPlane>& layers = entry->second;
        for (int layer = 0; layer < m_setup.circuits().layers(); ++layer) {
            if (isNew)
                layers.push_back(m_tiles.cells(tile, layer, m_phase));
            std::uint32_t& cells = layers[layer][y - row * side];
            const std::uint32_t bit = 1U << (x - column * side);
            cells = ((layerBits(edit.state) >> layer) & 1U) != 0 ? cells | bit : cells & ~bit;
        }
    }
    for (const auto& [tile, layers] : changes) {
        if (m_tiles.room() < tilesPerVisit) {
            // Erasing must work even at the memory limit, so leave the waking to the next run.
            m_pace = 0;
            break;
        }
        for (int layer = 0; layer < std::ssize(layers); ++layer) {
            BitPlane changed = m_tiles.cells(*tile, layer, m_phase);
            std::ranges::transform(changed, layers[layer], changed.begin(), std::bit_xor());
            m_queues.wakeAround(*tile, m_phase, changed);
        }
    }
    return changes;
}

template <typename BlockAt>
void TileEngine::addToBlocks(const Tile& tile, BlockAt blockAt) const
{
    if (m_tiles.population(tile, m_phase) == 0)
        return;
    const Block cells = blockOf(m_tiles.layers(tile, m_phase));
    for (std::size_t bit = 0; bit <= cells.high.size(); ++bit) {
        cutAlongGrid<blockSide>(bit == 0 ? cells.low : cells.high[bit - 1], tile.column * side + offset(),
                                tile.row * side + offset(),
                                [&](std::int64_t column, std::int64_t row, const BitPlane& piece) {
                                    Block& block = blockAt(column, row);
                                    block.high.resize(cells.high.size());
                                    unite(bit == 0 ? block.low : block.high[bit - 1], piece);
                                });
    }
}

/// Looks up each place in the range, or sifts all the tiles, whichever is less work.
template <typename Visit>
void TileEngine::forEachTileIn(const Sampler::BlockRange& range, Visit visit) const
{
    const auto tileAt = [this](std::int64_t block) {
        constexpr std::int64_t farthest = std::int64_t{1} << (engineSpanBits + 1 - blockLevel);
        return floorDivide(std::clamp(block, -farthest, farthest) * blockSide - offset(), side);
    };
    const std::int64_t left = tileAt(range.firstColumn);
    const std::int64_t right = tileAt(range.endColumn);
    const std::int64_t top = tileAt(range.firstRow);
    const std::int64_t bottom = tileAt(range.endRow);
    if (static_cast<double>(right - left + 1) * static_cast<double>(bottom - top + 1) > m_tiles.size()) {
        m_tiles.forEach([&](const Tile& tile) {
            if (tile.column >= left && tile.column <= right && tile.row >= top && tile.row <= bottom)
                visit(tile);
        });
        return;
    }
    for (std::int64_t row = top; row <= bottom; ++row) {
        for (std::int64_t column = left; column <= right; ++column) {
            if (const Tile* tile = m_tiles.find(column, row))
                visit(*tile);
        }
    }
}

BigInt TileEngine::population() const
{
    std::uint64_t total = 0;
    m_tiles.forEach([&](const Tile& tile) { total += m_tiles.population(tile, m_phase); });
    return total;
}

std::optional<Rect> TileEngine::bounds() const
{
    BoundsFinder finder;
    m_tiles.forEach([&](const Tile& tile) {
        finder.add(tile.column * side + offset(), tile.row * side + offset(),
                   [&] { return m_tiles.occupied(tile, m_phase); });
    });
    return finder.bounds(m_origin);
}

bool TileEngine::isEmpty() const
{
    return !m_tiles.anyOf([this](const Tile& tile) { return m_tiles.population(tile, m_phase) > 0; });
}

Result<Cells> TileEngine::snapshot(const std::stop_token& stop) const
{
    CellsBuilder builder;
    m_tiles.forEach([&](const Tile& tile) {
        if (stop.stop_requested())
            return;
        addToBlocks(tile, [&](std::int64_t column, std::int64_t row) -> Block& {
            return builder.block(column, row);
        });
    });
    if (stop.stop_requested())
        return fail(CommonError::Cancelled);
    return builder.finish(m_origin);
}

Sample TileEngine::sample(const Region& region) const
{
    Sampler sampler(region, m_origin);
    boost::unordered_flat_map<std::pair<std::int64_t, std::int64_t>, Block> blocks;
    forEachTileIn(sampler.visible(), [&](const Tile& tile) {
        addToBlocks(tile,
                    [&](std::int64_t column, std::int64_t row) -> Block& { return blocks[{column, row}]; });
    });
    for (const auto& [place, block] : blocks)
        sampler.add(place.first, place.second, block);
    return sampler.finish();
}

} // namespace lifechain
