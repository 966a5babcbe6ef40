#include "chain/sending/orders/KeeperWorkflow.h"

#include "chain/world/Endowment.h"

namespace lifechain {

QString defaultBudgetName(const Address& world)
{
    return world.toString();
}

KeeperWorkflow::KeeperWorkflow(World world, KeeperPlan plan)
    : Keeper(world.address(), std::move(plan))
    , m_world(std::move(world))
{
}

Result<std::optional<OrderQuote>> KeeperWorkflow::quote(const OrderContext& context, std::stop_token stop)
{
    LIFECHAIN_TRY(sample, quoteSample(context, m_world.step().value(), stop));
    LIFECHAIN_TRY(state, m_world.read(stop));
    if (plan().checks)
        m_check.emplace(m_world, state);
    return quoteRun(context, sample,
                    m_world.mayHaveStepped(state) ? std::optional(m_world.firstBlock()) : std::nullopt, stop);
}

Result<std::optional<Call>> KeeperWorkflow::next(const OrderContext& context, std::stop_token stop)
{
    LIFECHAIN_CHECK(takeStock(context));
    if (isDone())
        return std::optional<Call>();
    beginInterval();
    LIFECHAIN_TRY(call, stepForAnyReward(m_world, 1, plan().leastReward, stop));
    return std::optional(call);
}

Result<> KeeperWorkflow::mined(const OrderContext& context, const Receipt& receipt, std::stop_token stop)
{
    endInterval();
    return countStep(context, rewardIn(m_world, receipt), m_check && m_check->agrees(receipt, stop) == false);
}

} // namespace lifechain
