#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

/// The inner loops of the engines, compiled once for each instruction set. They are pure: each reads
/// one generation and writes the next somewhere else. Nothing here may include Boost, which would be
/// compiled once for each instruction set too.
namespace lifechain::kernel {

/// A B/S rule without B0, in the form in which the kernel evaluates it: see `Circuit-inl.h`.
struct Circuit {
    Circuit(unsigned birth, unsigned survival);

    bool isLife;
    /// Bit 0 is a term's coefficient for a dead cell, and bit 1 for a live one.
    std::array<std::uint8_t, 10> terms{};
};

/// Rows of cells, 64 to a word with the leftmost in bit 0. The word before each row, the word after
/// it, and the rows above and below the band are read too.
struct Band {
    const std::uint64_t* from;
    std::uint64_t* to;
    /// Words from one row to the next.
    std::ptrdiff_t stride;
    /// Words of each row to write: a multiple of `Kernels::rowLanes`, unless `narrow`.
    std::ptrdiff_t words;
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

struct alignas(64) Tile {
    /// Cell (x, y) of a phase is bit `tileBit(phase, x)` of word `Kernels::tileWord(phase, y)`.
    /// All other bits are 0.
    std::array<std::array<std::uint32_t, windowSide>, 2> phases{};
    /// By phase and `Link`. Never null: an absent neighbour is an empty tile.
    std::array<std::array<Tile*, 3>, 2> links{};

    // The rest is the engine's.
    bool inUse = false;
    std::array<bool, 2> queued{};
    /// Negative when it has to be counted again.
    mutable std::array<std::int16_t, 2> population{};
    std::int64_t column = 0;
    std::int64_t row = 0;
};

constexpr int tileBit(int phase, int x)
{
    return x + phase * (windowSide - tileSide);
}

/// Few enough that their cells and links stay in the first cache from one stage to the next.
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

struct Kernels {
    /// Highway's number for the instruction set.
    std::int64_t target;
    /// Words in a vector: 64-bit for rows, 32-bit for tiles.
    int rowLanes;
    int tileLanes;

    void (*stepBand)(const Band& band, const Circuit& circuit);
    void (*stepTiles)(const TileBatch& batch);
    std::uint64_t (*countBits)(const std::uint64_t* words, std::size_t count);

    /// Rows are dealt out to the vectors like cards, so the rows above and below a vector's are
    /// simply the vectors before and after it.
    int tileWord(int phase, int y) const
    {
        const int row = y + phase * phaseOffset;
        const int vectors = windowSide / tileLanes;
        return row % vectors * tileLanes + row / vectors;
    }
};

/// Those for the best instruction set that this CPU has.
Kernels bestKernels();

} // namespace lifechain::kernel
