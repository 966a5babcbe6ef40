#include "core/pattern/Trees.h"

#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>

#include <algorithm>

namespace lifechain {
namespace {

int placeInBlock(const BigInt& place)
{
    return (place & (blockSide - 1)).convert_to<int>();
}

/// Every node that an edge crosses at one level is crossed at the same place, which the low bits of
/// the edge's coordinate give. So a node and the set of edges that cross it decide what is left of it.
class TreeClipper
{
public:
    static constexpr unsigned allEdges = 15;

    /// The first and last column, and the first and last row.
    explicit TreeClipper(const Rect& keep)
        : m_edges{keep.left, keep.right() - 1, keep.top, keep.bottom() - 1}
    {
    }

    QuadPtr clip(const QuadPtr& node, unsigned crossing)
    {
        if (!node || crossing == 0)
            return node;
        if (const auto found = m_known.find({node.get(), crossing}); found != m_known.end())
            return found->second;
        QuadPtr left = node->isLeaf() ? clipLeaf(node, crossing) : clipBranch(node, crossing);
        return m_known[{node.get(), crossing}] = std::move(left);
    }

private:
    QuadPtr clipLeaf(const QuadPtr& node, unsigned crossing) const
    {
        const auto limit = [&](unsigned edge, int otherwise) {
            return (crossing >> edge & 1U) != 0 ? placeInBlock(m_edges[edge]) : otherwise;
        };
        const std::uint32_t columns =
            (~0U << limit(0, 0)) & (~0U >> (blockSide - 1 - limit(1, blockSide - 1)));
        const int top = limit(2, 0);
        const int bottom = limit(3, blockSide - 1);
        Block block = node->block();
        for (int y = 0; y < blockSide; ++y)
            block.fill(y, y >= top && y <= bottom ? ~columns : ~0U, 0);
        return block.occupied() == node->block().occupied() ? node : makeLeaf(std::move(block));
    }

    QuadPtr clipBranch(const QuadPtr& node, unsigned crossing)
    {
        Quadrants children;
        for (unsigned quadrant = 0; quadrant < 4; ++quadrant) {
            unsigned crossingChild = 0;
            bool outside = false;
            for (unsigned edge = 0; edge < 4; ++edge) {
                if ((crossing >> edge & 1U) == 0)
                    continue;
                const bool inFarHalf = (quadrant >> (edge / 2) & 1U) != 0;
                if (inFarHalf == bit_test(m_edges[edge], node->level - 1))
                    crossingChild |= 1U << edge;
                else if (inFarHalf == (edge % 2 == 1))
                    outside = true;
            }
            if (!outside)
                children[quadrant] = clip(node->quadrants()[quadrant], crossingChild);
        }
        return children == node->quadrants() ? node : makeBranch(std::move(children));
    }

    std::array<BigInt, 4> m_edges;
    boost::unordered_flat_map<std::pair<const QuadNode*, unsigned>, QuadPtr> m_known;
};

/// Makes the square that lies at one offset into four nodes which meet at a point. Its own quarters lie
/// at that offset, less its top bit, into four of their sixteen children, and so on down to the blocks.
class TreeShifter
{
public:
    using Meeting = std::array<const QuadPtr*, 4>;
    static inline const QuadPtr none;

    TreeShifter(Point offset, const std::function<bool(std::int64_t)>& proceed)
        : m_offset(std::move(offset))
        , m_alignedAcross(alignedLevel(m_offset.x))
        , m_alignedDown(alignedLevel(m_offset.y))
        , m_proceed(proceed)
    {
    }

    bool gaveUp() const { return m_gaveUp; }

    QuadPtr shift(Meeting nodes, int level)
    {
        if (level <= m_alignedAcross)
            nodes[1] = nodes[3] = &none;
        if (level <= m_alignedDown)
            nodes[2] = nodes[3] = &none;
        const Key key{nodes[0]->get(), nodes[1]->get(), nodes[2]->get(), nodes[3]->get()};
        if (level <= std::min(m_alignedAcross, m_alignedDown) || key == Key{} || m_gaveUp)
            return *nodes[0];
        if (const auto found = m_known.find(key); found != m_known.end())
            return found->second;
        QuadPtr made = level == blockLevel ? shiftBlocks(key) : shiftBranches(key, level);
        if (m_proceed && m_known.size() % 4096 == 0 && !m_proceed(std::ssize(m_known)))
            m_gaveUp = true;
        return m_known[key] = std::move(made);
    }

private:
    using Key = std::array<const QuadNode*, 4>;

    static int alignedLevel(const BigInt& offset)
    {
        return offset == 0 ? std::numeric_limits<int>::max() : static_cast<int>(lsb(offset));
    }

    QuadPtr shiftBranches(const Key& nodes, int level)
    {
        const auto child = [&](unsigned column, unsigned row) {
            const QuadNode* parent = nodes[column / 2 + row / 2 * 2];
            return parent ? &parent->quadrants()[column % 2 + row % 2 * 2] : &none;
        };
        Quadrants quarters;
        for (unsigned quarter = 0; quarter < 4; ++quarter) {
            const unsigned column = quarter % 2 + (bit_test(m_offset.x, level - 1) ? 1 : 0);
            const unsigned row = quarter / 2 + (bit_test(m_offset.y, level - 1) ? 1 : 0);
            quarters[quarter] = shift({child(column, row), child(column + 1, row), child(column, row + 1),
                                       child(column + 1, row + 1)},
                                      level - 1);
        }
        return makeBranch(std::move(quarters));
    }

