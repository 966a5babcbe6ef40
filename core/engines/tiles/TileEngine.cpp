#include "core/engines/tiles/TileEngine.h"

#include "core/engines/EngineError.h"
#include "core/engines/Stepping.h"
#include "core/engines/tiles/TileMap.h"
#include "core/pattern/CellsBuilder.h"

namespace lifechain {
namespace {

class TileEngine final : public Engine
{
public:
    TileEngine(const Pattern& pattern, const EngineOptions& options)
        : m_kernels(kernel::bestKernels())
        , m_circuits(pattern.rule)
        , m_memoryBytes(options.memoryBytes)
        , m_tiles(m_kernels, options.memoryBytes)
        , m_generation(pattern.generation)
    {
    }

    Result<> load(const Cells& cells, const std::stop_token& stop)
    {
        const auto list = twoStateBlocks(cells);
        LIFECHAIN_CHECK(list);
        m_origin = list->origin;
        const auto addPiece = [this](std::int64_t column, std::int64_t row, const BitPlane& piece) {
            Tile& tile = m_tiles.findOrAdd(column, row);
            BitPlane united = m_tiles.cells(tile, m_phase);
            std::ranges::transform(united, piece, united.begin(), std::bit_or());
            m_tiles.setCells(tile, m_phase, united);
        };
        for (const PlacedBlock& placed : list->blocks) {
            if (stop.stop_requested())
                return fail(CommonError::Cancelled);
            if (m_tiles.room() < tilesPerVisit) {
                const std::size_t tiles = std::max(m_tiles.size() + tilesPerVisit, list->blocks.size());
                return fail(EngineError::NeedsMemory, mebibytes(tiles * TileMap::bytesPerTile),
                            mebibytes(m_memoryBytes));
            }
            cutAlongGrid<side>(placed.block->low, placed.column * blockSide, placed.row * blockSide,
                               addPiece);
        }
        return {};
    }

    Result<> edit(std::span<const CellEdit> edits) override
    {
        LIFECHAIN_CHECK(checkTwoStates(edits));
        try {
            auto changes = prepare(edits);
            if (!changes && changes.error().is(EngineError::TooFarApart) && population() == 0) {
                // An empty universe starts afresh wherever the first cell is drawn.
                m_pace = 0;
                m_tiles.keepOnly(m_phase);
                m_origin = std::ranges::find(edits, 1, &CellEdit::state)->at;
                changes = prepare(edits);
            }
            LIFECHAIN_CHECK(changes);
            for (const auto& [tile, cells] : *changes)
                m_tiles.setCells(*tile, m_phase, cells);
            return {};
        } catch (const std::bad_alloc&) {
            return fail(CommonError::OutOfMemory);
        }
    }

    Result<> advance(const BigInt& generations, std::stop_token stop) override
    {
        try {
            const BigInt goal = m_generation + generations;
            while (m_generation < goal) {
                const BigInt left = goal - m_generation;
                if (const int pace = bestPace(saturate(left)); pace != m_pace)
                    LIFECHAIN_CHECK(changePace(pace, stop));
                const int period = 2 * m_pace;
                if (m_tiles.queue(0).empty() && m_tiles.queue(1).empty() && left >= period)
                    m_generation += left - left % period;
                else
                    LIFECHAIN_CHECK(pass(stop));
            }
            return {};
        } catch (const std::bad_alloc&) {
            m_pace = 0;
            return fail(CommonError::OutOfMemory);
        }
    }

    BigInt generation() const override { return m_generation; }

    BigInt population() const override
    {
        std::uint64_t total = 0;
        m_tiles.forEach([&](const Tile& tile) { total += TileMap::population(tile, m_phase); });
        return total;
    }

    Cells cells() const override
    {
        CellsBuilder builder;
        m_tiles.forEach([&](const Tile& tile) {
            addToBlocks(tile, [&](std::int64_t column, std::int64_t row) -> BitPlane& {
                return builder.block(column, row).low;
            });
        });
        return builder.finish(m_origin);
    }

    Sample sample(const Region& region) const override
    {
        Sampler sampler(region, m_origin);
        boost::unordered_flat_map<std::pair<std::int64_t, std::int64_t>, BitPlane> blocks;
        forEachTileIn(sampler.visible(), [&](const Tile& tile) {
            addToBlocks(tile, [&](std::int64_t column, std::int64_t row) -> BitPlane& {
                return blocks[{column, row}];
            });
        });
        for (const auto& [place, live] : blocks)
            sampler.add(place.first, place.second, live);
        return sampler.finish();
    }

private:
    using Tile = kernel::Tile;
    using Changes = boost::unordered_flat_map<Tile*, BitPlane>;

    static constexpr int side = kernel::tileSide;
    /// A tile and the neighbours that it may wake.
    static constexpr std::size_t tilesPerVisit = 4;

    /// Two generations a visit nearly halve the work, but a change of pace costs some visits to
    /// every tile, and an odd count will need the change back.
    int bestPace(std::int64_t generations) const
    {
        if (generations == 1)
            return 1;
        if (m_pace != 1)
            return 2;
        constexpr double visitsPerChange = 32;
        const auto visitsSaved = static_cast<double>(m_tiles.queue(m_phase).size()) * generations / 2;
        return visitsSaved > visitsPerChange * static_cast<double>(m_tiles.size()) ? 2 : 1;
    }

