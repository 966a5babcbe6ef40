#pragma once

#include "app/share/model/SharedPage.h"
#include "chain/world/history/History.h"

namespace lifechain {

/// The page of a world, with its newest history. With `opening`, a past board, it opens paused at that.
/// Blocks on the node.
Result<SharedPage> pageOfWorld(const World& world, const WorldState& state, const Network& network,
                               const History& history, const std::optional<Pattern>& opening,
                               const Monitor& monitor);

} // namespace lifechain
