#pragma once

#include "core/pattern/Cells.h"

#include <boost/unordered/unordered_flat_map.hpp>

#include <deque>
#include <utility>

namespace lifechain {

/// Gathers blocks and runs of cells in any order, and makes a quadtree of them once.
/// Coordinates are relative to the origin given to `finish`, and within ±2^62.
class CellsBuilder
{
public:
    /// The block whose top-left cell is 32 × (column, row). The reference is valid until `finish`.
    Block& block(std::int64_t column, std::int64_t row);
    /// Gives `state` to `length` cells from (x, y) rightwards.
    void fillRun(std::int64_t x, std::int64_t y, std::int64_t length, State state);

    std::int64_t blockCount() const { return std::ssize(m_blocks); }

    /// Leaves the builder empty.
    Cells finish(const Point& origin = {});

private:
    struct Entry {
        std::int64_t column;
        std::int64_t row;
        Block block;
    };

    std::deque<Entry> m_blocks;
    boost::unordered_flat_map<std::pair<std::int64_t, std::int64_t>, Block*> m_index;
};

} // namespace lifechain
