#include "core/pattern/Cells.h"

#include "core/base/Limits.h"
#include "core/pattern/BoundsFinder.h"
#include "core/pattern/Trees.h"

#include <boost/unordered/unordered_flat_map.hpp>

#include <algorithm>
#include <bit>
#include <tuple>

namespace lifechain {
namespace {

template <typename Value>
using PerNode = boost::unordered_flat_map<const QuadNode*, Value>;

Rect quadrantOf(const Rect& square, int quadrant)
{
    const BigInt half = square.width >> 1;
    return {(quadrant & 1) != 0 ? square.left + half : square.left,
            (quadrant & 2) != 0 ? square.top + half : square.top, half, half};
}

BigInt exactPopulation(const QuadNode& node, PerNode<BigInt>& known)
{
    if (node.population < 0x1p53)
        return static_cast<std::uint64_t>(node.population);
    if (const auto found = known.find(&node); found != known.end())
        return found->second;
    BigInt total;
    for (const QuadPtr& child : node.quadrants()) {
        if (child)
            total += exactPopulation(*child, known);
    }
    return known[&node] = total;
}

enum class Side { Left, Right, Top, Bottom };

void addLeaves(const QuadNode& node, int x, int y, BoundsFinder& finder)
{
    if (node.isLeaf())
        return finder.add(x, y, [&node] { return node.block().occupied(); });
    for (int index = 0; index < 4; ++index) {
        if (const QuadPtr& child = node.quadrants()[index])
            addLeaves(*child, x + (index % 2 << child->level), y + (index / 2 << child->level), finder);
    }
}

int blockMargin(const Block& block, Side side)
{
    const auto [columns, rows] = usedLines(block.occupied());
    const std::uint32_t used = side == Side::Left || side == Side::Right ? columns : rows;
    return side == Side::Left || side == Side::Top ? std::countr_zero(used) : std::countl_zero(used);
}

/// The empty rows or columns between one side of the root and its cells. It descends level by
/// level, keeping only the distinct nodes nearest that side, so shared subtrees are seen once.
BigInt margin(const QuadNode& root, Side side)
{
    const int axis = side == Side::Left || side == Side::Right ? 1 : 2;
    const int nearHalf = side == Side::Left || side == Side::Top ? 0 : axis;
    std::vector<const QuadNode*> nearest{&root};
    const auto childrenIn = [&](int half) {
        std::vector<const QuadNode*> children;
        for (const QuadNode* node : nearest) {
            for (const int quadrant : {half, half | (3 - axis)}) {
                if (const QuadPtr& child = node->quadrants()[quadrant])
                    children.push_back(child.get());
            }
        }
        std::ranges::sort(children);
        children.erase(std::unique(children.begin(), children.end()), children.end());
        return children;
    };

    BigInt skipped;
    for (int level = root.level; level > blockLevel; --level) {
        auto children = childrenIn(nearHalf);
        if (children.empty()) {
            children = childrenIn(nearHalf ^ axis);
            skipped += BigInt(1) << (level - 1);
        }
        nearest = std::move(children);
    }
    int least = blockSide;
    for (const QuadNode* leaf : nearest)
        least = std::min(least, blockMargin(leaf->block(), side));
    return skipped + least;
}

/// `edits` are relative to the root's corner, so each level's quadrant is one bit of x and of y.
QuadPtr applyEdits(const QuadPtr& node, int level, std::span<CellEdit> edits)
{
    if (edits.empty())
        return node;
    if (level == blockLevel) {
        Block block = node ? node->block() : Block{};
        for (const CellEdit& edit : edits) {
            const auto x = (edit.at.x & (blockSide - 1)).convert_to<int>();
            const auto y = (edit.at.y & (blockSide - 1)).convert_to<int>();
            block.fill(y, 1U << x, edit.state);
        }
        return makeLeaf(std::move(block));
    }
    const auto quadrant = [level](const CellEdit& edit) {
        return static_cast<int>(bit_test(edit.at.x, level - 1)) +
               2 * static_cast<int>(bit_test(edit.at.y, level - 1));
    };
    Quadrants children = node ? node->quadrants() : Quadrants{};
    for (int index = 0; index < 4; ++index) {
        const auto end = std::stable_partition(edits.begin(), edits.end(),
                                               [&](const CellEdit& edit) { return quadrant(edit) == index; });
        children[index] = applyEdits(children[index], level - 1, {edits.begin(), end});
        edits = {end, edits.end()};
    }
    return makeBranch(std::move(children));
}

/// Columns and rows wrap modulo 2^64 on the way down; they are small again at every leaf.
struct PlacedNode {
    const QuadNode* node;
    std::uint64_t column;
    std::uint64_t row;
};

/// Takes many nodes of one level down together. One path at a time, a sparse tree's cache misses would not
/// overlap.
bool collectBlocks(std::span<const PlacedNode> nodes, int level, std::vector<PlacedBlock>& blocks)
{
    if (level == blockLevel) {
        for (const auto& [node, column, row] : nodes)
            blocks.push_back(
                {static_cast<std::int64_t>(column), static_cast<std::int64_t>(row), &node->block()});
        return std::ssize(blocks) <= limits::blocks;
    }
    constexpr std::size_t batch = 128;
    const int halfLevel = level - 1 - blockLevel;
    const std::uint64_t half = halfLevel < 64 ? std::uint64_t{1} << halfLevel : 0;
    std::vector<PlacedNode> children;
    children.reserve(4 * nodes.size());
    for (const auto& [node, column, row] : nodes) {
        const Quadrants& quadrants = node->quadrants();
        for (unsigned left = occupiedIn(quadrants); left != 0; left &= left - 1) {
            const unsigned index = std::countr_zero(left);
            const QuadNode* child = quadrants[index].get();
            __builtin_prefetch(child);
            __builtin_prefetch(reinterpret_cast<const char*>(child) + sizeof(QuadNode) + sizeof(Quadrants) -
                               1);
            children.push_back({child, column + (index & 1U) * half, row + (index >> 1) * half});
        }
    }
    for (std::size_t first = 0; first < children.size(); first += batch) {
        if (!collectBlocks({&children[first], std::min(batch, children.size() - first)}, level - 1, blocks))
            return false;
    }
    return true;
}

} // namespace

Cells::Cells(Point origin, QuadPtr root)
    : m_origin(std::move(origin))
    , m_root(std::move(root))
{
    while (m_root && !m_root->isLeaf() && std::ranges::count(m_root->quadrants(), nullptr) == 3) {
        int only = 0;
        while (!m_root->quadrants()[only])
            ++only;
        m_origin = quadrantOf(square(), only).topLeft();
        m_root = QuadPtr(m_root->quadrants()[only]);
    }
}

Rect Cells::square() const
{
    const BigInt side = BigInt(1) << (m_root ? m_root->level : blockLevel);
    return {m_origin.x, m_origin.y, side, side};
}

BigInt Cells::population() const
{
    PerNode<BigInt> known;
    return m_root ? exactPopulation(*m_root, known) : 0;
}

std::optional<Rect> Cells::bounds() const
{
    if (!m_root)
        return std::nullopt;
    // Scripts ask this of small patterns in tight loops, where looking at every block is quicker.
    if (m_root->level <= blockLevel + 2) {
        BoundsFinder finder;
        addLeaves(*m_root, 0, 0, finder);
        return finder.bounds(m_origin);
    }
    const BigInt side = square().width;
    const BigInt left = margin(*m_root, Side::Left);
    const BigInt top = margin(*m_root, Side::Top);
    return Rect{m_origin.x + left, m_origin.y + top, side - left - margin(*m_root, Side::Right),
                side - top - margin(*m_root, Side::Bottom)};
}

State Cells::at(const Point& point) const
{
    if (!m_root || !square().contains(point))
        return 0;
    const BigInt x = point.x - m_origin.x;
    const BigInt y = point.y - m_origin.y;
    const QuadNode* node = m_root.get();
    while (node && !node->isLeaf()) {
        const int bit = node->level - 1;
        node = node->quadrants()[static_cast<int>(bit_test(x, bit)) + 2 * static_cast<int>(bit_test(y, bit))]
                   .get();
    }
    if (!node)
        return 0;
    return node->block().at((x & (blockSide - 1)).convert_to<int>(), (y & (blockSide - 1)).convert_to<int>());
}

std::size_t Cells::unsharedBytes() const
{
    return bytesHeldOnlyBy(m_root);
}

std::size_t Cells::bytes() const
{
    return bytesOf(m_root);
}

Cells Cells::translated(const BigInt& dx, const BigInt& dy) const
{
    return {{m_origin.x + dx, m_origin.y + dy}, m_root};
}

Cells Cells::movedInto(const Rect& area) const
{
    const auto box = bounds();
    if (!box || area.contains(*box))
        return *this;
    return translated(area.left + area.width / 2 - box->width / 2 - box->left,
                      area.top + area.height / 2 - box->height / 2 - box->top);
}

Cells Cells::edited(std::span<const CellEdit> edits) const
{
    Rect touched{m_origin.x, m_origin.y, 1, 1};
    for (const CellEdit& edit : edits) {
        if (!touched.contains(edit.at))
            touched = touched.united({edit.at.x, edit.at.y, 1, 1});
    }
    const auto [area, root] = grownToHold(*this, touched);
    std::vector<CellEdit> relative;
    relative.reserve(edits.size());
    for (const CellEdit& edit : edits)
        relative.push_back({{edit.at.x - area.left, edit.at.y - area.top}, edit.state});
    return {area.topLeft(), applyEdits(root, static_cast<int>(msb(area.width)), relative)};
}

Cells Cells::clipped(const Rect& keep) const
{
    return {m_origin,
            clippedTree(m_root, {keep.left - m_origin.x, keep.top - m_origin.y, keep.width, keep.height})};
}

Cells Cells::withStatesBelow(int states) const
{
    return {m_origin, withBlocksChanged(m_root, states, [states](Block& block) {
                const BitPlane dropped = block.atLeast(static_cast<State>(states));
                for (int y = 0; y < blockSide; ++y)
                    block.fill(y, dropped[y], 0);
            })};
}

std::optional<BlockList> Cells::blocks() const
{
    const auto box = bounds();
    if (!box)
        return BlockList{m_origin, {}};
    if (msb(std::max(box->width, box->height)) >= 62 ||
        m_root->population > limits::blocks * blockSide * blockSide)
        return std::nullopt;

    const BigInt firstColumn = (box->left - m_origin.x) >> blockLevel;
    const BigInt firstRow = (box->top - m_origin.y) >> blockLevel;
    const auto negated = [](const BigInt& value) {
        return 0 - (value & ~std::uint64_t{0}).convert_to<std::uint64_t>();
    };
    BlockList found{{m_origin.x + firstColumn * blockSide, m_origin.y + firstRow * blockSide}, {}};
    if (!collectBlocks(std::array{PlacedNode{m_root.get(), negated(firstColumn), negated(firstRow)}},
                       m_root->level, found.blocks))
        return std::nullopt;
    std::ranges::sort(found.blocks, {},
                      [](const PlacedBlock& placed) { return std::pair(placed.row, placed.column); });
    return found;
}

std::vector<CellEdit> Cells::list() const
{
    std::vector<CellEdit> cells;
    const auto visit = [&cells](const auto& self, const QuadPtr& node, const Rect& area) -> void {
        if (!node)
            return;
        if (!node->isLeaf()) {
            for (int index = 0; index < 4; ++index)
                self(self, node->quadrants()[index], quadrantOf(area, index));
            return;
        }
        const BitPlane occupied = node->block().occupied();
        for (int y = 0; y < blockSide; ++y) {
            for (std::uint32_t bits = occupied[y]; bits != 0; bits &= bits - 1) {
                const int x = std::countr_zero(bits);
                cells.push_back({{area.left + x, area.top + y}, node->block().at(x, y)});
            }
        }
    };
    visit(visit, m_root, square());
    std::ranges::sort(cells, {}, [](const CellEdit& cell) { return std::tie(cell.at.y, cell.at.x); });
    return cells;
}

bool Cells::operator==(const Cells& other) const
{
    if (!m_root || !other.m_root)
        return m_root == other.m_root;
    if (m_root == other.m_root && m_origin == other.m_origin)
        return true;
    return population() == other.population() && sameTrees(m_root, *squareOf(other, m_origin, m_root->level));
}

} // namespace lifechain
