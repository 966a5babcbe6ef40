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

    /// The cells projected onto the first two axes.
    Cells shadow() const;
    void turn(Turn turn);
    /// The cells, with the middle of their first slice at `place`. Returns nullopt if the atlas shows no cell
    /// there, or if the volume has no room for them all.
    std::optional<Voxels> placed(const Atlas& atlas, const Point& place) const;

private:
    void moveToOrigin();

    std::vector<Voxel> m_cells;
    Voxel m_lengths{};
};

} // namespace lifechain
