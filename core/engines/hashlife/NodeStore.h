#pragma once

#include "core/engines/Workers.h"
#include "core/engines/hashlife/IndexTable.h"
#include "core/engines/hashlife/Node.h"
#include "core/engines/kernel/Kernels.h"

#include <span>
#include <stop_token>

namespace lifechain::hashlife {

/// Every square that a HashLife run has met, each held once, within a memory limit.
///
/// Many threads may add squares at once, each through a `Context` of its own, into room that was reserved
/// beforehand. All else is for one thread, at a safepoint: a moment when no other is using the store.
class NodeStore
{
public:
    /// One thread's access to the store.
    struct alignas(128) Context {
        /// Places that only this thread will fill. Until then they read as empty squares.
        struct Places {
            std::size_t next = 0;
            std::size_t end = 0;
        };

        bool isShared = true;
        Places nodes;
        Places leaves;
    };

    /// The most squares for one call of `joinAll` or `leavesOf`.
    static constexpr std::size_t mostAtOnce = 288;

    /// Throws `std::bad_alloc`. Its address space is taken at
    /// once, and memory as it is used.
    NodeStore(LeafShape leaves, std::uint64_t mostBytes, Workers& workers);

    /// Sets the token on which `reserve` may throw `Interruption::Stopped`. After such a throw, call
    /// this again before using the store.
    void begin(std::stop_token stop);
    void checkForStop() const
    {
        if (m_stop.stop_requested())
            throw Interruption::Stopped;
    }
    /// `reserve` throws `Interruption::Full` past this limit, or past the constructor's.
    void limitTo(std::uint64_t bytes);
    void reserve(std::size_t nodes, std::size_t leaves)
    {
        if (m_nodes.count + nodes > m_nodes.allowed) [[unlikely]]
            makeRoom(m_nodes, nodes);
        if (m_leaves.count + leaves > m_leaves.allowed) [[unlikely]]
            makeRoom(m_leaves, leaves);
    }

    /// Calls `work(context, first, end)` for slices of the numbers below `items`. If there are
    /// `worthSharing` or more, all threads take part. `work` may add the squares that are reserved.
    template <typename Work>
    void forSlices(std::size_t items, std::size_t slice, std::size_t worthSharing, Work work)
    {
        if (items >= worthSharing && m_contexts.size() > 1) {
            m_workers->deal(items, slice, [&](int thread, std::size_t first, std::size_t end) {
                work(m_contexts[thread], first, end);
            });
            return;
        }
        for (std::size_t first = 0; first < items; first += slice)
            work(m_alone, first, std::min(items, first + slice));
    }

    int leafLevel() const { return m_leafLevel; }
    std::size_t leafWords() const { return m_leafWords; }
    std::uint64_t bytes() const;
    std::size_t nodeCount() const { return m_nodes.count; }
    std::size_t mostNodes() const { return m_nodes.most; }
    std::size_t leafCount() const { return m_leaves.count; }
    std::size_t mostLeaves() const { return m_leaves.most; }
    std::size_t threads() const { return m_contexts.size(); }

    Node& node(Id id) const { return m_nodes.memory.as<Node>()[indexOf(id)]; }
    const std::uint32_t* leaf(Id id) const
    {
        return m_leaves.memory.as<std::uint32_t>() + indexOf(id) * m_leafWords;
    }

    void prefetch(Id id) const
    {
        if ((id & leafFlag) != 0)
            prefetchLeaf(id);
        else
            hwy::Prefetch(&node(id));
    }

    void prefetchLeaf(Id id) const
    {
        hwy::Prefetch(leaf(id));
        hwy::Prefetch(leaf(id) + std::min(m_leafWords, wordsOfLargeLeaf) - 1);
    }

    /// The children of the central half of the square that has these children, which are nodes.
    Quad centreOf(const Quad& quad) const
    {
        return {node(quad[0]).children[3], node(quad[1]).children[2], node(quad[2]).children[1],
                node(quad[3]).children[0]};
    }

    /// These find or add many squares at once, so that their cache misses overlap. `words` holds the leaves
    /// one after another, and any that is not empty gets `flags`.
    void joinAll(Context& context, std::span<const Quad> quads, Id* ids);
    void leavesOf(Context& context, const std::uint32_t* words, Id flags, std::span<Id> ids);

    /// These reserve their own room, so they need a safepoint.
    Id join(const Quad& children);
    Id leafOf(const std::uint32_t* words, Id flags);
    /// For use at a safepoint.
    Context& alone() { return m_alone; }

private:
    /// Two cache lines.
    static constexpr std::size_t wordsOfLargeLeaf = 32;

    /// Storage for either the nodes or the leaves.
    struct Pool {
        Pool(std::size_t bytesEach, std::uint64_t mostBytes);
        template <bool IsShared>
        Id takePlace(Context::Places& own);

        std::size_t itemBytes;
        std::size_t most;
        ZeroedMemory memory;
        IndexTable table;
        /// How many items may be held before `makeRoom` must be called again.
        std::size_t allowed = 0;
        /// While the table is being enlarged, how many items have been rehashed so far.
        std::size_t indexed = 0;
        bool indexing = false;
        /// The empty square is always there, but not in the table. Threads change this, so it is kept out of
        /// the cache lines that they only read.
        alignas(128) std::size_t count = 1;
    };

    template <bool IsShared>
    void joinAllAs(Context& context, std::span<const Quad> quads, Id* ids);
    template <bool IsShared>
    void leavesOfAs(Context& context, const std::uint32_t* words, auto wordsEach, Id flags,
                    std::span<Id> ids);
    void makeRoom(Pool& pool, std::size_t items);
    void finishIndexing(Pool& pool);
    template <bool IsShared>
    void index(Pool& pool, std::size_t first, std::size_t end);

    Pool m_nodes;
    Pool m_leaves;
    Context m_alone{false};
    int m_leafLevel;
    std::size_t m_leafWords;
    std::uint64_t m_mostBytes;
    Workers* m_workers;
    std::vector<Context> m_contexts;
    std::stop_token m_stop;
};

} // namespace lifechain::hashlife
