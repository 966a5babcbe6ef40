#pragma once

#include "core/rules/State.h"

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

namespace lifechain {

inline constexpr int blockLevel = 5;
inline constexpr int blockSide = 1 << blockLevel;

/// One bit of each cell of a 32×32 block: cell (x, y) is bit x of row y.
using BitPlane = std::array<std::uint32_t, blockSide>;

int countBits(const BitPlane& plane);

/// 32×32 cells, with one bit plane for each bit of their states.
struct Block {
    BitPlane low{};
    /// Bits 1 to 7 of the states, as far as any is set. Empty in a two-state pattern.
    std::vector<BitPlane> high;

    /// The plane of one bit of the states, up to `high.size()`.
    BitPlane& plane(std::size_t bit) { return bit == 0 ? low : high[bit - 1]; }
    const BitPlane& plane(std::size_t bit) const { return bit == 0 ? low : high[bit - 1]; }

    State at(int x, int y) const;
    /// Gives `state` to the cells of row `y` that `columns` marks.
    void fill(int y, std::uint32_t columns, State state);
    /// The cells that are not in state 0.
    BitPlane occupied() const;
    /// The cells whose state is `state` or higher.
    BitPlane atLeast(State state) const;
    /// The lowest state other than 0 that a cell has, or 0 if the block is empty.
    State lowestState() const;

    bool operator==(const Block&) const = default;
};

struct QuadNode;
/// Nodes never change, so trees and threads share them freely. Null is an empty square of any size.
using QuadPtr = std::shared_ptr<const QuadNode>;
/// North-west, north-east, south-west, south-east.
using Quadrants = std::array<QuadPtr, 4>;

/// A bit for each quadrant that is not empty. In a sparse tree, a processor cannot predict which those are.
inline unsigned occupiedIn(const Quadrants& quadrants)
{
    unsigned occupied = 0;
    for (unsigned index = 0; index < 4; ++index)
        occupied |= (quadrants[index] ? 1U : 0U) << index;
    return occupied;
}

/// A square of side 2^level that holds at least one cell: a block, or four squares of half its side.
struct QuadNode {
    int level = blockLevel;
    /// Of the cells that are not in state 0.
    State lowestState = 1;
    State highestState = 1;
    /// Exact below 2^53, which is all that shading needs. `Cells::population` is always exact.
    double population = 0;

    bool isLeaf() const { return level == blockLevel; }
    const Block& block() const;
    const Quadrants& quadrants() const;
};

/// Both give null for an empty square.
QuadPtr makeLeaf(Block block);
QuadPtr makeBranch(Quadrants quadrants);

/// Estimates a tree's memory, counting each shared node once.
std::size_t bytesOf(const QuadPtr& root);
/// Estimates the memory that releasing this pointer would free.
std::size_t bytesHeldOnlyBy(const QuadPtr& node);

} // namespace lifechain
