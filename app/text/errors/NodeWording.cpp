#include "app/text/errors/Wording.h"

#include "app/text/Language.h"
#include "chain/devnet/DevnetError.h"
#include "chain/rpc/RpcError.h"

#include <QRegularExpression>

namespace lifechain {
namespace {

/// What to do about a node's refusal. The phrases are those of geth, Besu, Nethermind, Erigon, Reth and
/// Hardhat.
QString wayOutOf(const std::string& refusal)
{
    const auto says = [words = QString::fromStdString(refusal)](const char* phrases) {
        return words.contains(QRegularExpression(phrases, QRegularExpression::CaseInsensitiveOption));
    };
    if (says("insufficient ?funds|enough funds|exceeds account balance"))
        return Wording::tr("Add funds to the account, or send less.");
    if (says("fee cap exceeded|exceeds the configured cap"))
        return Wording::tr(
            "The fee is above this node's ceiling. Wait until gas is cheaper, or use another node.");
    if (says("underpriced|(fee|price) ?too ?low|(fee|price) below|less than (the )?block|could not replace"))
        return Wording::tr("The fee was too low for this node. Try again, which prices it anew. On the "
                           "command line, --tip offers more.");
    if (says("chain ?id|invalid sender"))
        return Wording::tr("Check that the node serves the network that you mean.");
    if (says("nonce|in-flight|pool is full"))
        return Wording::tr("Wait until pending transactions are mined, and try again.");
    if (says("gas limit|exceeds allowance|too large|oversized|line count"))
        return Wording::tr("Ask for less in one transaction, or use a node that allows more.");
    return Wording::tr("If that happens again, use another node.");
}

} // namespace

QString Wording::of(RpcError code, const Error& error)
{
    const auto orAnotherNode = [](const QString& sentence) {
        return joinSentences({sentence, tr("If that happens again, use another node.")});
    };
    switch (code) {
    case RpcError::UrlEmpty:
        return tr("The node's URL is empty. Write one such as http://127.0.0.1:8545.");
    case RpcError::UrlMalformed:
        return tr("The node's URL is not valid. Write one such as http://127.0.0.1:8545.");
    case RpcError::UrlScheme:
        return tr("The node's URL must begin with http:// or https://.");
    case RpcError::InfuraKeyMalformed:
        return tr("That is not an Infura API key. A key is usually 32 letters and digits, from Infura's "
                  "dashboard.");
    case RpcError::UnknownNetwork:
        return tr("There is no network called “%1”. The public networks are: %2.");
    case RpcError::RetiredNetwork:
        return tr("The test network %1 has been shut down. Use %2 instead.");
    case RpcError::SecretOverHttp:
        return tr(
            "The URL for %1 may hold an API key or a password, which http:// would send unencrypted. Use "
            "https://, or a tunnel to this computer.");
    case RpcError::Refused:
        return tr("Cannot connect to the node at %1: the connection was refused. Is the node running?");
    case RpcError::HostNotFound:
        return tr("Cannot connect to the node at %1: that host was not found. Check the URL and your network "
                  "connection.");
    case RpcError::Tls:
        return tr("Cannot connect securely to the node at %1: its certificate is not trusted, or it does not "
                  "speak HTTPS.");
    case RpcError::ConnectionLost:
        return orAnotherNode(tr("The connection to the node at %1 failed before a reply arrived."));
    case RpcError::Timeout:
        return orAnotherNode(tr("The node at %1 did not answer within %2 s."));
    case RpcError::ReplyTooLarge:
        return orAnotherNode(tr("The node at %1 sent a reply of more than %2 MiB."));
    case RpcError::Unauthorised:
        return tr("The node at %1 did not accept the API key or password (HTTP 401). Check it, and enter it "
                  "again.");
    case RpcError::QuotaSpent:
        return tr("The quota for this API key at %1 is used up. Infura renews it at 00:00 UTC.");
    case RpcError::Forbidden:
        return tr("The node at %1 forbids this request (HTTP 403). Check the settings of the API key.");
    case RpcError::RateLimited:
        if (error.field<RetrySeconds>()->value > 0)
            return tr(
                "The node at %1 is getting too many requests, and asks for a pause. Try again in %2 s.");
        return tr("The node at %1 is getting too many requests (HTTP 429). Wait a little and try again.");
    case RpcError::ServerFault:
        return tr("The server at %1 has a fault of its own (HTTP %2). Try again later.");
    case RpcError::NoCertificate:
        return tr("The file %1 cannot be read, or holds no certificate in PEM form.");
    case RpcError::NodeBehind:
        return tr(
            "The node at %1 lags behind the chain, and lacks a block that was asked for. Try again shortly.");
    case RpcError::HistoryPruned:
        return tr("The node at %1 has discarded the old blocks that this needs. Use one that keeps them.");
    case RpcError::HttpStatus:
        return tr("The server at %1 answered with HTTP %2, not as an Ethereum node. Check the URL.");
    case RpcError::NotJsonRpc:
        return tr("The server at %1 does not answer in JSON-RPC, as an Ethereum node would. Check the URL.");
    case RpcError::BadReply:
        return orAnotherNode(tr("The node at %1 gave an answer to %2 that makes no sense."));
    case RpcError::NodeError:
        return joinSentences({tr("The node at %1 refused the request: “%2” (code %3)."),
                              wayOutOf(error.field<Quotation>()->value)});
    case RpcError::NodeWords:
        return tr("The node said: “%2”.");
    case RpcError::HistoryAllowanceSpent:
        return tr(
            "History has used its %2 credits for today at %1, and leaves the rest of the quota for sending. "
            "What it has read is kept. Go on after 00:00 UTC, or use a node of your own.");
    }
    return {};
}

QString Wording::of(DevnetError code)
{
    switch (code) {
    case DevnetError::NoNode:
        return tr("The local devnet needs Node.js 18 or later, which is not installed. Everything else works "
                  "without it.");
    case DevnetError::NoNpm:
        return tr("Installing %1 needs npm, which is not installed.");
    case DevnetError::NoGanache:
        return tr("The local devnet needs Ganache, which is not installed.");
    case DevnetError::InstallFailed:
        return tr("npm could not install %2: %1");
    case DevnetError::FolderUnwritable:
        return tr("Cannot write to the folder %1: %2.");
    case DevnetError::FolderInUse:
        return tr("Another Lifechain is already running the devnet in %1. Stop that one first.");
    case DevnetError::FolderTooNew:
        return tr("The devnet in %1 was made by a newer Lifechain. Update Lifechain to use it.");
    case DevnetError::FolderDamaged:
        return tr(
            "The devnet's file %1 is damaged or unreadable. Delete that file to go on with the same chain.");
    case DevnetError::PortInUse:
        return tr("Cannot listen on port %1: it is in use, or reserved. Choose another port.");
    case DevnetError::DidNotStart:
        return tr("Ganache ended before the devnet was ready: %1");
    case DevnetError::StartTimedOut:
        return tr("Ganache was not ready after %1 s.");
    case DevnetError::Crashed:
        return tr("The devnet ended unexpectedly (%1). Its chain is kept, so it can be started again.");
    case DevnetError::NotRunning:
        return tr("The local devnet is not running. Start it in the window, or with “lifechain-cli devnet”.");
    }
    return {};
}

} // namespace lifechain
