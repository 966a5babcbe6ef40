#pragma once

#include "core/engines/Engine.h"

namespace lifechain {

/// An engine for a pattern whose rule is a `RangeRule` or a `SpatialRule`, on the plane or a bounded grid. It
/// ignores `options.kind`, and leaves it to `makeEngine` to check the rule and the states and to catch
/// `std::bad_alloc`.
///
/// Cells are bytes in square tiles, which exist only where there are cells. A tile holds the latest even and
/// the latest odd generation, and each step overwrites the older. A cell whose neighbours are all as they
/// were two generations ago would be given the state that is already there. So a step visits only the cells
/// within range of a change, kept as one rectangle for each tile, and still lifes and period 2 cost nothing.
/// Looking back two generations also suits B0, whose rule alternates. `SumPlan` tells how the sums are found.
Result<std::unique_ptr<Engine>> makeRangeEngine(const Pattern& pattern, const EngineOptions& options = {},
                                                const std::stop_token& stop = {});

} // namespace lifechain
