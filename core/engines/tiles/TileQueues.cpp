#include "core/engines/tiles/TileQueues.h"

#include <bit>

namespace lifechain {

TileQueues::TileQueues(TileMap& tiles, int shards)
    : m_tiles(tiles)
    , m_shards(shards)
{
    clear();
}

void TileQueues::clear()
{
    for (Shard& shard : m_shards) {
        shard.queues = {};
        shard.sent.fill(std::vector<Mail>(m_shards.size()));
        shard.toAbsent.clear();
    }
}

void TileQueues::Queue::reserveMore(std::size_t count)
{
    if (end + count < slots.size())
        return;
    slots.erase(slots.begin(), slots.begin() + static_cast<std::ptrdiff_t>(begin));
    end -= std::exchange(begin, 0);
    slots.resize(end + end / 2 + count + 1);
}

std::size_t TileQueues::awake(int phase) const
{
    std::size_t count = 0;
    for (const Shard& shard : m_shards) {
        count += shard.queues[phase].end - shard.queues[phase].begin;
        for (const Mail& mail : shard.sent[phase])
            count += mail.tiles.size();
    }
    return count;
}

void TileQueues::wake(Tile& tile, int phase)
{
    Queue& waiting = m_shards[tile.shard].queues[phase];
    waiting.reserveMore(1);
    waiting.slots[waiting.end] = &tile;
    waiting.end += tile.queued[phase] ? 0 : 1;
    tile.queued[phase] = true;
}

void TileQueues::openMail(int shard, int phase)
{
    for (Shard& sender : m_shards) {
        std::vector<Tile*>& tiles = sender.sent[phase][shard].tiles;
        for (Tile* tile : tiles)
            wake(*tile, phase);
        tiles.clear();
    }
}

void TileQueues::openAllMail()
{
    for (int shard = 0; shard < std::ssize(m_shards); ++shard) {
        openMail(shard, 0);
        openMail(shard, 1);
    }
}

void TileQueues::keepBalanced(int phase)
{
    std::size_t most = 0;
    std::size_t total = 0;
    for (const Shard& shard : m_shards) {
        const std::size_t count = shard.queues[phase].end - shard.queues[phase].begin;
        most = std::max(most, count);
        total += count;
    }
    m_waitedVisits += most - total / m_shards.size();
    if (m_waitedVisits <= 4 * m_tiles.size())
        return;
    m_waitedVisits = 0;

    openAllMail();
    std::array<std::vector<Tile*>, 2> queued;
    for (Shard& shard : m_shards) {
        for (int each = 0; each < 2; ++each) {
            Queue& waiting = shard.queues[each];
            queued[each].insert(queued[each].end(), waiting.slots.data() + waiting.begin,
                                waiting.slots.data() + waiting.end);
            waiting.begin = waiting.end = 0;
        }
    }
    std::vector<std::int64_t> rows(queued[phase].size());
    std::ranges::transform(queued[phase], rows.begin(), &Tile::row);
    std::vector<std::int64_t> cuts;
    for (std::size_t shard = 1; shard < m_shards.size(); ++shard) {
        const auto cut = rows.begin() + static_cast<std::ptrdiff_t>(rows.size() * shard / m_shards.size());
        std::ranges::nth_element(rows, cut);
        cuts.push_back(*cut);
    }
    m_tiles.cutIntoShards(std::move(cuts));
    for (int each = 0; each < 2; ++each) {
        for (Tile* tile : queued[each]) {
            tile->queued[each] = false;
            wake(*tile, each);
        }
    }
}

void TileQueues::visit(int shard, kernel::TileBatch batch, const kernel::Kernels& kernels,
                       const std::stop_token& stop)
{
    openMail(shard, batch.phase);
    Queue& waiting = m_shards[shard].queues[batch.phase];
    std::array<std::uint8_t, kernel::tilesPerBatch> changes{};
    batch.changes = changes.data();
    for (; waiting.begin < waiting.end; waiting.begin += batch.count) {
        if (stop.stop_requested())
            return;
        batch.tiles = &waiting.slots[waiting.begin];
        batch.count = std::min(waiting.end - waiting.begin, kernel::tilesPerBatch);
        kernels.stepTiles(batch);
        finishVisits(m_shards[shard], batch.phase, std::span(changes).first(batch.count));
    }
    waiting.begin = waiting.end = 0;
}

/// Wakes the tiles that will read the changes made by the visits at the front of the queue of `phase`.
void TileQueues::finishVisits(Shard& shard, int phase, std::span<const std::uint8_t> changes)
{
    const int written = 1 - phase;
    Queue& next = shard.queues[written];
    next.reserveMore(changes.size() * (TileMap::linkCount + 1));
    Tile** const slots = next.slots.data();
    std::size_t end = next.end;

    // Which neighbours wake is unpredictable, so this code is branch-free.
    const auto wakeIf = [&](Tile* tile, bool wanted) {
        const bool queued = tile->queued[written];
        slots[end] = tile;
        end += static_cast<std::size_t>(wanted & !queued);
        tile->queued[written] = wanted | queued;
    };
    std::array<Links, kernel::tilesPerBatch> remote;
    std::size_t remoteCount = 0;
    Tile* const* tiles = &shard.queues[phase].slots[shard.queues[phase].begin];
    for (const unsigned change : changes) {
        Tile* const tile = *tiles++;
        const unsigned remoteLinks = tile->remoteLinks[phase];
        remote[remoteCount] = {tile, change & remoteLinks};
        remoteCount += (change & remoteLinks) != 0 ? 1 : 0;
        tile->queued[phase] = false;
        tile->population[written] = -1;
        wakeIf(tile, (change & kernel::anyChange) != 0);
        for (int link = 0; link < TileMap::linkCount; ++link) {
            const std::array choices{tile->links[phase][link], &shard.decoy};
            wakeIf(choices[(remoteLinks >> link) & 1U], ((change >> link) & 1U) != 0);
        }
    }
    next.end = end;
    for (const auto& [tile, links] : std::span(remote).first(remoteCount))
        wakeRemote(shard, *tile, phase, links);
}

void TileQueues::wakeRemote(Shard& shard, Tile& tile, int phase, unsigned links)
{
    for (; links != 0; links &= links - 1) {
        const int link = std::countr_zero(links);
        if (const int owner = tile.linkShards[phase][link]; owner == TileMap::noShard)
            shard.toAbsent.push_back({&tile, 1U << link});
        else
            shard.sent[1 - phase][owner].tiles.push_back(tile.links[phase][link]);
    }
}

bool TileQueues::addReaders(int phase)
{
    for (Shard& shard : m_shards) {
        for (; !shard.toAbsent.empty(); shard.toAbsent.pop_back()) {
            if (m_tiles.room() == 0)
                return false;
            const auto [tile, links] = shard.toAbsent.back();
            wake(m_tiles.reader(*tile, phase, std::countr_zero(links)), phase);
        }
    }
    return true;
}

void TileQueues::wakeAround(Tile& tile, int phase, const BitPlane& cells)
{
    constexpr int overlap = kernel::windowSide - kernel::tileSide;
    const int edge = phase == 0 ? 0 : kernel::tileSide - overlap;
    const std::uint32_t edgeColumns = ((1U << overlap) - 1) << edge;
    std::uint32_t inAnyRow = 0;
    std::uint32_t inEdgeRows = 0;
    for (const std::uint32_t row : cells)
        inAnyRow |= row;
    for (int y = edge; y < edge + overlap; ++y)
        inEdgeRows |= cells[y];

    wake(tile, 0);
    wake(tile, 1);
    if ((inAnyRow & edgeColumns) != 0)
        wake(m_tiles.reader(tile, phase, kernel::Beside), phase);
    if (inEdgeRows != 0)
        wake(m_tiles.reader(tile, phase, kernel::Vertical), phase);
    if ((inEdgeRows & edgeColumns) != 0)
        wake(m_tiles.reader(tile, phase, kernel::Diagonal), phase);
}

} // namespace lifechain
