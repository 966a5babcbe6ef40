#pragma once

#include "core/engines/Stepping.h"

namespace lifechain {

/// The engine for a plane or a torus that is endless one way, such as `:T0,20`. It runs the dense
/// engine on a finite stretch with a margin at each end, and makes a new stretch around the cells
/// before any could have crossed that margin.
EngineResult makeStripEngine(const EngineSetup& setup, const Pattern& pattern, const std::stop_token& stop);

} // namespace lifechain
