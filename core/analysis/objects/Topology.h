#pragma once

#include "core/analysis/objects/Shape.h"
#include "core/rules/Grid.h"

namespace lifechain::analysis {

/// A grid in the coordinates of shapes: along each bounded axis, positions count from 0.
class Topology
{
public:
    /// A shape with copies of its cells just beyond the edges, wherever the grid shows them there.
    struct Padded {
        Shape shape;
        /// For each cell of `shape`, the index of its original in the unpadded shape.
        std::vector<std::uint32_t> sources;
    };

    explicit Topology(const Grid& grid = {})
        : m_grid(grid)
    {
    }

    const Grid& grid() const { return m_grid; }
    bool isPlane() const { return m_grid.kind == Grid::Kind::Unbounded; }
    /// The origin of shape coordinates, for cells within these bounds.
    Point originFor(const Rect& bounds) const;
    bool contains(Spot spot) const;
    /// The cell at a place up to one beyond the edges, if there is one.
    std::optional<Spot> seenAt(Spot place) const;
    Padded padded(const Shape& shape) const;

    /// On a torus, cells wrap round the edges.
    Shape moved(const Shape& shape, Spot by) const;
    /// The shortest move, of at most `farthest` cells, that takes one shape to the other and the grid to
    /// itself.
    std::optional<Spot> moveBetween(const Shape& from, const Shape& to, std::int64_t farthest) const;
    /// On a torus, with the cells before its widest gaps taken round to the far side: an object that lies
    /// across an edge is then in one piece.
    Shape unwrapped(Shape shape) const;

private:
    bool isPlainTorus() const;
    Spot wrapped(Spot spot) const;

    Grid m_grid;
};

} // namespace lifechain::analysis
