#include "app/cli/ChainSubcommands.h"

#include "app/cli/ChainSession.h"
#include "app/common/ChainCommandError.h"
#include "app/common/ErrorText.h"
#include "chain/rpc/Waiting.h"
#include "chain/sending/Keeper.h"

namespace lifechain::cli {
namespace {

class KeepCommand
{
    Q_DECLARE_TR_FUNCTIONS(KeepCommand)

public:
    static Command describe()
    {
        using Kind = Option::Kind;
        return ChainSession::sending(
            "keep", tr("Step a world on a timer, within a budget"),
            {
                worldArgument(),
                {"--every", "SECONDS", tr("The time from one step to the next"), Kind::Text, true},
                {"--budget", "ETH", tr("The most to spend, over all runs under this budget's name"),
                 Kind::Text, true},
                {"--budget-id", "NAME", tr("The budget's name (default: the world's address)")},
                {"--steps", "N", tr("End after this many steps"), Kind::Count},
                {"--total-steps", "N", tr("End once the budget has paid for this many steps"), Kind::Count},
                {"--least-reward", "ETH", tr("Step only when it earns this much")},
            },
            run);
    }

private:
    static Result<KeeperPlan> planOf(const Arguments& arguments)
    {
        constexpr std::int64_t yearMs = 366LL * 24 * 3600 * 1000;
        const auto address = Address::parse(arguments.text("WORLD"));
        LIFECHAIN_CHECK(address);
        const auto every = parseAmount(arguments.text("--every"), 3);
        if (!every || every->amount > yearMs)
            return fail(ChainCommandError::BadInterval, arguments.text("--every").left(30).toStdString());
        const auto leastReward = amountOption(arguments, "--least-reward");
        LIFECHAIN_CHECK(leastReward);
        const auto count = [&](const char* name) -> std::optional<std::uint64_t> {
            if (!arguments.has(name))
                return std::nullopt;
            return static_cast<std::uint64_t>(std::min(arguments.number(name), BigInt(BigInt(1) << 62)));
        };
        const QString name = arguments.text("--budget-id").trimmed();
        return KeeperPlan{.interval = std::chrono::milliseconds(static_cast<std::int64_t>(every->amount)),
                          .budget = name.isEmpty() ? defaultBudgetName(*address) : name,
                          .action = tr("Step the world %1.").arg(address->toString()),
                          .leastReward = leastReward->value_or(Wei()),
                          .steps = count("--steps"),
                          .totalSteps = count("--total-steps")};
    }

    /// A provider that is busy is waited for from the start. A URL that leads nowhere is a mistake.
    template <typename Ask>
    static auto patiently(Console& console, const Ask& ask) -> decltype(ask())
    {
        using enum RpcError;
        for (int tried = 0;; ++tried) {
            auto answer = ask();
            const auto isFault = [&answer](RpcError code) { return answer.error().is(code); };
            if (answer || std::ranges::none_of(std::array{RateLimited, QuotaSpent, ServerFault, Timeout,
                                                          ConnectionLost, NodeBehind},
                                               isFault))
                return answer;
            console.note(tr("Waiting: %1").arg(errorText(answer.error())));
            LIFECHAIN_CHECK(
                sleepUnlessStopped(std::chrono::seconds(1 << std::min(tried, 8)), console.stop()));
        }
    }

    static Result<> run(const Arguments& arguments, Console& console)
    {
        auto plan = planOf(arguments);
        LIFECHAIN_CHECK(plan);
        const auto limit = parseAmount(arguments.text("--budget"));
        LIFECHAIN_CHECK(limit);
        auto session = patiently(console, [&] { return ChainSession::open(arguments, console); });
        LIFECHAIN_CHECK(session);
        plan->feeCeiling = session->feeCeiling();
        const auto world = patiently(console, [&] { return session->openWorld(); });
        LIFECHAIN_CHECK(world);
        const auto key = session->signer();
        LIFECHAIN_CHECK(key);

        const Journal& journal = session->sender().journal();
        auto budget = journal.budget(plan->budget);
        LIFECHAIN_CHECK(budget);
        plan->limit = budget->limit = *limit;
        const auto sample = patiently(console, [&] {
            return session->sender().sampleRun(world->step().value(), (*key)->address(), plan->budget,
                                               plan->feeCeiling, console.stop());
        });
        LIFECHAIN_CHECK(sample);
        const QString action = tr("Step the world %1 every %2 s, from the budget “%3”, which has spent %4. "
                                  "The fee is for one step.")
                                   .arg(world->address().toString(), arguments.text("--every"), plan->budget,
                                        session->amountText(budget->spent));
        LIFECHAIN_CHECK(session->confirm(action, *sample, budget->left() + budget->reserved));
        LIFECHAIN_CHECK(journal.setBudget(plan->budget, *limit));

        const auto stepped = [&](const Receipt& receipt, const KeeperReport& sofar) {
            const auto board = world->boardAfter(receipt);
            if (!arguments.has("--json"))
                console.note(
                    tr("%1: %2 gas, and %3 left")
                        .arg(board ? tr("Generation %1").arg(board->generation.str().c_str()) : tr("Stepped"))
                        .arg(receipt.gasUsed)
                        .arg(session->amountText(sofar.budget.left())));
        };
        const auto waiting = [&](const Error& reason) {
            console.note(tr("Waiting: %1").arg(errorText(reason)));
        };
        const auto kept =
            keepWorld(session->sender(), *world, **key, *plan, {stepped, waiting}, console.stop());
        LIFECHAIN_CHECK(kept);
        if (const auto overrun = overrunOf(kept->budget, plan->budget, session->network().coin))
            console.warn(*overrun);
        console.print(reportOf(*kept, *plan, *session));
        return {};
    }

    static Report reportOf(const KeeperReport& kept, const KeeperPlan& plan, const ChainSession& session)
    {
        Report report;
        const auto addCount = [&report](const char* key, const QString& label, std::uint64_t count) {
            report.add(key, static_cast<qint64>(count), label, QString::number(count));
        };
        if (kept.end == KeeperReport::End::StepsDone)
            report.add("ended", "steps", tr("Ended"), tr("the steps are done"));
        else if (kept.end == KeeperReport::End::BudgetSpent)
            report.add("ended", "budget", tr("Ended"), tr("the budget cannot cover another step"));
        else
            report.add("ended", "interrupted", tr("Ended"), tr("interrupted"));
        addCount("steps", tr("Steps"), kept.steps);
        addCount("mismatches", tr("Disputed steps"), kept.mismatches);
        session.addAmount(report, "spent_wei", tr("Spent"), kept.spent);
        session.addAmount(report, "reward_wei", tr("Rewards"), kept.earned);
        report.add("budget_id", tr("Budget"), plan.budget);
        addCount("budget_steps", tr("Its steps"), kept.budget.successes);
        session.addAmount(report, "budget_spent_wei", tr("It has spent"), kept.budget.spent);
        session.addAmount(report, "budget_left_wei", tr("It has left"), kept.budget.left());
        return report;
    }
};

} // namespace

Command keepCommand()
{
    return KeepCommand::describe();
}

} // namespace lifechain::cli
