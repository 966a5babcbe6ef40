#pragma once

#include "chain/arena/Demonstration.h"
#include "chain/gallery/ListingWorkflow.h"

namespace lifechain {

/// Runs a `Demonstration` as one order, and lists its arena in the gallery. If it is stopped, running it
/// again resumes it.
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
    Result<> failed(const OrderContext& context, const Error& error) override;
    bool isDone() const override { return !m_step; }
    std::chrono::milliseconds pause() const override { return m_pause; }

private:
    bool isListing() const { return m_step && m_step->kind == DemonstrationStep::Kind::ListArena; }
    Result<std::optional<Call>> nextOfListing(const OrderContext& context, std::stop_token stop);

    Demonstration m_demonstration;
    std::chrono::milliseconds m_pause;
    std::optional<DemonstrationStep> m_step;
    std::shared_ptr<ListingWorkflow> m_listing;
    bool m_skipsListing = false;
};

} // namespace lifechain
