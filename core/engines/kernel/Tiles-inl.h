// The kernel over tiles. Highway includes this once for each instruction set.
//
// A 32×32 window is two vectors with AVX-512, and four with AVX2.
// Its rows form a ring, so the four rows taken from a neighbour go into the gap that the tile's own
// 28 leave, and no other row has to move. Each generation spoils one more cell around the window's
// edge, which after two leaves the 28×28 that are kept.
#if defined(LIFECHAIN_TILES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFECHAIN_TILES_INL_H
#undef LIFECHAIN_TILES_INL_H
#else
#define LIFECHAIN_TILES_INL_H
#endif

#include "core/engines/kernel/Ring-inl.h"

#include <hwy/cache_control.h>

HWY_BEFORE_NAMESPACE();
namespace lifechain::kernel::HWY_NAMESPACE {

using TileRing = Ring<std::uint32_t>;
using TileLanes = TileRing::Lanes;
using TileVector = TileRing::Vector;
using Window = TileRing::Window;
inline constexpr int tileLanes = TileRing::lanes;
inline constexpr int windowVectors = TileRing::vectors;
inline constexpr int overlap = windowSide - tileSide;

/// `columns` in `count` rows of the ring from row `first`.
constexpr TileWords rowMask(int first, int count, std::uint32_t columns)
{
    TileWords words{};
    for (int index = 0; index < count; ++index) {
        const int row = (first + index) % windowSide;
        words[row % windowVectors * tileLanes + row / windowVectors] = columns;
    }
    return words;
}

HWY_INLINE TileVector vectorOf(const TileWords& words, int index)
{
    return hn::LoadU(TileLanes(), words.data() + std::ptrdiff_t{index} * tileLanes);
}

/// A tile's rows, completed by the four nearest columns of the tile beside it.
template <int Phase>
HWY_INLINE Window joinedRows(const Tile& tile, const Tile& beside, int layer)
{
    Window rows;
    for (int index = 0; index < windowVectors; ++index) {
        const TileVector other = vectorOf(beside.words(layer, Phase), index);
        rows[index] = hn::Or(vectorOf(tile.words(layer, Phase), index),
                             Phase == 0 ? hn::ShiftLeft<tileSide>(other) : hn::ShiftRight<tileSide>(other));
    }
    return rows;
}

template <int Phase>
HWY_INLINE Window loadWindow(const Tile& tile, int layer)
{
    static constexpr TileWords gap = rowMask(Phase * phaseOffset + tileSide, overlap, ~0U);
    const auto& links = tile.links[Phase];
    const Window borrowed = joinedRows<Phase>(*links[Vertical], *links[Diagonal], layer);
    Window cells = joinedRows<Phase>(tile, *links[Beside], layer);
    for (int index = 0; index < windowVectors; ++index) {
        const TileVector rows = TileRing::at(borrowed, Phase == 0 ? index + overlap : index - overlap);
        cells[index] = hn::OrAnd(cells[index], rows, vectorOf(gap, index));
    }
    return cells;
}

HWY_INLINE unsigned anyBit(TileVector bits)
{
    return anyBit(TileLanes(), bits) ? 1 : 0;
}

/// Stores the window's centre as the tile's `Phase`, and returns how that changed it.
template <int Phase>
HWY_INLINE unsigned storeWindow(const Window& cells, Tile& tile, int layer)
{
    static constexpr TileWords kept =
        rowMask(Phase * phaseOffset, tileSide, ((1U << tileSide) - 1) << tileBit(Phase, 0));
    constexpr int edge = Phase == 0 ? 0 : tileSide - overlap;
    static constexpr TileWords edgeRows = rowMask(Phase * phaseOffset + edge, overlap, ~0U);
    const TileVector edgeColumns = hn::Set(TileLanes(), ((1U << overlap) - 1) << tileBit(Phase, edge));

    TileVector changed = hn::Zero(TileLanes());
    TileVector changedInEdgeRows = changed;
    for (int index = 0; index < windowVectors; ++index) {
        const TileVector moved =
            Phase == 0 ? hn::ShiftRight<phaseOffset>(cells[index]) : hn::ShiftLeft<phaseOffset>(cells[index]);
        const TileVector rows = hn::And(moved, vectorOf(kept, index));
        const TileVector difference = hn::Xor(rows, vectorOf(tile.words(layer, Phase), index));
        hn::Store(rows, TileLanes(), tile.words(layer, Phase).data() + std::ptrdiff_t{index} * tileLanes);
        changed = hn::Or(changed, difference);
        changedInEdgeRows = hn::OrAnd(changedInEdgeRows, difference, vectorOf(edgeRows, index));
    }
    return anyBit(changed) * anyChange | anyBit(hn::And(changed, edgeColumns)) << Beside |
           anyBit(changedInEdgeRows) << Vertical |
           anyBit(hn::And(changedInEdgeRows, edgeColumns)) << Diagonal;
}

/// One visit from end to end is a long chain in which each instruction waits for the last. Taking
/// each stage for all the tiles in turn lets the CPU overlap many of them.
template <int Phase>
void stepTilesFrom(const TileBatch& batch)
{
    Tile* const* const tiles = batch.tiles;
    const std::size_t count = batch.count;
    const int layers = batch.circuits[0]->layers;
    std::array<Window, tilesPerBatch * mostLayers> windows;
    for (int layer = 0; layer < layers; ++layer) {
        for (std::size_t index = 0; index < count; ++index) {
            windows[layer * count + index] = loadWindow<Phase>(*tiles[index], layer);
            // Prefetch what the last stage will compare and overwrite, while the cells are stepped.
            const TileWords& written = tiles[index]->words(layer, 1 - Phase);
            hwy::Prefetch(&written.front());
            hwy::Prefetch(&written.back());
        }
    }
    for (int generation = 0; generation < batch.generations; ++generation)
        TileRing::stepAll<tilesPerBatch>(windows.data(), count, *batch.circuits[generation]);

    std::uint8_t* const changes = batch.changes;
    for (std::size_t index = 0; index < count; ++index)
        changes[index] = static_cast<std::uint8_t>(storeWindow<1 - Phase>(windows[index], *tiles[index], 0));
    for (int layer = 1; layer < layers; ++layer) {
        for (std::size_t index = 0; index < count; ++index)
            changes[index] |= storeWindow<1 - Phase>(windows[layer * count + index], *tiles[index], layer);
    }
}

inline void stepTiles(const TileBatch& batch)
{
    if (batch.phase == 0)
        stepTilesFrom<0>(batch);
    else
        stepTilesFrom<1>(batch);
}

} // namespace lifechain::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
