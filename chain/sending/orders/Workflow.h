#pragma once

#include "chain/sending/Sender.h"

namespace lifechain {

/// Where, by whom and within what limits an order is carried out.
struct OrderContext {
    Sender sender;
    Address account;
    FeeLimits fees;
    /// The name of the budget that pays, if any.
    QString budget;
    /// It ends at the confirmation, and only to show the cost.
    bool isDryRun = false;

    const Connection& connection() const { return sender.connection(); }
};

struct PreparedCall {
    Call call;
    PreparedTransaction prepared;
};

/// What the user is asked to confirm.
struct OrderQuote {
    /// All its transactions added up as if they were one, to show and never to sign. For a keeper, one step.
    PreparedTransaction whole;
    /// Signed just as it is, if the user agrees.
    std::optional<PreparedCall> first;
    int transactions = 1;
    /// Whether the order stops rather than cost more than `whole`.
    bool isBounded = true;
    /// For a keeper: its budget as it stands, and `UnrecordedSteps` if that may be short of the truth.
    std::optional<Budget> budget;
    std::optional<Error> doubt;

    /// The most that a bounded order may cost, with the reserve for a rollup's fees if it has several parts.
    Wei allowance() const
    {
        return whole.greatestCost() +
               Wei{transactions > 1 ? BigInt(whole.budgetReserve().amount / transactions) : 0};
    }
    /// The most that the order may cost under a limit, which for a keeper is for all runs of its budget.
    Wei allowanceUnder(const Wei& limit, const Wei& leastSpent = {}) const
    {
        return budget ? std::max(Wei(), Wei{limit.amount - std::max(budget->spent, leastSpent).amount})
                      : limit;
    }
};

/// What sending a dropped transaction again may cost.
OrderQuote quoteOf(const JournalEntry& entry);

/// The user's answer to a quote.
struct Terms {
    /// The most to spend: for a keeper over all runs of its budget, and otherwise in place of the allowance.
    std::optional<Wei> limit;
    /// Replaces the order's limit on the price of gas.
    std::optional<Wei> feePerGas;
    /// What a keeper's budget has spent at least, whatever the journal says.
    Wei leastSpent;
    /// Whether a person took time over the answer, in which the chain may have moved on.
    bool wasAsked = false;
};

/// What an order does, as a state machine that gives the next call and takes its receipt. `OrderRunner` does
/// the rest, in the same way for the window and the command line. Calls block. One thread at a time uses it.
class Workflow
{
public:
    virtual ~Workflow() = default;

    /// Comes first, once the account's earlier transactions have ended.
    virtual Result<OrderKey> identify(const OrderContext& context, std::stop_token stop) = 0;
    /// `earlier` is what the same order had mined before it was cut short. Unless it is overridden, that is
    /// refused once.
    virtual Result<> begin(const OrderContext& context, const Journal::Entries& earlier,
                           std::stop_token stop);
    /// The same call again, until `mined` or `failed` moves it on. Nothing once all is done.
    virtual Result<std::optional<Call>> next(const OrderContext& context, std::stop_token stop) = 0;
    virtual Result<PreparedTransaction> prepare(const OrderContext& context, const Call& call,
                                                std::stop_token stop);
    /// Nothing if there is nothing to send. Unless it is overridden, it is the next call alone.
    virtual Result<std::optional<OrderQuote>> quote(const OrderContext& context, std::stop_token stop);
    virtual Result<> confirmed(OrderContext& context, const Terms& terms);
    virtual Result<> mined(const OrderContext& context, const Receipt& receipt, std::stop_token stop) = 0;
    /// Anything that went wrong, a revert too. Give the order's error to end it, or nothing to go on.
    virtual Result<> failed(const OrderContext& context, const Error& error);
    virtual bool isDone() const = 0;
    /// How long to rest before the next call.
    virtual std::chrono::milliseconds pause() const { return {}; }
    /// True for one that goes on until it is stopped or its budget is spent. It is confirmed before it waits
    /// for anything, never gives up on a pending transaction, and bumps that transaction's fee.
    virtual bool isOpenEnded() const { return false; }
};

} // namespace lifechain
