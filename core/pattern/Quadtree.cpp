#include "core/pattern/Quadtree.h"

#include <boost/unordered/unordered_flat_set.hpp>

#include <algorithm>
#include <bit>
#include <cassert>

namespace lifechain {
namespace {

struct QuadLeaf : QuadNode {
    Block cells;
};

struct QuadBranch : QuadNode {
    Quadrants children;
};

/// Keeps those of the leaders that are set in `bits`, after an exclusive or with `flip`, if there are any.
bool narrowLeaders(BitPlane& leaders, const BitPlane& bits, std::uint32_t flip)
{
    std::uint32_t any = 0;
    for (int y = 0; y < blockSide; ++y)
        any |= leaders[y] & (bits[y] ^ flip);
    const std::uint32_t keepsAll = any == 0 ? ~0U : 0;
    for (int y = 0; y < blockSide; ++y)
        leaders[y] &= (bits[y] ^ flip) | keepsAll;
    return any != 0;
}

State highestStateIn(const Block& block)
{
    unsigned state = 0;
    BitPlane leaders;
    leaders.fill(~0U);
    for (auto bit = std::ssize(block.high); bit >= 0; --bit)
        state |= (narrowLeaders(leaders, block.plane(bit), 0) ? 1U : 0U) << bit;
    return static_cast<State>(state);
}

template <typename Counted>
std::size_t bytesWhere(const QuadPtr& node, const Counted& counted)
{
    constexpr std::size_t countsAndHeader = 32;
    if (!node || !counted(node))
        return 0;
    if (node->isLeaf())
        return countsAndHeader + sizeof(QuadLeaf) + node->block().high.size() * sizeof(BitPlane);
    std::size_t bytes = countsAndHeader + sizeof(QuadBranch);
    for (const QuadPtr& child : node->quadrants())
        bytes += bytesWhere(child, counted);
    return bytes;
}

} // namespace

int countBits(const BitPlane& plane)
{
    // Counting within bytes vectorises on any CPU; std::popcount is a library call on plain x86-64.
    std::uint32_t total = 0;
    for (std::uint32_t row : plane) {
        row -= (row >> 1) & 0x55555555U;
        row = (row & 0x33333333U) + ((row >> 2) & 0x33333333U);
        row = (row + (row >> 4)) & 0x0f0f0f0fU;
        total += (row & 0x00ff00ffU) + ((row >> 8) & 0x00ff00ffU);
    }
    return static_cast<int>((total & 0xffffU) + (total >> 16));
}

State Block::at(int x, int y) const
{
    unsigned state = (low[y] >> x) & 1U;
    for (std::size_t bit = 1; bit <= high.size(); ++bit)
        state |= ((plane(bit)[y] >> x) & 1U) << bit;
    return static_cast<State>(state);
}

void Block::fill(int y, std::uint32_t columns, State state)
{
    const auto write = [&](BitPlane& bits, unsigned value) {
        bits[y] = (value & 1U) != 0 ? bits[y] | columns : bits[y] & ~columns;
    };
    write(low, state);
    while (high.size() + 1 < static_cast<std::size_t>(std::bit_width(state)))
        high.emplace_back();
    for (std::size_t bit = 1; bit <= high.size(); ++bit)
        write(plane(bit), state >> bit);
}

BitPlane Block::occupied() const
{
    BitPlane any = low;
    for (const BitPlane& bits : high) {
        for (int y = 0; y < blockSide; ++y)
            any[y] |= bits[y];
    }
    return any;
}

BitPlane Block::atLeast(State state) const
{
    BitPlane found{};
    if (state >> (high.size() + 1) != 0)
        return found;
    // A bit-sliced comparison, lowest bit first: a bit that differs from the state's overrules lower ones.
    found.fill(~0U);
    for (std::size_t bit = 0; bit <= high.size(); ++bit) {
        const bool needed = (state >> bit & 1) != 0;
        for (int y = 0; y < blockSide; ++y)
            found[y] = needed ? found[y] & plane(bit)[y] : found[y] | plane(bit)[y];
    }
    return found;
}

State Block::lowestState() const
{
    unsigned state = 0;
    BitPlane leaders = occupied();
    if (leaders == BitPlane{})
        return 0;
    for (auto bit = std::ssize(high); bit >= 0; --bit)
        state |= (narrowLeaders(leaders, plane(bit), ~0U) ? 0U : 1U) << bit;
    return static_cast<State>(state);
}

const Block& QuadNode::block() const
{
    assert(isLeaf());
    return static_cast<const QuadLeaf*>(this)->cells;
}

const Quadrants& QuadNode::quadrants() const
{
    assert(!isLeaf());
    return static_cast<const QuadBranch*>(this)->children;
}

QuadPtr makeLeaf(Block block)
{
    while (!block.high.empty() && block.high.back() == BitPlane{})
        block.high.pop_back();
    const int population = countBits(block.occupied());
    if (population == 0)
        return nullptr;
    auto leaf = std::make_shared<QuadLeaf>();
    leaf->population = population;
    if (!block.high.empty()) {
        leaf->lowestState = block.lowestState();
        leaf->highestState = highestStateIn(block);
    }
    leaf->cells = std::move(block);
    return leaf;
}

QuadPtr makeBranch(Quadrants quadrants)
{
    const unsigned occupied = occupiedIn(quadrants);
    if (occupied == 0)
        return nullptr;
    auto branch = std::make_shared<QuadBranch>();
    branch->lowestState = std::numeric_limits<State>::max();
    for (unsigned left = occupied; left != 0; left &= left - 1) {
        const QuadNode& child = *quadrants[std::countr_zero(left)];
        branch->level = child.level + 1;
        branch->lowestState = std::min(branch->lowestState, child.lowestState);
        branch->highestState = std::max(branch->highestState, child.highestState);
        branch->population += child.population;
    }
    branch->children = std::move(quadrants);
    return branch;
}

std::size_t bytesOf(const QuadPtr& root)
{
    boost::unordered_flat_set<const QuadNode*> met;
    return bytesWhere(
        root, [&met](const QuadPtr& node) { return node.use_count() == 1 || met.insert(node.get()).second; });
}

std::size_t bytesHeldOnlyBy(const QuadPtr& node)
{
    return bytesWhere(node, [](const QuadPtr& held) { return held.use_count() == 1; });
}

} // namespace lifechain
