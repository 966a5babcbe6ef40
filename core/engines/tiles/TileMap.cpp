#include "core/engines/tiles/TileMap.h"

#include <algorithm>

namespace lifechain {
namespace {

using kernel::tileSide;

constexpr int linkCount = 3;

/// Columns and rows from a tile to the neighbour that it reads in `phase`.
std::pair<int, int> linkOffset(int phase, int link)
{
    const int sign = phase == 0 ? 1 : -1;
    return {link == kernel::Vertical ? 0 : sign, link == kernel::Beside ? 0 : sign};
}

} // namespace

TileMap::TileMap(const kernel::Kernels& kernels, std::uint64_t memoryBytes)
    : m_mostTiles(memoryBytes / bytesPerTile)
{
    for (int phase = 0; phase < 2; ++phase) {
        for (int y = 0; y < tileSide; ++y)
            m_words[phase][y] = static_cast<std::uint8_t>(kernels.tileWord(phase, y));
    }
}

TileMap::Tile* TileMap::find(std::int64_t column, std::int64_t row) const
{
    const auto found = m_index.find({column, row});
    return found == m_index.end() ? nullptr : found->second;
}

TileMap::Tile& TileMap::findOrAdd(std::int64_t column, std::int64_t row)
{
    if (Tile* found = find(column, row))
        return *found;
    if (m_free.empty()) {
        Pool& pool = *m_pools.emplace_back(std::make_unique<Pool>());
        for (std::size_t index = pool.size(); index > 0; --index)
            m_free.push_back(&pool[index - 1]);
    }
    Tile& tile = *m_free.back();
    m_index.emplace(std::pair(column, row), &tile);
    m_free.pop_back();

    tile.inUse = true;
    tile.column = column;
    tile.row = row;
    for (int phase = 0; phase < 2; ++phase) {
        for (int link = 0; link < linkCount; ++link) {
            const auto [dx, dy] = linkOffset(phase, link);
            Tile* neighbour = find(column + dx, row + dy);
            tile.links[phase][link] = neighbour ? neighbour : &m_absent;
        }
    }
    setLinksTo(tile, &tile);
    return tile;
}

void TileMap::setLinksTo(const Tile& tile, Tile* target)
{
    for (int phase = 0; phase < 2; ++phase) {
        for (int link = 0; link < linkCount; ++link)
            tile.links[phase][link]->links[1 - phase][link] = target;
    }
}

BitPlane TileMap::cells(const Tile& tile, int phase) const
{
    BitPlane rows{};
    for (int y = 0; y < tileSide; ++y)
        rows[y] = tile.phases[phase][m_words[phase][y]] >> kernel::tileBit(phase, 0);
    return rows;
}

void TileMap::setCells(Tile& tile, int phase, const BitPlane& cells) const
{
    for (int y = 0; y < tileSide; ++y)
        tile.phases[phase][m_words[phase][y]] = cells[y] << kernel::tileBit(phase, 0);
    tile.population[phase] = -1;
}

int TileMap::population(const Tile& tile, int phase)
{
    if (tile.population[phase] < 0)
        tile.population[phase] = static_cast<std::int16_t>(countBits(tile.phases[phase]));
    return tile.population[phase];
}

void TileMap::Queue::reserveMore(std::size_t count)
{
    if (end + count < slots.size())
        return;
    slots.erase(slots.begin(), slots.begin() + static_cast<std::ptrdiff_t>(begin));
    end -= std::exchange(begin, 0);
    slots.resize(end + end / 2 + count + 1);
}

std::span<TileMap::Tile* const> TileMap::queue(int phase) const
{
    const Queue& waiting = m_queues[phase];
    return std::span(waiting.slots).subspan(waiting.begin, waiting.end - waiting.begin);
}

void TileMap::wake(Tile& tile, int phase)
{
    if (tile.queued[phase])
        return;
    Queue& waiting = m_queues[phase];
    waiting.reserveMore(1);
    waiting.slots[waiting.end++] = &tile;
    tile.queued[phase] = true;
}

TileMap::Tile& TileMap::reader(Tile& tile, int phase, int link)
{
    if (Tile* neighbour = tile.links[1 - phase][link]; neighbour != &m_absent)
        return *neighbour;
    const auto [dx, dy] = linkOffset(1 - phase, link);
    return findOrAdd(tile.column + dx, tile.row + dy);
}

void TileMap::finishVisits(int phase, std::span<const std::uint8_t> changes)
{
    const int written = 1 - phase;
    Queue& visited = m_queues[phase];
    Queue& next = m_queues[written];
    next.reserveMore(changes.size() * (linkCount + 1));
    Tile** const slots = next.slots.data();
    std::size_t end = next.end;

    // Which neighbours wake is as good as random, so none of this branches on it.
    const auto wakeIf = [&](Tile* tile, bool wanted) {
        const bool queued = tile->queued[written];
        slots[end] = tile;
        end += static_cast<std::size_t>(wanted & !queued);
        tile->queued[written] = wanted | queued;
    };
    Tile* const* tiles = visited.slots.data() + visited.begin;
    for (const unsigned change : changes) {
        Tile* const tile = *tiles++;
        unsigned absent = 0;
        for (int link = 0; link < linkCount; ++link)
            absent |= static_cast<unsigned>(tile->links[phase][link] == &m_absent) << link;
        if ((change & absent) != 0) [[unlikely]] {
            // Adding can throw, and the queue must then list every tile that is marked as queued.
            next.end = end;
            visited.begin = tiles - 1 - visited.slots.data();
            for (int link = 0; link < linkCount; ++link) {
                if (((change >> link) & 1U) != 0)
                    reader(*tile, written, link);
            }
        }
        tile->queued[phase] = false;
        tile->population[written] = -1;
        wakeIf(tile, (change & kernel::anyChange) != 0);
        for (int link = 0; link < linkCount; ++link)
            wakeIf(tile->links[phase][link], ((change >> link) & 1U) != 0);
    }
    next.end = end;
    visited.begin = tiles - visited.slots.data();
    if (visited.begin == visited.end)
        visited.begin = visited.end = 0;
}

void TileMap::wakeAround(Tile& tile, int phase, const BitPlane& cells)
{
    constexpr int overlap = kernel::windowSide - tileSide;
    const int edge = phase == 0 ? 0 : tileSide - overlap;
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
        wake(reader(tile, phase, kernel::Beside), phase);
    if (inEdgeRows != 0)
        wake(reader(tile, phase, kernel::Vertical), phase);
    if ((inEdgeRows & edgeColumns) != 0)
        wake(reader(tile, phase, kernel::Diagonal), phase);
}

void TileMap::sweep()
{
    forEach([this](Tile& tile) {
        if (tile.queued[0] || tile.queued[1] || population(tile, 0) != 0 || population(tile, 1) != 0)
            return;
        m_free.push_back(&tile);
        m_index.erase({tile.column, tile.row});
        setLinksTo(tile, &m_absent);
        tile.inUse = false;
    });
    // A sweep reads every pool, so it waits for growth in proportion to them.
    m_sweepAbove = size() + (size() + m_free.size()) / 4;
}

std::vector<TileMap::Tile*> TileMap::keepOnly(int phase)
{
    m_queues = {};
    forEach([phase](Tile& tile) {
        tile.phases[1 - phase] = {};
        tile.population[1 - phase] = 0;
        tile.queued = {};
    });
    sweep();
    std::vector<Tile*> kept;
    kept.reserve(size());
    forEach([&kept](Tile& tile) { kept.push_back(&tile); });
    return kept;
}

} // namespace lifechain
