#include "chain/sending/Keeper.h"

#include "chain/clients/Endowment.h"
#include "chain/history/StepCheck.h"
#include "chain/rpc/Waiting.h"

#include <set>

namespace lifechain {
namespace {

using namespace std::chrono_literals;

class Keeper
{
public:
    Keeper(const Sender& sender, const World& world, const SecretKey& key, const KeeperPlan& plan,
           const KeeperListener& listener, std::stop_token stop)
        : m_sender(sender)
        , m_world(world)
        , m_key(key)
        , m_plan(plan)
        , m_listener(listener)
        , m_stop(std::move(stop))
    {
    }

    Result<KeeperReport> run()
    {
        for (;;) {
            const auto finished = attempt();
            LIFECHAIN_CHECK(readBudget());
            if (finished && *finished)
                return ended(KeeperReport::End::StepsDone);
            if (finished) {
                m_failures = 0;
                m_lastReason.reset();
                continue;
            }
            if (finished.error().is(ChainError::BudgetSpent))
                return ended(KeeperReport::End::BudgetSpent);
            if (!m_stop.stop_requested() && !isPassing(finished.error()))
                return fail(finished.error());
            if (m_stop.stop_requested() || !waitOut(finished.error()))
                return ended(KeeperReport::End::Stopped);
        }
    }

private:
    /// One step, from wherever a failure left the last. True once the plan is done.
    Result<bool> attempt()
    {
        if (!m_check) {
            const auto state = m_world.read(m_stop);
            LIFECHAIN_CHECK(state);
            m_check.emplace(m_world, *state);
        }
        if (m_underWay) {
            LIFECHAIN_CHECK(finishStep());
            return false;
        }
        if (!isDone())
            LIFECHAIN_CHECK(sleepUnlessStopped(
                std::chrono::ceil<std::chrono::milliseconds>(m_nextStep.remainingTimeAsDuration()), m_stop));
        LIFECHAIN_CHECK(clearBacklog());
        if (m_underWay)
            return false;
        LIFECHAIN_CHECK(readBudget());
        if (isDone())
            return true;

        const QDeadlineTimer following(m_plan.interval);
        const auto call = stepForAnyReward(m_world, 1, m_plan.leastReward, m_stop);
        LIFECHAIN_CHECK(call);
        const auto prepared =
            m_sender.prepareInRun(*call, m_key.address(), m_plan.budget, m_plan.feeCeiling, m_stop);
        LIFECHAIN_CHECK(prepared);
        const auto watch = m_sender.start(*prepared, m_key, {m_plan.action, m_plan.budget}, m_stop);
        m_call = *call;
        if (!watch) {
            LIFECHAIN_CHECK(noteRefusal());
            return fail(watch.error());
        }
        m_underWay = *watch;
        m_signed.insert(watch->entry.id);
        m_nextStep = following;
        return false;
    }

    /// A step that was reported as refused may be mined after all, and is then this run's.
    Result<> noteRefusal()
    {
        const auto last = m_sender.journal().latest(m_key.address(), 1);
        LIFECHAIN_CHECK(last);
        if (!last->empty() && last->front().state == JournalEntry::State::Refused &&
            last->front().budget == m_plan.budget)
            m_signed.insert(last->front().id);
        return {};
    }

    /// Adds what was paid for the nonce of a step that this run signed, whichever rival ran.
    Result<> charge(const JournalEntry& step)
    {
        if (!m_signed.contains(step.id))
            return {};
        const auto rivals = m_sender.journal().rivals(step.from, step.transaction.nonce);
        LIFECHAIN_CHECK(rivals);
        for (const JournalEntry& rival : *rivals) {
            m_signed.erase(rival.id);
            if (rival.hasRun() && rival.budget == m_plan.budget)
                m_report.spent = m_report.spent + rival.fee;
        }
        return {};
    }

    bool isDone() const
    {
        return (m_plan.steps && m_report.steps >= *m_plan.steps) ||
               (m_plan.totalSteps && m_report.budget.successes >= *m_plan.totalSteps);
    }

    Result<> clearBacklog()
    {
        // What others have under way is no reason to linger at the end.
        if (m_reviewed && isDone())
            return {};
        auto backlog = m_sender.review(m_key.address(), m_stop);
        LIFECHAIN_CHECK(backlog);
        for (Watch& earlier : backlog->pending) {
            if (m_signed.contains(earlier.entry.id)) {
                m_underWay = earlier;
                break;
            }
            // A step that the last run signed and the chain has yet to see is this run's first.
            if (!m_reviewed && earlier.entry.budget == m_plan.budget) {
                const auto mined = m_sender.connection().rpc().receipt(earlier.entry.signedForm.hash, m_stop);
                LIFECHAIN_CHECK(mined);
                if (!*mined) {
                    m_underWay = earlier;
                    m_call = {earlier.entry.transaction.to, earlier.entry.transaction.data};
                    break;
                }
            }
            if (const auto outcome = follow(earlier); !outcome && !endsWatch(outcome.error()))
                return fail(outcome.error());
        }
        m_reviewed = true;
        return {};
    }

