#include "chain/explorer/TransactionDetails.h"

#include "chain/arena/code/KnownCode.h"
#include "chain/gallery/Directory.h"
#include "chain/rpc/Reply.h"
#include "chain/world/World.h"

#include <QJsonObject>

namespace lifechain {
namespace {

bool isNodeFailure(const Error& error)
{
    return (error.as<RpcError>() && !error.is(RpcError::NodeError)) || error.as<CommonError>();
}

Result<bool> isLifechainContract(const Connection& connection, const Address& address, std::stop_token stop)
{
    for (const Address& factory : Directory::factories()) {
        if (Directory(connection.rpc(), factory).address() == address)
            return true;
    }
    LIFECHAIN_TRY(code, connection.rpc().code(address, stop));
    if (code.empty() || recogniseCode(code))
        return !code.empty();
    if (checkChallengeCode(connection.rpc(), address, stop))
        return true;
    const auto world = World::open(connection, address, stop);
    if (!world && isNodeFailure(world.error()))
        return fail(world.error());
    return world.has_value();
}

Result<> decodeDetails(TransactionDetails& details, const Connection& connection, std::stop_token stop)
{
    // Each contract costs a few requests, and a stranger's transaction may touch any number of them.
    constexpr qsizetype mostContracts = 20;
    QHash<QString, bool> verdicts;
    const auto isKnown = [&](const Address& contract) -> Result<bool> {
        if (!verdicts.contains(contract.toString()) && verdicts.size() < mostContracts) {
            LIFECHAIN_TRY(known, isLifechainContract(connection, contract, stop));
            verdicts[contract.toString()] = known;
        }
        return verdicts.value(contract.toString());
    };
    if (const auto call = details.to ? decodeCall(details.data) : std::nullopt) {
        LIFECHAIN_TRY(known, isKnown(*details.to));
        details.call = known ? call : std::nullopt;
    }
    if (!details.receipt)
        return {};
    for (const EventLog& log : details.receipt->logs) {
        const auto event = decodeEvent(log);
        LIFECHAIN_TRY(known, event ? isKnown(log.contract) : Result<bool>(false));
        details.events.push_back(known ? event : std::nullopt);
        if (known && event->name == "Rewarded" && Address::fromWord(log.topics[1]) == details.from)
            details.reward = details.reward + Wei{fromBigEndian(ByteView(log.data).first(sizeof(Word)))};
    }
    return {};
}

} // namespace

Result<TransactionDetails> TransactionDetails::read(const Connection& connection, const Hash& hash,
                                                    std::stop_token stop)
{
    const Rpc& rpc = connection.rpc();
    LIFECHAIN_TRY(answer, rpc.request("eth_getTransactionByHash", {toHex(hash)}, stop));
    if (answer.isNull())
        return fail(ChainError::UnknownTransaction, field::Hash{toHex(hash)});
    const QJsonObject json = answer.toObject();
    const auto from = addressFromJson(json["from"]);
    const auto value = weiFromJson(json["value"]);
    const auto nonce = countFromJson(json["nonce"]);
    const auto data = bytesFromJson(json["input"]);
    if (!from || !value || !nonce || !data)
        return fail(RpcError::BadReply, field::Host{connection.network().host},
                    field::Method{"eth_getTransactionByHash"});
    TransactionDetails details{hash, *from, addressFromJson(json["to"]), *value, *nonce, *data};

    LIFECHAIN_TRY(receipt, rpc.receipt(hash, stop));
    details.receipt = receipt;
    if (receipt) {
        LIFECHAIN_TRY(block, rpc.request("eth_getBlockByNumber", {toQuantity(receipt->block), false}, stop));
        if (const auto seconds = countFromJson(block.toObject().value("timestamp")))
            details.time = QDateTime::fromSecsSinceEpoch(static_cast<qint64>(*seconds), Qt::UTC);
    }
    LIFECHAIN_CHECK(decodeDetails(details, connection, stop));
    return details;
}

} // namespace lifechain
