#pragma once

#include "chain/arena/Battle.h"
#include "chain/arena/Strategies.h"

// Sparring needs no arena, account or transaction. One `eth_call` deploys the real challenge and both
// strategies, plays the match, and leaves nothing behind. It fails with `OnlyLocal` unless the chain is
// local, since the node sees the code, and with `NotDeployable` if a constructor fails.

namespace lifechain {

struct SparringBout {
    BuiltInStrategy opponent;
    /// The strategy under trial is side A.
    Battle battle;
};

/// Plays one match. `a` and `b` are creation code without the constructor's arguments.
Result<Battle> spar(const Connection& connection, const ChallengeRules& rules, ByteView a, ByteView b,
                    std::stop_token stop = {});

/// A match against each built-in strategy of the rules' game, in their order.
Result<std::vector<SparringBout>> sparWithBuiltIns(const Connection& connection, const ChallengeRules& rules,
                                                   ByteView creationCode, const Monitor& monitor = {});

} // namespace lifechain