    Result<Receipt> follow(Watch& watch)
    {
        for (int looks = 0;; ++looks) {
            LIFECHAIN_CHECK(sleepUnlessStopped(m_sender.pauseAfter(looks), m_stop));
            const auto receipt = m_sender.look(watch, m_stop);
            if (receipt && *receipt)
                return **receipt;
            // A speed-up that fails leaves the original, which may yet be mined.
            if (watch.entry.budget == m_plan.budget && mayNeedHurry(receipt))
                std::ignore = m_sender.hurry(watch, m_key, m_plan.feeCeiling, m_stop);
            LIFECHAIN_CHECK(receipt);
        }
    }

    Result<> finishStep()
    {
        const auto receipt = follow(*m_underWay);
        if (receipt || endsWatch(receipt.error())) {
            LIFECHAIN_CHECK(charge(m_underWay->entry));
            m_underWay.reset();
        }
        LIFECHAIN_CHECK(receipt);
        if (!receipt->succeeded)
            return fail(m_sender.connection().explainFailure(m_call, m_key.address(), *receipt, m_stop));

        ++m_report.steps;
        m_report.earned = m_report.earned + rewardIn(m_world, *receipt);
        if (m_check->agrees(*receipt, m_stop) == false)
            ++m_report.mismatches;
        LIFECHAIN_CHECK(readBudget());
        if (m_listener.stepped)
            m_listener.stepped(*receipt, m_report);
        return {};
    }

    Result<> readBudget()
    {
        const auto budget = m_sender.journal().budget(m_plan.budget);
        LIFECHAIN_CHECK(budget);
        m_report.budget = *budget;
        return {};
    }

    Result<> waitOut(const Error& reason)
    {
        const bool isNew = !m_lastReason || m_lastReason->as<RpcError>() != reason.as<RpcError>() ||
                           m_lastReason->as<ChainError>() != reason.as<ChainError>();
        if (isNew && m_listener.waiting)
            m_listener.waiting(reason);
        m_lastReason = reason;
        const bool near = m_sender.connection().isNear();
        const std::chrono::milliseconds first = near ? 50ms : 4s;
        const std::chrono::milliseconds longest = near ? 2s : 5min;
        return sleepUnlessStopped(std::min(first * (1 << std::min(m_failures++, 10)), longest), m_stop);
    }

    KeeperReport ended(KeeperReport::End end)
    {
        m_report.end = end;
        return m_report;
    }

    const Sender& m_sender;
    const World& m_world;
    const SecretKey& m_key;
    const KeeperPlan& m_plan;
    const KeeperListener& m_listener;
    std::stop_token m_stop;

    KeeperReport m_report;
    /// The entries that this run signed and has yet to see the end of.
    std::set<qint64> m_signed;
    std::optional<StepCheck> m_check;
    std::optional<Watch> m_underWay;
    Call m_call;
    QDeadlineTimer m_nextStep{0};
    bool m_reviewed = false;
    int m_failures = 0;
    std::optional<Error> m_lastReason;
};

} // namespace

QString defaultBudgetName(const Address& world)
{
    return world.toString();
}

std::optional<Error> overrunOf(const Budget& budget, const QString& name, const QString& coin)
{
    if (!(budget.limit < budget.spent))
        return std::nullopt;
    return makeError(ChainError::BudgetPassed, name.toStdString(),
                     Wei{budget.spent.amount - budget.limit.amount}.toString().toStdString(),
                     coin.toStdString());
}

Result<KeeperReport> keepWorld(const Sender& sender, const World& world, const SecretKey& key,
                               const KeeperPlan& plan, const KeeperListener& listener, std::stop_token stop)
{
    if (plan.budget.isEmpty())
        return fail(CommonError::Internal, "a keeper needs a budget");
    const auto budget = sender.journal().budget(plan.budget);
    LIFECHAIN_CHECK(budget);
    return Keeper(sender.within({plan.limit.value_or(budget->limit), plan.totalSteps}), world, key, plan,
                  listener, std::move(stop))
        .run();
}

} // namespace lifechain
