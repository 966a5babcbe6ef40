#include "core/engines/hashlife/NodeStore.h"

#include <algorithm>

namespace lifechain::hashlife {
namespace {

/// More items than any one call adds.
constexpr std::size_t leastRoom = 16;

} // namespace

NodeStore::Pool::Pool(std::size_t bytesEach, std::uint64_t mostBytes, std::size_t mostItems)
    : itemBytes(bytesEach)
    , most(std::clamp<std::uint64_t>(mostBytes / bytesEach, 1, mostItems))
    , memory(most * bytesEach)
    , table(8)
{
}

NodeStore::NodeStore(int layers, std::uint64_t mostBytes)
    : m_leafWords(std::size_t{kernel::leafSide} * layers)
    , m_mostBytes(mostBytes)
    , m_nodes(sizeof(Node), mostBytes, leafFlag)
    , m_leaves(m_leafWords * sizeof(std::uint32_t), mostBytes, oddFlag - 1)
{
    begin({});
}

void NodeStore::begin(std::stop_token stop)
{
    m_stop = std::move(stop);
    finishIndexing(m_nodes);
    finishIndexing(m_leaves);
}

void NodeStore::limitTo(std::uint64_t bytes)
{
    m_mostBytes = bytes;
    m_nodes.allowed = m_leaves.allowed = 0;
}

std::uint64_t NodeStore::bytes() const
{
    std::uint64_t total = 0;
    for (const Pool* pool : {&m_nodes, &m_leaves})
        total += std::max(pool->count, pool->allowed) * pool->itemBytes + pool->table.bytes();
    return total;
}

std::uint64_t NodeStore::hashOfLeaf(const std::uint32_t* words) const
{
    // Each pair of words has keys of its own, so that moving cells changes the hash.
    std::uint64_t firstKey = 0x9e37'79b9'7f4a'7c15;
    std::uint64_t secondKey = 0xc2b2'ae3d'27d4'eb4f;
    std::uint64_t hash = 0;
    for (const std::uint32_t* end = words + m_leafWords; words != end; words += 4) {
        std::array<std::uint64_t, 2> pair{};
        std::memcpy(pair.data(), words, sizeof pair);
        hash += mixed(pair[0] ^ firstKey, pair[1] ^ secondKey);
        firstKey += 0xd6e8'feb8'6659'fd93;
        secondKey += 0xa076'1d64'78bd'642f;
    }
    return hash;
}

Id NodeStore::leafOf(const std::uint32_t* words, Id flags)
{
    if (m_leaves.count >= m_leaves.allowed) [[unlikely]]
        makeRoom(m_leaves);
    const Id index = m_leaves.table.findOrAdd(
        hashOfLeaf(words), [&](Id place) { return std::memcmp(leaf(place), words, m_leaves.itemBytes) == 0; },
        [&] {
            std::memcpy(m_leaves.memory.as<std::uint32_t>() + m_leaves.count * m_leafWords, words,
                        m_leaves.itemBytes);
            return static_cast<Id>(m_leaves.count++);
        });
    return index == 0 ? 0 : index | leafFlag | flags;
}

void NodeStore::makeRoom(Pool& pool)
{
    checkForStop();
    pool.allowed = pool.count;
    // Small tables grow faster, because rehashing them costs more than their memory is worth.
    const std::size_t smallTable = std::min<std::uint64_t>(m_mostBytes / 256, 1 << 20);
    std::size_t growth = 1;
    if (pool.count + leastRoom > pool.table.capacity())
        growth = pool.table.bytes() < smallTable ? 4 : 2;
    const std::uint64_t taken = bytes() + (growth - 1) * pool.table.bytes();
    const std::size_t room = std::min<std::uint64_t>(
        (m_mostBytes - std::min(m_mostBytes, taken)) / pool.itemBytes / 2, pool.most - pool.count);
    if (room < leastRoom)
        throw Interruption::Full;

    if (growth > 1) {
        pool.table = IndexTable(pool.table.buckets() * growth);
        pool.indexed = 0;
        pool.indexing = true;
        finishIndexing(pool);
    }
    constexpr std::size_t betweenLooks = 1 << 12;
    pool.allowed = std::min(pool.count + std::min(room, betweenLooks), pool.table.capacity());
}

void NodeStore::finishIndexing(Pool& pool)
{
    std::array<std::uint64_t, 32> hashes{};
    while (pool.indexing) {
        checkForStop();
        const std::size_t batch = std::min(hashes.size(), pool.count - pool.indexed);
        for (std::size_t index = 0; index < batch; ++index) {
            const auto id = static_cast<Id>(pool.indexed + index);
            hashes[index] = &pool == &m_nodes ? hashOf(node(id).children) : hashOfLeaf(leaf(id));
            pool.table.prefetch(hashes[index]);
        }
        for (std::size_t index = 0; index < batch; ++index)
            pool.table.findOrAdd(
                hashes[index], [](Id) { return false; }, [&] { return static_cast<Id>(pool.indexed++); });
        pool.indexing = pool.indexed < pool.count;
    }
}

} // namespace lifechain::hashlife
