#include "chain/sending/orders/Keeper.h"

#include "chain/sending/fees/FeeSpike.h"
#include "chain/sending/fees/Pricing.h"
#include "chain/sending/orders/UnrecordedSteps.h"

namespace lifechain {

using namespace std::chrono_literals;

std::optional<Error> overrunOf(const Budget& budget, const QString& name, const QString& coin)
{
    if (!(budget.limit < budget.spent))
        return std::nullopt;
    return makeError(ChainError::BudgetPassed, field::Name{name},
                     field::Cost{Wei{budget.spent.amount - budget.limit.amount}}, field::Coin{coin});
}

Keeper::Keeper(const Address& world, KeeperPlan plan)
    : m_world(world)
    , m_plan(std::move(plan))
    , m_interval(m_plan.interval)
{
}

Result<OrderKey> Keeper::identify(const OrderContext& /*context*/, std::stop_token /*stop*/)
{
    return OrderKey{OrderKey::Kind::Keeper, m_world};
}

Result<PreparedTransaction> Keeper::quoteSample(const OrderContext& context, const Call& step,
                                                std::stop_token stop) const
{
    // Ignore the price limit here: the keeper waits out a high price, so it may still start.
    FeeLimits anyPrice = context.fees;
    anyPrice.perGas.reset();
    LIFECHAIN_TRY(sample, context.connection().quote(step, context.account, stop, anyPrice));
    if (const auto funded = checkKeeperFunds(context, m_plan.budget, sample, stop);
        !funded && !funded.error().is(ChainError::FeeBeyondFunds))
        return fail(funded.error());
    return sample.prepared;
}

Result<std::optional<OrderQuote>> Keeper::quoteRun(const OrderContext& context,
                                                   const PreparedTransaction& sample,
                                                   std::optional<std::uint64_t> steppedSince,
                                                   std::stop_token stop)
{
    LIFECHAIN_TRY(budget, context.sender.journal().budget(m_plan.budget));
    OrderQuote quoted{.whole = sample, .budget = budget};
    LIFECHAIN_TRY(sent, context.connection().rpc().minedCount(context.account, stop));
    m_checkedBelow = sent;
    LIFECHAIN_TRY(isShort,
                  steppedSince ? hasUnrecordedSteps(context, m_world, *steppedSince, sent, stop) : false);
    if (isShort)
        quoted.doubt = makeError(OrderError::UnrecordedSteps, field::Name{m_plan.budget});
    return std::optional(quoted);
}

Result<> Keeper::confirmed(OrderContext& context, const Terms& terms)
{
    if (terms.limit) {
        LIFECHAIN_CHECK(context.sender.journal().setBudget(m_plan.budget, *terms.limit, terms.leastSpent));
        LIFECHAIN_CHECK(context.sender.journal().markChecked(context.account, m_world, m_checkedBelow));
        context.budget = m_plan.budget;
        context.sender = context.sender.within({*terms.limit, m_plan.totalSteps});
    }
    if (context.budget.isEmpty() && !context.connection().network().isPlayMoney())
        return fail(CommonError::Internal, field::Reason{"a keeper needs a budget"});
    m_isConfirmed = true;
    return takeStock(context);
}

Result<PreparedTransaction> Keeper::prepare(const OrderContext& context, const Call& call,
                                            std::stop_token stop)
{
    LIFECHAIN_TRY(quoted, context.connection().quote(call, context.account, stop, context.fees));
    LIFECHAIN_CHECK(checkKeeperFunds(context, m_plan.budget, quoted, stop));
    LIFECHAIN_CHECK(checkCeiling(quoted.prepared, context.connection().network()));
    if (m_report.budget)
        LIFECHAIN_CHECK(checkKeeperBudget(context, *m_report.budget, quoted.prepared, stop));
    return quoted.prepared;
}

void Keeper::endInterval()
{
    m_failures = 0;
    m_steppedAt = m_attemptedAt;
}

Result<> Keeper::countStep(const OrderContext& context, const Wei& earned, bool isDisputed)
{
    ++m_report.steps;
    m_report.earned = m_report.earned + earned;
    m_report.mismatches += isDisputed ? 1 : 0;
    return takeStock(context);
}

Result<> Keeper::failed(const OrderContext& context, const Error& error)
{
    LIFECHAIN_CHECK(takeStock(context));
    if ((error.is(ChainError::BudgetSpent) || error.is(OrderError::BeyondConfirmation)) && !isDone()) {
        m_report.end = KeeperReport::End::BudgetSpent;
        return {};
    }
    if (!isDone() && !(m_isConfirmed ? isTransient(error) : isProviderBusy(error)))
        return fail(error);
    // A revert is paid for, so it uses up its interval as a step does.
    if (error.is(ChainError::MinedButReverted))
        m_steppedAt = m_attemptedAt;
    const bool isNear = context.connection().isNear();
    const std::chrono::milliseconds first = isNear ? 50ms : 4s;
    const std::chrono::milliseconds longest = isNear ? 2s : 5min;
    m_backoff.setRemainingTime(std::min(first * (1 << std::min(m_failures++, 10)), longest));
    return {};
}

std::chrono::milliseconds Keeper::pause() const
{
    const Clock::duration untilDue = m_steppedAt ? *m_steppedAt + m_interval.load() - Clock::now() : 0s;
    return std::chrono::ceil<std::chrono::milliseconds>(
        std::max<Clock::duration>(untilDue, m_backoff.remainingTimeAsDuration()));
}

/// Other runs may share the budget, so it is read afresh.
Result<> Keeper::takeStock(const OrderContext& context)
{
    if (!context.budget.isEmpty()) {
        LIFECHAIN_TRY(budget, context.sender.journal().budget(context.budget));
        m_report.budget = budget;
    }
    const bool isTotalReached =
        m_plan.totalSteps && m_report.budget && m_report.budget->successes >= *m_plan.totalSteps;
    // Recomputed each time, since a reorganisation can undo steps that reached the total.
    const bool isReached =
        isTotalReached || (m_isConfirmed && m_plan.steps && m_report.steps >= *m_plan.steps);
    m_report.end = isReached ? KeeperReport::End::StepsDone : KeeperReport::End::Stopped;
    return {};
}

} // namespace lifechain
