#pragma once

#include "chain/arena/Challenge.h"

namespace lifechain {

/// One transaction's worth of matches.
struct MatchBatch {
    std::vector<int> matches;
    /// Its `gasLimit` is the most gas that the matches can use.
    Call call;
};

struct MatchPlan {
    std::vector<MatchBatch> batches;
    /// Outstanding matches between other people's strategies, which the plan leaves to them.
    int leftToOthers = 0;

    int matchCount() const;
};

enum class MatchChoice {
    /// All on a local chain. Elsewhere only the account's own, since a stranger's strategy can burn gas.
    Usual,
    Own,
    All,
};

/// Puts the outstanding matches into transactions that fit the chain's cap on gas, whatever the strategies
/// do. A match is the account's own if it owns the profile of either strategy. The batches are independent.
/// Off the devnet, send them under a confirmed budget.
Result<MatchPlan> planMatches(const Connection& connection, const Challenge& challenge,
                              const ChallengeState& state, const Address& account,
                              MatchChoice choice = MatchChoice::Usual, std::stop_token stop = {});

/// The sum of a plan's transactions, for display only: never sign it. The likely fee is extrapolated from
/// `first`, the plan's first transaction. The greatest cost is a true bound at that fee cap.
PreparedTransaction quoteMatches(const MatchPlan& plan, const PreparedTransaction& first);

} // namespace lifechain
