#include "app/model/Proposal.h"

namespace lifechain {
namespace {

Wei roundedUp(const Wei& wei)
{
    const BigInt unit = pow(BigInt(10), std::max(0, static_cast<int>(wei.amount.str().size()) - 3));
    return {(wei.amount + unit - 1) / unit * unit};
}

Wei leftUnder(Budget budget, const Wei& limit)
{
    budget.limit = limit;
    return budget.left();
}

} // namespace

Wei Proposal::likelyPrice() const
{
    return roundedUp(prepared.likelyPrice);
}

Wei Proposal::likelyFee() const
{
    return roundedUp(prepared.likelyFee());
}

Wei Proposal::greatestCost() const
{
    const Wei& value = prepared.transaction.value;
    return value + roundedUp({prepared.greatestCost().amount - value.amount});
}

Wei Proposal::greatestCostOfRun(const Wei& limit) const
{
    return roundedUp(leftUnder(*budget, limit));
}

Wei Proposal::suggestedLimit() const
{
    constexpr int usualSteps = 100;
    // A spent budget is raised only by the user's own hand.
    return budget->limit == Wei() ? roundedUp(prepared.likelyFee() * usualSteps) : budget->limit;
}

BigInt Proposal::stepsWithin(const Wei& limit) const
{
    const BigInt spare = leftUnder(*budget, limit).amount - prepared.greatestCost().amount;
    return spare < 0 ? 0 : BigInt(1 + spare / std::max(prepared.likelyFee().amount, BigInt(1)));
}

} // namespace lifechain
