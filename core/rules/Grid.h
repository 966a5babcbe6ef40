#pragma once

#include "core/base/Geometry.h"

#include <cstdint>
#include <optional>
#include <string>

namespace lifechain {

/// A cell of a bounded grid, counted from its top-left cell.
struct GridCell {
    std::int64_t column = 0;
    std::int64_t row = 0;

    bool operator==(const GridCell&) const = default;
};

/// The shape of the universe. A bounded grid is centred as in Golly: its corner is (-⌊w/2⌋, -⌊h/2⌋).
struct Grid {
    enum class Kind { Unbounded, Plane, Torus, Klein, CrossSurface, Sphere };

    Kind kind = Kind::Unbounded;
    /// One of the two may be 0, for a plane or an unshifted torus that is endless in that direction.
    std::int64_t width = 0;
    std::int64_t height = 0;
    /// How far the top and bottom edges, or the left and right ones, are slid along each other.
    /// At most one is not 0. It is shorter than its edges, and on a Klein bottle it is 1.
    std::int64_t shiftX = 0;
    std::int64_t shiftY = 0;
    /// Whether a Klein bottle twists its top and bottom edges, and not its left and right ones.
    bool twistX = false;

    static Grid torus(std::int64_t width, std::int64_t height) { return {Kind::Torus, width, height}; }

    /// The cells of a grid that is finite both ways.
    std::optional<Rect> area() const;
    /// Where cells may be, on any grid with an edge. An endless side is longer than any pattern.
    std::optional<Rect> extent() const;

    /// The cell that a finite grid shows at a place up to one cell beyond its edges. Returns nullopt beyond
    /// the edge of a `Plane`.
    std::optional<GridCell> seenAt(GridCell place) const;

    /// Canonical, and without the colon: `T30+5,20`, `K30*,20`, `S30`. Empty if unbounded.
    std::string toString() const;

    bool operator==(const Grid&) const = default;
};

} // namespace lifechain
