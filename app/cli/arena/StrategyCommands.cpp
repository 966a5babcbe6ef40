#include "app/cli/arena/ArenaSession.h"

#include "app/cli/chain/Install.h"
#include "chain/arena/source/Compiler.h"
#include "chain/arena/sparring/Sparring.h"
#include "core/platform/PatternFile.h"

#include <QFileInfo>
#include <QJsonArray>

namespace lifechain::cli {
namespace {

struct Strategy {
    QString name;
    Bytes code;
    Game game = Game::Dilemma;
};

Result<QByteArray> readSource(const QString& path)
{
    QFile file(path);
    LIFECHAIN_CHECK(openInput(file));
    // Read one byte past the limit, which is enough for the compiler to reject an oversized file.
    return file.read(mostSourceKibibytes * qint64{1024} + 1);
}

Result<Compilation> compileStrategy(const QByteArray& source, Console& console)
{
    auto compiled = compileSolidity(source, importableSources(), console.stop());
    if (compiled || !compiled.error().is(CompilerError::NotInstalled))
        return compiled;
    LIFECHAIN_CHECK(installPackage(solcPackage(), console));
    return compileSolidity(source, importableSources(), console.stop());
}

Result<Strategy> chosenStrategy(const Arguments& arguments, Console& console)
{
    const QString typed = arguments.text("STRATEGY");
    const auto builtIn = findBuiltIn(typed);
    if (builtIn)
        return Strategy{builtIn->name, builtIn->code(), builtIn->game};
    if (typed != "-" && !typed.contains('.') && !typed.contains('/') && !QFileInfo::exists(typed))
        return fail(builtIn.error());

    LIFECHAIN_TRY(source, readSource(typed));
    LIFECHAIN_TRY(compiled, compileStrategy(source, console));
    for (const CompilerMessage& message : compiled.messages) {
        const QString place =
            message.line == 0 ? typed : typed + QString(":%1:%2").arg(message.line).arg(message.column);
        console.note(
            (message.isError ? tr("%1: error: %2") : tr("%1: warning: %2")).arg(place, message.text));
    }
    LIFECHAIN_TRY(game, gameOf(compiled));
    return Strategy{compiled.contract.left(Arena::longestName), compiled.bytecode, game};
}

Result<> listBuiltIns(const Arguments&, Console& console)
{
    Report report;
    QJsonArray all;
    for (const BuiltInStrategy& strategy : builtInStrategies()) {
        all.append(
            QJsonObject{{"id", strategy.id}, {"name", strategy.name}, {"game", gameKeyword(strategy.game)}});
        report.addLine(strategy.id, gameKeyword(strategy.game));
    }
    report.addKey("built_ins", all);
    console.print(report);
    return {};
}

Result<> sparStrategy(const Arguments& arguments, Console& console)
{
    LIFECHAIN_TRY(strategy, chosenStrategy(arguments, console));
    LIFECHAIN_TRY(rules, chosenRules(arguments, strategy.game));
    if (rules.game != strategy.game)
        return fail(MatchError::ForOtherGame, field::Name{strategy.name});
    LIFECHAIN_TRY(session, ArenaSession::open(arguments, console));
    LIFECHAIN_TRY(
        bouts, sparWithBuiltIns(session.connection(), rules, strategy.code, console.monitor(tr("Sparring"))));
    Report report;
    QJsonArray all;
    for (const auto& [opponent, battle] : bouts) {
        const auto [score, against] = battle.match.scores;
        const int faults = battle.match.faults[0];
        all.append(QJsonObject{{"opponent", opponent.id},
                               {"score", qint64{score}},
                               {"opponent_score", qint64{against}},
                               {"faults", faults}});
        const QString line = tr("%1 to %2").arg(score).arg(against);
        report.addLine(opponent.name, faults == 0 ? line : tr("%1, with %2 faults").arg(line).arg(faults));
    }
    report.addKey("bouts", all);
    console.print(report);
    return {};
}

Result<> deployStrategy(const Arguments& arguments, Console& console)
{
    LIFECHAIN_TRY(strategy, chosenStrategy(arguments, console));
    LIFECHAIN_TRY(name, cleanArenaName(arguments.text("--name", strategy.name)));
    LIFECHAIN_TRY(session, ArenaSession::open(arguments, console));
    LIFECHAIN_TRY(arena, session.arena());
    LIFECHAIN_TRY(owner, session.ownProfile(arena));
    ChainSession& chain = session.chain();
    LIFECHAIN_TRY(receipt, chain.transact(strategyDeployment(strategy.code, owner.id, name).value(),
                                          tr("Deploy the strategy “%1” for %2.").arg(name, owner.label())));
    LIFECHAIN_TRY(bot, deployedIn(receipt, chain.network()));
    const auto listed =
        chain.transact(arena.listStrategy(bot), tr("List the strategy %1 in the arena.").arg(bot.toString()));

    Report report;
    report.add("bot", tr("Strategy"), bot.toString());
    report.add("name", tr("Name"), name);
    report.add("profile", tr("Profile"), owner.label());
    report.addKey("listed", listed.has_value());
    chain.conclude(report, receipt);
    return listed ? Result<>() : fail(makeError(MatchError::NotListed).causedBy(listed.error()));
}

Result<> registerStrategy(const Arguments& arguments, Console& console)
{
    LIFECHAIN_TRY(session, ArenaSession::open(arguments, console, {"CHALLENGE", "BOT"}));
    LIFECHAIN_TRY(challenge, session.challenge());
    const Address bot = session.address("BOT");
    LIFECHAIN_TRY(receipt,
                  session.chain().transact(challenge.enter(bot),
                                           tr("Register the strategy %1 for the challenge %2.")
                                               .arg(bot.toString(), challenge.address().toString())));
    session.chain().conclude({}, receipt);
    return {};
}

} // namespace

std::vector<Command> strategyCommands()
{
    Option strategy{
        "STRATEGY", {}, tr("A built-in strategy's name, a Solidity file, or - for standard input")};
    for (const BuiltInStrategy& builtIn : builtInStrategies())
        strategy.suggestions << builtIn.id;
    std::vector<Option> sparring = rulesOptions();
    sparring.insert(sparring.begin(), strategy);
    return {
        {"built-ins", tr("List the strategies that come with Lifechain"), {}, listBuiltIns},
        ArenaSession::reading("spar",
                              tr("On a local chain: try a strategy against the built-in ones, for free"),
                              sparring, sparStrategy),
        ArenaSession::sending("deploy-bot", tr("Deploy a strategy, and list it under your profile"),
                              {strategy, {"--name", "NAME", tr("What it is called (default: its own name)")}},
                              deployStrategy),
        ArenaSession::sending("register", tr("Enter one of your strategies in a challenge"),
                              {ArenaSession::challengeArgument(), {"BOT", {}, tr("The strategy's address")}},
                              registerStrategy),
    };
}

} // namespace lifechain::cli
