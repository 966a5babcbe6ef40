#pragma once

#include "core/pattern/Transforms.h"
#include "core/session/Atlas.h"

namespace lifechain {

/// A pattern in other dimensions that is about to be put into another. Its axes go along those of the view,
/// in their order, so choosing the view's axes turns it into any plane.
class VoxelStamp
{
public:
    explicit VoxelStamp(const Voxels& cells);

    /// Its cells as seen along all axes but the first two.
    Cells shadow() const;
    void turn(Turn turn);
    /// With the middle of its first slice at `place`. Nothing where the atlas shows no cell, or if the space
    /// has no room for every cell.
    std::optional<Voxels> placed(const Atlas& atlas, const Point& place) const;

private:
    void moveToOrigin();

    std::vector<Voxel> m_cells;
    Voxel m_lengths{};
};

} // namespace lifechain
