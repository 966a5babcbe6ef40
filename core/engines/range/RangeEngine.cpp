#include "core/engines/range/RangeEngine.h"

#include "core/engines/EngineError.h"
#include "core/engines/Stepping.h"
#include "core/engines/range/TileStepper.h"
#include "core/pattern/BlockStates.h"
#include "core/pattern/CellsBuilder.h"
#include "core/rules/range/RangeDefinition.h"

#include <boost/unordered/unordered_flat_set.hpp>

#include <bit>

namespace lifechain::range {
namespace {

/// Each tile also sums a margin as wide as the range, so tiles grow with it.
int tileSideFor(const Rule& rule)
{
    const std::int64_t side = std::clamp(6 * rule.range(), 128, 2048);
    const std::int64_t gridSide = std::max({rule.grid().width, rule.grid().height, std::int64_t{blockSide}});
    return static_cast<int>(
        std::bit_ceil(static_cast<std::uint64_t>(rule.grid().area() ? std::min(side, gridSide) : side)));
}

/// The least rectangle around the cells that are not in state 0.
Box boundsOf(const Block& block)
{
    const BitPlane rows = block.occupied();
    Box box;
    for (int y = 0; y < blockSide; ++y)
        box.include({std::countr_zero(rows[y]), y, static_cast<int>(std::bit_width(rows[y])), y + 1});
    return box;
}

class RangeEngine final : public Engine
{
public:
    RangeEngine(const Pattern& pattern, const EngineOptions& options)
        : m_rule(pattern.rule())
        , m_range(m_rule.range())
        , m_memoryBytes(options.memoryBytes)
        , m_stepper(m_rule, tileSideFor(m_rule), options.threads)
        , m_tiles(m_rule.grid(), tileSideFor(m_rule),
                  (m_memoryBytes - std::min<std::uint64_t>(m_memoryBytes, m_stepper.scratchBytes())) /
                      ByteTiles::bytesPerTile(tileSideFor(m_rule)))
        , m_generation(pattern.generation)
        , m_parity(isOdd(m_generation) ? 1 : 0)
    {
    }

    Result<> load(const Cells& cells, const std::stop_token& stop)
    {
        const auto list = listedBlocks(cells);
        LIFECHAIN_CHECK(list);
        placeOrigin(cells.bounds().value_or(Rect{}));
        const std::int64_t left = saturate(list->origin.x - m_origin.x);
        const std::int64_t top = saturate(list->origin.y - m_origin.y);
        std::vector<Area> areas =
            definition() && definition()->fillsEmptySpace() ? wholeGrid() : std::vector<Area>();
        const std::size_t firstBlock = areas.size();
        for (const auto& [column, row, block] : list->blocks) {
            const Box box = boundsOf(*block);
            areas.push_back({left + column * blockSide + box.left, top + row * blockSide + box.top,
                             box.width(), box.height()});
        }
        if (!fits(areas))
            return fail(EngineError::DoesNotFit, field::AllowedMiB{mebibytes(m_memoryBytes)});
        for (std::size_t at = 0; at < areas.size(); ++at) {
            if (stop.stop_requested())
                return fail(CommonError::Cancelled);
            if (at < firstBlock)
                m_tiles.forEachPiece(areas[at], [this](const Piece& piece) { markEdited(piece); });
            else
                paste(*list->blocks[at - firstBlock].block, areas[at]);
        }
        return {};
    }

    Result<> run(const BigInt& generations, const Monitor& monitor) override
    {
        constexpr std::int64_t cellsPerReport = 1 << 22;
        const BigInt goal = m_generation + generations;
        for (std::int64_t cells = 0; m_generation < goal; ++m_generation, m_parity = 1 - m_parity) {
            if (m_awake.empty()) {
                m_generation = goal;
                m_parity = isOdd(goal) ? 1 : 0;
                break;
            }
            if (cells >= cellsPerReport && monitor.onProgress) {
                monitor.onProgress(fractionDone(generations, goal - m_generation));
                cells = 0;
            }
            const Result<> stepped = guarded([&] { return step(monitor.stop); });
            for (ByteTile* const tile : m_due)
                cells += std::exchange(tile->due, {}).area();
            m_due.clear();
            LIFECHAIN_CHECK(stepped);
        }
        return {};
    }

    Result<> edit(std::span<const CellEdit> edits) override
    {
        LIFECHAIN_CHECK(checkStates(edits, m_rule.states()));
        return guarded([&] { return applyEdits(edits); });
    }

    BigInt generation() const override { return m_generation; }

    BigInt population() const override
    {
        std::int64_t count = 0;
        m_tiles.forEachTile([&](const ByteTile& tile) { count += m_tiles.population(tile, m_parity); });
        return count;
    }

