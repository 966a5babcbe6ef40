#pragma once

#include "core/engines/kernel/Kernels.h"
#include "core/pattern/Quadtree.h"

#include <cstdlib>
#include <span>

namespace lifechain {

/// One generation of a bounded grid, a bit a cell, counted from its top-left cell.
///
/// Around the grid runs a border one cell thick that holds what is seen beyond each edge, so the
/// kernel needs to know nothing of the grid's shape. Only `joinSides` and `joinEnds` do.
class Board
{
public:
    struct Layout {
        Layout(std::int64_t gridWidth, std::int64_t gridHeight, int rowLanes);
        std::uint64_t bytes() const;

        std::int64_t width;
        std::int64_t height;
        /// Words of a row: those that hold cells, those that the kernel writes, and all of them.
        std::int64_t cellWords;
        bool narrow;
        std::int64_t steppedWords;
        std::int64_t stride;
    };

    /// An empty board. Throws `std::bad_alloc`.
    explicit Board(const Layout& layout);

    // After these two, the border must be joined again.
    void set(std::int64_t x, std::int64_t y, bool alive);
    void addBlock(std::int64_t column, std::int64_t row, const BitPlane& cells);

    BitPlane block(std::int64_t column, std::int64_t row) const;
    std::uint64_t population(const kernel::Kernels& kernels) const;

    /// For stepping rows of this board into the same rows of `next`.
    kernel::Band band(Board& next, std::int64_t firstRow, int rows) const;
    /// Words that are equal on two joined boards just if the cells of those rows are.
    std::span<const std::uint64_t> words(std::int64_t firstRow, int rows) const;

    /// Renews the border left and right of some rows, and clears what the kernel wrote beyond it.
    void joinSides(std::int64_t firstRow, std::int64_t rows);
    /// Renews the border above and below the grid, once the sides are joined.
    void joinEnds();

private:
    std::uint64_t* rowAt(std::int64_t y) const { return m_firstRow + y * m_layout.stride; }

    Layout m_layout;
    std::unique_ptr<void, decltype(&std::free)> m_memory;
    std::uint64_t* m_firstRow;
};

} // namespace lifechain
