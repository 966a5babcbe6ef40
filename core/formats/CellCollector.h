#pragma once

#include "core/pattern/CellsBuilder.h"

#include <vector>

namespace lifechain {

/// Takes live cells from a format, row after row, and knows when they pass `limits::blocks` before
/// the memory is spent. Coordinates are from 0 to 2^62.
class CellCollector
{
public:
    /// The cells of row `y` that `bits` marks, from x = 32 × `column`.
    void addBits(std::int64_t column, std::int64_t y, std::uint32_t bits)
    {
        if (bits == 0)
            return;
        RecentBlock& recent = m_recent[column % m_recent.size()];
        if (recent.column != column || recent.row != y >> blockLevel)
            recent = find(column, y >> blockLevel);
        recent.block->low[y & (blockSide - 1)] |= bits;
    }

    /// Long runs are only noted, so that a short text that asks for too much is refused at no cost.
    void addRun(std::int64_t x, std::int64_t y, std::int64_t length);
    /// Fills in a little of the long runs. False once none are left.
    bool fillSome();

    /// Callers ask after each run and every so many bits, and add no more once it is true.
    bool overflows() const;
    Cells finish(const Point& corner) { return m_builder.finish(corner); }

private:
    /// The rows of a band meet the same blocks again, and these are quicker than asking the builder.
    struct RecentBlock {
        std::int64_t column = -1;
        std::int64_t row = -1;
        Block* block = nullptr;
    };

    struct Run {
        std::int64_t x;
        std::int64_t y;
        std::int64_t length;
    };

    RecentBlock find(std::int64_t column, std::int64_t row);
    void fill(Run run);

    CellsBuilder m_builder;
    std::array<RecentBlock, 1024> m_recent;

    /// A block far from the others hangs from a chain of branches of its own, one for each doubling
    /// of the distance. This is about how many there will be.
    std::int64_t m_loneBranches = 0;
    RecentBlock m_newest;

    std::vector<Run> m_longRuns;
    /// Blocks that the long runs are sure to need: in all, and in the last one's band and row.
    std::int64_t m_promisedBlocks = 0;
    std::int64_t m_promisedInBand = 0;
    std::int64_t m_promisedInRow = 0;
};

} // namespace lifechain
