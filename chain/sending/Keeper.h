#pragma once

#include "chain/clients/World.h"
#include "chain/sending/Sender.h"

namespace lifechain {

struct KeeperPlan {
    /// From the start of one step to the start of the next.
    std::chrono::milliseconds interval{};
    /// The name of a budget that the journal holds.
    QString budget;
    /// What the journal calls each step.
    QString action;
    /// The most that a unit of gas may cost.
    std::optional<Wei> feeCeiling;
    /// With more than zero, it steps only when the endowment pays that much.
    Wei leastReward;
    /// It ends after so many steps of this run, or of this budget over all its runs.
    std::optional<std::uint64_t> steps;
    std::optional<std::uint64_t> totalSteps;
    /// The limit that it was confirmed for. Without it, that which the budget has at the start.
    std::optional<Wei> limit;
};

struct KeeperReport {
    enum class End { StepsDone, BudgetSpent, Stopped };

    End end = End::Stopped;
    std::uint64_t steps = 0;
    /// Steps whose board was not the local engine's.
    std::uint64_t mismatches = 0;
    /// By this run, with reverts, replacements and L1 fees.
    Wei spent;
    Wei earned;
    Budget budget;
};

/// Both are called on the keeper's thread, and both are optional.
struct KeeperListener {
    std::function<void(const Receipt&, const KeeperReport&)> stepped;
    /// Why it waits. It is not told the same reason twice in a row.
    std::function<void(const Error&)> waiting;
};

/// What the budget for a world is called, unless the user names it.
QString defaultBudgetName(const Address& world);

/// `BudgetPassed`, if a fee that no signature caps has taken the budget beyond its limit.
std::optional<Error> overrunOf(const Budget& budget, const QString& name, const QString& coin);

/// Steps a world on a timer until the plan is done, the budget cannot cover another step, or `stop`.
/// It waits out whatever `isPassing`, and fails on anything else.
Result<KeeperReport> keepWorld(const Sender& sender, const World& world, const SecretKey& key,
                               const KeeperPlan& plan, const KeeperListener& listener = {},
                               std::stop_token stop = {});

} // namespace lifechain
