#pragma once

#include "core/engines/tiles/TileMap.h"

#include <span>

namespace lifechain {

/// The tiles that are awake: for each phase, those to visit in the pass that reads it.
///
/// Each shard has queues of its own, and during a pass its thread writes only to its own tiles. It
/// wakes another shard's tile by mail, which that shard opens when the next pass begins, and leaves
/// absent tiles to be added once the threads are done.
class TileQueues
{
public:
    using Tile = kernel::Tile;

    TileQueues(TileMap& tiles, int shards);

    /// The number of tiles queued for `phase`. Some that were woken by mail count twice.
    std::size_t awake(int phase) const;

    /// Call before a multithreaded pass. It redraws the shards once their unequal queues have wasted more
    /// time than redrawing takes.
    void keepBalanced(int phase);

    /// Visits a shard's queue with batches like `batch`, until it is empty or `stop` is requested.
    /// Different shards may do this at once.
    void visit(int shard, kernel::TileBatch batch, const kernel::Kernels& kernels,
               const std::stop_token& stop);
    /// Adds and wakes the absent tiles that will read what visits wrote to `phase`. False if the
    /// room ran out first; it can then be called again.
    bool addReaders(int phase);

    /// Call after changing `cells` of this tile's `phase` outside a visit. It wakes the tiles that read them,
    /// which may add up to three tiles, and queues the visit that would have written them.
    void wakeAround(Tile& tile, int phase, const BitPlane& cells);
    /// Marks as queued the tiles that are only in the mail, so that a sweep spares them.
    void openAllMail();
    void clear();

private:
    struct Queue {
        /// Longer than the part in use, so that a tile can be appended without a branch.
        std::vector<Tile*> slots;
        std::size_t begin = 0;
        std::size_t end = 0;

        void reserveMore(std::size_t count);
    };

    /// Some of a tile's links, a bit for each.
    struct Links {
        Tile* tile;
        unsigned links;
    };

    struct alignas(64) Mail {
        std::vector<Tile*> tiles;
    };

    struct Shard {
        /// Stands in for remote tiles in code that must not branch. It is always queued.
        Tile decoy{.queued = {true, true}};
        std::array<Queue, 2> queues;
        /// Outgoing mail, indexed by phase and by destination shard.
        std::array<std::vector<Mail>, 2> sent;
        std::vector<Links> toAbsent;
    };

    void wake(Tile& tile, int phase);
    void openMail(int shard, int phase);
    static void finishVisits(Shard& shard, int phase, std::span<const std::uint8_t> changes);
    static void wakeRemote(Shard& shard, Tile& tile, int phase, unsigned links);

    TileMap& m_tiles;
    std::vector<Shard> m_shards;
    /// Visits for which the other threads have waited on the busiest, since the shards were cut.
    std::size_t m_waitedVisits = 0;
};

} // namespace lifechain
