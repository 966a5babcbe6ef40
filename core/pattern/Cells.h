#pragma once

#include "core/base/Geometry.h"
#include "core/pattern/Quadtree.h"

#include <optional>
#include <span>
#include <vector>

namespace lifechain {

struct CellEdit {
    Point at;
    State state = 0;

    bool operator==(const CellEdit&) const = default;
};

/// A block whose top-left cell is 32 × (column, row) from some origin.
struct PlacedBlock {
    std::int64_t column = 0;
    std::int64_t row = 0;
    const Block* block = nullptr;
};

/// Every occupied block of a Cells, row by row. It points into that Cells and must not outlive it.
struct BlockList {
    /// Chosen so that the least column and the least row are 0.
    Point origin;
    std::vector<PlacedBlock> blocks;
};

/// The states of one unbounded plane, as an immutable quadtree whose corner may lie anywhere.
/// Copies and moves across the plane cost nothing, and an edit shares all it leaves alone, so a
/// Cells is how cells pass between files, engines, threads and the undo history.
class Cells
{
public:
    Cells() = default;
    /// `origin` is the top-left cell of `root`.
    Cells(Point origin, QuadPtr root);

    const Point& origin() const { return m_origin; }
    const QuadPtr& root() const { return m_root; }

    bool empty() const { return !m_root; }
    /// The cells that are not in state 0, and the least rectangle around them.
    BigInt population() const;
    std::optional<Rect> bounds() const;
    State at(const Point& point) const;
    State highestState() const { return m_root ? m_root->highestState : 0; }
    /// Estimates of its memory, and of the part that no other `Cells` shares.
    std::size_t bytes() const;
    std::size_t unsharedBytes() const;

    Cells translated(const BigInt& dx, const BigInt& dy) const;
    /// The cells unmoved if they lie within `area`, and otherwise centred on it.
    Cells movedInto(const Rect& area) const;
    /// Later edits of one cell win.
    Cells edited(std::span<const CellEdit> edits) const;
    Cells clipped(const Rect& keep) const;
    /// Cells in higher states become dead.
    Cells withStatesBelow(int states) const;

    /// Returns nullopt if the cells span 2^62 or more, or fill more than `limits::blocks` blocks.
    std::optional<BlockList> blocks() const;
    /// Every cell that is not in state 0, row by row. Only for patterns known to be small.
    std::vector<CellEdit> list() const;

    /// Compares states and positions, however the two trees are aligned.
    bool operator==(const Cells& other) const;

private:
    Rect square() const;

    Point m_origin;
    QuadPtr m_root;
};

} // namespace lifechain
