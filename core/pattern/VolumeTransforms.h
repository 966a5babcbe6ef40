#pragma once

#include "core/pattern/Transforms.h"
#include "core/pattern/Voxels.h"

/// What an editor does to the whole of a pattern in other dimensions. Cells wrap round a torus. Each fails
/// with `DoesNotFit` unless it keeps every cell.
namespace lifechain {

/// The two axes that a view shows across and down.
struct AxisPair {
    int across = 0;
    int down = 1;
};

/// About the middle of the cells. They keep their places on all other axes.
Result<Voxels> turnedVolume(const Volume& volume, Turn turn, AxisPair axes, const Monitor& monitor = {});
Result<Voxels> movedVolume(const Volume& volume, const Point& by, AxisPair axes);

} // namespace lifechain
