#pragma once

#include "core/base/Monitor.h"
#include "core/base/Result.h"
#include "core/pattern/Cells.h"
#include "core/pattern/Voxels.h"

namespace lifechain {

/// As `randomSoup`, for a box that is small enough to be done at once.
Voxels randomVoxelsIn(const VoxelBox& box, double density, std::uint64_t seed);

/// Fills `area`, of at most `limits::gridCells`, with cells that each live with probability
/// `density` (to the nearest 1/256). One seed gives one soup on every platform. Fails only if cancelled.
Result<Cells> randomSoup(const Rect& area, double density, std::uint64_t seed, const Monitor& monitor = {});

/// Up to `count` copies of small `shapes` inside `area`, each picked, turned and placed at random, and none
/// touching another or a cell of `existing`. Fewer come back when there is no room.
std::vector<CellEdit> scatterShapes(const Cells& existing, const Rect& area, std::span<const Cells> shapes,
                                    int count, std::uint64_t seed);
/// Like `scatterShapes`, for gliders in every phase and heading.
std::vector<CellEdit> scatterGliders(const Cells& existing, const Rect& area, int count, std::uint64_t seed);

} // namespace lifechain
