#pragma once

#include "core/analysis/objects/Dynamics.h"

#include <stop_token>

namespace lifechain::analysis {

/// Runs a shape from an even generation, and gives what it becomes in groups that had no effect on each
/// other on the way. There are none if a stop is requested.
///
/// Every cell carries the label of its ancestors. Cells that touch share a label. Where several labels
/// lie round a dead cell, the rule is applied to each label's cells alone: if the results do not add up to
/// what really happens, those labels interact, and become one. So the blinkers of a traffic light stay
/// apart although they share neighbours, and the quarters of a pulsar, which stifle each other's births,
/// do not.
std::vector<Shape> independentGroups(Shape shape, const Dynamics& dynamics, std::int64_t generations,
                                     const std::stop_token& stop = {});

} // namespace lifechain::analysis
