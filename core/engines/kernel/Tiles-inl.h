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

#include "core/engines/kernel/Circuit-inl.h"

HWY_BEFORE_NAMESPACE();
namespace lifechain::kernel::HWY_NAMESPACE {

using TileLanes = hn::CappedTag<std::uint32_t, windowSide / 2>;
using TileVector = hn::Vec<TileLanes>;
inline constexpr int tileLanes = static_cast<int>(hn::MaxLanes(TileLanes()));
inline constexpr int windowVectors = windowSide / tileLanes;
inline constexpr int overlap = windowSide - tileSide;
/// Row r is lane r / `windowVectors` of vector r % `windowVectors`.
using Window = std::array<TileVector, windowVectors>;
using WindowWords = std::array<std::uint32_t, windowSide>;

/// `columns` in `count` rows of the ring from row `first`.
constexpr WindowWords rowMask(int first, int count, std::uint32_t columns)
{
    WindowWords words{};
    for (int index = 0; index < count; ++index) {
        const int row = (first + index) % windowSide;
        words[row % windowVectors * tileLanes + row / windowVectors] = columns;
    }
    return words;
}

HWY_INLINE TileVector vectorOf(const WindowWords& words, int index)
{
    return hn::LoadU(TileLanes(), words.data() + std::ptrdiff_t{index} * tileLanes);
}

/// The vector that would come `index`th if the window went on round the ring in both directions.
HWY_INLINE TileVector ringVector(const Window& window, int index)
{
    static constexpr auto laneNumbers = [] {
        std::array<std::int32_t, std::size_t{2} * tileLanes> numbers{};
        for (int lane = 0; lane < 2 * tileLanes; ++lane)
            numbers[lane] = lane % tileLanes;
        return numbers;
    }();
    const int place = (index + windowSide) % windowSide;
    const TileVector rows = window[place % windowVectors];
    if (place < windowVectors)
        return rows;
    return hn::TableLookupLanes(rows, hn::SetTableIndices(TileLanes(), &laneNumbers[place / windowVectors]));
}

template <typename Gates>
HWY_INLINE void stepWindow(Window& cells, const Gates& gates)
{
    Window ones;
    Window twos;
    for (int index = 0; index < windowVectors; ++index) {
        const auto sum = add(hn::ShiftLeft<1>(cells[index]), cells[index], hn::ShiftRight<1>(cells[index]));
        ones[index] = sum.ones;
        twos[index] = sum.twos;
    }
    for (int index = 0; index < windowVectors; index += 2) {
        const Sum<TileVector> above{ringVector(ones, index - 1), ringVector(twos, index - 1)};
        const Sum<TileVector> first{ones[index], twos[index]};
        const Sum<TileVector> second{ones[index + 1], twos[index + 1]};
        const Sum<TileVector> below{ringVector(ones, index + 2), ringVector(twos, index + 2)};
        cells[index] = nextStates(gates, TileLanes(), cells[index], above, first, second);
        cells[index + 1] = nextStates(gates, TileLanes(), cells[index + 1], below, first, second);
    }
}

/// A tile's rows, completed by the four nearest columns of the tile beside it.
template <int Phase>
HWY_INLINE Window joinedRows(const Tile& tile, const Tile& beside)
{
    Window rows;
    for (int index = 0; index < windowVectors; ++index) {
        const TileVector other = vectorOf(beside.phases[Phase], index);
        rows[index] = hn::Or(vectorOf(tile.phases[Phase], index),
                             Phase == 0 ? hn::ShiftLeft<tileSide>(other) : hn::ShiftRight<tileSide>(other));
    }
    return rows;
}

template <int Phase>
HWY_INLINE Window loadWindow(const Tile& tile)
{
    static constexpr WindowWords gap = rowMask(Phase * phaseOffset + tileSide, overlap, ~0U);
    const auto& links = tile.links[Phase];
    const Window borrowed = joinedRows<Phase>(*links[Vertical], *links[Diagonal]);
    Window cells = joinedRows<Phase>(tile, *links[Beside]);
    for (int index = 0; index < windowVectors; ++index) {
        const TileVector rows = ringVector(borrowed, Phase == 0 ? index + overlap : index - overlap);
        cells[index] = hn::OrAnd(cells[index], rows, vectorOf(gap, index));
    }
    return cells;
}

HWY_INLINE unsigned anyBit(TileVector bits)
{
    return hn::AllTrue(TileLanes(), hn::Eq(bits, hn::Zero(TileLanes()))) ? 0 : 1;
}

/// Stores the window's centre as the tile's `Phase`, and returns how that changed it.
template <int Phase>
HWY_INLINE unsigned storeWindow(const Window& cells, Tile& tile)
{
    static constexpr WindowWords kept =
        rowMask(Phase * phaseOffset, tileSide, ((1U << tileSide) - 1) << tileBit(Phase, 0));
    constexpr int edge = Phase == 0 ? 0 : tileSide - overlap;
    static constexpr WindowWords edgeRows = rowMask(Phase * phaseOffset + edge, overlap, ~0U);
    const TileVector edgeColumns = hn::Set(TileLanes(), ((1U << overlap) - 1) << tileBit(Phase, edge));

    TileVector changed = hn::Zero(TileLanes());
    TileVector changedInEdgeRows = changed;
    for (int index = 0; index < windowVectors; ++index) {
        const TileVector moved =
            Phase == 0 ? hn::ShiftRight<phaseOffset>(cells[index]) : hn::ShiftLeft<phaseOffset>(cells[index]);
        const TileVector rows = hn::And(moved, vectorOf(kept, index));
        const TileVector difference = hn::Xor(rows, vectorOf(tile.phases[Phase], index));
        hn::Store(rows, TileLanes(), tile.phases[Phase].data() + std::ptrdiff_t{index} * tileLanes);
        changed = hn::Or(changed, difference);
        changedInEdgeRows = hn::OrAnd(changedInEdgeRows, difference, vectorOf(edgeRows, index));
    }
    return anyBit(changed) * anyChange | anyBit(hn::And(changed, edgeColumns)) << Beside |
           anyBit(changedInEdgeRows) << Vertical |
           anyBit(hn::And(changedInEdgeRows, edgeColumns)) << Diagonal;
}

template <typename Gates>
void stepWindows(Window* HWY_RESTRICT windows, std::size_t count, const Circuit& circuit)
{
    const Gates gates(circuit);
    for (std::size_t index = 0; index < count; ++index)
        stepWindow(windows[index], gates);
}

/// One visit from end to end is a long chain in which each instruction waits for the last. Taking
/// each stage for all the tiles in turn lets the CPU overlap many of them.
template <int Phase>
void stepTilesFrom(const TileBatch& batch)
{
    Tile* const* const tiles = batch.tiles;
    const std::size_t count = batch.count;
    std::array<Window, tilesPerBatch> windows;
    for (std::size_t index = 0; index < count; ++index)
        windows[index] = loadWindow<Phase>(*tiles[index]);
    for (int generation = 0; generation < batch.generations; ++generation) {
        const Circuit& circuit = *batch.circuits[generation];
        if (circuit.isLife)
            stepWindows<LifeGates>(windows.data(), count, circuit);
        else
            stepWindows<AnyRuleGates>(windows.data(), count, circuit);
    }
    std::uint8_t* const changes = batch.changes;
    for (std::size_t index = 0; index < count; ++index)
        changes[index] = static_cast<std::uint8_t>(storeWindow<1 - Phase>(windows[index], *tiles[index]));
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
