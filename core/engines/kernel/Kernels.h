#pragma once

#include "core/engines/kernel/Circuit.h"

#include <cstddef>

/// The inner loops of the engines, compiled once for each instruction set. They are pure: each reads
/// one generation and writes the next somewhere else. Nothing here may include Boost, which would be
/// compiled once for each instruction set too.
namespace lifechain::kernel {

inline constexpr int bandRows = 16;

/// Rows of cells, 64 to a word with the leftmost in bit 0. The word before each row, the word after
/// it, and the rows above and below the band are read too.
struct Band {
    const std::uint64_t* from;
    std::uint64_t* to;
    /// Words from one row to the next, and from one layer to the next.
    std::ptrdiff_t stride;
    std::ptrdiff_t layerStride;
    /// Words of each row to write: a multiple of `Kernels::rowLanes`, unless `narrow`.
    std::ptrdiff_t words;
    /// For each of those words, the bits that are cells. The others are written as 0.
    const std::uint64_t* inside;
    /// At most `bandRows`.
    int rows;
    /// The same rows this much further down exist, and will be stepped next.
    int rowsAhead;
    /// Step one word at a time, for rows that would leave most of a vector idle.
    bool narrow;
};

/// A tile owns 28×28 cells, and reads a window of 32×32. `TileEngine.h` explains the scheme.
inline constexpr int tileSide = 28;
inline constexpr int windowSide = 32;
/// How far right of and below phase 0 the cells of phase 1 lie.
inline constexpr int phaseOffset = 2;

/// The neighbours that a tile reads: in phase 0 east, south and south-east; in phase 1 west, north
/// and north-west. Just those will read, in the next pass, what it writes.
enum Link { Beside, Vertical, Diagonal };

/// Bits of a tile's changes: bit `Link` for the cells that this neighbour reads, and one for any cell.
inline constexpr unsigned anyChange = 1U << 3;

using TileWords = std::array<std::uint32_t, windowSide>;

/// A tile's cells follow it in memory, because how many layers they have depends on the rule.
struct alignas(64) Tile {
    static constexpr std::size_t bytes(int layers) { return sizeof(Tile) + 2 * sizeof(TileWords) * layers; }

    /// Cell (x, y) of a phase is bit `tileBit(phase, x)` of word `Kernels::tileWord(phase, y)`.
    /// All other bits are 0.
    TileWords& words(int layer, int phase)
    {
        return reinterpret_cast<TileWords*>(this + 1)[2 * layer + phase];
    }
    const TileWords& words(int layer, int phase) const
    {
        return reinterpret_cast<const TileWords*>(this + 1)[2 * layer + phase];
    }

    /// By phase and `Link`. Never null: an absent neighbour is an empty tile.
    std::array<std::array<Tile*, 3>, 2> links{};

    // The remaining fields belong to the engine. Those that a visit needs fill the first cache line.
    std::array<bool, 2> queued{};
    /// Negative when it has to be counted again.
    mutable std::array<std::int16_t, 2> population{};
    std::uint8_t shard = 0;
    /// By phase: a bit for each link that is absent or in another shard, and each link's shard.
    std::array<std::uint8_t, 2> remoteLinks{};
    std::array<std::array<std::uint8_t, 3>, 2> linkShards{};
    bool inUse = false;

