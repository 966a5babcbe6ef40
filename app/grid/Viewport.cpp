#include "app/grid/Viewport.h"

#include "core/base/Limits.h"

#include <algorithm>
#include <cmath>

namespace lifechain {
namespace {

constexpr auto cellSizes = std::to_array({1, 2, 3, 4, 6, 8, 10, 12, 16, 20, 24, 32, 40, 48, 64, 96, 128});
constexpr int unitsPerCell = 1920;
constexpr int nearestZoom = static_cast<int>(cellSizes.size()) - 1;
/// Leaves whatever is in view within the coordinates that a file can hold.
constexpr int farthestZoom = 24 - static_cast<int>(limits::numberBits);

BigInt floorDivide(const BigInt& value, const BigInt& divisor)
{
    return value >= 0 ? value / divisor : (value - divisor + 1) / divisor;
}

} // namespace

int Viewport::shift() const
{
    return std::max(0, -m_zoom);
}

int Viewport::dotPixels() const
{
    return cellSizes[std::max(0, m_zoom)];
}

BigInt Viewport::unitsPerPixel() const
{
    return BigInt(unitsPerCell / dotPixels()) << shift();
}

Point Viewport::cornerPixel() const
{
    return {floorDivide(m_corner.x, unitsPerPixel()), floorDivide(m_corner.y, unitsPerPixel())};
}

void Viewport::resize(QSize size)
{
    pan({size.width() / 2 - m_size.width() / 2, size.height() / 2 - m_size.height() / 2});
    m_size = size;
}

void Viewport::pan(QPoint pixels)
{
    m_corner.x -= unitsPerPixel() * pixels.x();
    m_corner.y -= unitsPerPixel() * pixels.y();
}

void Viewport::zoom(int steps, QPoint anchor)
{
    pan(-anchor);
    m_zoom = std::clamp(m_zoom + steps, farthestZoom, nearestZoom);
    pan(anchor);
}

void Viewport::fit(const Rect& area, int largestCell)
{
    const auto tooLarge = [&](const BigInt& cells, int pixels) {
        return cells * unitsPerCell > unitsPerPixel() * std::max(1, pixels * 15 / 16);
    };
    m_zoom = nearestZoom;
    while (m_zoom > farthestZoom && (dotPixels() > largestCell || tooLarge(area.width, m_size.width()) ||
                                     tooLarge(area.height, m_size.height())))
        --m_zoom;
    m_corner = {(area.left * 2 + area.width) * (unitsPerCell / 2),
                (area.top * 2 + area.height) * (unitsPerCell / 2)};
    pan({m_size.width() / 2, m_size.height() / 2});
}

Point Viewport::cellAt(QPoint pixel) const
{
    const Point corner = cornerPixel();
    return {floorDivide(corner.x + pixel.x(), dotPixels()) << shift(),
            floorDivide(corner.y + pixel.y(), dotPixels()) << shift()};
}

QPoint Viewport::pixelOf(const Point& cell) const
{
    const auto place = [this](const BigInt& coordinate, const BigInt& corner) {
        constexpr std::int64_t far = 1 << 28;
        return static_cast<int>(
            std::clamp(saturate((coordinate >> shift()) * dotPixels() - corner), -far, far));
    };
    const Point corner = cornerPixel();
    return {place(cell.x, corner.x), place(cell.y, corner.y)};
}

Region Viewport::region() const
{
    return {cellAt({}), m_size.width() / dotPixels() + 2, m_size.height() / dotPixels() + 2, shift()};
}

Rect Viewport::visibleCells() const
{
    const Point first = cellAt({});
    const Point last = cellAt({m_size.width(), m_size.height()});
    return {first.x, first.y, last.x - first.x, last.y - first.y};
}

std::vector<Point> cellsBetween(const Point& from, const Point& to)
{
    const auto across = static_cast<double>(saturate(to.x - from.x));
    const auto down = static_cast<double>(saturate(to.y - from.y));
    const double length = std::max(std::abs(across), std::abs(down));
    // No pointer moves this far at once; the view must have jumped under it.
    if (length > 1 << 16)
        return {to};
    std::vector<Point> cells;
    for (int step = 1; step <= length; ++step)
        cells.push_back(
            {from.x + std::lround(across * step / length), from.y + std::lround(down * step / length)});
    return cells;
}

} // namespace lifechain
