#include "app/cli/chain/ChainSubcommands.h"

#include "app/cli/chain/ChainSession.h"
#include "app/text/FundText.h"
#include "app/text/errors/ChainCommandError.h"
#include "chain/world/Endowment.h"
#include "chain/world/StepCost.h"

namespace lifechain::cli {
namespace {

Result<> changeFund(ChainSession& session, const World& world, const Call& call, const QString& action,
                    Console& console, const std::function<void()>& advise = {})
{
    LIFECHAIN_TRY(receipt, session.transact(call, action, advise));
    Report report;
    // The transaction is mined, so a failure to read the fund must not fail the command.
    if (const auto endowment = readEndowment(world, console.stop())) {
        session.costs().addAmount(report, "fund_wei", tr("Endowment"), endowment->fund);
        session.costs().addAmount(report, "reward_wei", tr("Reward"), endowment->reward);
        report.add("interval", qint64{endowment->interval}, tr("Reward interval"),
                   tr("%1 s").arg(endowment->interval));
        report.add("locked", endowment->isLocked, tr("Fund"),
                   endowment->isLocked ? tr("locked for good") : tr("its owner can take it back"));
        if (const auto life = fundLifeAfter(*endowment, {}, {}))
            report.addKey("lasts_seconds", QString::fromStdString(life->seconds.str()));
    }
    session.conclude(report, receipt);
    return {};
}

/// Says what a step costs, if the reward is missing or would not cover that.
void adviseOnReward(const ChainSession& session, const Wei& reward, const Wei& stepCost, bool isForGood,
                    Console& console)
{
    if (stepCost < reward)
        return;
    const CostReport& costs = session.costs();
    console.note(
        tr("Warning: %1")
            .arg(FundText::shortfall(costs.amountText(stepCost), costs.amountText(reward), isForGood)));
    if (!isForGood)
        console.note(tr("Its owner can set the suggested reward, %1, with --reward auto.")
                         .arg(costs.amountText(suggestedReward(stepCost))));
}

Result<> endow(const Arguments& arguments, Console& console)
{
    const bool suggests = arguments.text("--reward").trimmed().toLower() == "auto";
    if (!suggests && arguments.has("--reward") != arguments.has("--interval"))
        return fail(ChainCommandError::RewardNeedsInterval);
    LIFECHAIN_TRY(amount, parseAmount(arguments.text("AMOUNT")));
    LIFECHAIN_TRY(reward, suggests ? std::optional<Wei>() : amountOption(arguments, "--reward"));
    LIFECHAIN_TRY(session, ChainSession::open(arguments, console));
    LIFECHAIN_TRY(world, session.openWorld());
    LIFECHAIN_TRY(present, readEndowment(world, console.stop()));
    const auto stepCost = readStepCost(session.connection(), world, console.stop());
    if (suggests) {
        LIFECHAIN_CHECK(stepCost);
        reward = suggestedReward(*stepCost);
    }
    const auto terms =
        reward ? std::optional(RewardTerms{
                     *reward, arguments.number("--interval", suggestedInterval(present.interval))})
               : std::nullopt;
    LIFECHAIN_TRY(call, endowWorld(world, amount, terms, console.stop()));
    LIFECHAIN_TRY(state, world.read(console.stop()));

    // These are said on every network, with --yes too.
    const auto advise = [&] {
        console.note(FundText::kind(present.isLocked, state.owner.toString()));
        if (const auto life = fundLifeAfter(present, amount, terms))
            console.note(FundText::life(life->rewards, life->seconds));
        if (const auto warning = warnOfReward(world, present, amount, terms))
            console.warn(*warning);
        if (stepCost)
            adviseOnReward(session, reward.value_or(present.reward), *stepCost, present.isLocked, console);
    };

    QString action = (present.isLocked ? tr("Endow the world %1 with %2, which nobody can take back.")
                                       : tr("Endow the world %1 with %2, which its owner can take back."))
                         .arg(world.address().toString(), session.costs().amountText(amount));
    if (terms)
        action += ' ' + tr("A step then earns %1, at most once in %2 s.")
                            .arg(session.costs().amountText(terms->reward), terms->interval.str().c_str());
    return changeFund(session, world, call, action, console, advise);
}

Result<> lock(const Arguments& arguments, Console& console)
{
    LIFECHAIN_TRY(session, ChainSession::open(arguments, console));
    LIFECHAIN_TRY(world, session.openWorld());
    LIFECHAIN_TRY(call, lockFund(world));
    LIFECHAIN_TRY(terms, reviewLocking(session, world, console));
    const QString action = tr("Lock the fund of the world %1 for good.").arg(world.address().toString());
    return changeFund(session, world, call, action + terms, console);
}

Result<> withdraw(const Arguments& arguments, Console& console)
{
    const bool all = arguments.text("AMOUNT").trimmed().toLower() == "all";
    LIFECHAIN_TRY(amount, all ? std::optional<Wei>() : amountOption(arguments, "AMOUNT"));
    LIFECHAIN_TRY(session, ChainSession::open(arguments, console));
    LIFECHAIN_TRY(world, session.openWorld());
    LIFECHAIN_TRY(call, withdrawFromWorld(world, amount));
    LIFECHAIN_TRY(endowment, readEndowment(world, console.stop()));
    if (endowment.fund == Wei())
        return fail(WorldError::FundTooSmall, field::Funds{session.costs().amountText(Wei())});
    if (!all && *amount == Wei())
        return fail(CodecError::AmountZero);
    const QString action =
        tr("Take back %1 from the fund of the world %2.")
            .arg(all ? tr("all") : session.costs().amountText(*amount), world.address().toString());
    return changeFund(session, world, call, action, console);
}

} // namespace

Result<QString> reviewLocking(const ChainSession& session, const World& world, Console& console)
{
    LIFECHAIN_TRY(endowment, readEndowment(world, console.stop()));
    if (endowment.isLocked || endowment.reward == Wei())
        return QString();
    if (const auto stepCost = readStepCost(session.connection(), world, console.stop()))
        adviseOnReward(session, endowment.reward, *stepCost, true, console);
    const CostReport& costs = session.costs();
    return ' ' + FundText::lockedTerms(costs.amountText(endowment.fund), costs.amountText(endowment.reward),
                                       endowment.interval);
}

std::vector<Command> endowmentCommands()
{
    return {
        ChainSession::sending("endow", tr("Add to the fund that pays whoever steps a world"),
                              {
                                  worldArgument(),
                                  {"AMOUNT", {}, tr("The coins to add, or 0 to change only the reward")},
                                  {"--reward", "ETH",
                                   tr("For the owner: what a step earns, or “auto” for twice what it costs")},
                                  {"--interval", "SECONDS",
                                   tr("For the owner: the least time between two rewards. With “auto”, it "
                                      "defaults to the present one, or 60"),
                                   Option::Kind::PositiveCount},
                              },
                              endow),
        ChainSession::sending("withdraw", tr("Take back from the fund of one's own world"),
                              {worldArgument(), {"AMOUNT", {}, tr("The coins to take, or “all”")}}, withdraw),
        ChainSession::sending("lock", tr("Lock the fund and the reward of one's own world for good"),
                              {worldArgument()}, lock),
    };
}

} // namespace lifechain::cli
