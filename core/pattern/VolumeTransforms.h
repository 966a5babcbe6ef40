#pragma once

#include "core/pattern/Transforms.h"
#include "core/pattern/Voxels.h"

/// Editing operations on a whole volume. Cells wrap round a torus. Each operation fails with `DoesNotFit` if
/// it would lose a cell.
namespace lifechain {

/// The two axes that a view shows across and down.
struct AxisPair {
    int across = 0;
    int down = 1;
};

/// Turns the cells about their middle. Their coordinates on all other axes are unchanged.
Result<Voxels> turnedVolume(const Volume& volume, Turn turn, AxisPair axes, const Monitor& monitor = {});
Result<Voxels> movedVolume(const Volume& volume, const Point& by, AxisPair axes);

} // namespace lifechain
