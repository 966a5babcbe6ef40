#include "core/base/Geometry.h"

#include <algorithm>

namespace lifechain {

bool Rect::contains(const Point& point) const
{
    return point.x >= left && point.x < right() && point.y >= top && point.y < bottom();
}

bool Rect::contains(const Rect& other) const
{
    return other.left >= left && other.right() <= right() && other.top >= top && other.bottom() <= bottom();
}

bool Rect::intersects(const Rect& other) const
{
    return other.left < right() && left < other.right() && other.top < bottom() && top < other.bottom();
}

Rect Rect::intersected(const Rect& other) const
{
    const BigInt x = std::max(left, other.left);
    const BigInt y = std::max(top, other.top);
    return {x, y, std::max<BigInt>(0, std::min(right(), other.right()) - x),
            std::max<BigInt>(0, std::min(bottom(), other.bottom()) - y)};
}

Rect Rect::grown(const BigInt& margin) const
{
    return {left - margin, top - margin, width + 2 * margin, height + 2 * margin};
}

Rect Rect::united(const Rect& other) const
{
    const BigInt x = std::min(left, other.left);
    const BigInt y = std::min(top, other.top);
    return {x, y, std::max(right(), other.right()) - x, std::max(bottom(), other.bottom()) - y};
}

} // namespace lifechain
