#include "core/engines/dense/Edges.h"

#include <algorithm>

namespace lifechain {
namespace {

bool hasStraightSides(const Grid& grid)
{
    return (grid.kind == Grid::Kind::Torus && grid.shiftY == 0) ||
           (grid.kind == Grid::Kind::Klein && grid.twistX);
}

bool hasStraightEnds(const Grid& grid)
{
    return (grid.kind == Grid::Kind::Torus && grid.shiftX == 0) ||
           (grid.kind == Grid::Kind::Klein && !grid.twistX);
}

} // namespace

Edges::Edges(const Grid& grid, const Board::Layout& layout)
    : m_layout(layout)
    , m_straightSides(hasStraightSides(grid))
    , m_straightEnds(hasStraightEnds(grid))
{
    if (grid.kind == Grid::Kind::Plane)
        return;
    for (const std::int64_t x : {std::int64_t{-1}, grid.width}) {
        for (std::int64_t y = 0; y < grid.height && !m_straightSides; ++y)
            listCopy(grid, {x, y}, m_sideCopies);
    }
    for (const std::int64_t y : {std::int64_t{-1}, grid.height}) {
        std::vector<Copy> corners;
        // Straight ends are copied with their corners, so the corners only need a `Sight` recorded.
        for (std::int64_t x = -1; x <= grid.width; ++x) {
            if (!m_straightEnds || x <= 0 || x == grid.width)
                listCopy(grid, {x, y}, m_straightEnds ? corners : m_endCopies);
        }
    }
    std::ranges::sort(m_sights);
    m_sights.erase(std::unique(m_sights.begin(), m_sights.end()), m_sights.end());
}

std::uint64_t Edges::bytes(const Grid& grid)
{
    if (grid.kind == Grid::Kind::Plane)
        return 0;
    const std::int64_t cells =
        (hasStraightSides(grid) ? 0 : grid.height) + (hasStraightEnds(grid) ? 0 : grid.width);
    return 2 * cells * (sizeof(Copy) + sizeof(Sight) / 2);
}

void Edges::listCopy(const Grid& grid, GridCell border, std::vector<Copy>& copies)
{
    const GridCell seen = grid.seenAt(border).value_or(GridCell{});
    copies.push_back({m_layout.bitOf(seen.column, seen.row), m_layout.bitOf(border.column, border.row)});
    for (const std::int64_t reader : {border.row - 1, border.row + 1}) {
        const Sight sight{seen.row / kernel::bandRows,
                          std::clamp<std::int64_t>(reader, 0, grid.height - 1) / kernel::bandRows};
        if (m_sights.empty() || m_sights.back() != sight)
            m_sights.push_back(sight);
    }
}

void Edges::joinRows(Board& board, std::int64_t firstRow, std::int64_t rows) const
{
    if (!m_straightSides)
        return;
    const auto width = static_cast<std::uint64_t>(m_layout.width);
    const std::uint64_t borderBit = std::uint64_t{1} << (width % 64);
    const std::int64_t stride = m_layout.stride;
    for (std::uint64_t *row = board.rowAt(firstRow), *end = row + rows * stride; row != end; row += stride) {
        row[-1] = row[(width - 1) / 64] >> ((width - 1) % 64) << 63;
        row[width / 64] = (row[width / 64] & (borderBit - 1)) | (row[0] & 1U) * borderBit;
    }
}

void Edges::joinRest(Board& board) const
{
    std::uint64_t* const words = board.rowAt(0);
    const auto copyAll = [words](const std::vector<Copy>& copies) {
        for (const auto [from, to] : copies) {
            const std::uint64_t alive = (words[from >> 6] >> (from & 63)) & 1U;
            words[to >> 6] = (words[to >> 6] & ~(std::uint64_t{1} << (to & 63))) | alive << (to & 63);
        }
    };
    copyAll(m_sideCopies);
    copyAll(m_endCopies);
    if (m_straightEnds) {
        std::copy_n(board.rowAt(m_layout.height - 1) - 1, m_layout.stride, board.rowAt(-1) - 1);
        std::copy_n(board.rowAt(0) - 1, m_layout.stride, board.rowAt(m_layout.height) - 1);
    }
}

} // namespace lifechain
