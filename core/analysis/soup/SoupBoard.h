#pragma once

#include "core/analysis/objects/Shape.h"
#include "core/engines/RuleCircuits.h"
#include "core/engines/kernel/Kernels.h"
#include "core/platform/memory/ZeroedMemory.h"

#include <boost/unordered/unordered_flat_map.hpp>

namespace lifechain::analysis {

inline constexpr int soupSide = 16;
/// Cell (x, y) is bit x of row y.
using SoupRows = std::array<std::uint16_t, soupSide>;

/// Runs one small two-state soup after another on the plane.
///
/// It is the scheme of `TileEngine.h`, on the same kernel, without all that a soup does not need: threads,
/// edits, single generations, and the return of empty tiles. It never allocates, and is cleared by
/// forgetting how many tiles it has used.
class SoupBoard
{
public:
    /// Generations in two passes, after which cells lie in phase 0 again.
    static constexpr int stride = 4;

    static constexpr int frontDepth = 28;

    explicit SoupBoard(const Rule& rule);

    void load(const SoupRows& rows);
    /// By a multiple of `stride`. False if it ran out of tiles, after which it must be loaded again.
    bool advance(std::int64_t generations);

    std::int64_t generation() const { return m_generation; }
    /// Visits to tiles since it was loaded.
    std::int64_t work() const { return m_work; }
    /// What is still or blinking sleeps, and is mostly left out of these.
    std::size_t tilesAwake() const { return m_queued[0]; }
    std::int64_t populationAwake() const;
    /// The soup's corner is at (0, 0).
    void copyTo(Shape& shape) const;
    /// In no order, every cell that is within `frontDepth` of the foremost along a diagonal, counted in
    /// x + y, and perhaps some more. None if the foremost tile cannot hold just a part of one glider.
    void copyFront(Spot heading, std::vector<Spot>& cells) const;
    void erase(std::span<const Spot> cells);

private:
    using Tile = kernel::Tile;

    Tile& tile(std::size_t index) const;
    std::int64_t populationOf(const Tile& counted) const;
    void copyRow(const Tile& from, int y, std::vector<Spot>& cells) const;
    Tile& addTile(std::int64_t column, std::int64_t row);
    void addMissingLinks(Tile& from, int phase, unsigned links);
    template <int Phase>
    void pass(unsigned forcedChanges);

    kernel::Kernels m_kernels;
    RuleCircuits m_circuits;
    /// By row, its word in phase 0.
    std::array<int, kernel::tileSide> m_words{};
    /// The first tile stays empty, and stands for every absent neighbour.
    ZeroedMemory m_memory;
    std::size_t m_used = 1;
    boost::unordered_flat_map<std::int64_t, Tile*> m_places;
    /// By the phase that they will read.
    std::array<std::vector<Tile*>, 2> m_queues;
    std::array<std::size_t, 2> m_queued{};
    std::int64_t m_generation = 0;
    std::int64_t m_work = 0;
};

} // namespace lifechain::analysis
