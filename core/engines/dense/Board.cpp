#include "core/engines/dense/Board.h"

#include <algorithm>
#include <new>

namespace lifechain {
namespace {

constexpr int wordBits = 64;
constexpr std::size_t cacheLine = 64;

std::int64_t roundedUp(std::int64_t value, std::int64_t unit)
{
    return (value + unit - 1) / unit * unit;
}

} // namespace

// A row ends in the word with its right border, if that needs one, and the next row's left border.
Board::Layout::Layout(std::int64_t gridWidth, std::int64_t gridHeight, int rowLanes)
    : width(gridWidth)
    , height(gridHeight)
    , cellWords(roundedUp(width, wordBits) / wordBits)
    , narrow(cellWords * 2 < rowLanes)
    , steppedWords(roundedUp(cellWords, narrow ? 1 : rowLanes))
    , stride(roundedUp(width / wordBits + 2, narrow ? 1 : rowLanes))
{
}

std::uint64_t Board::Layout::bytes() const
{
    // The two border rows; a line for the words read before and after them, and one to align by.
    return (height + 2) * stride * sizeof(std::uint64_t) + 3 * cacheLine;
}

Board::Board(const Layout& layout)
    : m_layout(layout)
    // Unlike a vector, this leaves the pages of a large grid untouched until they are used.
    , m_memory(std::calloc(layout.bytes(), 1), &std::free)
{
    void* start = m_memory.get();
    std::size_t room = layout.bytes();
    if (!start)
        throw std::bad_alloc();
    std::align(cacheLine, 1, start, room);
    m_firstRow = static_cast<std::uint64_t*>(start) + cacheLine / sizeof(std::uint64_t) + layout.stride;
}

void Board::set(std::int64_t x, std::int64_t y, bool alive)
{
    std::uint64_t& word = rowAt(y)[x / wordBits];
    const std::uint64_t bit = std::uint64_t{1} << (x % wordBits);
    word = alive ? word | bit : word & ~bit;
}

void Board::addBlock(std::int64_t column, std::int64_t row, const BitPlane& cells)
{
    const std::int64_t rows = std::min<std::int64_t>(blockSide, m_layout.height - row * blockSide);
    for (std::int64_t y = 0; y < rows; ++y)
        rowAt(row * blockSide + y)[column / 2] |= std::uint64_t{cells[y]} << (column % 2 * blockSide);
}

BitPlane Board::block(std::int64_t column, std::int64_t row) const
{
    const std::int64_t columns = std::min<std::int64_t>(blockSide, m_layout.width - column * blockSide);
    const std::int64_t rows = std::min<std::int64_t>(blockSide, m_layout.height - row * blockSide);
    const std::uint64_t inside = (std::uint64_t{1} << columns) - 1;
    BitPlane cells{};
    for (std::int64_t y = 0; y < rows; ++y)
        cells[y] = (rowAt(row * blockSide + y)[column / 2] >> (column % 2 * blockSide)) & inside;
    return cells;
}

std::uint64_t Board::population(const kernel::Kernels& kernels) const
{
    std::uint64_t total = kernels.countBits(rowAt(0) - 1, m_layout.height * m_layout.stride);
    for (std::int64_t y = 0; y < m_layout.height; ++y) {
        total -= rowAt(y)[-1] >> (wordBits - 1);
        total -= rowAt(y)[m_layout.width / wordBits] >> (m_layout.width % wordBits);
    }
    return total;
}

kernel::Band Board::band(Board& next, std::int64_t firstRow, int rows) const
{
    const auto ahead = static_cast<int>(std::min<std::int64_t>(rows, m_layout.height - firstRow - rows));
    return {rowAt(firstRow), next.rowAt(firstRow), m_layout.stride, m_layout.steppedWords, rows,
            ahead,           m_layout.narrow};
}

std::span<const std::uint64_t> Board::words(std::int64_t firstRow, int rows) const
{
    return {rowAt(firstRow), rowAt(firstRow + rows) - 1};
}

void Board::joinSides(std::int64_t firstRow, std::int64_t rows)
{
    const auto width = static_cast<std::uint64_t>(m_layout.width);
    const auto borderWord = static_cast<std::int64_t>(width / wordBits);
    const std::uint64_t borderBit = std::uint64_t{1} << (width % wordBits);
    const std::int64_t spoiltWords = std::min(m_layout.steppedWords, m_layout.stride - 1);
    const std::int64_t stride = m_layout.stride;
    for (std::uint64_t *row = rowAt(firstRow), *end = rowAt(firstRow + rows); row != end; row += stride) {
        row[-1] = row[(width - 1) / wordBits] >> ((width - 1) % wordBits) << (wordBits - 1);
        row[borderWord] = (row[borderWord] & (borderBit - 1)) | (row[0] & 1U) * borderBit;
        for (std::int64_t word = borderWord + 1; word < spoiltWords; ++word)
            row[word] = 0;
    }
}

void Board::joinEnds()
{
    std::copy_n(rowAt(m_layout.height - 1) - 1, m_layout.stride, rowAt(-1) - 1);
    std::copy_n(rowAt(0) - 1, m_layout.stride, rowAt(m_layout.height) - 1);
}

} // namespace lifechain