    Cells cells() const override
    {
        CellsBuilder builder;
        forEachBlock({INT64_MIN, INT64_MAX, INT64_MIN, INT64_MAX},
                     [&](std::int64_t column, std::int64_t row, Block block) {
                         builder.block(column, row) = std::move(block);
                     });
        return builder.finish(m_origin);
    }

    Sample sample(const Region& region) const override
    {
        Sampler sampler(region, m_origin);
        forEachBlock(sampler.visible(), [&](std::int64_t column, std::int64_t row, const Block& block) {
            sampler.add(column, row, block);
        });
        return sampler.finish();
    }

private:
    /// Null for a spatial game.
    const RangeDefinition* definition() const
    {
        return m_rule.as<RangeRule>() ? &m_rule.as<RangeRule>()->definition() : nullptr;
    }

    template <typename Work>
    static Result<> guarded(Work work)
    {
        try {
            return work();
        } catch (const std::bad_alloc&) {
            return fail(CommonError::OutOfMemory);
        }
    }

    /// On the plane, a small pattern starts in the middle of a tile.
    void placeOrigin(const Rect& bounds)
    {
        const auto area = m_rule.grid().area();
        m_origin = area ? area->topLeft()
                        : Point{bounds.left + (bounds.width - m_tiles.side()) / 2,
                                bounds.top + (bounds.height - m_tiles.side()) / 2};
        m_originIsUpsideDown = definition() && definition()->isUpsideDown(m_origin, m_rule.grid());
    }

    std::vector<Area> wholeGrid() const
    {
        return {{0, 0, static_cast<int>(m_rule.grid().width), static_cast<int>(m_rule.grid().height)}};
    }

    /// Whether there is room for the tiles that the areas lack. Asking first makes a refusal cheap.
    bool fits(std::span<const Area> areas) const
    {
        boost::unordered_flat_set<TileKey> missing;
        return std::ranges::all_of(areas, [&](const Area& area) {
            m_tiles.forEachPiece(area, [&](const Piece& piece) {
                if (!m_tiles.find(piece.key))
                    missing.insert(piece.key);
            });
            return m_tiles.size() + missing.size() <= m_tiles.mostTiles();
        });
    }

    /// There must be room for the piece's tile. Returns its present cells.
    Rows<State> markEdited(const Piece& piece)
    {
        ByteTile& tile = *m_tiles.obtain(piece.key);
        if (tile.changed.empty())
            m_awake.push_back(&tile);
        for (Box* const box : {&tile.used, &tile.changed, &tile.edited})
            box->include(piece.box);
        tile.population[m_parity].reset();
        return m_tiles.rows(tile, m_parity, piece.box);
    }

    /// `area` is where the block's `boundsOf` goes.
    void paste(const Block& block, const Area& area)
    {
        std::array<State, std::size_t{blockSide} * blockSide> states;
        unpackBlock(block, states.data(), blockSide);
        const Box box = boundsOf(block);
        const Rows<const State> from{&states[box.top * blockSide + box.left], blockSide};
        m_tiles.forEachPiece(area, [&](const Piece& piece) {
            const Rows<State> to = markEdited(piece);
            for (int y = 0; y < piece.box.height(); ++y)
                std::copy_n(from[piece.y + y] + piece.x, piece.box.width(), to[y]);
        });
    }

    Result<> applyEdits(std::span<const CellEdit> edits)
    {
        const auto extent = m_rule.grid().extent();
        if (!extent && !edits.empty() && m_tiles.size() == 0)
            placeOrigin({edits[0].at.x, edits[0].at.y, 1, 1});
        std::vector<std::pair<Area, State>> changes;
        std::vector<Area> occupied;
        for (const auto& [at, state] : edits) {
            if (extent && !extent->contains(at))
                continue;
            const Area place{saturate(at.x - m_origin.x), saturate(at.y - m_origin.y), 1, 1};
            if (state != 0 && std::max(std::abs(place.left), std::abs(place.top)) >> engineSpanBits != 0)
                return fail(EngineError::TooFarApart, field::LimitBits{engineSpanBits});
            changes.emplace_back(place, state);
            if (state != 0)
                occupied.push_back(place);
        }
        if (!fits(occupied))
            m_tiles.sweep();
        if (!fits(occupied))
            return fail(EngineError::EditNeedsMemory, field::AllowedMiB{mebibytes(m_memoryBytes)});
        // All that can run out of memory comes before the first cell is written.
        for (const Area& place : occupied)
            m_tiles.forEachPiece(place, [this](const Piece& piece) { m_tiles.obtain(piece.key); });
        m_awake.reserve(m_tiles.size());
        for (const auto& change : changes) {
            m_tiles.forEachPiece(change.first, [&](const Piece& piece) {
                if (m_tiles.find(piece.key))
                    *markEdited(piece).first = change.second;
            });
        }
        return {};
    }