    Result<> changePace(int pace, const std::stop_token& stop)
    {
        m_pace = 0;
        for (Tile* tile : m_tiles.keepOnly(m_phase)) {
            if (stop.stop_requested())
                return fail(CommonError::Cancelled);
            if (m_tiles.room() < tilesPerVisit)
                return outgrown();
            m_tiles.wakeAround(*tile, m_phase, m_tiles.cells(*tile, m_phase));
        }
        m_pace = pace;
        return {};
    }

    Result<> pass(const std::stop_token& stop)
    {
        const bool odd = isOdd(m_generation);
        std::array<std::uint8_t, kernel::tilesPerBatch> changes{};
        kernel::TileBatch batch{nullptr, changes.data(), 0,
                                m_phase, m_pace,         {&m_circuits.from(odd), &m_circuits.from(!odd)}};
        while (!m_tiles.queue(m_phase).empty()) {
            if (stop.stop_requested())
                return fail(CommonError::Cancelled);
            if (m_tiles.needsSweep() || m_tiles.room() < tilesPerVisit) {
                m_tiles.sweep();
                // With hardly any room, nearly all the time would go on sweeping.
                if (m_tiles.room() < tilesPerVisit + m_tiles.size() / 32)
                    return outgrown();
            }
            const auto queue = m_tiles.queue(m_phase);
            batch.tiles = queue.data();
            batch.count = std::min({queue.size(), kernel::tilesPerBatch, m_tiles.room() / tilesPerVisit});
            m_kernels.stepTiles(batch);
            m_tiles.finishVisits(m_phase, std::span(changes).first(batch.count));
        }
        m_phase = 1 - m_phase;
        m_generation += m_pace;
        return {};
    }

    tl::unexpected<Error> outgrown() const
    {
        return fail(EngineError::OutgrewMemory, m_generation, mebibytes(m_memoryBytes));
    }

    /// Does all of an edit that can fail, and changes no cell: it finds each tile's new cells, and
    /// wakes the tiles that they concern.
    Result<Changes> prepare(std::span<const CellEdit> edits)
    {
        if (m_tiles.room() < tilesPerVisit * edits.size())
            m_tiles.sweep();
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
                    return fail(EngineError::TooFarApart, engineSpanBits);
                if (m_tiles.room() == 0)
                    return fail(EngineError::EditNeedsMemory, mebibytes(m_memoryBytes));
            }
            Tile& tile = m_tiles.findOrAdd(column, row);
            const auto [entry, isNew] = changes.try_emplace(&tile);
            if (isNew)
                entry->second = m_tiles.cells(tile, m_phase);
            std::uint32_t& cells = entry->second[y - row * side];
            const std::uint32_t bit = 1U << (x - column * side);
            cells = edit.state != 0 ? cells | bit : cells & ~bit;
        }
        for (const auto& [tile, cells] : changes) {
            if (m_tiles.room() < tilesPerVisit) {
                // Erasing must work at the limit, so the waking is left to the next run.
                m_pace = 0;
                break;
            }
            BitPlane changed = m_tiles.cells(*tile, m_phase);
            std::ranges::transform(changed, cells, changed.begin(), std::bit_xor());
            m_tiles.wakeAround(*tile, m_phase, changed);
        }
        return changes;
    }

    int offset() const { return m_phase * kernel::phaseOffset; }

    /// Adds the tile's present cells to the blocks that `blockAt(column, row)` gives.
    template <typename BlockAt>
    void addToBlocks(const Tile& tile, BlockAt blockAt) const
    {
        if (TileMap::population(tile, m_phase) == 0)
            return;
        cutAlongGrid<blockSide>(m_tiles.cells(tile, m_phase), tile.column * side + offset(),
                                tile.row * side + offset(),
                                [&](std::int64_t column, std::int64_t row, const BitPlane& piece) {
                                    BitPlane& block = blockAt(column, row);
                                    std::ranges::transform(block, piece, block.begin(), std::bit_or());
                                });
    }

    /// Looks up each place in the range, or sifts all the tiles, whichever is less work.
    template <typename Visit>
    void forEachTileIn(const Sampler::BlockRange& range, Visit visit) const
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

    kernel::Kernels m_kernels;
    RuleCircuits m_circuits;
    std::uint64_t m_memoryBytes;
    TileMap m_tiles;
    /// The top-left cell of phase 0 of tile (0, 0).
    Point m_origin;
    BigInt m_generation;
    /// The phase that holds the present generation.
    int m_phase = 0;
    /// Generations in a visit, or 0 while no stored answer can be trusted.
    int m_pace = 0;
};

} // namespace

Result<std::unique_ptr<Engine>> makeTileEngine(const Pattern& pattern, const EngineOptions& options,
                                               const std::stop_token& stop)
{
    auto engine = std::make_unique<TileEngine>(pattern, options);
    LIFECHAIN_CHECK(engine->load(pattern.cells, stop));
    return std::unique_ptr<Engine>(std::move(engine));
}

} // namespace lifechain
