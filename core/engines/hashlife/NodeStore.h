#pragma once

#include "core/engines/hashlife/IndexTable.h"
#include "core/engines/kernel/Kernels.h"

#include <cstring>
#include <stop_token>

namespace lifechain::hashlife {

/// A square of cells: a leaf of 32×32, or a node of four smaller squares. Equal squares have equal
/// ids, and 0 is an empty square of any size.
using Id = std::uint32_t;
/// North-west, north-east, south-west, south-east.
using Quad = std::array<Id, 4>;

inline constexpr int leafLevel = 5;
inline constexpr Id leafFlag = Id{1} << 31;
/// Marks the leaves of an odd generation under a rule that alternates, which keeps the nodes above
/// them, and so their results, apart from those of even generations.
inline constexpr Id oddFlag = Id{1} << 30;
inline constexpr Id unknown = ~Id{0};

struct Node {
    Quad children;
    /// Cached results: the central half some generations later, or `unknown`. See `Stepper.h`.
    Id full = unknown;
    Id partial = unknown;
};

/// Thrown to leave the recursion. The store stays consistent, and keeps the results found so far.
enum class Interruption { Stopped, TimeUp, Full };

/// Every square that a HashLife run has met, each held once, within a memory limit.
class NodeStore
{
public:
    /// Throws `std::bad_alloc`. Its address space is taken at once, and memory as it is used.
    NodeStore(int layers, std::uint64_t mostBytes);

    /// Sets the token on which adding a square may throw `Interruption::Stopped`. After such a throw, call
    /// this again before using the store.
    void begin(std::stop_token stop);
    void checkForStop() const
    {
        if (m_stop.stop_requested())
            throw Interruption::Stopped;
    }
    /// Adding a square throws `Interruption::Full` past this limit, or past the constructor's.
    void limitTo(std::uint64_t bytes);

    std::uint64_t bytes() const;
    std::size_t nodeCount() const { return m_nodes.count; }
    std::size_t leafCount() const { return m_leaves.count; }

    Node& node(Id id) const { return m_nodes.memory.as<Node>()[id]; }
    static Id leafIndex(Id id) { return id & (oddFlag - 1); }
    const std::uint32_t* leaf(Id id) const
    {
        return m_leaves.memory.as<std::uint32_t>() + leafIndex(id) * m_leafWords;
    }

    /// The children of the central half of the square that has these children, which are nodes.
    Quad centreOf(const Quad& quad) const
    {
        return {node(quad[0]).children[3], node(quad[1]).children[2], node(quad[2]).children[1],
                node(quad[3]).children[0]};
    }

    /// The id of the leaf with these words, with `flags` set unless the leaf is empty.
    Id leafOf(const std::uint32_t* words, Id flags);

    Id join(const Quad& children)
    {
        reserveNodes(1);
        return findOrAdd(children, hashOf(children));
    }

    /// Joins several quads at once, so that their cache misses overlap.
    template <std::size_t Count>
    std::array<Id, Count> joinAll(const std::array<Quad, Count>& quads)
    {
        reserveNodes(Count);
        std::array<std::uint64_t, Count> hashes;
        for (std::size_t index = 0; index < Count; ++index) {
            hashes[index] = hashOf(quads[index]);
            m_nodes.table.prefetch(hashes[index]);
        }
        for (const std::uint64_t hash : hashes)
            hwy::Prefetch(&node(m_nodes.table.guess(hash)));
        std::array<Id, Count> ids;
        for (std::size_t index = 0; index < Count; ++index)
            ids[index] = findOrAdd(quads[index], hashes[index]);
        return ids;
    }

private:
    /// Storage for either the nodes or the leaves.
    struct Pool {
        Pool(std::size_t bytesEach, std::uint64_t mostBytes, std::size_t mostItems);

        std::size_t itemBytes;
        std::size_t most;
        ZeroedMemory memory;
        IndexTable table;
        /// The empty square is always there.
        std::size_t count = 1;
        /// How many items may be held before `makeRoom` must be called again.
        std::size_t allowed = 0;
        /// While the table is being enlarged, how many items have been rehashed so far.
        std::size_t indexed = 0;
        bool indexing = true;
    };

    static std::uint64_t mixed(std::uint64_t first, std::uint64_t second)
    {
        const auto product = static_cast<__uint128_t>(first) * second;
        return static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64);
    }

    static std::uint64_t hashOf(const Quad& children)
    {
        const std::uint64_t hash =
            mixed((children[0] | std::uint64_t{children[1]} << 32) ^ 0x9e37'79b9'7f4a'7c15,
                  (children[2] | std::uint64_t{children[3]} << 32) ^ 0xc2b2'ae3d'27d4'eb4f);
        // Nodes that are made together are looked up together, so the first bucket to try follows the
        // newest child, and is often in the cache. Leaves have too many parents for that.
        const Id newest = std::max(std::max(children[0], children[1]), std::max(children[2], children[3]));
        const std::uint64_t spread = (newest & leafFlag) != 0 ? ~Id{0} : 15;
        return (hash & (spread << 32 | 0xffff'ffff)) + (std::uint64_t{newest / 2} << 32);
    }

    std::uint64_t hashOfLeaf(const std::uint32_t* words) const;

    void reserveNodes(std::size_t count)
    {
        if (m_nodes.count + count > m_nodes.allowed) [[unlikely]]
            makeRoom(m_nodes);
    }

    Id findOrAdd(const Quad& children, std::uint64_t hash)
    {
        return m_nodes.table.findOrAdd(
            hash, [&](Id id) { return std::memcmp(&node(id).children, &children, sizeof(Quad)) == 0; },
            [&] {
                const auto id = static_cast<Id>(m_nodes.count++);
                node(id) = {children};
                return id;
            });
    }

    void makeRoom(Pool& pool);
    void finishIndexing(Pool& pool);

    std::size_t m_leafWords;
    std::uint64_t m_mostBytes;
    Pool m_nodes;
    Pool m_leaves;
    std::stop_token m_stop;
};

} // namespace lifechain::hashlife
