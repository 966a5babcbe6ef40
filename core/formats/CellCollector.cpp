#include "core/formats/CellCollector.h"

#include "core/base/Limits.h"

#include <algorithm>
#include <bit>

namespace lifechain {

void CellCollector::addPicture(std::int64_t x, std::int64_t y, std::string_view row)
{
    while (!row.empty()) {
        const std::int64_t first = x & (blockSide - 1);
        const std::int64_t count = std::min(std::ssize(row), blockSide - first);
        std::uint32_t bits = 0;
        for (std::int64_t index = 0; index < count; ++index)
            bits |= static_cast<std::uint32_t>((row[index] > '.') | (row[index] == '*')) << index;
        addBits(x >> blockLevel, y, bits << first);
        x += count;
        row.remove_prefix(count);
    }
}

void CellCollector::addRun(std::int64_t x, std::int64_t y, std::int64_t length, State state)
{
    constexpr std::int64_t longRun = 1 << 10;
    if (length < longRun) {
        fill({x, y, length, state});
        return;
    }
    // Runs of one row never share more than their end blocks; runs of one band may share them all.
    const bool sameRow = !m_longRuns.empty() && m_longRuns.back().y == y;
    const bool sameBand = !m_longRuns.empty() && m_longRuns.back().y >> blockLevel == y >> blockLevel;
    m_promisedInRow = (sameRow ? m_promisedInRow : 0) + length / blockSide - 1;
    const std::int64_t promised = sameBand ? m_promisedInBand : 0;
    m_promisedInBand = std::max(promised, m_promisedInRow);
    m_promisedBlocks += m_promisedInBand - promised;
    m_longRuns.push_back({x, y, length, state});
}

bool CellCollector::fillLongRuns(const std::stop_token& stop)
{
    constexpr std::int64_t mostCells = 1 << 16;
    while (!m_longRuns.empty() && !overflows() && !stop.stop_requested()) {
        Run& run = m_longRuns.back();
        const std::int64_t length = std::min(run.length, mostCells);
        run.length -= length;
        fill({run.x + run.length, run.y, length, run.state});
        if (run.length == 0)
            m_longRuns.pop_back();
    }
    return !stop.stop_requested();
}

bool CellCollector::overflows() const
{
    // A branch takes about half the memory of a block, and a further plane two thirds.
    const std::int64_t used = m_builder.blockCount() + m_loneBranches / 2 + m_highPlanes * 2 / 3;
    return std::max(used, m_promisedBlocks) > limits::blocks;
}

void CellCollector::addPlanes(Block& block, std::size_t count)
{
    m_highPlanes += static_cast<std::int64_t>(count - block.high.size());
    block.high.reserve(count);
    block.high.resize(count);
}

CellCollector::RecentBlock CellCollector::find(std::int64_t column, std::int64_t row)
{
    if (overflows())
        return {column, row, &m_discarded};
    const std::int64_t known = m_builder.blockCount();
    const RecentBlock found{column, row, &m_builder.block(column, row)};
    if (m_builder.blockCount() > known) {
        const std::uint64_t distance = std::abs(column - m_newest.column) | std::abs(row - m_newest.row);
        m_loneBranches += static_cast<std::int64_t>(std::bit_width(distance / 2));
        m_newest = found;
    }
    return found;
}

void CellCollector::fill(Run run)
{
    while (run.length > 0) {
        const std::int64_t first = run.x & (blockSide - 1);
        const std::int64_t count = std::min(run.length, blockSide - first);
        const auto bits = static_cast<std::uint32_t>(((std::uint64_t{1} << count) - 1) << first);
        for (unsigned left = run.state; left != 0; left &= left - 1)
            addBits(run.x >> blockLevel, run.y, bits, std::countr_zero(left));
        run.x += count;
        run.length -= count;
    }
}

} // namespace lifechain
