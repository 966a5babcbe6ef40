#include "core/session/VoxelStamp.h"

namespace lifechain {

VoxelStamp::VoxelStamp(const Voxels& cells)
{
    cells.forEach([this](const Voxel& cell) { m_cells.push_back(cell); });
    moveToOrigin();
}

void VoxelStamp::moveToOrigin()
{
    const VoxelBox box = Voxels::of(m_cells).bounds().value_or(VoxelBox());
    for (int axis = 0; axis < mostDimensions; ++axis) {
        m_lengths[axis] = static_cast<std::int32_t>(box.length(axis));
        for (Voxel& cell : m_cells)
            cell[axis] -= box.least[axis];
    }
}

Cells VoxelStamp::shadow() const
{
    std::vector<CellEdit> seen;
    seen.reserve(m_cells.size());
    for (const Voxel& cell : m_cells)
        seen.push_back({{cell[0], cell[1]}, 1});
    return Cells().edited(seen);
}

void VoxelStamp::turn(Turn turn)
{
    for (Voxel& cell : m_cells) {
        if (turn == Turn::Clockwise || turn == Turn::Anticlockwise)
            std::swap(cell[0], cell[1]);
        const int mirrored = turn == Turn::FlipX || turn == Turn::Clockwise ? 0 : 1;
        cell[mirrored] = -cell[mirrored];
    }
    moveToOrigin();
}

std::optional<Voxels> VoxelStamp::placed(const Atlas& atlas, const Point& place) const
{
    const auto middle = atlas.cellAt(place);
    if (!middle)
        return std::nullopt;
    std::vector<Voxel> moved;
    for (const Voxel& cell : m_cells) {
        Voxel to{};
        bool fits = true;
        for (int own = 0; own < mostDimensions; ++own) {
            const int axis = atlas.volumeView.axes[own];
            const std::int64_t coordinate =
                std::int64_t{(*middle)[axis]} + cell[own] - (own < 2 ? m_lengths[own] / 2 : 0);
            fits = fits && std::abs(coordinate) <= limits::voxelCoordinate &&
                   (axis < atlas.rule.dimensions || coordinate == 0);
            to[axis] = static_cast<std::int32_t>(coordinate);
        }
        if (!fits)
            return std::nullopt;
        moved.push_back(atlas.rule.wrapped(to));
    }
    const Voxels cells = Voxels::of(moved);
    // On a torus that is too small, cells would overlap and be lost.
    return cells.population() == std::ssize(m_cells) ? std::optional(cells) : std::nullopt;
}

} // namespace lifechain
