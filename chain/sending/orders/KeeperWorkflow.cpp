#include "chain/sending/orders/KeeperWorkflow.h"

#include "chain/sending/fees/FeeSpike.h"
#include "chain/sending/fees/Pricing.h"
#include "chain/sending/orders/UnrecordedSteps.h"
#include "chain/world/Endowment.h"

namespace lifechain {

using namespace std::chrono_literals;

QString defaultBudgetName(const Address& world)
{
    return world.toString();
}

std::optional<Error> overrunOf(const Budget& budget, const QString& name, const QString& coin)
{
    if (!(budget.limit < budget.spent))
        return std::nullopt;
    return makeError(ChainError::BudgetPassed, field::Name{name},
                     field::Cost{Wei{budget.spent.amount - budget.limit.amount}}, field::Coin{coin});
}

KeeperWorkflow::KeeperWorkflow(World world, KeeperPlan plan)
    : m_world(std::move(world))
    , m_plan(std::move(plan))
    , m_interval(m_plan.interval)
{
}

Result<OrderKey> KeeperWorkflow::identify(const OrderContext& /*context*/, std::stop_token /*stop*/)
{
    return OrderKey{OrderKey::Kind::Keeper, m_world.address()};
}

Result<std::optional<OrderQuote>> KeeperWorkflow::quote(const OrderContext& context, std::stop_token stop)
{
    // Ignore the price limit here: the keeper waits out a high price, so it may still start.
    FeeLimits anyPrice = context.fees;
    anyPrice.perGas.reset();
    LIFECHAIN_TRY(sample,
                  context.connection().quote(m_world.step().value(), context.account, stop, anyPrice));
    if (const auto funded = checkKeeperFunds(context, m_plan.budget, sample, stop);
        !funded && !funded.error().is(ChainError::FeeBeyondFunds))
        return fail(funded.error());
    LIFECHAIN_TRY(budget, context.sender.journal().budget(m_plan.budget));
    LIFECHAIN_TRY(state, m_world.read(stop));
    if (m_plan.checks)
        m_check.emplace(m_world, state);

    OrderQuote quoted{.whole = sample.prepared, .budget = budget};
    LIFECHAIN_TRY(sent, context.connection().rpc().minedCount(context.account, stop));
    m_checkedBelow = sent;
    LIFECHAIN_TRY(isShort,
                  m_world.mayHaveStepped(state) ? hasUnrecordedSteps(context, m_world, sent, stop) : false);
    if (isShort)
        quoted.doubt = makeError(OrderError::UnrecordedSteps, field::Name{m_plan.budget});
    return std::optional(quoted);
}

Result<> KeeperWorkflow::confirmed(OrderContext& context, const Terms& terms)
{
    if (terms.limit) {
        LIFECHAIN_CHECK(context.sender.journal().setBudget(m_plan.budget, *terms.limit, terms.leastSpent));
        LIFECHAIN_CHECK(
            context.sender.journal().markChecked(context.account, m_world.address(), m_checkedBelow));
        context.budget = m_plan.budget;
        context.sender = context.sender.within({*terms.limit, m_plan.totalSteps});
    }
    if (context.budget.isEmpty() && !context.connection().network().isPlayMoney())
        return fail(CommonError::Internal, field::Reason{"a keeper needs a budget"});
    m_isConfirmed = true;
    return takeStock(context);
}

Result<std::optional<Call>> KeeperWorkflow::next(const OrderContext& context, std::stop_token stop)
{
    LIFECHAIN_CHECK(takeStock(context));
    if (isDone())
        return std::optional<Call>();
    m_attemptedAt = Clock::now();
    LIFECHAIN_TRY(call, stepForAnyReward(m_world, 1, m_plan.leastReward, stop));
    return std::optional(call);
}

Result<PreparedTransaction> KeeperWorkflow::prepare(const OrderContext& context, const Call& call,
                                                    std::stop_token stop)
{
    LIFECHAIN_TRY(quoted, context.connection().quote(call, context.account, stop, context.fees));
    LIFECHAIN_CHECK(checkKeeperFunds(context, m_plan.budget, quoted, stop));
    LIFECHAIN_CHECK(checkCeiling(quoted.prepared, context.connection().network()));
    if (m_report.budget)
        LIFECHAIN_CHECK(checkKeeperBudget(context, *m_report.budget, quoted.prepared, stop));
    return quoted.prepared;
}

Result<> KeeperWorkflow::mined(const OrderContext& context, const Receipt& receipt, std::stop_token stop)
{
    m_failures = 0;
    m_steppedAt = m_attemptedAt;
    ++m_report.steps;
    m_report.earned = m_report.earned + rewardIn(m_world, receipt);
    if (m_check && m_check->agrees(receipt, stop) == false)
        ++m_report.mismatches;
    return takeStock(context);
}

Result<> KeeperWorkflow::failed(const OrderContext& context, const Error& error)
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

std::chrono::milliseconds KeeperWorkflow::pause() const
{
    const Clock::duration untilDue = m_steppedAt ? *m_steppedAt + m_interval.load() - Clock::now() : 0s;
    return std::chrono::ceil<std::chrono::milliseconds>(
        std::max<Clock::duration>(untilDue, m_backoff.remainingTimeAsDuration()));
}

/// Other runs may share the budget, so it is read afresh.
Result<> KeeperWorkflow::takeStock(const OrderContext& context)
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
