#include "app/cli/chain/ChainSubcommands.h"

#include "app/cli/chain/ChainSession.h"
#include "app/share/model/PageOfWorld.h"
#include "chain/world/Endowment.h"
#include "chain/world/history/History.h"
#include "core/platform/PatternFile.h"

namespace lifechain::cli {
namespace {

struct Reading {
    ChainSession session;
    World world;
    WorldState state;
    History history;
};

Option creditsOption()
{
    return {
        "--history-credits", "N",
        tr("The credits that history may use in a day with an API key (default %1)").arg(historyCreditsADay),
        Option::Kind::Count};
}

Result<Reading> readWorld(const Arguments& arguments, Console& console)
{
    LIFECHAIN_CHECK(addressArgument(arguments, "WORLD"));
    LIFECHAIN_TRY(session, ChainSession::open(arguments, console));
    LIFECHAIN_TRY(world, session.openWorld());
    LIFECHAIN_TRY(state, world.read(console.stop()));
    const BigInt credits = arguments.has("--history-credits")
                               ? std::min(arguments.number("--history-credits"), BigInt(BigInt(1) << 62))
                               : BigInt(historyCreditsADay);
    return Reading{
        session, world, state,
        History(world, session.network(), History::defaultFile(), static_cast<std::int64_t>(credits))};
}

Result<Pattern> boardAt(const Reading& reading, const BigInt& generation, Console& console)
{
    const Pattern& present = reading.state.pattern;
    LIFECHAIN_CHECK(reading.world.checkHasHistory());
    if (generation > present.generation)
        return fail(WorldError::NoHistory, field::Generation{generation},
                    field::OtherGeneration{present.generation});
    if (generation == present.generation)
        return present;
    LIFECHAIN_CHECK(
        reading.history.updateBackTo(generation, reading.state, console.monitor(tr("Reading the history"))));
    return reading.history.boardAt(generation, console.stop());
}

Result<> getWorld(const Arguments& arguments, Console& console)
{
    const QString out = arguments.text("-o");
    const bool wantsPage = SharedPage::isNameOfOne(out);
    if (arguments.has("-o"))
        LIFECHAIN_CHECK(wantsPage ? checkFileDestination(out) : Console::checkDestination(out));
    LIFECHAIN_TRY(reading, readWorld(arguments, console));
    const auto& [session, world, state, history] = reading;
    LIFECHAIN_TRY(board, arguments.has("--generation")
                             ? boardAt(reading, arguments.number("--generation"), console)
                             : state.pattern);
    board = world.portable(board);
    if (const auto warning = world.warnOfBorder(board.cells()))
        console.warn(*warning);
    if (wantsPage) {
        const auto opening = arguments.has("--generation") ? std::optional(board) : std::nullopt;
        LIFECHAIN_TRY(page, pageOfWorld(world, state, session.network(), history, opening,
                                        console.monitor(tr("Reading the history"))));
        LIFECHAIN_CHECK(page.write(out));
    } else if (arguments.has("-o")) {
        LIFECHAIN_CHECK(console.writePattern(board, out));
    }

    Report report = boardReport(board);
    report.add("board", tr("Board"), toHex(world.fingerprint(board.cells(), board.generation)));
    report.add("rule", tr("Rule"), QString::fromStdString(board.rule().toString()));
    report.add("version", world.version(), tr("Contract"),
               world.version() == 0 ? tr("the original's three functions")
                                    : tr("version %1").arg(world.version()));
    if (!state.name.isEmpty())
        report.add("name", tr("Name"), state.name);
    if (state.owner != Address())
        report.add("owner", tr("Owner"), state.owner.toString());
    if (state.pendingOwner != Address())
        report.add("pending_owner", tr("Offered to"), state.pendingOwner.toString());
    report.add("open", state.open, tr("Edits"),
               state.open                 ? tr("by anyone")
               : state.owner == Address() ? tr("by nobody")
                                          : tr("by the owner"));
    report.addCount("block", tr("Block"), state.block);
    if (world.version() >= 2) {
        LIFECHAIN_TRY(endowment, readEndowment(world, console.stop()));
        session.costs().addAmount(report, "fund_wei", tr("Endowment"), endowment.fund);
        session.costs().addAmount(report, "reward_wei", tr("Reward"), endowment.reward);
        report.add("interval", qint64{endowment.interval}, tr("Reward interval"),
                   tr("%1 s").arg(endowment.interval));
        report.add("locked", endowment.isLocked, tr("Fund"),
                   endowment.isLocked ? tr("locked for good") : tr("its owner can take it back"));
    }
    console.print(report);
    return {};
}

Result<> verifyWorld(const Arguments& arguments, Console& console)
{
    LIFECHAIN_TRY(reading, readWorld(arguments, console));
    const History& history = reading.history;
    LIFECHAIN_TRY(isResumed, history.hasUnfinishedVerification());
    if (isResumed)
        console.note(tr("Going on with the check that was interrupted."));
    LIFECHAIN_CHECK(history.verify(reading.state, console.monitor(tr("Checking"))));
    LIFECHAIN_TRY(timeline, history.timeline());

    Report report;
    report.add("generation", tr("Generation"), reading.state.pattern.generation);
    report.addCount("steps_checked", tr("Steps checked"), timeline.stepsChecked);
    report.addCount("edits", tr("Edits"), timeline.edits);
    report.addCount("mismatches", tr("Mismatches"), timeline.mismatches);
    console.print(report);
    if (timeline.firstMismatch)
        return fail(WorldError::Disputed, field::Count{timeline.mismatches},
                    field::Generation{*timeline.firstMismatch});
    return {};
}

} // namespace

std::vector<Command> historyCommands()
{
    return {
        {"get", tr("Read a world as it is or was, and report on it or save it"),
         ChainSession::withOptions({
             worldArgument(),
             {"--generation", "G", tr("An earlier generation, from its history"), Option::Kind::Count},
             {"-o,--output", "OUT", tr("Save its cells, or a page to share as .html. With -, print RLE")},
             creditsOption(),
         }),
         getWorld},
        {"verify", tr("Check a world's whole history against the local engine"),
         ChainSession::withOptions({worldArgument(), creditsOption()}), verifyWorld},
    };
}

} // namespace lifechain::cli
