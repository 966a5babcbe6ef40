#include "app/cli/chain/ChainSubcommands.h"

#include "app/cli/chain/ChainSession.h"
#include "app/text/errors/ChainCommandError.h"
#include "app/text/errors/ErrorText.h"
#include "chain/gallery/GalleryKeeper.h"
#include "chain/rpc/Waiting.h"
#include "chain/sending/orders/KeeperWorkflow.h"

#include <QRegularExpression>

namespace lifechain::cli {
namespace {

bool keepsAll(const Arguments& arguments)
{
    return arguments.text("WORLD").trimmed().toLower() == "all";
}

Result<KeeperPlan> planOf(const Arguments& arguments)
{
    constexpr std::int64_t yearMs = 366LL * 24 * 3600 * 1000;
    LIFECHAIN_TRY(address, keepsAll(arguments) ? Address() : addressArgument(arguments, "WORLD"));
    const auto every = parseAmount(arguments.text("--every"), 3);
    if (!every && every.error().is(CodecError::AmountAmbiguous))
        return fail(every.error());
    if (!every || every->amount > yearMs)
        return fail(ChainCommandError::BadInterval, field::Text{arguments.text("--every").left(30)});
    LIFECHAIN_TRY(leastReward, amountOption(arguments, "--least-reward"));
    const auto count = [&](const char* name) -> std::optional<std::uint64_t> {
        if (!arguments.has(name))
            return std::nullopt;
        return static_cast<std::uint64_t>(std::min(arguments.number(name), BigInt(BigInt(1) << 62)));
    };
    const QString name = arguments.text("--budget-id").trimmed();
    return KeeperPlan{.interval = std::chrono::milliseconds(static_cast<std::int64_t>(every->amount)),
                      .budget = !name.isEmpty()       ? name
                                : keepsAll(arguments) ? galleryBudgetName
                                                      : defaultBudgetName(address),
                      .leastReward = leastReward.value_or(Wei()),
                      .steps = count("--steps"),
                      .totalSteps = count("--total-steps")};
}

/// Retries with backoff while the provider is busy. Other errors, such as a bad URL, fail at once.
template <typename Ask>
auto patiently(Console& console, const Ask& ask) -> decltype(ask())
{
    for (int tried = 0;; ++tried) {
        auto answer = ask();
        if (answer || !isProviderBusy(answer.error()))
            return answer;
        console.note(tr("Waiting: %1").arg(errorText(answer.error())));
        LIFECHAIN_CHECK(sleepUnlessStopped(std::chrono::seconds(1 << std::min(tried, 8)), console.stop()));
    }
}

/// A keeper, and what the command says about it.
struct Keeping {
    std::shared_ptr<Keeper> keeper;
    /// For the journal.
    QString action;
    /// With places for the interval, the budget's name and what it has spent.
    QString question;
    std::function<QString(const Receipt&)> describeStep;
};

Result<Keeping> keepingOfOne(const ChainSession& session, const KeeperPlan& plan, Console& console)
{
    LIFECHAIN_TRY(world, patiently(console, [&] { return session.openWorld(); }));
    const QString address = world.address().toString();
    return Keeping{
        std::make_shared<KeeperWorkflow>(world, plan), tr("Step the world %1.").arg(address),
        tr("Step the world %1 every %2 s, from the budget “%3”, which has spent %4. The fee is for one step.")
            .arg(address),
        [world](const Receipt& receipt) {
            const auto board = world.boardAfter(receipt);
            return board ? tr("Generation %1").arg(board->generation.str().c_str()) : tr("Stepped");
        }};
}

Keeping keepingOfAll(const KeeperPlan& plan)
{
    const auto keeper = std::make_shared<GalleryKeeper>(plan);
    return {
        keeper, tr("Step a world of the gallery for its reward."),
        tr("Every %1 s, step each listed world that pays more than it costs, from the budget “%2”, which has "
           "spent %3. The fee is for one step of a 32×32 world."),
        [keeper](const Receipt&) {
            const auto& world = keeper->current();
            return world ? tr("Stepped %1").arg(world->address.toString()) : tr("Stepped");
        }};
}

Report reportOf(const KeeperReport& kept, const Wei& fees, const KeeperPlan& plan,
                const ChainSession& session)
{
    Report report;
    if (kept.end == KeeperReport::End::StepsDone)
        report.add("ended", "steps", tr("Ended"), tr("the steps are done"));
    else if (kept.end == KeeperReport::End::BudgetSpent)
        report.add("ended", "budget", tr("Ended"), tr("the budget cannot cover another step"));
    else
        report.add("ended", "interrupted", tr("Ended"), tr("interrupted"));
    report.addCount("steps", tr("Steps"), kept.steps);
    report.addCount("mismatches", tr("Disputed steps"), kept.mismatches);
    session.costs().addAmount(report, "spent_wei", tr("Spent"), fees);
    session.costs().addAmount(report, "reward_wei", tr("Rewards"), kept.earned);
    report.add("budget_id", tr("Budget"), plan.budget);
    report.addCount("budget_steps", tr("Its steps"), kept.budget->successes);
    session.costs().addAmount(report, "budget_spent_wei", tr("It has spent"), kept.budget->spent);
    session.costs().addAmount(report, "budget_left_wei", tr("It has left"), kept.budget->left());
    return report;
}

Result<> keepWorld(const Arguments& arguments, Console& console)
{
    LIFECHAIN_TRY(plan, planOf(arguments));
    LIFECHAIN_TRY(limit, parseAmount(arguments.text("--budget")));
    LIFECHAIN_TRY(spent, amountOption(arguments, "--spent"));
    auto session = patiently(console, [&] { return ChainSession::open(arguments, console); });
    LIFECHAIN_CHECK(session);
    LIFECHAIN_TRY(keeping, keepsAll(arguments) ? keepingOfAll(plan) : keepingOfOne(*session, plan, console));
    const KeeperReport& kept = keeping.keeper->report();

    const auto question = [&](const OrderQuote& quote) -> Result<QString> {
        // A service was given `--yes` before the journal was lost, so that is no consent to a fresh budget.
        if (quote.doubt && !spent && !session->asks() && !arguments.has("--dry-run"))
            return fail(Error(*quote.doubt).causedBy(ChainCommandError::NeedsSpent));
        if (quote.doubt && !spent)
            console.warn(*quote.doubt);
        return keeping.question.arg(
            arguments.text("--every"), plan.budget,
            session->costs().amountText(std::max(quote.budget->spent, spent.value_or(Wei()))));
    };
    QString lastReason;
    const auto observe = [&](const OrderEvent& event) {
        if (event.isOwn && event.receipt && event.receipt->succeeded) {
            lastReason.clear();
            if (!arguments.has("--json"))
                console.note(tr("%1: %2 gas, and %3 left")
                                 .arg(keeping.describeStep(*event.receipt))
                                 .arg(event.receipt->gasUsed)
                                 .arg(session->costs().amountText(kept.budget->left())));
        }
        const bool isWaiting =
            event.kind == OrderEvent::Kind::Resting || event.kind == OrderEvent::Kind::Pending;
        if (!isWaiting || !event.problem)
            return;
        // Ignore the figures, so that a new price alone does not repeat the message.
        const QString reason = errorText(*event.problem);
        const QString gist = QString(reason).remove(QRegularExpression(R"([\d.,])"));
        if (std::exchange(lastReason, gist) != gist)
            console.note(tr("Waiting: %1").arg(reason));
    };
    const auto ran =
        session->run(keeping.keeper, {.action = keeping.action,
                                      .question = question,
                                      .terms = {.limit = limit, .leastSpent = spent.value_or(Wei())},
                                      .observe = observe});
    // Once the keeper has started, an interruption is its normal end.
    if (!ran && !(console.stop().stop_requested() && kept.budget))
        return fail(ran.error());
    LIFECHAIN_TRY(fees, session->feesPaid());
    if (const auto overrun = overrunOf(*kept.budget, plan.budget, session->network().coin))
        console.warn(*overrun);
    console.print(reportOf(kept, fees, plan, *session));
    return {};
}

} // namespace

Command keepCommand()
{
    using Kind = Option::Kind;
    return ChainSession::sending(
        "keep", tr("Step a world on a timer, or every listed world that pays, within a budget"),
        {
            {"WORLD", {}, tr("The world's address or link, or “all”")},
            {"--every", "SECONDS", tr("The time from one step to the next"), Kind::Text, true},
            {"--budget", "ETH", tr("The most to spend, over all runs under this budget's name"), Kind::Text,
             true},
            {"--budget-id", "NAME", tr("The budget's name (default: the world's address, or “gallery”)")},
            {"--spent", "ETH", tr("What the budget has spent at least, if its journal was lost")},
            {"--steps", "N", tr("End after this many steps"), Kind::Count},
            {"--total-steps", "N", tr("End once the budget has paid for this many steps"), Kind::Count},
            {"--least-reward", "ETH", tr("Step only when it earns this much")},
        },
        keepWorld);
}

} // namespace lifechain::cli
