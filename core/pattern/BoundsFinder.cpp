#include "core/pattern/BoundsFinder.h"

#include <algorithm>
#include <bit>

namespace lifechain {

std::pair<std::uint32_t, std::uint32_t> usedLines(const BitPlane& cells)
{
    std::uint32_t columns = 0;
    std::uint32_t rows = 0;
    for (int y = 0; y < blockSide; ++y) {
        columns |= cells[y];
        rows |= static_cast<std::uint32_t>(cells[y] != 0) << y;
    }
    return {columns, rows};
}

void BoundsFinder::stretch(std::int64_t x, std::int64_t y, const BitPlane& cells)
{
    const auto [columns, rows] = usedLines(cells);
    if (rows == 0)
        return;
    m_left = std::min(m_left, x + std::countr_zero(columns));
    m_top = std::min(m_top, y + std::countr_zero(rows));
    m_right = std::max(m_right, x + blockSide - std::countl_zero(columns));
    m_bottom = std::max(m_bottom, y + blockSide - std::countl_zero(rows));
}

std::optional<Rect> BoundsFinder::bounds(const Point& origin) const
{
    if (m_left > m_right)
        return std::nullopt;
    return Rect{origin.x + m_left, origin.y + m_top, m_right - m_left, m_bottom - m_top};
}

} // namespace lifechain
