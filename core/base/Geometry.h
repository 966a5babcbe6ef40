#pragma once

#include "core/base/BigInt.h"

namespace lifechain {

/// A cell's place on a plane. x grows to the right and y downwards.
struct Point {
    BigInt x;
    BigInt y;

    bool operator==(const Point&) const = default;
};

/// A rectangle of cells.
struct Rect {
    BigInt left;
    BigInt top;
    BigInt width;
    BigInt height;

    Point topLeft() const { return {left, top}; }
    /// The first column and the first row outside the rectangle.
    BigInt right() const { return left + width; }
    BigInt bottom() const { return top + height; }

    bool contains(const Point& point) const;
    bool contains(const Rect& other) const;
    bool intersects(const Rect& other) const;
    /// The intersection. Its width or height is 0 if the two do not overlap.
    Rect intersected(const Rect& other) const;
    Rect united(const Rect& other) const;
    /// Enlarged by `margin` cells on every side.
    Rect grown(const BigInt& margin) const;

    bool operator==(const Rect&) const = default;
};

} // namespace lifechain
