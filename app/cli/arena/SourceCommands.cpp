#include "app/cli/arena/ArenaSession.h"

#include "app/cli/chain/Install.h"
#include "app/text/errors/ChainCommandError.h"
#include "chain/arena/source/FoundryProject.h"
#include "chain/arena/source/PublishedSource.h"

#include <QDir>
#include <QJsonArray>

namespace lifechain::cli {
namespace {

Result<> initProject(const Arguments& arguments, Console& console)
{
    const QString folder = QDir(arguments.text("DIR")).absolutePath();
    LIFECHAIN_TRY(files, writeFoundryProject(folder));
    Report report;
    report.add("dir", tr("Folder"), folder);
    report.add("files", QJsonArray::fromStringList(files), tr("Files"), QString::number(files.size()));
    report.addLine(tr("Next"), tr("run “forge test” there, and edit src/Forgiver.sol"));
    console.print(report);
    return {};
}

Result<> publishSource(const Arguments& arguments, Console& console)
{
    LIFECHAIN_TRY(strategy, chosenStrategy(arguments, console));
    if (!strategy.compilation || strategy.compilation->source.files.isEmpty())
        return fail(ChainCommandError::NeedsSource);
    LIFECHAIN_TRY(session, ArenaSession::open(arguments, console, {"BOT"}));
    LIFECHAIN_TRY(arena, session.arena());
    const Address bot = session.address("BOT");
    LIFECHAIN_TRY(listing, arena.listingOf(bot, console.stop()));
    if (listing.owner == 0)
        return fail(ArenaError::UnknownSubject, field::Contract{bot});
    LIFECHAIN_TRY(call,
                  publication(session.connection().rpc(), arena, bot, *strategy.compilation, console.stop()));
    const QString files = strategy.compilation->source.files.keys().join(", ");
    LIFECHAIN_TRY(receipt,
                  session.chain().transact(
                      call, tr("Publish %1 for ever, as the source of %2.").arg(files, bot.toString())));
    session.chain().conclude({}, receipt);
    return {};
}

Result<> showSource(const Arguments& arguments, Console& console)
{
    LIFECHAIN_TRY(session, ArenaSession::open(arguments, console, {"BOT"}));
    LIFECHAIN_TRY(arena, session.arena());
    const auto read = [&] {
        return PublishedSource::read(session.connection().rpc(), arena, session.address("BOT"),
                                     console.stop());
    };
    auto published = read();
    if (published && !published->verdict && published->verdict.error().is(CompilerError::NotInstalled)) {
        LIFECHAIN_CHECK(installPackage(solcPackage(), console));
        published = read();
    }
    LIFECHAIN_CHECK(published);
    // A source that the code does not bear out could only mislead.
    LIFECHAIN_CHECK(published->verdict);
    Report report;
    report.add("main", tr("Checked"), published->source.main);
    report.addKey("built_in", published->isBuiltIn);
    QJsonObject files;
    for (const QString& name : published->source.files.keys()) {
        const QString text = published->source.files[name];
        files[name] = text;
        report.addLine(tr("File"), name);
        for (const QString& line : text.trimmed().split('\n'))
            report.addLine({}, QString(line).replace('\t', "    "));
    }
    report.addKey("files", files);
    console.print(report);
    return {};
}

} // namespace

std::vector<Command> sourceCommands()
{
    const Option bot{"BOT", {}, tr("The strategy's address")};
    return {
        {"init",
         tr("Write a Foundry project with an example strategy and its test"),
         {{"DIR", {}, tr("The project's folder")}},
         initProject},
        ArenaSession::sending("publish", tr("Publish the source of one of your strategies"),
                              {bot, {"STRATEGY", {}, tr("The Solidity file that it was deployed from")}},
                              publishSource),
        ArenaSession::reading("source", tr("Show a strategy's source, checked against its code"), {bot},
                              showSource),
    };
}

} // namespace lifechain::cli
