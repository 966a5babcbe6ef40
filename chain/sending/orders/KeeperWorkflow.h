#pragma once

#include "chain/sending/orders/Workflow.h"
#include "chain/world/history/StepCheck.h"

#include <atomic>

namespace lifechain {

struct KeeperPlan {
    /// From the start of one step to the start of the next.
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

/// What the budget for a world is called, unless the user names it.
QString defaultBudgetName(const Address& world);

/// `BudgetPassed`, if a fee that no signature caps has taken the budget beyond its limit.
std::optional<Error> overrunOf(const Budget& budget, const QString& name, const QString& coin);

/// Steps a world on a timer until the plan is done, the budget cannot cover another step, or it is stopped.
/// It waits out errors that are `isTransient`, and fails on others. Its terms need a limit, except on the
/// devnet, where it then runs without a budget.
class KeeperWorkflow : public Workflow
{
public:
    KeeperWorkflow(World world, KeeperPlan plan);

    const KeeperReport& report() const { return m_report; }
    /// Any thread may call this.
    void setInterval(std::chrono::milliseconds interval) { m_interval = interval; }

    Result<OrderKey> identify(const OrderContext& context, std::stop_token stop) override;
    Result<std::optional<Call>> next(const OrderContext& context, std::stop_token stop) override;
    Result<PreparedTransaction> prepare(const OrderContext& context, const Call& call,
                                        std::stop_token stop) override;
    Result<std::optional<OrderQuote>> quote(const OrderContext& context, std::stop_token stop) override;
    Result<> confirmed(OrderContext& context, const Terms& terms) override;
    Result<> mined(const OrderContext& context, const Receipt& receipt, std::stop_token stop) override;
    Result<> failed(const OrderContext& context, const Error& error) override;
    bool isDone() const override { return m_report.end != KeeperReport::End::Stopped; }
    std::chrono::milliseconds pause() const override;
    bool isOpenEnded() const override { return true; }

private:
    using Clock = std::chrono::steady_clock;

    Result<> takeStock(const OrderContext& context);

    World m_world;
    KeeperPlan m_plan;
    std::atomic<std::chrono::milliseconds> m_interval;
    KeeperReport m_report;
    std::optional<StepCheck> m_check;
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
