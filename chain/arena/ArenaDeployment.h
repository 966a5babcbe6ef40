#pragma once

#include "chain/sending/orders/Workflow.h"

namespace lifechain {

/// Deploys an arena under one confirmation: its profiles, each game, and last the arena that joins them. If
/// it is interrupted, running it again uses the parts that were paid for.
class ArenaDeployment : public Workflow
{
public:
    /// The part to deploy next, until `deployed` is given its address.
    std::optional<Call> nextPart() const;
    void deployed(const Address& part) { m_parts.push_back(part); }
    /// Set once it is done.
    std::optional<Address> arena() const;

    Result<OrderKey> identify(const OrderContext& context, std::stop_token stop) override;
    Result<> begin(const OrderContext& context, const Journal::Entries& earlier,
                   std::stop_token stop) override;
    Result<std::optional<Call>> next(const OrderContext& context, std::stop_token stop) override;
    Result<std::optional<OrderQuote>> quote(const OrderContext& context, std::stop_token stop) override;
    Result<> mined(const OrderContext& context, const Receipt& receipt, std::stop_token stop) override;
    bool isDone() const override { return arena().has_value(); }

private:
    std::vector<Address> m_parts;
};

} // namespace lifechain
