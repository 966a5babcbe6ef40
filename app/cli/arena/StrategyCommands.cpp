#include "app/cli/arena/ArenaSession.h"

#include "app/cli/chain/Install.h"
#include "chain/arena/source/Artifact.h"
#include "core/platform/PatternFile.h"

#include <QDir>
#include <QJsonArray>

namespace lifechain::cli {
namespace {

Result<Compilation> readStrategyFile(const QString& path, Console& console)
{
    QFile file(path);
    LIFECHAIN_CHECK(openInput(file));
    // One byte past the limit is enough for an oversized file to be refused.
    const QByteArray bytes = file.read(mostArtifactKibibytes * qint64{1024} + 1);
    if (path.endsWith(".json", Qt::CaseInsensitive) || resemblesArtifact(bytes))
        return readArtifact(bytes, path == "-" ? SourceBundle().main : path);
    LIFECHAIN_TRY(text, sourceText(bytes));
    LIFECHAIN_TRY(source, path == "-" ? SourceBundle::of(text) : SourceBundle::at(path, text));
    return compileOrInstall(source, console);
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

/// For a strategy that something else, such as `forge create`, has deployed.
Result<> listDeployed(const Address& bot, const Arguments& arguments, Console& console)
{
    LIFECHAIN_TRY(session, ArenaSession::open(arguments, console));
    LIFECHAIN_TRY(arena, session.arena());
    LIFECHAIN_TRY(earlier, arena.listingOf(bot, console.stop()));
    std::optional<Receipt> receipt;
    if (earlier.owner == 0) {
        LIFECHAIN_TRY(mined,
                      session.chain().transact(arena.listStrategy(bot),
                                               tr("List the strategy %1 in the arena.").arg(bot.toString())));
        receipt = mined;
    }
    LIFECHAIN_TRY(listing, arena.listingOf(bot, console.stop()));
    LIFECHAIN_TRY(owners, arena.profiles().describe({listing.owner}, console.stop()));
    Report report;
    report.add("bot", tr("Strategy"), bot.toString());
    report.add("name", tr("Name"), listing.name);
    report.add("profile", tr("Profile"), owners.at(listing.owner).label());
    report.addKey("listed", true);
    if (receipt)
        session.chain().conclude(report, *receipt);
    else
        session.chain().conclude(report);
    return {};
}

Result<> deployStrategy(const Arguments& arguments, Console& console)
{
    if (const auto deployed = strategyAddress(arguments))
        return listDeployed(*deployed, arguments, console);
    LIFECHAIN_TRY(strategy, chosenStrategy(arguments, console));
    LIFECHAIN_TRY(name, cleanArenaName(arguments.text("--name", strategy.name)));
    LIFECHAIN_TRY(session, ArenaSession::open(arguments, console));
    LIFECHAIN_TRY(arena, session.arena());
    if (strategy.scan.needsCancun && session.chain().network().isGanache)
        console.warn(makeError(MatchError::LaterOpcodes, field::Name{strategy.name}));
    LIFECHAIN_TRY(owner, session.ownProfile(arena));
    ChainSession& chain = session.chain();
    LIFECHAIN_TRY(receipt, chain.transact(strategyDeployment(strategy.creationCode, owner.id, name).value(),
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

Option strategyArgument()
{
    Option strategy{"STRATEGY",
                    {},
                    tr("A built-in strategy's name, a Solidity file, a Foundry artifact, an address, or - "
                       "for standard input")};
    for (const BuiltInStrategy& builtIn : builtInStrategies())
        strategy.suggestions << builtIn.id;
    return strategy;
}

std::optional<Address> strategyAddress(const Arguments& arguments)
{
    const auto address = addressArgument(arguments, "STRATEGY");
    return address ? std::optional(*address) : std::nullopt;
}

Result<Compilation> compileOrInstall(const SourceBundle& source, Console& console)
{
    auto compiled = compileStrategy(source, console.stop());
    if (compiled || !compiled.error().is(CompilerError::NotInstalled))
        return compiled;
    LIFECHAIN_CHECK(installPackage(solcPackage(), console));
    return compileStrategy(source, console.stop());
}

Result<Contender> chosenStrategy(const Arguments& arguments, Console& console)
{
    LIFECHAIN_CHECK(linkArgument(arguments, "STRATEGY"));
    const QString typed = arguments.text("STRATEGY");
    const auto builtIn = findBuiltIn(typed);
    if (builtIn)
        return Contender::of(*builtIn);
    if (typed != "-" && !typed.contains('.') && !typed.contains('/') && !QFileInfo::exists(typed)) {
        if (typed.startsWith("0x"))
            LIFECHAIN_CHECK(Address::parse(typed));
        return fail(builtIn.error());
    }
    LIFECHAIN_TRY(compiled, readStrategyFile(typed, console));
    for (const CompilerMessage& message : compiled.messages) {
        const QString file =
            message.file.isEmpty() ? typed : QDir::cleanPath(QFileInfo(typed).path() + '/' + message.file);
        const QString place =
            message.line == 0 ? file : file + QString(":%1:%2").arg(message.line).arg(message.column);
        console.note(
            (message.isError ? tr("%1: error: %2") : tr("%1: warning: %2")).arg(place, message.text));
    }
    return Contender::of(compiled);
}

std::vector<Command> strategyCommands()
{
    return {
        {"built-ins", tr("List the strategies that come with Lifechain"), {}, listBuiltIns},
        ArenaSession::sending(
            "deploy-bot", tr("Deploy a strategy, and list it under your profile"),
            {strategyArgument(), {"--name", "NAME", tr("What it is called (default: its own name)")}},
            deployStrategy),
        ArenaSession::sending("register", tr("Enter one of your strategies in a challenge"),
                              {ArenaSession::challengeArgument(), {"BOT", {}, tr("The strategy's address")}},
                              registerStrategy),
    };
}

} // namespace lifechain::cli
