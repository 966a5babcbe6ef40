#pragma once

#include "core/engines/Stepping.h"

namespace lifechain {

/// The engine for a grid that is much larger than its pattern, or endless one way as `:T0,20` is. It
/// runs the dense engine on a patch of the grid, with a margin around the cells, and makes a new
/// patch before any could have crossed that margin. Near an edge the patch takes in the whole width
/// or height, with the grid's own joins.
EngineResult makePatchEngine(const EngineSetup& setup, const Pattern& pattern, const std::stop_token& stop);

/// Whether the grid is large and the pattern leaves most of it empty.
bool suitsPatchEngine(const Pattern& pattern);

} // namespace lifechain
