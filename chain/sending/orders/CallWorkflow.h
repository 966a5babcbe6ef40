#pragma once

#include "chain/sending/orders/Workflow.h"

namespace lifechain {

/// An order of one transaction, or of none.
class CallWorkflow : public Workflow
{
public:
    /// Runs when the order's turn comes. It returns nullopt if there is nothing to send.
    using MakeCall = std::function<Result<std::optional<Call>>(std::stop_token)>;

    explicit CallWorkflow(MakeCall makeCall);

    static std::shared_ptr<CallWorkflow> of(Call call);
    /// Like the constructor, for a function that always returns a call.
    static std::shared_ptr<CallWorkflow> making(std::function<Result<Call>(std::stop_token)> makeCall);
    /// Without an amount it pays all that the account holds.
    static std::shared_ptr<CallWorkflow> payment(const Address& to, const std::optional<Wei>& amount);
    /// Sends nothing, and only waits for the account's earlier transactions.
    static std::shared_ptr<CallWorkflow> nothing();

    /// Set once the transaction is mined.
    const std::optional<Receipt>& receipt() const { return m_receipt; }

    Result<OrderKey> identify(const OrderContext& context, std::stop_token stop) override;
    Result<std::optional<Call>> next(const OrderContext& context, std::stop_token stop) override;
    Result<PreparedTransaction> prepare(const OrderContext& context, const Call& call,
                                        std::stop_token stop) override;
    Result<> mined(const OrderContext& context, const Receipt& receipt, std::stop_token stop) override;
    bool isDone() const override { return m_receipt.has_value(); }

private:
    MakeCall m_makeCall;
    bool m_sweeps = false;
    std::optional<Call> m_call;
    std::optional<Receipt> m_receipt;
};

} // namespace lifechain
