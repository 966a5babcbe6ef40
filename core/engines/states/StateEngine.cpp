#include "core/engines/states/StateEngine.h"

#include "core/engines/EngineError.h"
#include "core/engines/states/StateTiles.h"
#include "core/pattern/BlockStates.h"
#include "core/pattern/BoundsFinder.h"
#include "core/pattern/CellsBuilder.h"

#include <bit>

namespace lifechain::states {
namespace {

constexpr std::int64_t passesPerLook = 256;
constexpr std::size_t leastTilesToSweep = 256;

class StateEngine final : public TiledEngine
{
public:
    StateEngine(const EngineSetup& setup, const Pattern& pattern, const Point& origin)
        : m_setup(setup)
        , m_grid(pattern.rule().grid())
        , m_origin(origin)
        , m_tiles(m_grid, origin, setup.memoryBytes)
        , m_generation(pattern.generation)
    {
    }

    Result<> load(const BlockList& list, const std::stop_token& stop)
    {
        for (const PlacedBlock& placed : list.blocks) {
            LIFECHAIN_CHECK(makeRoomToLoad(stop));
            Tile& tile = m_tiles.tileAt(placed.column, placed.row);
            // Ghosts may be there already, so only the block's own cells are written.
            std::array<State, std::size_t{blockSide} * blockSide> states;
            unpackBlock(*placed.block, states.data(), blockSide);
            State* const cells = tile.phases[m_phase].cells();
            for (int y = 0; y < blockSide; ++y) {
                for (int x = 0; x < blockSide; ++x)
                    cells[y * Tile::pitch + x] |= states[y * blockSide + x];
            }
            noteEdit(tile, placed.block->occupied());
        }
        return m_setup.stateStep()->fillsEmptySpace() ? wakeWholeGrid(stop) : Result<>();
    }

    Result<> edit(std::span<const CellEdit> edits) override
    {
        LIFECHAIN_CHECK(checkStates(edits, m_setup.stateCount));
        const auto extent = m_grid.extent();
        std::vector<std::pair<GridCell, State>> wanted;
        for (const CellEdit& edit : edits) {
            if (extent && !extent->contains(edit.at))
                continue;
            const GridCell cell{saturate(edit.at.x - m_origin.x), saturate(edit.at.y - m_origin.y)};
            if (std::max(std::abs(cell.column), std::abs(cell.row)) >> engineSpanBits != 0)
                return fail(EngineError::TooFarApart, field::LimitBits{engineSpanBits});
            wanted.emplace_back(cell, edit.state);
        }
        return apply(wanted);
    }

    Result<> run(const BigInt& generations, const Monitor& monitor) override
    {
        const BigInt goal = m_generation + generations;
        for (BigInt left = generations; left > 0; left = goal - m_generation) {
            if (left < generations && monitor.onProgress)
                monitor.onProgress(fractionDone(generations, left));
            if (isAtRest() && left >= 2)
                m_generation += left - left % 2;
            else
                LIFECHAIN_CHECK(runPasses(std::min(saturate(left), passesPerLook), monitor.stop));
        }
        return {};
    }

    BigInt generation() const override { return m_generation; }

    BigInt population() const override
    {
        std::uint64_t count = 0;
        m_tiles.forEach([&](const Tile& tile) {
            const int first = std::countr_zero(tile.columnsInside);
            for (std::uint32_t rows = tile.rowsInside; rows != 0; rows &= rows - 1) {
                const State* cells =
                    tile.phases[m_phase].cells() + std::ptrdiff_t{Tile::pitch} * std::countr_zero(rows);
                std::uint8_t inRow = 0;
                for (const State state :
                     std::span(cells + first, std::countr_one(std::uint64_t{tile.columnsInside} >> first)))
                    inRow += state != 0 ? 1 : 0;
                count += inRow;
            }
        });
        return count;
    }

    std::optional<Rect> bounds() const override
    {
        BoundsFinder finder;
        m_tiles.forEach([&](const Tile& tile) {
            finder.add(tile.column * blockSide, tile.row * blockSide,
                       [&] { return cellsOf(tile).occupied(); });
        });
        return finder.bounds(m_origin);
    }

    Result<Cells> snapshot(const std::stop_token& stop) const override
    {
        CellsBuilder builder;
        m_tiles.forEach([&](const Tile& tile) {
            if (!stop.stop_requested())
                builder.block(tile.column, tile.row) = cellsOf(tile);
        });
        if (stop.stop_requested())
            return fail(CommonError::Cancelled);
        return builder.finish(m_origin);
    }

    Sample sample(const Region& region) const override
    {
        Sampler sampler(region, m_origin);
        const Sampler::BlockRange range = sampler.visible();
        m_tiles.forEach([&](const Tile& tile) {
            if (tile.column >= range.firstColumn && tile.column < range.endColumn &&
                tile.row >= range.firstRow && tile.row < range.endRow)
                sampler.add(tile.column, tile.row, cellsOf(tile));
        });
        return sampler.finish();
    }

    std::size_t tileCount() const override { return m_tiles.size(); }
    std::uint64_t bytes() const override { return m_tiles.bytes(); }
    bool isAtRest() const override { return m_tiles.isAtRest(); }

private:
    /// Without the ghosts.
    Block cellsOf(const Tile& tile) const
    {
        Block block = packBlock(tile.phases[m_phase].cells(), Tile::pitch);
        for (int y = 0; (tile.columnsInside & tile.rowsInside) != ~0U && y < blockSide; ++y)
            block.fill(y, (tile.rowsInside >> y & 1U) != 0 ? ~tile.columnsInside : ~0U, 0);
        return block;
    }

