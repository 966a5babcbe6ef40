#pragma once

#include "core/engines/kernel/Kernels.h"
#include "core/pattern/Quadtree.h"

#include <boost/unordered/unordered_flat_map.hpp>

#include <memory>
#include <span>

namespace lifechain {

/// The tiles of a plane: finds them by place, links each to its neighbours, keeps the two queues of
/// those that are awake, and frees the empty ones. An absent tile is empty and asleep.
class TileMap
{
public:
    using Tile = kernel::Tile;

    /// A tile, and its share of the index and the queues while those grow.
    static constexpr std::uint64_t bytesPerTile = sizeof(Tile) + 128;

    TileMap(const kernel::Kernels& kernels, std::uint64_t memoryBytes);
    // Links point at `m_absent`.
    TileMap(const TileMap&) = delete;
    TileMap& operator=(const TileMap&) = delete;

    std::size_t size() const { return m_index.size(); }
    /// How many more tiles fit the memory limit. Callers ask before they do anything that adds one.
    std::size_t room() const { return m_mostTiles - std::min(m_mostTiles, size()); }

    /// In the order of memory, which is roughly that of the plane. `visit` must add no tile.
    template <typename Visit>
    void forEach(Visit visit) const
    {
        for (const auto& pool : m_pools) {
            for (Tile& tile : *pool) {
                if (tile.inUse)
                    visit(tile);
            }
        }
    }

    Tile* find(std::int64_t column, std::int64_t row) const;
    Tile& findOrAdd(std::int64_t column, std::int64_t row);

    /// The 28×28 cells of one phase, in the corner of a plane.
    BitPlane cells(const Tile& tile, int phase) const;
    void setCells(Tile& tile, int phase, const BitPlane& cells) const;
    static int population(const Tile& tile, int phase);

    /// The tiles to visit in the pass that reads `phase`, which is the oldest first.
    std::span<Tile* const> queue(int phase) const;
    /// Takes visited tiles from the front of the queue of `phase`, and wakes whichever tiles will
    /// read their changes. It adds up to three tiles for each.
    void finishVisits(int phase, std::span<const std::uint8_t> changes);
    /// For `cells` of this tile's `phase` that no visit wrote: wakes the tiles that read them, which
    /// adds up to three, and the visit that would have written them.
    void wakeAround(Tile& tile, int phase, const BitPlane& cells);

    /// Whether there are many more tiles than the last sweep left.
    bool needsSweep() const { return size() > m_sweepAbove; }
    /// Frees the tiles that are empty and asleep.
    void sweep();
    /// Forgets the queues and all cells but those of `phase`, and returns the tiles that are left.
    std::vector<Tile*> keepOnly(int phase);

private:
    using Pool = std::array<Tile, 256>;

    struct Queue {
        /// Longer than the part in use, so that a tile can be appended without a branch.
        std::vector<Tile*> slots;
        std::size_t begin = 0;
        std::size_t end = 0;

        void reserveMore(std::size_t count);
    };

    void wake(Tile& tile, int phase);
    /// The neighbour that reads this tile's `phase`.
    Tile& reader(Tile& tile, int phase, int link);
    void setLinksTo(const Tile& tile, Tile* target);

    /// The word that holds each row of each phase.
    std::array<std::array<std::uint8_t, kernel::tileSide>, 2> m_words{};
    std::size_t m_mostTiles;
    std::size_t m_sweepAbove = 0;

    Tile m_absent;
    boost::unordered_flat_map<std::pair<std::int64_t, std::int64_t>, Tile*> m_index;
    std::vector<std::unique_ptr<Pool>> m_pools;
    std::vector<Tile*> m_free;
    std::array<Queue, 2> m_queues;
};

} // namespace lifechain
