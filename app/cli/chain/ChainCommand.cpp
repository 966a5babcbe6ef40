#include "app/cli/Commands.h"

#include "app/cli/chain/ChainSession.h"
#include "app/cli/chain/ChainSubcommands.h"
#include "app/cli/pattern/RuleOption.h"
#include "app/text/errors/ChainCommandError.h"
#include "chain/gallery/ListingWorkflow.h"
#include "chain/world/Ownership.h"
#include "chain/world/WorldName.h"
#include "chain/world/history/History.h"
#include "core/platform/RuleFolders.h"
#include "core/rules/RuleParser.h"

namespace lifechain::cli {
namespace {

Result<> deployWorld(const Arguments& arguments, Console& console)
{
    LIFECHAIN_TRY(rule, parseRule(arguments.text("--rule", "B3/S23").toStdString(),
                                  standardRuleFinder(arguments.texts("--rules"))));
    const BigInt side = arguments.number("--size", rule.grid().width > 0 ? rule.grid().width : 32);
    const bool open = arguments.has("--open");
    LIFECHAIN_TRY(call, World::deployment(rule, side, open));
    LIFECHAIN_TRY(name, cleanWorldName(arguments.text("--name")));
    LIFECHAIN_TRY(listing, ListingWorkflow::ofNewWorld(call, name));

    LIFECHAIN_TRY(session, ChainSession::open(arguments, console));
    const QString action = open ? tr("Deploy a %1×%1 world of %2 that anyone may edit.")
                                : tr("Deploy a %1×%1 world of %2 that only this account may edit.");
    QString sentence = action.arg(side.str().c_str(), rule.on({}).toString().c_str());
    if (!name.isEmpty())
        sentence += ' ' + tr("List it in the gallery as “%1”.").arg(name);
    LIFECHAIN_CHECK(runListing(session, listing, sentence, console));

    Report report;
    report.add("world", tr("World"), listing->contract()->toString());
    if (!name.isEmpty()) {
        report.add("name", tr("Name"), name);
        if (const auto fees = session.feesPaid())
            session.costs().addAmount(report, "total_cost_wei", tr("Cost with the listing"), *fees);
    }
    if (const auto& receipt = listing->deploymentReceipt())
        session.costs().addReceipt(report, *receipt);
    session.conclude(report);
    return {};
}

Result<std::optional<Bytes>> expectedBoard(const Arguments& arguments)
{
    if (!arguments.has("--if-board"))
        return std::optional<Bytes>();
    auto hash = fromHex(arguments.text("--if-board").trimmed());
    if (!hash || hash->size() != sizeof(Hash))
        return fail(ChainCommandError::BadFingerprint, field::Text{arguments.text("--if-board").left(16)});
    return hash;
}

/// Looks for edits at the current generation, since an edit changes the board but not its number. With
/// `refuses`, another account's edit is an error instead of a warning.
Result<> checkEdits(ChainSession& session, const World& world, const WorldState& state, bool refuses,
                    Console& console)
{
    const BigInt& generation = state.pattern.generation;
    const auto editor =
        History(world, session.network()).lastEditor(state, console.monitor(tr("Reading the history")));
    if (!editor && editor.error().is(CommonError::Cancelled))
        return fail(editor.error());
    if (!editor)
        console.warn(makeError(ChainCommandError::EditsUnknown, field::Generation{generation})
                         .causedBy(editor.error()));
    if (!editor || !*editor)
        return {};
    LIFECHAIN_TRY(key, session.signer());
    if (refuses && **editor != key->address())
        return fail(ChainCommandError::EditedByOther, field::Account{**editor},
                    field::Generation{generation});
    console.warn(makeError(ChainCommandError::EditedSince, field::Generation{generation}));
    return {};
}

/// Fails, or warns, if the world is no longer as it was when the pattern was drawn.
Result<> checkUnmoved(const Arguments& arguments, ChainSession& session, const World& world,
                      const WorldState& state, const BigInt& drawnAt, Console& console)
{
    const Pattern& board = state.pattern;
    const bool namesGeneration = arguments.has("--if-generation");
    if (namesGeneration)
        LIFECHAIN_CHECK(world.checkHasHistory());
    if (arguments.number("--if-generation", board.generation) != board.generation)
        return fail(WorldError::BoardMoved, field::Generation{board.generation});
    if (const auto expected = expectedBoard(arguments).value()) {
        if (std::ranges::equal(*expected, world.fingerprint(board.cells(), board.generation)))
            return {};
        return fail(world.boardMoved(board.generation));
    }
    if (drawnAt != 0 && drawnAt < board.generation)
        console.note(tr("Warning: The pattern is of generation %1, and the world has moved on to %2. Its "
                        "present board will be overwritten.")
                         .arg(drawnAt.str().c_str(), board.generation.str().c_str()));
    // A file at generation 0 may be unrelated to this world, so warn that live cells will be lost.
    if (drawnAt == 0 && !namesGeneration && !board.cells().empty())
        console.note(
            tr("Warning: The world is at generation %1 with %2 live cells, which will be overwritten. "
               "--if-board makes sure that they are the ones you have seen.")
                .arg(board.generation.str().c_str(), board.cells().population().str().c_str()));
    if (namesGeneration || (drawnAt != 0 && drawnAt == board.generation))
        return checkEdits(session, world, state, namesGeneration, console);
    return {};
}

Result<> setWorld(const Arguments& arguments, Console& console)
{
    LIFECHAIN_CHECK(expectedBoard(arguments));
    LIFECHAIN_TRY(pattern, console.readPattern(arguments.text("FILE")));
    LIFECHAIN_CHECK(addressArgument(arguments, "WORLD"));
    LIFECHAIN_TRY(session, ChainSession::open(arguments, console));
    LIFECHAIN_TRY(world, session.openWorld());
    if (const auto fits = fitToWorld(pattern, world.rule());
        !fits && fits.error().is(WorldError::PatternTooLarge) && world.side() < 256)
        console.note(tr("“chain deploy --size” makes a world of up to 256×256."));
    LIFECHAIN_TRY(fitted, fitToWorld(pattern, world.rule()));
    for (const Error& warning : fitted.warnings)
        console.warn(warning);
    if (const auto warning = world.warnOfBorder(fitted.cells))
        console.warn(*warning);

    Call call = world.setCells(fitted.cells);
    // Under B0 the encoding depends on the generation, so it is valid only for the board that was read.
    const bool isConditional =
        arguments.has("--if-generation") || arguments.has("--if-board") || world.rule().table().hasB0();
    LIFECHAIN_CHECK(session.finishBacklog());
    LIFECHAIN_TRY(state, world.read(console.stop()));
    LIFECHAIN_TRY(key, session.signer());
    LIFECHAIN_CHECK(checkMayEdit(state, key->address()));
    LIFECHAIN_CHECK(checkUnmoved(arguments, session, world, state, pattern.generation, console));
    if (isConditional)
        call = world.setCells(fitted.cells, state.pattern.cells(), state.pattern.generation);
    LIFECHAIN_TRY(
        receipt,
        session.transact(call, tr("Replace the cells of the world %1.").arg(world.address().toString())));
    LIFECHAIN_TRY(after, world.boardLeftBy(receipt, console.stop()));
    Report report = boardReport(after);
    report.add("board", tr("Board"), toHex(world.fingerprint(after.cells(), after.generation)));
    session.conclude(report, receipt);
    return {};
}

} // namespace

Option worldArgument()
{
    return {"WORLD", {}, tr("The world's address or link")};
}

Report boardReport(const Pattern& board)
{
    Report report;
    report.add("generation", tr("Generation"), board.generation);
    report.add("population", tr("Population"), board.cells().population());
    return report;
}

Command chainCommand()
{
    using Kind = Option::Kind;
    std::vector<Command> parts{
        ChainSession::sending("deploy", tr("Deploy a new world, with a few gliders"),
                              {
                                  {.names = "--size",
                                   .valueName = "N",
                                   .help = tr("Cells along one side: 32 (the default), 64, 128 or 256"),
                                   .kind = Kind::PositiveCount,
                                   .suggestions = {"32", "64", "128", "256"}},
                                  ruleOption(tr("Any B/S rule (default B3/S23)")),
                                  rulesOption(),
                                  {"--open", {}, tr("Let anyone edit it, not only its owner"), Kind::Flag},
                                  {"--name", "NAME", tr("Name it, and list it in the gallery")},
                              },
                              deployWorld),
        ChainSession::sending(
            "set", tr("Replace a world's cells with a pattern"),
            {
                worldArgument(),
                {"FILE", {}, tr("The pattern, or - for standard input")},
                rulesOption(),
                entryOption(),
                {"--if-generation", "G", tr("Only while the world is at this generation"), Kind::Count},
                {"--if-board", "HASH", tr("Only while it holds this board, as “chain get” names it")},
            },
            setWorld),
        stepCommand(),
        keepCommand(),
    };
    std::ranges::copy(historyCommands(), std::back_inserter(parts));
    std::ranges::copy(endowmentCommands(), std::back_inserter(parts));
    std::ranges::copy(ownerCommands(), std::back_inserter(parts));
    std::ranges::copy(galleryCommands(), std::back_inserter(parts));
    return {"chain", tr("Deploy, edit, step and read worlds on an Ethereum chain"), {}, {}, parts};
}

} // namespace lifechain::cli