    QuadPtr shiftBlocks(const Key& leaves) const
    {
        const int across = placeInBlock(m_offset.x);
        const int down = placeInBlock(m_offset.y);
        Block block;
        for (int index = 0; index < 4; ++index) {
            if (!leaves[index])
                continue;
            const Block& source = leaves[index]->block();
            block.high.resize(std::max(block.high.size(), source.high.size()));
            const int top = index / 2 * blockSide - down;
            for (std::size_t plane = 0; plane <= source.high.size(); ++plane) {
                for (int y = std::max(top, 0); y < std::min(top + blockSide, blockSide); ++y) {
                    const std::uint64_t row = source.plane(plane)[y - top];
                    block.plane(plane)[y] |=
                        static_cast<std::uint32_t>(row << (index % 2 * blockSide) >> across);
                }
            }
        }
        return makeLeaf(std::move(block));
    }

    Point m_offset;
    /// The highest levels at which the offset cuts no node, horizontally and vertically.
    int m_alignedAcross;
    int m_alignedDown;
    const std::function<bool(std::int64_t)>& m_proceed;
    bool m_gaveUp = false;
    boost::unordered_flat_map<Key, QuadPtr> m_known;
};

} // namespace

QuadPtr clippedTree(const QuadPtr& root, const Rect& keep)
{
    if (!root)
        return nullptr;
    const Rect square{0, 0, BigInt(1) << root->level, BigInt(1) << root->level};
    if (keep.contains(square))
        return root;
    const Rect kept = keep.intersected(square);
    return kept.width > 0 && kept.height > 0 ? TreeClipper(kept).clip(root, TreeClipper::allEdges) : nullptr;
}

std::pair<Rect, QuadPtr> grownToHold(const Cells& cells, const Rect& area)
{
    QuadPtr root = cells.root();
    const BigInt side = BigInt(1) << (root ? root->level : blockLevel);
    Rect square{cells.origin().x, cells.origin().y, side, side};
    while (!square.contains(area)) {
        const bool west = area.left < square.left;
        const bool north = area.top < square.top;
        Quadrants grown;
        grown[static_cast<int>(west) + 2 * static_cast<int>(north)] = std::move(root);
        root = makeBranch(std::move(grown));
        square = {west ? square.left - square.width : square.left,
                  north ? square.top - square.height : square.top, square.width * 2, square.height * 2};
    }
    return {square, root};
}

QuadPtr withBlocksChanged(const QuadPtr& root, int least, const std::function<void(Block&)>& change)
{
    boost::unordered_flat_map<const QuadNode*, QuadPtr> known;
    const auto visit = [&](const auto& self, const QuadPtr& node) -> QuadPtr {
        if (!node || node->highestState < least)
            return node;
        if (const auto found = known.find(node.get()); found != known.end())
            return found->second;
        if (node->isLeaf()) {
            Block block = node->block();
            change(block);
            return known[node.get()] = makeLeaf(std::move(block));
        }
        Quadrants children;
        for (int index = 0; index < 4; ++index)
            children[index] = self(self, node->quadrants()[index]);
        return known[node.get()] = makeBranch(std::move(children));
    };
    return visit(visit, root);
}

bool sameTrees(const QuadPtr& first, const QuadPtr& second)
{
    // The first difference ends the walk, so a pair that is met again was equal.
    boost::unordered_flat_set<std::pair<const QuadNode*, const QuadNode*>> met;
    const auto same = [&](const auto& self, const QuadPtr& one, const QuadPtr& other) -> bool {
        if (one == other || !one || !other)
            return one == other;
        if (one->isLeaf())
            return one->block() == other->block();
        if (!met.emplace(one.get(), other.get()).second)
            return true;
        for (int index = 0; index < 4; ++index) {
            if (!self(self, one->quadrants()[index], other->quadrants()[index]))
                return false;
        }
        return true;
    };
    return same(same, first, second);
}

std::optional<QuadPtr> squareOf(const Cells& cells, const Point& corner, int level,
                                const std::function<bool(std::int64_t)>& proceed)
{
    const BigInt side = BigInt(1) << level;
    const Cells inside = cells.clipped({corner.x, corner.y, side, side});
    QuadPtr root = inside.root();
    if (!root)
        return root;
    while (root->level < level)
        root = makeBranch({root});

    // The square starts in the root, or in the place of the root's size to its left or above it.
    const BigInt x = corner.x - inside.origin().x;
    const BigInt y = corner.y - inside.origin().y;
    const BigInt span = BigInt(1) << root->level;
    TreeShifter shifter({x < 0 ? x + span : x, y < 0 ? y + span : y}, proceed);
    TreeShifter::Meeting meeting;
    meeting.fill(&TreeShifter::none);
    meeting[(x < 0 ? 1 : 0) + (y < 0 ? 2 : 0)] = &root;
    QuadPtr square = shifter.shift(meeting, root->level);
    if (shifter.gaveUp())
        return std::nullopt;
    while (square->level > level)
        square = QuadPtr(square->quadrants()[0]);
    return square;
}

} // namespace lifechain
