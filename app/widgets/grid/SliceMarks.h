#pragma once

#include "app/widgets/grid/GridPainter.h"
#include "core/session/VolumeScene.h"

namespace lifechain {

/// Names each column and each row of slices, where there is room.
void paintSliceLabels(GridPainter& painter, const Atlas& atlas);
/// Highlights a cell's neighbours on every slice. With `explains`, also shows the cell's next state.
void paintNeighbours(GridPainter& painter, const VolumeFrame& frame, const Voxel& cell, bool explains);

} // namespace lifechain