    std::int64_t column = 0;
    std::int64_t row = 0;
};

constexpr int tileBit(int phase, int x)
{
    return x + phase * (windowSide - tileSide);
}

/// Few enough that their cells and links stay in the L1 cache from one stage to the next.
inline constexpr std::size_t tilesPerBatch = 32;

/// One visit to each of up to `tilesPerBatch` tiles, which reads `phase` and writes the other.
struct TileBatch {
    Tile* const* tiles;
    /// Receives, for each tile, how the phase written differs from what it held before.
    std::uint8_t* changes;
    std::size_t count;
    int phase;
    /// 1 or 2, with a circuit for each.
    int generations;
    std::array<const Circuit*, 2> circuits;
};

/// A leaf is a square whose side is 2 to one of these powers. Smaller ones recur more often, so fewer are
/// stepped, but HashLife must look more squares up. The balance depends on what a step costs.
inline constexpr int usualLeafLevel = 4;
inline constexpr int tableLeafLevel = 3;
/// StreamLife needs room to see which way the cells move.
inline constexpr int streamLeafLevel = 5;
inline constexpr int streamLeafSide = 1 << streamLeafLevel;

/// A window. Each leaf has a bit for each cell, layer by layer, with its rows in the order of
/// `Kernels::leafRow`. It is padded with zeros to a multiple of four words.
using FourLeaves = std::array<const std::uint32_t*, 4>;

/// Windows whose centres are wanted some generations on.
struct LeafStep {
    int level;
    const FourLeaves* windows;
    std::size_t count;
    /// Receives a leaf for each.
    std::uint32_t* centres;
    /// Up to half a leaf's side, after which what lies around a window would reach its centre. They use the
    /// two circuits in turn.
    int generations;
    std::array<const Circuit*, 2> circuits;
};

/// How far a spaceship moves in `driftGenerations`.
struct Drift {
    int x;
    int y;
};

inline constexpr int driftGenerations = 4;
/// The four that StreamLife calls forward, their opposites in the same order, and standing still.
inline constexpr std::array<Drift, 9> drifts{
    {{1, 1}, {-1, 1}, {2, 0}, {0, 2}, {-1, -1}, {1, -1}, {-2, 0}, {0, -2}, {0, 0}}};

/// Like `LeafStep`, for one window of a two-state rule in a forward and a backward layer.
struct StreamStep {
    std::array<FourLeaves, 2> layers;
    std::array<std::uint32_t*, 2> centres;
    int generations;
    const Circuit* circuit;
};

/// Which ways the cells of a window seem to move. Each field has a bit for each forward drift.
struct Traffic {
    /// Every cell moves with that drift or with its opposite.
    unsigned axes = 0xf;
    /// Some cell moves with that drift alone, or with its opposite alone.
    unsigned forward = 0;
    unsigned backward = 0;
};

struct Kernels {
    /// Highway's number for the instruction set.
    std::int64_t target;
    /// Words in a vector: 64-bit for rows, 32-bit for tiles.
    int rowLanes;
    int tileLanes;
    /// Whether a lookup of any table is quicker than a program for it.
    bool hasQuickLookup;

    /// Returns whether any cell written differs from the one it replaced.
    bool (*stepBand)(const Band& band, const Circuit& circuit);
    void (*stepTiles)(const TileBatch& batch);
    void (*stepLeaves)(const LeafStep& step);
    void (*stepStreams)(const StreamStep& step);
    /// A bit for each of `drifts` that all the cells which the window decides agree with.
    unsigned (*driftsOf)(const FourLeaves& leaves, const Circuit& circuit);
    Traffic (*trafficOf)(const FourLeaves& leaves, const Circuit& circuit);
    std::uint64_t (*countBits)(const std::uint64_t* words, std::size_t count);

    /// Rows are interleaved across the vectors, so the rows above and below a vector's are simply the vectors
    /// before and after it.
    int tileWord(int phase, int y) const
    {
        const int row = y + phase * phaseOffset;
        const int vectors = windowSide / tileLanes;
        return row % vectors * tileLanes + row / vectors;
    }

    /// Like `tileWord`, for a leaf that will be the upper or lower half of a window.
    int leafRow(int level, int y) const
    {
        const int lanes = level == streamLeafLevel ? rowLanes : level == usualLeafLevel ? tileLanes : 1;
        const int vectors = (2 << level) / lanes;
        return lanes < 4 ? y : y % vectors * (lanes / 2) + y / vectors;
    }

    /// The best for HashLife. Without vectors there is no kernel for the smallest leaves.
    int leafLevelFor(const Circuit& circuit) const
    {
        const bool isSlow = circuit.kind == Circuit::Table && !hasQuickLookup;
        return isSlow && circuit.layers == 1 && tileLanes > 1 ? tableLeafLevel : usualLeafLevel;
    }
};

/// The kernels for this CPU's best instruction set, or for the one that LIFECHAIN_SIMD names.
Kernels bestKernels();

} // namespace lifechain::kernel
