#include "app/common/Wording.h"

#include "chain/devnet/DevnetError.h"
#include "chain/rpc/RpcError.h"

namespace lifechain {

QString Wording::ofRpc(const Error& error)
{
    const auto code = error.as<RpcError>();
    if (!code)
        return {};
    switch (*code) {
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
    case RpcError::Refused:
        return tr("Cannot connect to the node at %1: the connection was refused. Is the node running?");
    case RpcError::HostNotFound:
        return tr("Cannot connect to the node at %1: that host was not found. Check the URL and your network "
                  "connection.");
    case RpcError::Tls:
        return tr("Cannot connect securely to the node at %1: its certificate is not trusted, or it does not "
                  "speak HTTPS.");
    case RpcError::ConnectionLost:
        return tr("The connection to the node at %1 failed before a reply arrived.");
    case RpcError::Timeout:
        return tr("The node at %1 did not answer within %2 s.");
    case RpcError::ReplyTooLarge:
        return tr("The node at %1 sent a reply of more than %2 MiB.");
    case RpcError::Unauthorised:
        return tr("The node at %1 did not accept the API key or password (HTTP 401).");
    case RpcError::QuotaSpent:
        return tr("The quota for this API key at %1 is used up. Infura renews it at 00:00 UTC.");
    case RpcError::Forbidden:
        return tr("The node at %1 forbids this request (HTTP 403). Check the settings of the API key.");
    case RpcError::RateLimited:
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
        return tr("The node at %1 gave an answer to %2 that makes no sense.");
    case RpcError::NodeError:
        return tr("The node at %1 refused the request: “%2” (code %3).");
    }
    return {};
}

QString Wording::ofDevnet(const Error& error)
{
    const auto code = error.as<DevnetError>();
    if (!code)
        return {};
    switch (*code) {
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
