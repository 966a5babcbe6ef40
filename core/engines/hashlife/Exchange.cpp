#include "core/engines/hashlife/Exchange.h"

namespace lifechain::hashlife {
namespace {

/// So many trees take too little memory to be worth forgetting.
constexpr std::size_t fewTrees = 1 << 14;

class Importer
{
public:
    Importer(const EngineSetup& setup, NodeStore& store, Exporter* exporter, Id flags)
        : m_leaves(setup)
        , m_store(store)
        , m_exporter(exporter)
        , m_flags(flags)
    {
    }

    Id idOf(const QuadPtr& node)
    {
        if (!node)
            return 0;
        if (node.use_count() == 1)
            return add(node);
        if (const auto found = m_shared.find(node.get()); found != m_shared.end())
            return found->second;
        const Id id = add(node);
        m_shared.emplace(node.get(), id);
        return id;
    }

private:
    Id add(const QuadPtr& node)
    {
        const Id id = convert(*node);
        if (m_exporter && id != unknown)
            m_exporter->remember(id, node);
        return id;
    }

    Id convert(const QuadNode& node)
    {
        if (node.isLeaf())
            return m_leaves.squareOf(m_store, node.block(), m_flags);
        for (const QuadPtr& child : node.quadrants())
            hwy::Prefetch(child.get());
        Quad children{};
        for (std::size_t index = 0; index < 4; ++index) {
            children[index] = idOf(node.quadrants()[index]);
            if (children[index] == unknown)
                return unknown;
        }
        m_store.checkForStop();
        return m_store.join(children);
    }

    BlockLeaves m_leaves;
    NodeStore& m_store;
    Exporter* m_exporter;
    Id m_flags;
    boost::unordered_flat_map<const QuadNode*, Id> m_shared;
};

} // namespace

Id importTree(const EngineSetup& setup, NodeStore& store, Exporter& exporter, const QuadPtr& root, Id flags)
{
    // Cells that are held as bits are converted so quickly that keeping the tree would only waste memory.
    return Importer(setup, store, setup.stateStep() ? &exporter : nullptr, flags).idOf(root);
}

BlockCount countBlocks(const NodeStore& store, Id root, int level)
{
    const ZeroedMemory memory(store.nodeCount() * sizeof(float), ZeroedMemory::Use::Sparse);
    auto* const counts = memory.as<float>();
    double nodes = 0;
    const auto count = [&](const auto& self, Id id, int at) -> float {
        if (id == 0 || (id & leafFlag) != 0)
            return id == 0 ? 0 : 1;
        if (counts[id] != 0)
            return counts[id];
        ++nodes;
        if (at == blockLevel)
            return counts[id] = 1;
        for (const Id child : store.node(id).children)
            counts[id] += self(self, child, at - 1);
        return counts[id];
    };
    const double all = std::min(count(count, root, level), std::numeric_limits<float>::max());
    return {all, nodes};
}

Exporter::Exporter(const EngineSetup& setup, const NodeStore& store)
    : m_leaves(setup)
    , m_store(store)
{
}

void Exporter::forget()
{
    m_trees = {};
    m_placeOfNode = {};
    m_placeOfLeaf = {};
    m_placeOfPair = {};
}

void Exporter::startAfresh()
{
    m_placeOfNode = ZeroedMemory(m_store.mostNodes() * sizeof(Place), ZeroedMemory::Use::Sparse);
    m_placeOfLeaf = ZeroedMemory(m_store.mostLeaves() * sizeof(Place), ZeroedMemory::Use::Sparse);
    m_trees.emplace_back();
}

void Exporter::remember(Id square, const QuadPtr& tree)
{
    if (m_trees.empty())
        startAfresh();
    if (Place& place = placeOf(0, square); place == 0 && m_trees.size() < 4 * fewTrees) {
        m_trees.push_back(tree);
        place = static_cast<Place>(m_trees.size() - 1);
        m_forgetAbove = std::max(m_forgetAbove, 3 * m_trees.size() + fewTrees);
    }
}

QuadPtr Exporter::treeOf(LayerIds root, int level)
{
    if (m_trees.size() > m_forgetAbove)
        forget();
    const bool afresh = m_trees.empty();
    if (afresh)
        startAfresh();
    const Place place = convert(root, level);
    if (afresh)
        m_forgetAbove = 3 * m_trees.size() + fewTrees;
    return m_trees[place];
}

Exporter::Place& Exporter::placeOf(Id low, Id high)
{
    if (low != 0)
        return m_placeOfPair[std::uint64_t{low} << 32 | high];
    return ((high & leafFlag) != 0 ? m_placeOfLeaf : m_placeOfNode).as<Place>()[indexOf(high)];
}

Exporter::Place Exporter::convert(LayerIds layers, int level)
{
    // The order of the layers makes no difference to the cells.
    const auto [low, high] = std::minmax(layers[0], layers[1]);
    if (high == 0)
        return 0;
    if (const Place known = placeOf(low, high); known != 0)
        return known;
    if (level == blockLevel) {
        m_trees.push_back(leafOf(high, low));
    } else {
        const Quad& children = m_store.node(high).children;
        for (const Id child : children)
            m_store.prefetch(child);
        Quadrants quadrants;
        for (std::size_t index = 0; index < 4; ++index) {
            const Place place = convert({m_store.node(low).children[index], children[index]}, level - 1);
            quadrants[index] = m_trees[place];
        }
        m_trees.push_back(makeBranch(std::move(quadrants)));
    }
    return placeOf(low, high) = static_cast<Place>(m_trees.size() - 1);
}

/// Not inlined, so that its buffers are not in every frame of a deep tree.
[[gnu::noinline]] QuadPtr Exporter::leafOf(Id square, Id overlay) const
{
    return makeLeaf(m_leaves.blockOf(m_store, square, overlay));
}

} // namespace lifechain::hashlife
