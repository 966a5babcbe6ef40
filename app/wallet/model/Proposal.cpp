#include "app/wallet/model/Proposal.h"

namespace lifechain {
namespace {

Wei roundedUp(const Wei& wei)
{
    const BigInt unit = pow(BigInt(10), std::max(0, static_cast<int>(wei.amount.str().size()) - 3));
    return {(wei.amount + unit - 1) / unit * unit};
}

} // namespace

Wei Proposal::likelyPrice() const
{
    return roundedUp(quote.whole.likelyPrice);
}

Wei Proposal::likelyFee() const
{
    return roundedUp(quote.whole.likelyFee());
}

Wei Proposal::greatestCost() const
{
    const Wei& value = quote.whole.transaction.value;
    return value + roundedUp({quote.allowance().amount - value.amount});
}

Wei Proposal::greatestCostOfRun(const Wei& limit) const
{
    return roundedUp(quote.allowanceUnder(limit));
}

Wei Proposal::suggestedLimit() const
{
    constexpr int usualSteps = 100;
    // Suggest a limit only for a new budget. Only the user may raise an existing one.
    return quote.budget->limit == Wei() ? roundedUp(quote.whole.likelyFee() * usualSteps)
                                        : quote.budget->limit;
}

BigInt Proposal::stepsWithin(const Wei& limit) const
{
    const BigInt spare = quote.allowanceUnder(limit).amount -
                         (quote.whole.greatestCost() + quote.whole.budgetReserve()).amount;
    return spare < 0 ? 0 : BigInt(1 + spare / std::max(quote.whole.likelyFee().amount, BigInt(1)));
}

} // namespace lifechain
