#include "chain/rpc/Reply.h"

#include "chain/codec/Revert.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace lifechain {
namespace {

Error rateLimit(const QJsonValue& error, const std::string& host)
{
    // Infura once used this status for the day's quota too.
    if (error["message"].toString().contains("daily", Qt::CaseInsensitive))
        return makeError(RpcError::QuotaSpent, host);
    const QJsonValue data = error["data"];
    const double seconds = data["backoff_seconds"].toDouble(data["rate"]["backoff_seconds"].toDouble());
    return makeError(RpcError::RateLimited, host, static_cast<int>(std::clamp(seconds, 0.0, 86'400.0)));
}

std::optional<Error> errorForStatus(int status, const QJsonValue& error, const std::string& host)
{
    switch (status) {
    case 401:
        return makeError(RpcError::Unauthorised, host);
    case 402:
        return makeError(RpcError::QuotaSpent, host);
    case 403:
        return makeError(RpcError::Forbidden, host);
    case 429:
        return rateLimit(error, host);
    default:
        return status >= 500 ? std::optional(makeError(RpcError::ServerFault, host, status)) : std::nullopt;
    }
}

/// A provider's own faults, which may also come with the status 200.
std::optional<Error> errorForWords(const QJsonValue& error, const std::string& host)
{
    static const QRegularExpression slowDown(
        "too many requests|rate limit|rate exceeded|request count exceeded");
    static const QRegularExpression lagging(
        "header not found|unknown block|beyond current head|block ?out ?of ?range|block not found");
    const QString words = error["message"].toString().toLower();
    const int code = error["code"].toInt();
    if (code == 402 || code == 429)
        return errorForStatus(code, error, host);
    // The code -32005 alone may also mean too many logs.
    if (words.contains(slowDown))
        return rateLimit(error, host);
    if (words.contains("project id settings"))
        return makeError(RpcError::Forbidden, host);
    if (words.contains(lagging))
        return makeError(RpcError::NodeBehind, host);
    if (words.contains("pruned history"))
        return makeError(RpcError::HistoryPruned, host);
    return std::nullopt;
}

/// What a contract reverted with, if the error is a revert.
std::optional<Bytes> revertDataIn(const QJsonValue& error)
{
    static const QRegularExpression reverted("revert|invalid opcode|invalid jump|InvalidFEOpcode",
                                             QRegularExpression::CaseInsensitiveOption);
    if (error["code"].toInt() != 3 && !error["message"].toString().contains(reverted))
        return std::nullopt;
    // Ganache's estimates put it in data.result, and Hardhat in data.data.
    const QJsonValue data = error["data"];
    for (const QJsonValue& place : {data, data["result"], data["data"]}) {
        if (auto bytes = bytesFromJson(place))
            return bytes;
    }
    return Bytes();
}

Error revertFailure(ByteView data, const Call& call, const Endpoint& endpoint)
{
    if (auto explained = call.explainRevert ? call.explainRevert(data) : std::nullopt)
        return *explained;
    Error error = decodeRevert(data);
    if (!error.is(RevertError::Reason))
        return error;
    const QString reason = endpoint.scrubbed(QString::fromStdString(error.details().front()));
    return makeError(RevertError::Reason, reason.toStdString());
}

template <typename Item>
std::optional<std::vector<Item>> listFromJson(const QJsonValue& json,
                                              std::optional<Item> (*read)(const QJsonValue&))
{
    if (!json.isArray())
        return std::nullopt;
    std::vector<Item> items;
    for (const QJsonValue entry : json.toArray()) {
        auto item = read(entry);
        if (!item)
            return std::nullopt;
        items.push_back(std::move(*item));
    }
    return items;
}

std::optional<EventLog> logFromJson(const QJsonValue& json)
{
    const auto contract = addressFromJson(json["address"]);
    const auto topics = listFromJson(json["topics"], wordFromJson);
    const auto data = bytesFromJson(json["data"]);
    const auto block = countFromJson(json["blockNumber"]);
    const auto blockHash = wordFromJson(json["blockHash"]);
    const auto index = countFromJson(json["logIndex"]);
    if (!contract || !topics || !data || !block || !blockHash || !index)
        return std::nullopt;
    // Ganache counts logs within each transaction, and other nodes within the block.
    const std::uint64_t place = countFromJson(json["transactionIndex"]).value_or(0) << 24;
    return EventLog{*contract, *topics, *data, *block, *blockHash, place + *index};
}

} // namespace

Result<QJsonValue> readReply(const HttpReply& reply, const Endpoint& endpoint, const Call* call)
{
    constexpr qsizetype longestMessage = 300;
    const std::string host = endpoint.host().toStdString();
    const QJsonObject envelope = QJsonDocument::fromJson(reply.body).object();
    // Some of Infura's errors have no envelope.
    const bool isBare =
        envelope.contains("code") && !envelope.contains("error") && !envelope.contains("result");
    const QJsonValue error = isBare ? envelope : envelope["error"];
    // The status comes first, since these bodies need not be JSON.
    if (const auto fault = errorForStatus(reply.status, error, host))
        return fail(*fault);

    if (error["message"].isString()) {
        if (const auto data = call ? revertDataIn(error) : std::nullopt)
            return fail(revertFailure(*data, *call, endpoint));
        if (const auto fault = errorForWords(error, host))
            return fail(*fault);
        const QString message = endpoint.scrubbed(error["message"].toString()).left(longestMessage);
        return fail(RpcError::NodeError, host, message.toStdString(), error["code"].toInteger());
    }
    if (reply.status != 200)
        return fail(RpcError::HttpStatus, host, reply.status);
    if (!envelope.contains("result"))
        return fail(RpcError::NotJsonRpc, host);
    return envelope["result"];
}

bool nodeSaid(const Error& error, std::initializer_list<const char*> phrases)
{
    if (!error.is(RpcError::NodeError))
        return false;
    const QString words = QString::fromStdString(error.details()[1]).toLower();
    return std::ranges::any_of(phrases, [&](const char* phrase) { return words.contains(phrase); });
}

std::optional<std::uint64_t> countFromJson(const QJsonValue& json)
{
    const auto number = fromQuantity(json.toString());
    if (!number || *number > std::numeric_limits<std::int64_t>::max())
        return std::nullopt;
    return static_cast<std::uint64_t>(*number);
}

std::optional<Wei> weiFromJson(const QJsonValue& json)
{
    const auto number = fromQuantity(json.toString());
    return number ? std::optional(Wei{*number}) : std::nullopt;
}

std::optional<Bytes> bytesFromJson(const QJsonValue& json)
{
    const QString text = json.toString();
    return text.startsWith("0x") ? fromHex(text) : std::nullopt;
}

std::optional<Word> wordFromJson(const QJsonValue& json)
{
    const auto bytes = bytesFromJson(json);
    if (!bytes || bytes->size() != sizeof(Word))
        return std::nullopt;
    return toWord(fromBigEndian(*bytes));
}

std::optional<Address> addressFromJson(const QJsonValue& json)
{
    const auto address = Address::parse(json.toString().toLower());
    return address ? std::optional(*address) : std::nullopt;
}

std::optional<std::vector<Address>> addressesFromJson(const QJsonValue& json)
{
    return listFromJson(json, addressFromJson);
}

std::optional<BlockHeader> blockFromJson(const QJsonValue& json)
{
    const auto number = countFromJson(json["number"]);
    const auto hash = wordFromJson(json["hash"]);
    const auto gasLimit = countFromJson(json["gasLimit"]);
    if (!number || !hash || !gasLimit)
        return std::nullopt;
    return BlockHeader{*number, *hash, *gasLimit, weiFromJson(json["baseFeePerGas"])};
}

std::optional<std::vector<EventLog>> logsFromJson(const QJsonValue& json)
{
    return listFromJson(json, logFromJson);
}

/// An Optimism-like chain gives only the fee's parameters. Its Jovian upgrade changed their scale, and its
/// receipts are told from Isthmus's by the field that it added.
static Wei operatorFeeIn(const QJsonValue& receipt, std::uint64_t gasUsed)
{
    const BigInt scaled = weiFromJson(receipt["operatorFeeScalar"]).value_or(Wei()).amount * gasUsed;
    const bool isJovian = receipt["daFootprintGasScalar"].isString();
    return Wei{isJovian ? BigInt(scaled * 100) : BigInt(scaled / 1'000'000)} +
           weiFromJson(receipt["operatorFeeConstant"]).value_or(Wei());
}

std::optional<Receipt> receiptFromJson(const QJsonValue& json)
{
    const auto hash = wordFromJson(json["transactionHash"]);
    const auto status = countFromJson(json["status"]);
    const auto block = countFromJson(json["blockNumber"]);
    const auto gasUsed = countFromJson(json["gasUsed"]);
    const auto price = weiFromJson(json["effectiveGasPrice"]);
    const auto logs = logsFromJson(json["logs"]);
    if (!hash || !status || !block || !gasUsed || !price || !logs)
        return std::nullopt;
    const Wei cost =
        *price * *gasUsed + weiFromJson(json["l1Fee"]).value_or(Wei()) + operatorFeeIn(json, *gasUsed);
    return Receipt{*hash,  *status == 1,
                   *block, *gasUsed,
                   cost,   addressFromJson(json["contractAddress"]),
                   *logs,  wordFromJson(json["blockHash"]).value_or(Hash())};
}

} // namespace lifechain
