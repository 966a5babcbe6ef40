#pragma once

#include "core/engines/hashlife/BlockLeaves.h"
#include "core/engines/streamlife/Pairs.h"

#include <boost/unordered/unordered_flat_map.hpp>

/// Converts between a store's squares and the quadtrees that the rest of the program uses. In both
/// directions, a square that occurs many times is converted once.
namespace lifechain::hashlife {

class Exporter;

/// Returns `unknown` if a cell has a state that the rule lacks. Leaves get `flags`. Throws `Interruption`.
Id importTree(const EngineSetup& setup, NodeStore& store, Exporter& exporter, const QuadPtr& root, Id flags);

/// Occupied squares of 32×32.
struct BlockCount {
    double all;
    /// How many different nodes of that size or more hold them.
    double nodes;
};

/// About how many a plain node covers.
BlockCount countBlocks(const NodeStore& store, Id root, int level);

/// Caches its trees, so that the next generation costs only the squares that are new in it.
class Exporter
{
public:
    Exporter(const EngineSetup& setup, const NodeStore& store);

    QuadPtr treeOf(LayerIds root, int level);
    /// Says which tree a square was made from, so that it need not be converted back if it stays as it is.
    void remember(Id square, const QuadPtr& tree);
    /// Call this when the store's ids change, as in a garbage collection.
    void forget();

private:
    /// An index into `m_trees`. 0 is the empty square, and also stands for one that is not converted yet.
    using Place = std::uint32_t;

    void startAfresh();
    Place convert(LayerIds layers, int level);
    Place& placeOf(Id low, Id high);
    QuadPtr leafOf(Id square, Id overlay) const;

    BlockLeaves m_leaves;
    const NodeStore& m_store;
    std::vector<QuadPtr> m_trees;
    /// Arrays by id, which beat a map because the squares of one generation have ids close together.
    ZeroedMemory m_placeOfNode;
    ZeroedMemory m_placeOfLeaf;
    boost::unordered_flat_map<std::uint64_t, Place> m_placeOfPair;
    std::size_t m_forgetAbove = 0;
};

} // namespace lifechain::hashlife
