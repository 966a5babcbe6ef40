#include "app/cli/chain/ChainSubcommands.h"

#include "app/cli/chain/InWallet.h"
#include "app/cli/chain/Prompt.h"
#include "app/text/NetworkName.h"
#include "app/wallet/model/ChainName.h"
#include "chain/wallet/Names.h"

#include <QJsonArray>

namespace lifechain::cli {
namespace {

Result<> addNode(const Arguments& arguments, Console& console)
{
    LIFECHAIN_CHECK(cleanWalletName(arguments.text("NAME")));
    LIFECHAIN_TRY(url, askSecret(tr("The node's URL:"), console.stop()));
    LIFECHAIN_TRY(endpoint, Endpoint::parse(QString::fromUtf8(charsOf(bytesOf(url.trimmedText())))));
    if (arguments.has("--ca-file"))
        LIFECHAIN_CHECK(endpoint.trust(arguments.text("--ca-file")));
    LIFECHAIN_TRY(connection, Connection::open(endpoint, console.stop()));
    LIFECHAIN_TRY(node, KnownNode::at(endpoint, connection.network().chainId, arguments.text("NAME")));
    LIFECHAIN_CHECK(inWallet<void>(console.stop(), [&](Wallet& wallet, const auto& done) {
        wallet.rememberNode(node, endpoint, done);
    }));
    Report report;
    report.add("node", tr("Node"), node.label());
    report.add("chain_id", QString::number(node.chainId), tr("Network"), networkName(connection.network()));
    report.add("in_keychain", node.url.isEmpty(), tr("URL"),
               node.url.isEmpty() ? tr("in the keychain") : node.url);
    console.print(report);
    return {};
}

Result<> listNodes(const Arguments& /*arguments*/, Console& console)
{
    LIFECHAIN_TRY(nodes, rememberedNodes());
    Report report;
    report.addLine(tr("Nodes"), QString::number(nodes.size()));
    QJsonArray all;
    for (const KnownNode& node : nodes) {
        all.append(QJsonObject{{"node", node.label()},
                               {"host", node.host},
                               {"chain_id", QString::number(node.chainId)},
                               {"in_keychain", node.url.isEmpty()}});
        report.addLine(node.label(), tr("%1, on %2").arg(node.host, chainName(node.chainId)));
    }
    report.addKey("nodes", all);
    console.print(report);
    return {};
}

Result<> removeNode(const Arguments& arguments, Console& console)
{
    LIFECHAIN_TRY(nodes, rememberedNodes());
    LIFECHAIN_TRY(node, findNode(nodes, arguments.text("NAME")));
    LIFECHAIN_CHECK(inWallet<void>(console.stop(),
                                   [&](Wallet& wallet, const auto& done) { wallet.forgetNode(node, done); }));
    Report report;
    report.add("node", tr("Forgotten"), node.label());
    console.print(report);
    return {};
}

} // namespace

std::vector<Command> nodeCommands()
{
    const Option name{"NAME", {}, tr("The node's name")};
    return {
        {"add-node",
         tr("Remember the node whose URL is on standard input, for --node"),
         {name, {"--ca-file", "FILE", tr("Also trust the certificate authorities in this PEM file")}},
         addNode},
        {"nodes", tr("List the nodes that are remembered"), {}, listNodes},
        {"remove-node", tr("Forget a node and its URL"), {name}, removeNode},
    };
}

} // namespace lifechain::cli
