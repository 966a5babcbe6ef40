#pragma once

#include "core/pattern/Voxels.h"

namespace lifechain::test {

/// The plain twin of the engine for other dimensions: a byte a cell in a box that wraps, and each neighbour
/// added in turn. For an unbounded pattern the box must be large enough that nothing reaches its edge.
class VolumeReference
{
public:
    VolumeReference(const Volume& volume, const VoxelBox& box);

    void advance();
    Voxels cells() const;

private:
    VolumeRule m_rule;
    VoxelBox m_box;
    std::vector<std::uint8_t> m_cells;
};

} // namespace lifechain::test
