#pragma once

#include "core/engines/Layers.h"
#include "core/engines/kernel/Kernels.h"
#include "core/platform/memory/ZeroedMemory.h"

namespace lifechain {

/// One generation of a bounded grid, a bit a cell in each layer, counted from its top-left cell.
///
/// Around layer 0 runs a border one cell thick that holds what is seen beyond each edge, so the
/// kernel needs to know nothing of the grid's shape. Only `Edges` does.
class Board
{
public:
    struct Layout {
        Layout(std::int64_t gridWidth, std::int64_t gridHeight, int layerCount, int rowLanes);
        std::uint64_t bytes() const;
        /// Where a cell of layer 0 or of its border lies, in bits from the cell (0, 0).
        std::int64_t bitOf(std::int64_t x, std::int64_t y) const { return y * stride * 64 + x; }

        std::int64_t width;
        std::int64_t height;
        int layers;
        /// Words of a row: those that hold cells, those that the kernel writes, and all of them.
        std::int64_t cellWords;
        bool narrow;
        std::int64_t steppedWords;
        std::int64_t stride;
        std::int64_t layerStride;
    };

    /// An empty board. Throws `std::bad_alloc`.
    explicit Board(const Layout& layout);

    // After either of these, `Edges` must refill the border.
    void set(std::int64_t x, std::int64_t y, State state);
    void addBlock(std::int64_t column, std::int64_t row, int layer, const BitPlane& cells);

    Block block(std::int64_t column, std::int64_t row) const;
    /// Counts the cells in these rows that are not in state 0.
    std::uint64_t population(const kernel::Kernels& kernels, std::int64_t firstRow, int rows) const;

    /// The kernel's arguments for stepping rows of this board into the same rows of `next`.
    kernel::Band band(Board& next, std::int64_t firstRow, int rows) const;

    /// These two need boards of one layout, with their edges joined.
    bool sameAs(const Board& other) const;
    void copyFrom(const Board& other);

    /// A row of layer 0, from -1 to the height. The word before it ends with its left border.
    std::uint64_t* rowAt(std::int64_t y) const { return m_firstRow + y * m_layout.stride; }

private:
    Layout m_layout;
    ZeroedMemory m_memory;
    std::uint64_t* m_firstRow;
    /// For each word that the kernel writes, the bits that are cells.
    std::vector<std::uint64_t> m_inside;
};

} // namespace lifechain
