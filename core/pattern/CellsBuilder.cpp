#include "core/pattern/CellsBuilder.h"

#include <algorithm>
#include <bit>

namespace lifechain {
namespace {

struct PlacedLeaf {
    std::uint64_t column;
    std::uint64_t row;
    QuadPtr leaf;
};

/// The square of 2^depth blocks a side that holds `leaves`.
QuadPtr assemble(std::span<PlacedLeaf> leaves, int depth)
{
    if (leaves.empty())
        return nullptr;
    // Most nodes of a scattered pattern lie above a single leaf.
    if (leaves.size() == 1) {
        auto& [column, row, node] = leaves.front();
        for (int level = 0; level < depth; ++level) {
            Quadrants quadrants;
            quadrants[(column >> level & 1) + 2 * (row >> level & 1)] = std::move(node);
            node = makeBranch(std::move(quadrants));
        }
        return std::move(node);
    }
    const std::uint64_t half = std::uint64_t{1} << (depth - 1);
    const auto inWest = [half](const PlacedLeaf& placed) { return (placed.column & half) == 0; };
    const auto inNorth = [half](const PlacedLeaf& placed) { return (placed.row & half) == 0; };
    const auto south = std::partition(leaves.begin(), leaves.end(), inNorth);
    const auto northEast = std::partition(leaves.begin(), south, inWest);
    const auto southEast = std::partition(south, leaves.end(), inWest);
    return makeBranch({assemble({leaves.begin(), northEast}, depth - 1),
                       assemble({northEast, south}, depth - 1), assemble({south, southEast}, depth - 1),
                       assemble({southEast, leaves.end()}, depth - 1)});
}

} // namespace

Block& CellsBuilder::block(std::int64_t column, std::int64_t row)
{
    Block*& slot = m_index[{column, row}];
    if (!slot)
        slot = &m_blocks.emplace_back(Entry{column, row, {}}).block;
    return *slot;
}

void CellsBuilder::fillRun(std::int64_t x, std::int64_t y, std::int64_t length, State state)
{
    while (length > 0) {
        const auto first = x & (blockSide - 1);
        const auto count = std::min<std::int64_t>(length, blockSide - first);
        const auto columns = static_cast<std::uint32_t>(((std::uint64_t{1} << count) - 1) << first);
        block(x >> blockLevel, y >> blockLevel).fill(static_cast<int>(y & (blockSide - 1)), columns, state);
        x += count;
        length -= count;
    }
}

Cells CellsBuilder::finish(const Point& origin)
{
    m_index = {};
    if (m_blocks.empty())
        return {origin, nullptr};
    const std::int64_t firstColumn = std::ranges::min_element(m_blocks, {}, &Entry::column)->column;
    const std::int64_t firstRow = std::ranges::min_element(m_blocks, {}, &Entry::row)->row;

    std::vector<PlacedLeaf> leaves;
    leaves.reserve(m_blocks.size());
    std::uint64_t extent = 0;
    // Freeing each entry as its leaf is made keeps the peak near one copy of the cells.
    for (; !m_blocks.empty(); m_blocks.pop_front()) {
        Entry& entry = m_blocks.front();
        if (QuadPtr leaf = makeLeaf(std::move(entry.block))) {
            leaves.push_back({static_cast<std::uint64_t>(entry.column - firstColumn),
                              static_cast<std::uint64_t>(entry.row - firstRow), std::move(leaf)});
            extent |= leaves.back().column | leaves.back().row;
        }
    }
    return {{origin.x + BigInt(firstColumn) * blockSide, origin.y + BigInt(firstRow) * blockSide},
            assemble(leaves, static_cast<int>(std::bit_width(extent)))};
}

} // namespace lifechain
