#include "core/session/Atlas.h"

#include "core/pattern/CellsBuilder.h"

#include <boost/unordered/unordered_flat_map.hpp>

#include <cmath>

namespace lifechain {
namespace {

using AtlasPlace = std::pair<std::int64_t, std::int64_t>;

/// Larger tori are shown only where their cells are.
constexpr std::int64_t longestWholeTorus = 512;

/// Maps a cell of the volume to its place on the atlas.
class Placer
{
public:
    explicit Placer(const Atlas& atlas)
        : m_atlas(atlas)
        , m_columns(atlas.count(0))
    {
    }

    std::optional<AtlasPlace> operator()(const Voxel& cell) const
    {
        if (m_atlas.isLine())
            return AtlasPlace(cell[0], 0);
        const VolumeView& volumeView = m_atlas.volumeView;
        for (int place = volumeView.shownAxes(); place < m_atlas.rule.dimensions; ++place) {
            if (cell[volumeView.axes[place]] != volumeView.fixed[volumeView.axes[place]])
                return std::nullopt;
        }
        if (!m_atlas.box.contains(cell))
            return std::nullopt;
        const auto offset = [&](int place) {
            return std::int64_t{cell[volumeView.axes[place]]} - m_atlas.box.least[volumeView.axes[place]];
        };
        if (!m_atlas.isSliced())
            return AtlasPlace(offset(0), offset(1));
        return AtlasPlace(offset(0) + offset(2) % m_columns * m_atlas.pitch(0),
                          offset(1) + (offset(2) / m_columns + offset(3)) * m_atlas.pitch(1));
    }

private:
    const Atlas& m_atlas;
    std::int64_t m_columns;
};

/// Returns a function that, given a place, calls `take` with the index of the dot that shows it.
template <typename Take>
auto dotFinder(const Sample& sample, const BigInt& row, Take take)
{
    const Region& region = sample.region;
    const int shift = std::min(region.shift, 62);
    return [&region, take, shift, left = saturate(region.topLeft.x),
            top = saturate(region.topLeft.y - row)](AtlasPlace place) {
        const std::int64_t x = (place.first - left) >> shift;
        const std::int64_t y = (place.second - top) >> shift;
        if (x >= 0 && x < region.width && y >= 0 && y < region.height)
            take(static_cast<std::size_t>(y * region.width + x));
    };
}

} // namespace

VoxelBox Atlas::boxAround(const Volume& volume, int room, const std::optional<VoxelBox>& box)
{
    const int dimensions = volume.rule.dimensions;
    const auto torus = volume.torusBox();
    if (torus && std::ranges::max(volume.rule.torus) <= longestWholeTorus)
        return *torus;
    const auto bounds = volume.cells.bounds();
    if (!bounds && box)
        return *box;
    const VoxelBox tight = bounds.value_or(VoxelBox());
    VoxelBox wanted = tight.grown(room, dimensions);
    // A margin on the third axis and beyond adds whole slices, which shrinks them all, so it is smaller.
    for (int axis = 0; axis < dimensions; ++axis) {
        const int more =
            axis < 2 ? static_cast<int>(std::max<std::int64_t>(0, 6 - tight.length(axis)) / 2) : -1;
        wanted.least[axis] -= more;
        wanted.most[axis] += more;
        if (torus) {
            wanted.least[axis] = std::max(wanted.least[axis], torus->least[axis]);
            wanted.most[axis] = std::min(wanted.most[axis], torus->most[axis]);
        }
    }
    bool stillServes = box && box->united(tight) == *box;
    for (int axis = 0; stillServes && axis < dimensions; ++axis)
        stillServes = box->length(axis) <= 2 * wanted.length(axis);
    return stillServes ? *box : wanted;
}

std::int64_t Atlas::count(int place) const
{
    constexpr std::int64_t longestRow = 6;
    if (!isSliced())
        return 1;
    if (rule.dimensions != 3 || length(2) <= longestRow)
        return length(place + 2);
    // Aim for a layout a little wider than it is high, as a window is.
    const double across =
        std::sqrt(1.5 * static_cast<double>(length(2) * pitch(1)) / static_cast<double>(pitch(0)));
    const std::int64_t columns = std::clamp<std::int64_t>(std::llround(across), 1, length(2));
    return place == 0 ? columns : (length(2) + columns - 1) / columns;
}

std::optional<std::pair<std::int64_t, std::int64_t>> Atlas::offsetsOf(std::int64_t column,
                                                                      std::int64_t row) const
{
    if (rule.dimensions != 3 || !isSliced())
        return std::pair(column, row);
    const std::int64_t index = row * count(0) + column;
    return index < length(2) ? std::optional(std::pair(index, std::int64_t{0})) : std::nullopt;
}

Rect Atlas::bounds() const
{
    if (isLine())
        return {box.least[0], firstRow, box.length(0), lastRow - firstRow + 1};
    return {0, 0, BigInt(count(0)) * pitch(0) - gap, BigInt(count(1)) * pitch(1) - gap};
}

Rect Atlas::slicesIn(const Rect& area) const
{
    const Rect shown = area.intersected(bounds());
    if (shown.width <= 0 || shown.height <= 0)
        return {};
    const BigInt column = shown.left / pitch(0);
    const BigInt row = shown.top / pitch(1);
    return {column, row, (shown.right() - 1) / pitch(0) - column + 1,
            (shown.bottom() - 1) / pitch(1) - row + 1};
}

Rect Atlas::sliceAt(std::int64_t column, std::int64_t row) const
{
    return {column * pitch(0), row * pitch(1), length(0), length(1)};
}

std::optional<Point> Atlas::placeOf(const Voxel& cell) const
{
    const auto place = Placer(*this)(cell);
    return place ? std::optional(Point{place->first, isLine() ? lastRow : BigInt(place->second)})
                 : std::nullopt;
}

std::optional<Voxel> Atlas::cellAt(const Point& place) const
{
    if (isLine()) {
        if (place.y != lastRow || abs(place.x) >= limits::voxelCoordinate)
            return std::nullopt;
        const Voxel cell{static_cast<std::int32_t>(place.x)};
        return rule.wrapped(cell) == cell ? std::optional(cell) : std::nullopt;
    }
    if (!isSliced() || !bounds().contains(place))
        return std::nullopt;
    Voxel cell{};
    for (int index = 4; index < rule.dimensions; ++index)
        cell[volumeView.axes[index]] = volumeView.fixed[volumeView.axes[index]];
    const std::int64_t x = saturate(place.x);
    const std::int64_t y = saturate(place.y);
    const auto slice = offsetsOf(x / pitch(0), y / pitch(1));
    if (!slice || x % pitch(0) >= length(0) || y % pitch(1) >= length(1))
        return std::nullopt;
    const std::array offsets{x % pitch(0), y % pitch(1), slice->first, slice->second};
    for (int index = 0; index < 4; ++index)
        cell[volumeView.axes[index]] =
            static_cast<std::int32_t>(box.least[volumeView.axes[index]] + offsets[index]);
    return cell;
}

Cells Atlas::laidOut(const Voxels& cells) const
{
    CellsBuilder builder;
    cells.forEach([&, placer = Placer(*this)](const Voxel& cell) {
        if (const auto place = placer(cell))
            builder.fillRun(place->first, place->second, 1, 1);
    });
    return builder.finish({0, isLine() ? lastRow : 0});
}

Voxels Atlas::gathered(const Cells& cells) const
{
    constexpr std::int64_t far = limits::voxelCoordinate;
    const Cells shown = cells.clipped(isLine() ? Rect{-far, lastRow, 2 * far, 1} : bounds());
    std::vector<Voxel> found;
    for (const CellEdit& laid : shown.list()) {
        if (const auto cell = cellAt(laid.at))
            found.push_back(*cell);
    }
    return Voxels::of(found);
}

void Atlas::draw(const Voxels& cells, Sample& sample, const BigInt& row) const
{
    const int shift = sample.region.shift;
    const int perCell = shift == 0 ? 0 : std::max(1, 255 >> std::min(2 * shift, 8));
    const auto add = dotFinder(sample, row, [&sample, perCell](std::size_t dot) {
        sample.dots[dot] = static_cast<std::uint8_t>(std::clamp(sample.dots[dot] + perCell, 1, 255));
    });
    cells.forEach([&, placer = Placer(*this)](const Voxel& cell) {
        if (const auto place = placer(cell))
            add(*place);
    });
}

std::int64_t Atlas::project(const Voxels& cells, Sample& sample) const
{
    boost::unordered_flat_map<AtlasPlace, std::int64_t> counts;
    std::int64_t most = 0;
    cells.forEach([&, placer = Placer(*this)](const Voxel& cell) {
        if (const auto place = placer(cell))
            most = std::max(most, ++counts[*place]);
    });
    std::int64_t level = 0;
    const auto add = dotFinder(sample, 0, [&](std::size_t dot) {
        sample.dots[dot] = static_cast<std::uint8_t>(std::max<std::int64_t>(sample.dots[dot], level));
    });
    for (const auto& [place, count] : counts) {
        level = 1 + (count - 1) * (projectionLevels - 1) / std::max<std::int64_t>(1, most - 1);
        add(place);
    }
    return most;
}

} // namespace lifechain