    /// Makes every cell within range of a change due. False if there is no room for a tile that this needs.
    bool markDue()
    {
        bool hasRoom = true;
        for (ByteTile* const awake : m_awake) {
            const Box& box = awake->changed;
            const Box reach{box.left - m_range, box.top - m_range, box.right + m_range, box.bottom + m_range};
            m_tiles.forEachPiece(m_tiles.areaOf(*awake, reach), [&](const Piece& piece) {
                if (!piece.isOnGrid)
                    return;
                ByteTile* const tile = piece.key == awake->key ? awake : m_tiles.obtain(piece.key);
                hasRoom = hasRoom && tile != nullptr;
                if (tile && tile->due.empty())
                    m_due.push_back(tile);
                if (tile)
                    tile->due.include(piece.box);
            });
        }
        return hasRoom;
    }

    Result<> step(const std::stop_token& stop)
    {
        bool hasRoom = markDue();
        if (!hasRoom || m_tiles.needsSweep())
            m_tiles.sweep();
        if (!hasRoom && !markDue())
            return fail(EngineError::OutgrewMemory, field::Generation{m_generation},
                        field::AllowedMiB{mebibytes(m_memoryBytes)});
        m_awake.reserve(m_due.capacity());
        const std::uint64_t spare =
            (m_tiles.mostTiles() - m_tiles.size()) * ByteTiles::bytesPerTile(m_tiles.side());
        if (!m_stepper.step(m_tiles, m_due, {m_parity, m_originIsUpsideDown, spare, stop})) {
            distrustOlderGeneration();
            return fail(CommonError::Cancelled);
        }
        m_awake.clear();
        for (ByteTile* const tile : m_due) {
            tile->changed.include(std::exchange(tile->edited, {}));
            if (!tile->changed.empty()) {
                tile->used.include(tile->changed);
                tile->population[1 - m_parity].reset();
                m_awake.push_back(tile);
            }
        }
        return {};
    }

    /// A step that was stopped has overwritten some of what the next try would compare its cells with.
    void distrustOlderGeneration()
    {
        for (ByteTile* const tile : m_due) {
            tile->edited.include(tile->due);
            tile->used.include(tile->due);
            tile->population[1 - m_parity].reset();
        }
    }

    /// Visits the occupied blocks within `wanted`.
    template <typename Take>
    void forEachBlock(const Sampler::BlockRange& wanted, Take take) const
    {
        m_tiles.forEachTile([&](const ByteTile& tile) {
            const Area used = m_tiles.areaOf(tile, tile.used);
            const std::int64_t firstColumn = std::max(wanted.firstColumn, used.left >> blockLevel);
            const std::int64_t firstRow = std::max(wanted.firstRow, used.top >> blockLevel);
            const auto endColumn =
                std::min(wanted.endColumn, (used.left + used.width + blockSide - 1) >> blockLevel);
            const auto endRow =
                std::min(wanted.endRow, (used.top + used.height + blockSide - 1) >> blockLevel);
            for (std::int64_t row = firstRow; row < endRow; ++row) {
                for (std::int64_t column = firstColumn; column < endColumn; ++column) {
                    const Box corner{static_cast<int>(column * blockSide & (m_tiles.side() - 1)),
                                     static_cast<int>(row * blockSide & (m_tiles.side() - 1))};
                    const Rows<State> cells = m_tiles.rows(tile, m_parity, corner);
                    if (Block block = packBlock(cells.first, cells.stride); block != Block())
                        take(column, row, std::move(block));
                }
            }
        });
    }

    Rule m_rule;
    int m_range;
    std::uint64_t m_memoryBytes;
    TileStepper m_stepper;
    ByteTiles m_tiles;
    /// The tiles whose `changed`, and those whose `due`, is not empty.
    std::vector<ByteTile*> m_awake;
    std::vector<ByteTile*> m_due;
    Point m_origin;
    bool m_originIsUpsideDown = false;
    BigInt m_generation;
    int m_parity;
};

} // namespace
} // namespace lifechain::range

namespace lifechain {

Result<std::unique_ptr<Engine>> makeRangeEngine(const Pattern& pattern, const EngineOptions& options,
                                                const std::stop_token& stop)
{
    const auto area = pattern.rule().grid().area();
    auto engine = std::make_unique<range::RangeEngine>(pattern, options);
    LIFECHAIN_CHECK(engine->load(area ? pattern.cells().clipped(*area) : pattern.cells(), stop));
    return std::unique_ptr<Engine>(std::move(engine));
}

} // namespace lifechain
