#pragma once

#include "chain/arena/Demonstration.h"
#include "chain/sending/orders/Workflow.h"

namespace lifechain {

/// Runs a `Demonstration` as one order. If it is stopped, running it again resumes it.
class DemonstrationWorkflow : public Workflow
{
public:
    /// A pause between its transactions lets other orders, and a busy node's readers, go first.
    DemonstrationWorkflow(Connection connection, const Address& account, DemonstrationOptions options,
                          std::chrono::milliseconds pause = {});

    const Demonstration& demonstration() const { return m_demonstration; }
    /// The step that is next or under way.
    const std::optional<DemonstrationStep>& step() const { return m_step; }

    Result<OrderKey> identify(const OrderContext& context, std::stop_token stop) override;
    Result<> begin(const OrderContext& context, const Journal::Entries& earlier,
                   std::stop_token stop) override;
    Result<std::optional<Call>> next(const OrderContext& context, std::stop_token stop) override;
    Result<std::optional<OrderQuote>> quote(const OrderContext& context, std::stop_token stop) override;
    Result<> mined(const OrderContext& context, const Receipt& receipt, std::stop_token stop) override;
    bool isDone() const override { return !m_step; }
    std::chrono::milliseconds pause() const override { return m_pause; }

private:
    Demonstration m_demonstration;
    std::chrono::milliseconds m_pause;
    std::optional<DemonstrationStep> m_step;
};

} // namespace lifechain
