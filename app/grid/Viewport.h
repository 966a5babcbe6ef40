#pragma once

#include "core/pattern/Sampler.h"

#include <QPoint>
#include <QSize>

namespace lifechain {

/// Which part of the plane a view shows, and how large. Lengths are device pixels, and a cell is
/// a whole number of them or a power of two fits in one, so the grid is sharp at any scale.
/// Positions are exact: zooming out and back in returns to the same cell, however far out it went.
class Viewport
{
public:
    QSize size() const { return m_size; }
    /// Keeps the middle in place.
    void resize(QSize size);
    /// Moves the cells by `pixels`.
    void pan(QPoint pixels);
    /// Positive steps zoom in. What is under `anchor` stays there.
    void zoom(int steps, QPoint anchor);
    /// Centres `area` at the largest zoom that shows it all, with cells of at most `largestCell` pixels.
    void fit(const Rect& area, int largestCell);

    /// A dot is 2^shift cells and `dotPixels` pixels a side. One of the two is always 1.
    int shift() const;
    int dotPixels() const;

    Point cellAt(QPoint pixel) const;
    /// The top-left pixel of a cell, clamped well outside the view if it is far away.
    QPoint pixelOf(const Point& cell) const;
    /// The dots that cover the view.
    Region region() const;
    Rect visibleCells() const;

private:
    BigInt unitsPerPixel() const;
    Point cornerPixel() const;

    QSize m_size{0, 0};
    /// The top-left corner, in units that every cell size divides.
    Point m_corner;
    /// An index into the cell sizes, or minus the shift.
    int m_zoom = 0;
};

/// The cells of a straight line, without `from` and with `to`.
std::vector<Point> cellsBetween(const Point& from, const Point& to);

} // namespace lifechain
