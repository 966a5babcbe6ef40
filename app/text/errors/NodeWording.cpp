#include "app/text/errors/Wording.h"

#include "app/text/Language.h"
#include "chain/rpc/RpcError.h"

#include <QRegularExpression>

namespace lifechain {
namespace {

/// What to do about a node's refusal. The phrases are those of geth, Besu, Nethermind, Erigon, Reth and
/// Hardhat.
QString wayOutOf(const Error& refusal)
{
    if (!refusal.is(RpcError::NodeError))
        return {};
    const auto says =
        [words = QString::fromStdString(refusal.field<field::Reason>()->value)](const char* phrases) {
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

QString orAnotherNode(const QString& sentence)
{
    return joinSentences({sentence, Wording::tr("If that happens again, use another node.")});
}

bool asksForPause(const Error& error)
{
    const auto pause = error.field<field::Seconds>();
    return pause && pause->value > 0;
}

} // namespace

std::vector<Wording> nodeWording(const Error& error)
{
    return {
        {RpcError::UrlEmpty,
         Wording::tr("The node's URL is empty. Write one such as http://127.0.0.1:8545.")},
        {RpcError::UrlMalformed,
         Wording::tr("The node's URL is not valid. Write one such as http://127.0.0.1:8545.")},
        {RpcError::UrlScheme, Wording::tr("The node's URL must begin with http:// or https://.")},
        {RpcError::InfuraKeyMalformed, Wording::tr("That is not an Infura API key. A key is usually 32 "
                                                   "letters and digits, from Infura's dashboard.")},
        {RpcError::UnknownNetwork,
         Wording::tr("There is no network called “{name}”. The public networks are: {choices}.")},
        {RpcError::RetiredNetwork,
         Wording::tr("The test network {name} has been shut down. Use {otherName} instead.")},
        {RpcError::SecretOverHttp,
         Wording::tr("The URL for {host} may hold an API key or a password, which http:// would send "
                     "unencrypted. Use https://, or a tunnel to this computer.")},
        {RpcError::Refused,
         Wording::tr(
             "Cannot connect to the node at {host}: the connection was refused. Is the node running?")},
        {RpcError::HostNotFound, Wording::tr("Cannot connect to the node at {host}: that host was not found. "
                                             "Check the URL and your network connection.")},
        {RpcError::Tls, Wording::tr("Cannot connect securely to the node at {host}: its certificate is not "
                                    "trusted, or it does not speak HTTPS.")},
        {RpcError::ConnectionLost,
         orAnotherNode(Wording::tr("The connection to the node at {host} failed before a reply arrived."))},
        {RpcError::Timeout,
         orAnotherNode(Wording::tr("The node at {host} did not answer within {seconds} s."))},
        {RpcError::ReplyTooLarge,
         orAnotherNode(Wording::tr("The node at {host} sent a reply of more than {limitMiB} MiB."))},
        {RpcError::Unauthorised, Wording::tr("The node at {host} did not accept the API key or password "
                                             "(HTTP 401). Check it, and enter it again.")},
        {RpcError::QuotaSpent,
         Wording::tr("The quota for this API key at {host} is used up. Infura renews it at 00:00 UTC.")},
        {RpcError::Forbidden,
         Wording::tr(
             "The node at {host} forbids this request (HTTP 403). Check the settings of the API key.")},
        {RpcError::RateLimited, asksForPause(error)
                                    ? Wording::tr("The node at {host} is getting too many requests, and asks "
                                                  "for a pause. Try again in {seconds} s.")
                                    : Wording::tr("The node at {host} is getting too many requests (HTTP "
                                                  "429). Wait a little and try again.")},
        {RpcError::ServerFault,
         Wording::tr("The server at {host} has a fault of its own (HTTP {status}). Try again later.")},
        {RpcError::NoCertificate,
         Wording::tr("The file {path} cannot be read, or holds no certificate in PEM form.")},
        {RpcError::NodeBehind, Wording::tr("The node at {host} lags behind the chain, and lacks a block that "
                                           "was asked for. Try again shortly.")},
        {RpcError::HistoryPruned,
         Wording::tr(
             "The node at {host} has discarded the old blocks that this needs. Use one that keeps them.")},
        {RpcError::HttpStatus,
         Wording::tr(
             "The server at {host} answered with HTTP {status}, not as an Ethereum node. Check the URL.")},
        {RpcError::NotJsonRpc,
         Wording::tr(
             "The server at {host} does not answer in JSON-RPC, as an Ethereum node would. Check the URL.")},
        {RpcError::BadReply,
         orAnotherNode(Wording::tr("The node at {host} gave an answer to {method} that makes no sense."))},
        {RpcError::NodeError,
         joinSentences({Wording::tr("The node at {host} refused the request: “{reason}” (code {status})."),
                        wayOutOf(error)})},
        {RpcError::NodeWords, Wording::tr("The node said: “{reason}”.")},
        {RpcError::HistoryAllowanceSpent,
         Wording::tr(
             "History has used its {limit} credits for today at {host}, and leaves the rest of the quota for "
             "sending. What it has read is kept. Go on after 00:00 UTC, or use a node of your own.")},
    };
}

} // namespace lifechain