    /// Returns false if memory has run out.
    bool makeRoom()
    {
        try {
            if (m_tiles.reserve())
                return true;
            const std::size_t before = m_tiles.size();
            sweep();
            // With hardly any room, nearly all the time would go on sweeping.
            return m_tiles.size() < before - before / 32 && m_tiles.reserve();
        } catch (const std::bad_alloc&) {
            return false;
        }
    }

    Result<> makeRoomToLoad(const std::stop_token& stop)
    {
        if (stop.stop_requested())
            return fail(CommonError::Cancelled);
        if (!makeRoom())
            return fail(EngineError::DoesNotFit, field::AllowedMiB{mebibytes(m_setup.memoryBytes)});
        return {};
    }

    void sweep()
    {
        m_tiles.sweep();
        m_sweepAbove = std::max(leastTilesToSweep, 2 * m_tiles.size());
    }

    /// The cells that were edited are not what the other phase leads to, so they are stepped from it too.
    void noteEdit(Tile& tile, const BitPlane& cells)
    {
        m_tiles.announce(tile, m_phase, cells, ~0U);
        m_tiles.wake(tile, 1 - m_phase, cells);
    }

    Result<> wakeWholeGrid(const std::stop_token& stop)
    {
        const Rect area = m_grid.area().value();
        const auto tileOf = [](const BigInt& cell) { return saturate(cell) >> blockLevel; };
        BitPlane everyCell;
        everyCell.fill(~0U);
        for (auto row = tileOf(area.top - m_origin.y); row <= tileOf(area.bottom() - 1 - m_origin.y); ++row) {
            for (auto column = tileOf(area.left - m_origin.x);
                 column <= tileOf(area.right() - 1 - m_origin.x); ++column) {
                LIFECHAIN_CHECK(makeRoomToLoad(stop));
                for (const int phase : {0, 1})
                    m_tiles.wake(m_tiles.tileAt(column, row), phase, everyCell);
            }
        }
        return {};
    }

    /// Returns the cell's state before. There must be room.
    State write(GridCell cell, State state)
    {
        Tile& tile = m_tiles.tileAt(cell.column >> blockLevel, cell.row >> blockLevel);
        const std::int64_t x = cell.column & (blockSide - 1);
        const std::int64_t y = cell.row & (blockSide - 1);
        const State before = std::exchange(tile.phases[m_phase].cells()[y * Tile::pitch + x], state);
        BitPlane changes{};
        changes[y] = 1U << x;
        noteEdit(tile, changes);
        return before;
    }

    /// Makes all the edits or none. It leaves the cells' earlier states in the list.
    Result<> apply(std::span<std::pair<GridCell, State>> edits)
    {
        for (std::size_t done = 0; done < edits.size(); ++done) {
            if (makeRoom()) {
                edits[done].second = write(edits[done].first, edits[done].second);
                continue;
            }
            // Every tile that these need is awake, so it has not been swept.
            for (; done > 0; --done)
                write(edits[done - 1].first, edits[done - 1].second);
            return fail(EngineError::EditNeedsMemory, field::AllowedMiB{mebibytes(m_setup.memoryBytes)});
        }
        return {};
    }

    Result<> runPasses(std::int64_t count, const std::stop_token& stop)
    {
        std::int64_t done = 0;
        while (done < count && pass(stop))
            ++done;
        m_generation += done;
        if (done == count)
            return {};
        if (stop.stop_requested())
            return fail(CommonError::Cancelled);
        return fail(EngineError::OutgrewMemory, field::Generation{m_generation},
                    field::AllowedMiB{mebibytes(m_setup.memoryBytes)});
    }

    /// Returns false if it was cut short. The next call then goes on from there.
    bool pass(const std::stop_token& stop)
    {
        if (m_tiles.size() > m_sweepAbove)
            sweep();
        for (std::vector<Tile*>& awake = m_tiles.awake(m_phase); !awake.empty(); awake.pop_back()) {
            if (stop.stop_requested() || !makeRoom())
                return false;
            visit(*awake.back());
        }
        m_phase = 1 - m_phase;
        return true;
    }

    void visit(Tile& tile)
    {
        Tile::Phase& now = tile.phases[m_phase];
        const auto beside = [](std::uint64_t bits) {
            return static_cast<std::uint32_t>(bits | bits >> 1 | bits >> 2);
        };
        const std::uint32_t rows = beside(now.changedRows) & tile.rowsInside;
        BitPlane cells;
        for (std::uint32_t left = rows; left != 0; left &= left - 1) {
            const int y = std::countr_zero(left);
            cells[y] = beside(now.changes[y] | now.changes[y + 1] | now.changes[y + 2]) & tile.columnsInside;
        }
        for (; now.changedRows != 0; now.changedRows &= now.changedRows - 1)
            now.changes[std::countr_zero(now.changedRows)] = 0;
        m_setup.stateStep()->stepTile(
            {now.cells(), tile.phases[1 - m_phase].cells(), rows, tile.columnsInside}, cells);
        m_tiles.announce(tile, 1 - m_phase, cells, rows);
    }

    EngineSetup m_setup;
    Grid m_grid;
    Point m_origin;
    StateTiles m_tiles;
    BigInt m_generation;
    /// The phase that holds the present generation.
    int m_phase = 0;
    std::size_t m_sweepAbove = leastTilesToSweep;
};

} // namespace

Result<std::unique_ptr<TiledEngine>> makeStateEngine(const EngineSetup& setup, const Pattern& pattern,
                                                     const std::stop_token& stop)
{
    const auto list = listedBlocks(pattern.cells());
    LIFECHAIN_CHECK(list);
    auto engine =
        std::make_unique<StateEngine>(setup, pattern, list->blocks.empty() ? Point() : list->origin);
    LIFECHAIN_CHECK(engine->load(*list, stop));
    return std::unique_ptr<TiledEngine>(std::move(engine));
}

} // namespace lifechain::states
