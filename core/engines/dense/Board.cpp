#include "core/engines/dense/Board.h"

#include <algorithm>
#include <cstring>

namespace lifechain {
namespace {

constexpr int wordBits = 64;
constexpr std::int64_t lineWords = 8;

std::int64_t roundedUp(std::int64_t value, std::int64_t unit)
{
    return (value + unit - 1) / unit * unit;
}

} // namespace

// After the words that the kernel writes comes one for the right border, if that needs one, and one
// for the next row's left border.
Board::Layout::Layout(std::int64_t gridWidth, std::int64_t gridHeight, int layerCount, int rowLanes)
    : width(gridWidth)
    , height(gridHeight)
    , layers(layerCount)
    , cellWords(roundedUp(width, wordBits) / wordBits)
    , narrow(cellWords * 2 < rowLanes)
    , steppedWords(roundedUp(cellWords, narrow ? 1 : rowLanes))
    , stride(roundedUp(steppedWords + 2, narrow ? 1 : rowLanes))
    , layerStride((height + 2) * stride)
{
}

std::uint64_t Board::Layout::bytes() const
{
    // A cache line each for the word read before the first border row and after the last.
    return (layers * layerStride + 2 * lineWords) * sizeof(std::uint64_t);
}

Board::Board(const Layout& layout)
    : m_layout(layout)
    , m_memory(layout.bytes())
    , m_firstRow(m_memory.as<std::uint64_t>() + lineWords + layout.stride)
    , m_inside(layout.steppedWords)
{
    std::fill_n(m_inside.begin(), layout.width / wordBits, ~std::uint64_t{0});
    if (layout.width % wordBits != 0)
        m_inside[layout.width / wordBits] = (std::uint64_t{1} << (layout.width % wordBits)) - 1;
}

void Board::set(std::int64_t x, std::int64_t y, State state)
{
    const std::uint64_t bit = std::uint64_t{1} << (x % wordBits);
    for (int layer = 0; layer < m_layout.layers; ++layer) {
        std::uint64_t& word = rowAt(y)[layer * m_layout.layerStride + x / wordBits];
        word = ((layerBits(state) >> layer) & 1U) != 0 ? word | bit : word & ~bit;
    }
}

void Board::addBlock(std::int64_t column, std::int64_t row, int layer, const BitPlane& cells)
{
    const std::int64_t rows = std::min<std::int64_t>(blockSide, m_layout.height - row * blockSide);
    const std::int64_t stride = m_layout.stride;
    std::uint64_t* const words = rowAt(row * blockSide) + layer * m_layout.layerStride + column / 2;
    for (std::int64_t y = 0; y < rows; ++y)
        words[y * stride] |= std::uint64_t{cells[y]} << (column % 2 * blockSide);
}

Block Board::block(std::int64_t column, std::int64_t row) const
{
    const std::int64_t rows = std::min<std::int64_t>(blockSide, m_layout.height - row * blockSide);
    const std::uint64_t inside = m_inside[column / 2];
    Layers layers(m_layout.layers);
    for (int layer = 0; layer < m_layout.layers; ++layer) {
        const std::uint64_t* const words = rowAt(row * blockSide) + layer * m_layout.layerStride + column / 2;
        for (std::int64_t y = 0; y < rows; ++y)
            layers[layer][y] = (words[y * m_layout.stride] & inside) >> (column % 2 * blockSide);
    }
    return blockOf(layers);
}

std::uint64_t Board::population(const kernel::Kernels& kernels, std::int64_t firstRow, int rows) const
{
    std::vector<std::uint64_t> occupied(rows * m_layout.cellWords);
    for (int layer = 0; layer < m_layout.layers; ++layer) {
        for (int y = 0; y < rows; ++y) {
            const std::uint64_t* const words = rowAt(firstRow + y) + layer * m_layout.layerStride;
            std::uint64_t* const into = &occupied[y * m_layout.cellWords];
            for (std::int64_t word = 0, end = m_layout.cellWords; word < end; ++word)
                into[word] |= words[word] & m_inside[word];
        }
    }
    return kernels.countBits(occupied.data(), occupied.size());
}

kernel::Band Board::band(Board& next, std::int64_t firstRow, int rows) const
{
    const auto ahead = static_cast<int>(std::min<std::int64_t>(rows, m_layout.height - firstRow - rows));
    return {rowAt(firstRow),
            next.rowAt(firstRow),
            m_layout.stride,
            m_layout.layerStride,
            m_layout.steppedWords,
            m_inside.data(),
            rows,
            ahead,
            m_layout.narrow};
}

bool Board::sameAs(const Board& other) const
{
    return std::memcmp(m_memory.as<void>(), other.m_memory.as<void>(), m_layout.bytes()) == 0;
}

void Board::copyFrom(const Board& other)
{
    std::memcpy(m_memory.as<void>(), other.m_memory.as<void>(), m_layout.bytes());
}

} // namespace lifechain
