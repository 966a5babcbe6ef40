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
    /// A dry run shows the cost and ends at the confirmation.
    bool isDryRun = false;

    const Connection& connection() const { return sender.connection(); }
};

struct PreparedCall {
    Call call;
    PreparedTransaction prepared;
};

/// What the user is asked to confirm.
struct OrderQuote {
    /// The sum of the order's transactions, or one step of a keeper. For display only: never sign it.
    PreparedTransaction whole;
    /// The first transaction, which is signed unchanged if the user agrees.
    std::optional<PreparedCall> first;
    int transactions = 1;
    /// Whether the order stops rather than cost more than `whole`.
    bool isBounded = true;
    /// For a keeper: its current budget, and `UnrecordedSteps` if that may understate the spending.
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
    /// A lower bound on what a keeper's budget has spent, whatever the journal says.
    Wei leastSpent;
    /// Whether the user was prompted, so that the chain may have changed since the quote.
    bool wasAsked = false;
};

/// What an order does, as a state machine that gives the next call and takes its receipt. `OrderRunner` does
/// the rest, in the same way for the window and the command line. Calls block. One thread at a time uses it.
class Workflow
{
public:
    virtual ~Workflow() = default;

    /// Returns the order's key. Called first, once the account's earlier transactions have ended.
    virtual Result<OrderKey> identify(const OrderContext& context, std::stop_token stop) = 0;
    /// `earlier` holds what an interrupted run of the same order had mined. If there is any, the default
    /// implementation refuses the repeat, once.
    virtual Result<> begin(const OrderContext& context, const Journal::Entries& earlier,
                           std::stop_token stop);
    /// Returns the same call until `mined` or `failed` moves on, and nullopt when all is done.
    virtual Result<std::optional<Call>> next(const OrderContext& context, std::stop_token stop) = 0;
    virtual Result<PreparedTransaction> prepare(const OrderContext& context, const Call& call,
                                                std::stop_token stop);
    /// Returns nullopt if there is nothing to send. By default it quotes the next call alone.
    virtual Result<std::optional<OrderQuote>> quote(const OrderContext& context, std::stop_token stop);
    virtual Result<> confirmed(OrderContext& context, const Terms& terms);
    virtual Result<> mined(const OrderContext& context, const Receipt& receipt, std::stop_token stop) = 0;
    /// Called for any failure, including a revert. Return an error to end the order, or success to go on.
    virtual Result<> failed(const OrderContext& context, const Error& error);
    virtual bool isDone() const = 0;
    /// How long to rest before the next call.
    virtual std::chrono::milliseconds pause() const { return {}; }
    /// True for one that goes on until it is stopped or its budget is spent. It is confirmed before it waits
    /// for anything, never gives up on a pending transaction, and bumps that transaction's fee.
    virtual bool isOpenEnded() const { return false; }
};

} // namespace lifechain
