#pragma once

#include "core/base/Geometry.h"
#include "core/pattern/Quadtree.h"

#include <limits>
#include <optional>

namespace lifechain {

/// A bit for each column that has a cell, and for each row.
std::pair<std::uint32_t, std::uint32_t> usedLines(const BitPlane& cells);

/// Finds the least rectangle around cells that come a square at a time, in any order.
class BoundsFinder
{
public:
    /// `cells()` gives the square whose corner is at (x, y). It is not called if it could change nothing.
    template <typename GetCells>
    void add(std::int64_t x, std::int64_t y, GetCells cells)
    {
        if (x < m_left || y < m_top || x + blockSide > m_right || y + blockSide > m_bottom)
            stretch(x, y, cells());
    }

    /// `origin` is where (0, 0) lies on the plane.
    std::optional<Rect> bounds(const Point& origin) const;

private:
    void stretch(std::int64_t x, std::int64_t y, const BitPlane& cells);

    std::int64_t m_left = std::numeric_limits<std::int64_t>::max();
    std::int64_t m_top = m_left;
    std::int64_t m_right = std::numeric_limits<std::int64_t>::min();
    std::int64_t m_bottom = m_right;
};

} // namespace lifechain
