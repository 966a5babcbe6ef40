#include "core/pattern/VolumeTransforms.h"

namespace lifechain {
namespace {

Rect faceOf(const VoxelBox& box, AxisPair axes)
{
    return {box.least[axes.across], box.least[axes.down], box.length(axes.across), box.length(axes.down)};
}

/// Whether the volume has room for cells that span `face`.
bool hasRoomFor(const VolumeRule& rule, const Rect& face, AxisPair axes)
{
    const auto fits = [&rule](int axis, const BigInt& first, const BigInt& length) {
        if (axis >= rule.dimensions)
            return first == 0 && length == 1;
        // A torus wraps them back, so there they need only stay within 32 bits.
        const std::int64_t far = std::int64_t{limits::voxelCoordinate} * (rule.isTorus() ? 2 : 1);
        return first >= -far && first + length - 1 <= far && (!rule.isTorus() || length <= rule.torus[axis]);
    };
    return fits(axes.across, face.left, face.width) && fits(axes.down, face.top, face.height);
}

} // namespace

Result<Voxels> turnedVolume(const Volume& volume, Turn turn, AxisPair axes, const Monitor& monitor)
{
    const auto box = volume.cells.bounds();
    if (!box)
        return volume.cells;
    const Rect face = turned(faceOf(*box, axes), turn);
    if (!hasRoomFor(volume.rule, face, axes))
        return fail(EditError::DoesNotFit);
    const std::array first{saturate(face.left), saturate(face.top)};
    const std::array last{saturate(face.right() - 1), saturate(face.bottom() - 1)};
    const bool swapsAxes = turn == Turn::Clockwise || turn == Turn::Anticlockwise;
    const bool mirrorsAcross = turn == Turn::FlipX || turn == Turn::Clockwise;

    std::vector<VoxelRow> rows;
    std::int64_t done = 0;
    bool stopped = false;
    volume.cells.forEach([&](Voxel cell) {
        if (++done % 65536 == 0 && !stopped)
            stopped =
                !monitor.proceed(static_cast<double>(done) / static_cast<double>(volume.cells.population()));
        if (stopped)
            return;
        std::int64_t x = std::int64_t{cell[axes.across]} - box->least[axes.across];
        std::int64_t y = std::int64_t{cell[axes.down]} - box->least[axes.down];
        if (swapsAxes)
            std::swap(x, y);
        cell[axes.across] = static_cast<std::int32_t>(mirrorsAcross ? last[0] - x : first[0] + x);
        cell[axes.down] = static_cast<std::int32_t>(mirrorsAcross ? first[1] + y : last[1] - y);
        cell = volume.rule.wrapped(cell);
        const std::uint64_t bit = std::uint64_t{1} << (cell[0] & 63);
        cell[0] &= -64;
        if (rows.empty() || rows.back().start != cell)
            rows.push_back({cell});
        rows.back().bits |= bit;
    });
    if (stopped)
        return fail(CommonError::Cancelled);
    return Voxels(std::move(rows));
}

Result<Voxels> movedVolume(const Volume& volume, const Point& by, AxisPair axes)
{
    const auto box = volume.cells.bounds();
    if (!box)
        return volume.cells;
    const Rect from = faceOf(*box, axes);
    if (!hasRoomFor(volume.rule, {from.left + by.x, from.top + by.y, from.width, from.height}, axes) ||
        std::max<BigInt>(abs(by.x), abs(by.y)) > limits::voxelCoordinate)
        return fail(EditError::DoesNotFit);
    Voxel offset{};
    offset[axes.across] = static_cast<std::int32_t>(by.x);
    offset[axes.down] = static_cast<std::int32_t>(by.y);
    return volume.cells.translated(offset).wrappedBy(volume.rule);
}

} // namespace lifechain
