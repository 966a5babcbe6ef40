#pragma once

#include "core/engines/Engine.h"

namespace lifechain {

/// The engine for bounded grids. It steps every cell of one board into a second, in bands of rows
/// that stay in the cache, and then swaps the two. The board being overwritten holds the generation
/// before, so now and then it compares them: if they match, the pattern has settled to period 1 or
/// 2, and any number of generations is at most one more swap.
Result<std::unique_ptr<Engine>> makeDenseEngine(const Pattern& pattern, const EngineOptions& options,
                                                const std::stop_token& stop);

} // namespace lifechain
