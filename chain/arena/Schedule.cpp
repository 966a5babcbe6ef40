#include "chain/arena/Schedule.h"

#include "chain/sending/fees/GasLimit.h"

namespace lifechain {

int MatchPlan::matchCount() const
{
    std::size_t count = 0;
    for (const MatchBatch& batch : batches)
        count += batch.matches.size();
    return static_cast<int>(count);
}

Result<MatchPlan> planMatches(const Connection& connection, const Challenge& challenge,
                              const ChallengeState& state, const Address& account, MatchChoice choice,
                              std::stop_token stop)
{
    const bool playsAll =
        choice == MatchChoice::All || (choice == MatchChoice::Usual && connection.network().isLocal());
    const auto isOwn = [&](int entrant) {
        return state.profiles.at(state.entrants[entrant].owner).owner == account;
    };
    MatchPlan plan;
    std::vector<int> wanted;
    for (const Match& match : state.matches) {
        if (!state.isOutstanding(match))
            continue;
        if (playsAll || std::ranges::any_of(match.entrants, isOwn))
            wanted.push_back(match.number);
        else
            ++plan.leftToOthers;
    }
    if (wanted.empty())
        return plan;

    LIFECHAIN_TRY(head, connection.rpc().block({}, stop));
    const std::uint64_t each = challenge.rules().matchGas();
    const std::size_t most = gasCapOf(head) / each;
    if (most == 0)
        return fail(ChainError::TooMuchGas, field::Gas{each}, field::Limit{gasCapOf(head)});
    for (std::size_t start = 0; start < wanted.size(); start += most) {
        const auto matches = std::span(wanted).subspan(start, std::min(most, wanted.size() - start));
        plan.batches.push_back({{matches.begin(), matches.end()}, challenge.play(matches)});
    }
    return plan;
}

PreparedTransaction quoteMatches(const MatchPlan& plan, const PreparedTransaction& first)
{
    PreparedTransaction whole = first;
    if (plan.batches.empty())
        return whole;
    // Arbitrum's estimates include the gas for L1 data, and so can exceed the contract's own bound.
    const bool isAboveBound = first.transaction.gasLimit > *plan.batches.front().call.gasLimit;
    whole.transaction.gasLimit = 0;
    for (const MatchBatch& batch : plan.batches)
        whole.transaction.gasLimit +=
            std::max(*batch.call.gasLimit, isAboveBound ? first.transaction.gasLimit : 0);
    whole.estimatedGas = first.estimatedGas * plan.matchCount() / plan.batches.front().matches.size();
    // No batch is larger than the first.
    whole.l1Fee = first.l1Fee * plan.batches.size();
    whole.operatorFee = first.operatorFee * plan.batches.size();
    return whole;
}

} // namespace lifechain
