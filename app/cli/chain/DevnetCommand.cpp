#include "app/cli/Commands.h"

#include "app/cli/chain/Install.h"
#include "app/cli/framework/Await.h"
#include "app/text/errors/ChainCommandError.h"
#include "chain/devnet/Devnet.h"

#include <QDir>

namespace lifechain::cli {
namespace {

void announce(const DevnetAccess& access, const QString& folder, const NpmPackage& node, Console& console)
{
    Report report;
    report.add("url", tr("URL"), *access.endpoint().storableUrl());
    report.add("dir", tr("Folder"), folder);
    report.add("node", node.title.toLower(), tr("Node"), node.title);
    console.print(report);
    console.note(tr("The devnet is running. Press Ctrl+C to stop it."));
}

Result<> runDevnet(const Arguments& arguments, Console& console)
{
    const BigInt port = arguments.number("--port");
    if (port > std::numeric_limits<std::uint16_t>::max())
        return fail(ChainCommandError::BadPort, field::Port{port});
    const QString given = arguments.text("--dir");
    const QString folder = given.isEmpty() ? Devnet::defaultFolder() : QDir(given).absolutePath();
    Devnet devnet({folder, static_cast<std::uint16_t>(port)});
    if (arguments.has("--node"))
        devnet.setNode(arguments.text("--node") == "anvil" ? DevnetNode::Anvil : DevnetNode::Ganache);
    const NpmPackage package = packageOf(devnet.node());
    if (const auto found = devnet.checkInstalled(); !found && !found.error().is(DevnetError::NoNode)) {
        if (!arguments.has("--install"))
            return fail(ChainCommandError::NodeAbsent, field::Name{package.title});
        LIFECHAIN_CHECK(installPackage(package, console));
    }
    QObject::connect(&devnet, &Devnet::started,
                     [&] { announce(*devnet.access(), folder, package, console); });
    // Ctrl+C is the normal end, so it stops the node in good order and is no failure.
    const std::stop_callback onStop(console.stop(), [&devnet] {
        QMetaObject::invokeMethod(&devnet, &Devnet::stop, Qt::QueuedConnection);
    });
    return awaitAnswer<void>({}, [&](const auto& done) {
        QObject::connect(&devnet, &Devnet::stopped, [done] { done({}); });
        QObject::connect(&devnet, &Devnet::failed, [done](const Error& error) { done(fail(error)); });
        devnet.start();
    });
}

} // namespace

Command devnetCommand()
{
    return {"devnet",
            tr("Run the local chain until interrupted"),
            {
                {"--port", "N",
                 tr("Listen on this port of 127.0.0.1 (default: the last one, or else a free one)"),
                 Option::Kind::Count},
                {"--dir", "DIR", tr("Keep the chain here, not where the window keeps it")},
                {"--node",
                 "NAME",
                 tr("The program that runs it, from now on (at first Ganache)"),
                 Option::Kind::Text,
                 false,
                 {"ganache", "anvil"}},
                {"--install", {}, tr("Install that program with npm if it is absent"), Option::Kind::Flag},
            },
            runDevnet};
}

} // namespace lifechain::cli
