#pragma once

#include "core/session/Atlas.h"

#include <map>

namespace lifechain {

/// One generation of a pattern in other dimensions, as a frame carries it.
struct VolumeFrame {
    Atlas atlas;
    Voxels cells;
    /// The most live cells behind one place of a projection.
    std::int64_t deepest = 0;
    /// The live cells that lie elsewhere on the axes that are not shown.
    std::int64_t hidden = 0;
};

/// What a volume's view keeps between generations: the box shown and, in 1D, the earlier rows.
class VolumeScene
{
public:
    const Atlas& atlas() const { return m_atlas; }
    void setVolumeView(const VolumeView& volumeView);
    /// Fixes the box, so that it no longer follows the pattern.
    void pinBox(const VoxelBox& box);

    /// The box follows the pattern, except after an edit, when it must not move under the pointer.
    void see(const Volume& volume, const BigInt& generation, bool wasEdited = false);
    /// Fills the sample, unless the volume view is `Solid`.
    VolumeFrame frame(Sample& sample) const;

private:
    void addRow(const BigInt& generation);

    Atlas m_atlas;
    std::optional<Volume> m_volume;
    bool m_isPinned = false;
    std::map<BigInt, Voxels> m_rows;
    std::size_t m_rowBytes = 0;
};

} // namespace lifechain
