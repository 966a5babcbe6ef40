#pragma once

#include "chain/sending/orders/Keeper.h"
#include "chain/world/history/StepCheck.h"

namespace lifechain {

/// What the budget for a world is called, unless the user names it.
QString defaultBudgetName(const Address& world);

/// The keeper of one world, which steps it once in each interval.
class KeeperWorkflow : public Keeper
{
public:
    KeeperWorkflow(World world, KeeperPlan plan);

    Result<std::optional<Call>> next(const OrderContext& context, std::stop_token stop) override;
    Result<std::optional<OrderQuote>> quote(const OrderContext& context, std::stop_token stop) override;
    Result<> mined(const OrderContext& context, const Receipt& receipt, std::stop_token stop) override;

private:
    World m_world;
    std::optional<StepCheck> m_check;
};

} // namespace lifechain
