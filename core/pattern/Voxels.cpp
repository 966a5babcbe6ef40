#include "core/pattern/Voxels.h"

#include <algorithm>

namespace lifechain {
namespace {

constexpr int rowCells = 64;

bool startsEarlier(const VoxelRow& one, const VoxelRow& other)
{
    return std::lexicographical_compare(one.start.rbegin(), one.start.rend(), other.start.rbegin(),
                                        other.start.rend());
}

/// Splits each row at the multiple of 64 within it.
void alignRows(std::vector<VoxelRow>& rows)
{
    for (std::size_t index = 0, count = rows.size(); index < count; ++index) {
        const int indent = rows[index].start[0] & (rowCells - 1);
        if (indent == 0)
            continue;
        VoxelRow spill{rows[index].start, rows[index].bits >> (rowCells - indent)};
        spill.start[0] += rowCells - indent;
        rows[index].start[0] -= indent;
        rows[index].bits <<= indent;
        if (rows[index].bits == 0)
            rows[index] = spill;
        else if (spill.bits != 0)
            rows.push_back(spill);
    }
}

} // namespace

bool VoxelBox::contains(const Voxel& place) const
{
    for (int axis = 0; axis < mostDimensions; ++axis) {
        if (place[axis] < least[axis] || place[axis] > most[axis])
            return false;
    }
    return true;
}

VoxelBox VoxelBox::united(const VoxelBox& other) const
{
    VoxelBox both;
    for (int axis = 0; axis < mostDimensions; ++axis) {
        both.least[axis] = std::min(least[axis], other.least[axis]);
        both.most[axis] = std::max(most[axis], other.most[axis]);
    }
    return both;
}

VoxelBox VoxelBox::grown(int cells, int dimensions) const
{
    VoxelBox box = *this;
    for (int axis = 0; axis < dimensions; ++axis) {
        box.least[axis] -= cells;
        box.most[axis] += cells;
    }
    return box;
}

Voxels::Voxels(std::vector<VoxelRow> rows)
{
    alignRows(rows);
    std::erase_if(rows, [](const VoxelRow& row) { return row.bits == 0; });
    if (rows.empty())
        return;
    if (!std::ranges::is_sorted(rows, startsEarlier))
        std::sort(rows.begin(), rows.end(),
                  [](const VoxelRow& one, const VoxelRow& other) { return startsEarlier(one, other); });
    auto last = rows.begin();
    for (const VoxelRow& row : std::span(rows).subspan(1)) {
        if (row.start == last->start)
            last->bits |= row.bits;
        else
            *++last = row;
    }
    rows.erase(last + 1, rows.end());
    rows.shrink_to_fit();

    Shared shared{std::move(rows)};
    for (const VoxelRow& row : shared.rows) {
        VoxelBox box{row.start, row.start};
        box.least[0] += std::countr_zero(row.bits);
        box.most[0] += rowCells - 1 - std::countl_zero(row.bits);
        shared.bounds = shared.population == 0 ? box : shared.bounds.united(box);
        shared.population += std::popcount(row.bits);
    }
    m_shared = std::make_shared<Shared>(std::move(shared));
}

Voxels Voxels::of(std::span<const Voxel> cells)
{
    std::vector<VoxelRow> rows;
    rows.reserve(cells.size());
    for (const Voxel& cell : cells)
        rows.push_back({cell, 1});
    return Voxels(std::move(rows));
}

bool Voxels::at(const Voxel& place) const
{
    VoxelRow wanted{place};
    wanted.start[0] &= -rowCells;
    const auto found = std::ranges::lower_bound(rows(), wanted, startsEarlier);
    return found != rows().end() && found->start == wanted.start &&
           (found->bits >> (place[0] & (rowCells - 1)) & 1) != 0;
}

Voxels Voxels::translated(const Voxel& by) const
{
    std::vector<VoxelRow> moved(rows().begin(), rows().end());
    for (VoxelRow& row : moved)
        std::ranges::transform(row.start, by, row.start.begin(), std::plus());
    return Voxels(std::move(moved));
}

Voxels Voxels::changed(const Voxels& removed, const Voxels& added) const
{
    std::vector<VoxelRow> kept(rows().begin(), rows().end());
    for (const VoxelRow& row : removed.rows()) {
        const auto found = std::ranges::lower_bound(kept, row, startsEarlier);
        if (found != kept.end() && found->start == row.start)
            found->bits &= ~row.bits;
    }
    std::vector<VoxelRow> merged;
    merged.reserve(kept.size() + added.rows().size());
    std::ranges::merge(kept, added.rows(), std::back_inserter(merged), startsEarlier);
    return Voxels(std::move(merged));
}

Voxels Voxels::wrappedBy(const VolumeRule& rule) const
{
    const auto box = bounds();
    if (!box || (rule.wrapped(box->least) == box->least && rule.wrapped(box->most) == box->most))
        return *this;
    const std::int32_t endOfX = rule.torus[0] - rule.torus[0] / 2;
    std::vector<VoxelRow> moved;
    for (VoxelRow row : rows()) {
        while (row.bits != 0) {
            row.start = rule.wrapped(row.start);
            const int room = endOfX - row.start[0];
            if (room >= rowCells) {
                moved.push_back(row);
                break;
            }
            // Round a narrow torus, one row comes back to the same place many times.
            const std::uint64_t piece = row.bits & ((std::uint64_t{1} << room) - 1);
            if (!moved.empty() && moved.back().start == row.start)
                moved.back().bits |= piece;
            else
                moved.push_back({row.start, piece});
            row.bits >>= room;
            row.start[0] += room;
        }
    }
    return Voxels(std::move(moved));
}

std::optional<VoxelBox> Volume::torusBox() const
{
    if (!rule.isTorus())
        return std::nullopt;
    VoxelBox box;
    for (int axis = 0; axis < rule.dimensions; ++axis) {
        box.least[axis] = -(rule.torus[axis] / 2);
        box.most[axis] = box.least[axis] + rule.torus[axis] - 1;
    }
    return box;
}

int Volume::neighboursOf(const Voxel& cell) const
{
    return static_cast<int>(std::ranges::count_if(
        rule.offsets(), [&](const Voxel& offset) { return cells.at(rule.neighbour(cell, offset)); }));
}

bool Volume::isAliveNext(const Voxel& cell) const
{
    if (!rule.elementary)
        return (cells.at(cell) ? rule.survival : rule.birth)[neighboursOf(cell)];
    int trio = 0;
    for (const int across : {-1, 0, 1})
        trio = 2 * trio + (cells.at(rule.neighbour(cell, {across})) ? 1 : 0);
    return (*rule.elementary >> trio & 1) != 0;
}

} // namespace lifechain
