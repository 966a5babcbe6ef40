#pragma once

#include "app/share/model/SharedPage.h"
#include "chain/arena/Challenge.h"

namespace lifechain {

/// The page of a challenge's leaderboard, with the battles among its best strategies. With `match`, it is the
/// page of that battle, and holds no other. Blocks on the node.
Result<SharedPage> pageOfResults(const Connection& connection, const Challenge& challenge,
                                 const ChallengeState& state, std::optional<int> match,
                                 const Monitor& monitor);

} // namespace lifechain
