#pragma once

#include "chain/sending/orders/Workflow.h"

#include <QDeadlineTimer>

#include <atomic>

namespace lifechain {

struct KeeperPlan {
    /// From the start of one step, or one round of the gallery, to the start of the next.
    std::chrono::milliseconds interval{};
    /// The name of its budget in the journal.
    QString budget;
    /// If above zero, step only when the endowment pays at least this much.
    Wei leastReward;
    /// The keeper ends after this many steps in this run, or in all runs of this budget.
    std::optional<std::uint64_t> steps;
    std::optional<std::uint64_t> totalSteps;
    /// Whether to compare each step with the local engine's.
    bool checks = true;
};

struct KeeperReport {
    enum class End { StepsDone, BudgetSpent, Stopped };

    End end = End::Stopped;
    std::uint64_t steps = 0;
    /// Steps whose board was not the local engine's.
    std::uint64_t mismatches = 0;
    Wei earned;
    /// nullopt before the confirmation, and in a run without a budget.
    std::optional<Budget> budget;
};

/// `BudgetPassed`, if a fee that no signature caps has taken the budget beyond its limit.
std::optional<Error> overrunOf(const Budget& budget, const QString& name, const QString& coin);

/// What all keepers share. One steps on a timer until the plan is done, the budget cannot cover another step,
/// or it is stopped. It waits out errors that are `isTransient`, and fails on others. Its terms need a limit,
/// except on the devnet, where it then runs without a budget. A subclass chooses what to step.
class Keeper : public Workflow
{
public:
    const KeeperReport& report() const { return m_report; }
    /// Any thread may call this.
    void setInterval(std::chrono::milliseconds interval) { m_interval = interval; }

    Result<OrderKey> identify(const OrderContext& context, std::stop_token stop) override;
    Result<PreparedTransaction> prepare(const OrderContext& context, const Call& call,
                                        std::stop_token stop) override;
    Result<> confirmed(OrderContext& context, const Terms& terms) override;
    Result<> failed(const OrderContext& context, const Error& error) override;
    bool isDone() const override { return m_report.end != KeeperReport::End::Stopped; }
    std::chrono::milliseconds pause() const override;
    bool isOpenEnded() const override { return true; }

protected:
    /// `world` is zero for a keeper of many.
    Keeper(const Address& world, KeeperPlan plan);

    const KeeperPlan& plan() const { return m_plan; }
    /// Prices the step that the confirmation shows.
    Result<PreparedTransaction> quoteSample(const OrderContext& context, const Call& step,
                                            std::stop_token stop) const;
    /// Unless `steppedSince` is nullopt, it looks from that block on for steps that the journal lacks.
    Result<std::optional<OrderQuote>> quoteRun(const OrderContext& context, const PreparedTransaction& sample,
                                               std::optional<std::uint64_t> steppedSince,
                                               std::stop_token stop);
    /// An interval runs from the last `beginInterval`, but only once `endInterval` says that its work was
    /// done.
    void beginInterval() { m_attemptedAt = Clock::now(); }
    void endInterval();
    Result<> countStep(const OrderContext& context, const Wei& earned, bool isDisputed);
    Result<> takeStock(const OrderContext& context);

private:
    using Clock = std::chrono::steady_clock;

    Address m_world;
    KeeperPlan m_plan;
    std::atomic<std::chrono::milliseconds> m_interval;
    KeeperReport m_report;
    /// The confirmation accounts for the transactions below this nonce.
    std::uint64_t m_checkedBelow = 0;
    bool m_isConfirmed = false;
    /// When the current step was begun, and when the last mined step was.
    std::optional<Clock::time_point> m_attemptedAt;
    std::optional<Clock::time_point> m_steppedAt;
    int m_failures = 0;
    QDeadlineTimer m_backoff{0};
};

} // namespace lifechain
