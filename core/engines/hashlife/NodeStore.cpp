#include "core/engines/hashlife/NodeStore.h"

#include <algorithm>
#include <cstring>

namespace lifechain::hashlife {
namespace {

/// How many places a thread takes from a pool at a time.
constexpr std::size_t placesAtATime = 256;
/// Below this limit, the places that threads hold would be a noticeable part of the store.
constexpr std::uint64_t leastBytesForEachThread = 1 << 20;

std::uint64_t mixed(std::uint64_t first, std::uint64_t second)
{
    const auto product = static_cast<__uint128_t>(first) * second;
    return static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64);
}

std::array<std::uint64_t, 2> halvesOf(const Id* fourWords)
{
    std::array<std::uint64_t, 2> halves{};
    std::memcpy(halves.data(), fourWords, sizeof halves);
    return halves;
}

/// Every bit depends on every child. A hash that keeps related nodes together saves cache misses on some
/// patterns, but fills whole stretches of the table on others.
std::uint64_t hashOf(const Quad& children)
{
    const auto [north, south] = halvesOf(children.data());
    return mixed(mixed(north ^ 0x9e37'79b9'7f4a'7c15, south ^ 0xc2b2'ae3d'27d4'eb4f), 0xd6e8'feb8'6659'fd93);
}

bool isEmpty(const Quad& children)
{
    const auto [north, south] = halvesOf(children.data());
    return (north | south) == 0;
}

bool isSame(const Quad& one, const Quad& other)
{
    const auto [north, south] = halvesOf(one.data());
    const auto [otherNorth, otherSouth] = halvesOf(other.data());
    return ((north ^ otherNorth) | (south ^ otherSouth)) == 0;
}

/// 0 for an empty leaf, and for no other.
std::uint64_t hashOfLeaf(const std::uint32_t* words, std::size_t count)
{
    // Each pair of words has keys of its own, so that moving cells changes the hash.
    std::uint64_t firstKey = 0x9e37'79b9'7f4a'7c15;
    std::uint64_t secondKey = 0xc2b2'ae3d'27d4'eb4f;
    std::uint64_t hash = 0;
    std::uint64_t any = 0;
    for (const std::uint32_t* end = words + count; words != end; words += 4) {
        const auto [first, second] = halvesOf(words);
        hash += mixed(first ^ firstKey, second ^ secondKey);
        any |= first | second;
        firstKey += 0xd6e8'feb8'6659'fd93;
        secondKey += 0xa076'1d64'78bd'642f;
    }
    return any == 0 ? 0 : mixed(hash, firstKey) | 1U << 8;
}

/// Small tables grow faster, because rehashing them costs more than their memory is worth.
std::size_t grown(std::size_t buckets, std::uint64_t mostBytes)
{
    const std::size_t bytes = IndexTable::bytesOf(buckets);
    if (bytes < std::min<std::uint64_t>(mostBytes / 256, 4 << 20))
        return 4 * buckets;
    return bytes < 32 << 20 ? 2 * buckets : buckets / 4 * 6;
}

} // namespace

NodeStore::Pool::Pool(std::size_t bytesEach, std::uint64_t mostBytes)
    : itemBytes(bytesEach)
    , most(std::clamp<std::uint64_t>(mostBytes / bytesEach, 1, indexOf(underWay)))
    , memory(most * bytesEach)
    , table(8)
{
}

template <bool IsShared>
Id NodeStore::Pool::takePlace(Context::Places& own)
{
    if constexpr (!IsShared)
        return static_cast<Id>(count++);
    if (own.next == own.end) {
        own.next = std::atomic_ref(count).fetch_add(placesAtATime, std::memory_order_relaxed);
        own.end = own.next + placesAtATime;
    }
    return static_cast<Id>(own.next++);
}

NodeStore::NodeStore(LeafShape leaves, std::uint64_t mostBytes, Workers& workers)
    : m_nodes(sizeof(Node), mostBytes)
    , m_leaves(sizeof(std::uint32_t) * leaves.words, mostBytes)
    , m_leafLevel(leaves.level)
    , m_leafWords(leaves.words)
    , m_mostBytes(mostBytes)
    , m_workers(&workers)
    , m_contexts(mostBytes / workers.count() / (1 + (leaves.words - 1) / wordsOfLargeLeaf) >=
                         leastBytesForEachThread
                     ? workers.count()
                     : 1)
{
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
        total += std::max(pool->count, pool->allowed) * pool->itemBytes +
                 IndexTable::bytesOf(pool->table.buckets());
    return total;
}

void NodeStore::joinAll(Context& context, std::span<const Quad> quads, Id* ids)
{
    context.isShared ? joinAllAs<true>(context, quads, ids) : joinAllAs<false>(context, quads, ids);
}

template <bool IsShared>
void NodeStore::joinAllAs(Context& context, std::span<const Quad> quads, Id* ids)
{
    IndexTable& table = m_nodes.table;
    Node* const nodes = m_nodes.memory.as<Node>();
    std::array<std::uint16_t, mostAtOnce + 1> occupied;
    std::size_t count = 0;
    for (std::size_t at = 0; at < quads.size(); ++at) {
        ids[at] = 0;
        occupied[count] = static_cast<std::uint16_t>(at);
        count += isEmpty(quads[at]) ? 0 : 1;
    }
    std::array<std::uint64_t, mostAtOnce> hashes;
    for (std::size_t at = 0; at < count; ++at) {
        hashes[at] = hashOf(quads[occupied[at]]);
        table.prefetch(hashes[at]);
    }
    for (std::size_t at = 0; at < count; ++at) {
        const Node& likely = nodes[ids[occupied[at]] = table.guess(hashes[at])];
        hwy::Prefetch(&likely);
        hwy::Prefetch(&likely.partial);
    }
    // Whether a square is new is unpredictable, so the wrong guesses are set aside without a branch.
    std::size_t wrong = 0;
    for (std::size_t at = 0; at < count; ++at) {
        const std::uint16_t place = occupied[wrong] = occupied[at];
        hashes[wrong] = hashes[at];
        wrong += isSame(nodes[ids[place]].children, quads[place]) ? 0 : 1;
    }
    for (std::size_t at = 0; at < wrong; ++at) {
        const Quad& children = quads[occupied[at]];
        ids[occupied[at]] = table.findOrAdd<IsShared>(
            hashes[at], [&](Id id) { return isSame(nodes[id].children, children); },
            [&] {
                const Id id = m_nodes.takePlace<IsShared>(context.nodes);
                nodes[id] = {children};
                return id;
            });
    }
}

void NodeStore::leavesOf(Context& context, const std::uint32_t* words, Id flags, std::span<Id> ids)
{
    const auto find = [&](auto wordsEach) {
        context.isShared ? leavesOfAs<true>(context, words, wordsEach, flags, ids)
                         : leavesOfAs<false>(context, words, wordsEach, flags, ids);
    };
    // With their size as a constant, the smallest leaves are hashed and compared in a few instructions.
    m_leafWords == 4 ? find(std::integral_constant<std::size_t, 4>()) : find(m_leafWords);
}

template <bool IsShared>
void NodeStore::leavesOfAs(Context& context, const std::uint32_t* words, auto wordsEach, Id flags,
                           std::span<Id> ids)
{
    const std::size_t bytesEach = wordsEach * sizeof *words;
    IndexTable& table = m_leaves.table;
    std::array<std::uint64_t, mostAtOnce> hashes;
    for (std::size_t at = 0; at < ids.size(); ++at) {
        hashes[at] = hashOfLeaf(words + at * wordsEach, wordsEach);
        table.prefetch(hashes[at]);
    }
    for (std::size_t at = 0; at < ids.size(); ++at)
        prefetchLeaf(table.guess(hashes[at]));
    for (std::size_t at = 0; at < ids.size(); ++at, words += wordsEach) {
        const auto holds = [&](Id id) { return std::memcmp(leaf(id), words, bytesEach) == 0; };
        const auto add = [&] {
            const Id id = m_leaves.takePlace<IsShared>(context.leaves);
            std::memcpy(m_leaves.memory.as<std::uint32_t>() + id * wordsEach, words, bytesEach);
            return id;
        };
        ids[at] = hashes[at] == 0 ? 0 : table.findOrAdd<IsShared>(hashes[at], holds, add) | leafFlag | flags;
    }
}

Id NodeStore::join(const Quad& children)
{
    reserve(1, 0);
    Id id = 0;
    joinAllAs<false>(m_alone, {&children, 1}, &id);
    return id;
}

Id NodeStore::leafOf(const std::uint32_t* words, Id flags)
{
    reserve(0, 1);
    Id id = 0;
    leavesOf(m_alone, words, flags, {&id, 1});
    return id;
}

void NodeStore::makeRoom(Pool& pool, std::size_t items)
{
    checkForStop();
    pool.allowed = 0;
    // Each thread may take places that it does not fill yet.
    const std::size_t spare = m_contexts.size() > 1 ? m_contexts.size() * placesAtATime : 0;
    std::size_t buckets = pool.table.buckets();
    while (pool.count + items > IndexTable::capacityOf(buckets))
        buckets = grown(buckets, m_mostBytes);
    const std::uint64_t taken = bytes() + IndexTable::bytesOf(buckets - pool.table.buckets());
    const std::size_t room = std::min<std::uint64_t>(
        (m_mostBytes - std::min(m_mostBytes, taken)) / pool.itemBytes / 2, pool.most - pool.count);
    if (room < items + spare)
        throw Interruption::Full;

    if (buckets > pool.table.buckets()) {
        pool.table = IndexTable(buckets);
        pool.indexed = 1;
        pool.indexing = true;
        finishIndexing(pool);
    }
    constexpr std::size_t betweenLooks = 1 << 12;
    pool.allowed =
        std::min(pool.count + std::min(room - spare, items + betweenLooks), IndexTable::capacityOf(buckets));
}

void NodeStore::finishIndexing(Pool& pool)
{
    constexpr std::size_t betweenLooks = 1 << 17;
    constexpr std::size_t worthSharing = 1 << 14;
    while (pool.indexing) {
        checkForStop();
        const std::size_t items = std::min(betweenLooks, pool.count - pool.indexed);
        forSlices(items, mostAtOnce, worthSharing,
                  [&](const Context& context, std::size_t first, std::size_t end) {
                      context.isShared ? index<true>(pool, pool.indexed + first, pool.indexed + end)
                                       : index<false>(pool, pool.indexed + first, pool.indexed + end);
                  });
        pool.indexed += items;
        pool.indexing = pool.indexed < pool.count;
    }
}

template <bool IsShared>
void NodeStore::index(Pool& pool, std::size_t first, std::size_t end)
{
    std::array<std::pair<Id, std::uint64_t>, mostAtOnce> items;
    std::size_t count = 0;
    for (auto id = static_cast<Id>(first); id < end; ++id) {
        const bool isNode = &pool == &m_nodes;
        const std::uint64_t hash = isNode ? hashOf(node(id).children) : hashOfLeaf(leaf(id), m_leafWords);
        pool.table.prefetch(hash);
        if (isNode ? !isEmpty(node(id).children) : hash != 0)
            items[count++] = {id, hash};
    }
    for (const auto& item : std::span(items).first(count))
        pool.table.findOrAdd<IsShared>(item.second, [](Id) { return false; }, [&] { return item.first; });
}

} // namespace lifechain::hashlife
