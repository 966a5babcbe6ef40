#pragma once

#include "chain/arena/Demonstration.h"
#include "chain/sending/orders/Workflow.h"

namespace lifechain {

/// A `Demonstration` as one order. One that was stopped goes on where it was when it is run again.
class DemonstrationWorkflow : public Workflow
{
public:
    DemonstrationWorkflow(Connection connection, const Address& account, DemonstrationOptions options);

    const Demonstration& demonstration() const { return m_demonstration; }
    /// The one that is next or under way.
    const std::optional<DemonstrationStep>& step() const { return m_step; }

    Result<OrderKey> identify(const OrderContext& context, std::stop_token stop) override;
    Result<> begin(const OrderContext& context, const Journal::Entries& earlier,
                   std::stop_token stop) override;
    Result<std::optional<Call>> next(const OrderContext& context, std::stop_token stop) override;
    Result<std::optional<OrderQuote>> quote(const OrderContext& context, std::stop_token stop) override;
    Result<> mined(const OrderContext& context, const Receipt& receipt, std::stop_token stop) override;
    bool isDone() const override { return !m_step; }

private:
    Demonstration m_demonstration;
    std::optional<DemonstrationStep> m_step;
};

} // namespace lifechain
