#include "app/cli/chain/ChainSubcommands.h"

#include "app/cli/chain/ChainSession.h"
#include "chain/sending/orders/JumpWorkflow.h"
#include "chain/world/WorldError.h"

#include <QJsonArray>

namespace lifechain::cli {
namespace {

Result<> reportJump(ChainSession& session, const World& world, const JumpWorkflow::Progress& jump,
                    Console& console)
{
    auto board = world.boardLeftBy(jump.total, console.stop());
    if (!board && jump.resumedAfter == jump.done) {
        LIFECHAIN_TRY(state, world.read(console.stop()));
        board = state.pattern;
    }
    LIFECHAIN_CHECK(board);
    Report result = boardReport(*board);
    if (jump.agrees)
        result.add("agrees", *jump.agrees, tr("Local engine"), *jump.agrees ? tr("agrees") : tr("DISAGREES"));
    if (jump.agrees == false)
        console.warn(makeError(WorldError::Disputed, field::Count{1}, field::Generation{board->generation}));
    QJsonArray hashes;
    for (const Hash& hash : jump.transactions)
        hashes.append(toHex(hash));
    result.add("transactions", hashes, tr("Transactions"), QString::number(hashes.size()));
    if (jump.resumedAfter > 0)
        result.add("resumed_after", tr("Resumed after"), jump.resumedAfter);
    session.costs().addReceipt(result, jump.total);
    if (jump.earned != Wei())
        session.costs().addAmount(result, "reward_wei", tr("Reward"), jump.earned);
    session.conclude(result);
    return {};
}

Result<> stepWorld(const Arguments& arguments, Console& console)
{
    LIFECHAIN_TRY(leastReward, amountOption(arguments, "--least-reward"));
    LIFECHAIN_CHECK(addressArgument(arguments, "WORLD"));
    LIFECHAIN_TRY(session, ChainSession::open(arguments, console));
    LIFECHAIN_TRY(world, session.openWorld());
    const BigInt generations = arguments.number("-g", 1);
    const auto jump = std::make_shared<JumpWorkflow>(
        world, generations,
        JumpWorkflow::Options{.leastReward = leastReward.value_or(Wei()), .checks = true});
    const JumpWorkflow::Progress& progress = jump->progress();

    const QString action =
        tr("Step the world %1 by %2.").arg(world.address().toString(), generations.str().c_str());
    const auto question = [&](const OrderQuote& quote) {
        if (progress.resumedAfter > 0)
            console.note(tr("The same jump was cut short after %1 of its %2 generations, so only the "
                            "rest is sent.")
                             .arg(progress.resumedAfter.str().c_str(), generations.str().c_str()));
        return quote.transactions > 1
                   ? action + ' ' + tr("That takes %1 transactions.").arg(quote.transactions)
                   : action;
    };
    const Monitor bar = console.monitor(tr("Stepping"));
    const auto observe = [&](const OrderEvent& event) {
        if (event.isOwn && event.receipt)
            bar.proceed(static_cast<double>(progress.done) / static_cast<double>(generations));
    };
    const auto ran = session.run(jump, {.action = action, .question = question, .observe = observe});
    if (!ran && ran.error().is(OrderError::JumpCutShort))
        console.note(tr("Run the same command again to finish the jump."));
    LIFECHAIN_CHECK(ran);
    return reportJump(session, world, progress, console);
}

} // namespace

Command stepCommand()
{
    return ChainSession::sending(
        "step", tr("Advance a world, and take its reward if one is due"),
        {
            worldArgument(),
            {"-g,--generations", "N", tr("Generations to advance (default 1)"), Option::Kind::Count},
            {"--least-reward", "ETH", tr("Step only if it earns this much")},
        },
        stepWorld);
}

} // namespace lifechain::cli
