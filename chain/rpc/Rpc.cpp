#include "chain/rpc/Rpc.h"

#include "chain/rpc/Credits.h"
#include "chain/rpc/HttpTransport.h"
#include "chain/rpc/ReceiptStatus.h"
#include "chain/rpc/Reply.h"
#include "chain/rpc/RetryAfter.h"
#include "chain/rpc/Waiting.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace lifechain {
namespace {

QString tagToJson(BlockTag tag)
{
    return tag ? toQuantity(*tag) : "latest";
}

QJsonObject callToJson(const Call& call, const std::optional<Address>& from)
{
    QJsonObject json{{"data", toHex(call.data)}, {"value", toQuantity(call.value.amount)}};
    if (from)
        json["from"] = toHex(from->bytes);
    if (call.to)
        json["to"] = toHex(call.to->bytes);
    return json;
}

std::shared_ptr<Transport> usualTransport(const Endpoint& endpoint)
{
    const auto http = std::make_shared<HttpTransport>();
    return endpoint.isInfura() ? std::shared_ptr<Transport>(std::make_shared<MeteredTransport>(http)) : http;
}

/// How long to wait before asking again, if that may help.
std::optional<std::chrono::milliseconds> retryPause(const Error& error, bool changesState, bool isNear,
                                                    int tried)
{
    using namespace std::chrono_literals;
    const std::chrono::milliseconds pause = (isNear ? 40ms : 250ms) * (1 << tried);
    if (error.is(RpcError::RateLimited)) {
        const std::chrono::seconds asked(error.field<field::Seconds>()->value);
        return asked > longestRetryWait ? std::nullopt
                                        : std::optional(std::max<std::chrono::milliseconds>(pause, asked));
    }
    const bool isPassingFault = error.is(RpcError::ServerFault) || error.is(RpcError::ConnectionLost) ||
                                error.is(RpcError::NodeBehind);
    return isPassingFault && !changesState ? std::optional(pause) : std::nullopt;
}

} // namespace

Rpc::Rpc(Endpoint endpoint, std::shared_ptr<Transport> transport)
    : m_endpoint(std::move(endpoint))
    , m_transport(transport ? std::move(transport) : usualTransport(m_endpoint))
{
}

Rpc Rpc::withRetries() const
{
    Rpc patient = *this;
    patient.m_retries = 6;
    return patient;
}

Result<QJsonValue> Rpc::exchange(const QString& method, const QJsonArray& parameters, const Call* call,
                                 std::stop_token stop) const
{
    // HTTP already pairs each reply with its request, so one id serves for all.
    const QJsonObject envelope{{"jsonrpc", "2.0"}, {"id", 1}, {"method", method}, {"params", parameters}};
    const QByteArray json = QJsonDocument(envelope).toJson(QJsonDocument::Compact);
    const bool sends = method.startsWith("eth_send");
    for (int tried = 0;; ++tried) {
        const auto reply = m_transport->post(m_endpoint, json, stop);
        auto answer = reply ? readReply(*reply, m_endpoint, call, sends || call) : fail(reply.error());
        if (answer || tried == m_retries || (reply && reply->retryAfter > longestRetryWait))
            return answer;
        const auto pause = retryPause(answer.error(), sends, m_endpoint.isLoopback(), tried);
        if (!pause)
            return answer;
        LIFECHAIN_CHECK(sleepUnlessStopped(*pause, stop));
    }
}

template <typename T>
Result<T> Rpc::fetch(std::optional<T> (*read)(const QJsonValue&), const QString& method,
                     const QJsonArray& parameters, std::stop_token stop, const Call* call) const
{
    LIFECHAIN_TRY(json, exchange(method, parameters, call, stop));
    auto value = read(json);
    if (!value)
        return fail(RpcError::BadReply, field::Host{m_endpoint.host()}, field::Method{method});
    return std::move(*value);
}

Result<QJsonValue> Rpc::request(const QString& method, const QJsonArray& parameters,
                                std::stop_token stop) const
{
    return exchange(method, parameters, nullptr, stop);
}

Result<std::uint64_t> Rpc::chainId(std::stop_token stop) const
{
    return fetch(countFromJson, "eth_chainId", {}, stop);
}

Result<std::uint64_t> Rpc::blockNumber(std::stop_token stop) const
{
    return fetch(countFromJson, "eth_blockNumber", {}, stop);
}

Result<BlockHeader> Rpc::block(BlockTag tag, std::stop_token stop) const
{
    return fetch(blockFromJson, "eth_getBlockByNumber", {tagToJson(tag), false}, stop);
}

Result<Hash> Rpc::blockHash(std::uint64_t number, std::stop_token stop) const
{
    const auto read = [](const QJsonValue& json) {
        return json.isNull() ? Hash() : wordFromJson(json["hash"]);
    };
    return fetch(+read, "eth_getBlockByNumber", {toQuantity(number), false}, stop);
}

Result<Wei> Rpc::balance(const Address& account, std::stop_token stop) const
{
    return fetch(weiFromJson, "eth_getBalance", {toHex(account.bytes), "latest"}, stop);
}

Result<std::uint64_t> Rpc::nextNonce(const Address& account, std::stop_token stop) const
{
    return fetch(countFromJson, "eth_getTransactionCount", {toHex(account.bytes), "pending"}, stop);
}

Result<std::uint64_t> Rpc::minedCount(const Address& account, std::stop_token stop) const
{
    return fetch(countFromJson, "eth_getTransactionCount", {toHex(account.bytes), "latest"}, stop);
}

Result<std::uint64_t> Rpc::minedCountAt(const Address& account, std::uint64_t block,
                                        std::stop_token stop) const
{
    return fetch(countFromJson, "eth_getTransactionCount", {toHex(account.bytes), toQuantity(block)}, stop);
}

Result<Bytes> Rpc::code(const Address& contract, std::stop_token stop) const
{
    return fetch(bytesFromJson, "eth_getCode", {toHex(contract.bytes), "latest"}, stop);
}

Result<Wei> Rpc::gasPrice(std::stop_token stop) const
{
    return fetch(weiFromJson, "eth_gasPrice", {}, stop);
}

Result<Wei> Rpc::suggestedTip(std::stop_token stop) const
{
    return fetch(weiFromJson, "eth_maxPriorityFeePerGas", {}, stop);
}

Result<Bytes> Rpc::call(const Call& call, const std::optional<Address>& from, BlockTag tag,
                        std::stop_token stop) const
{
    return fetch(bytesFromJson, "eth_call", {callToJson(call, from), tagToJson(tag)}, stop, &call);
}

Result<Bytes> Rpc::callWith(const QJsonObject& overrides, const Call& call, std::stop_token stop) const
{
    return fetch(bytesFromJson, "eth_call", {callToJson(call, {}), "latest", overrides}, stop, &call);
}

Result<std::uint64_t> Rpc::estimateGas(const Call& call, const Address& from, std::stop_token stop) const
{
    return fetch(countFromJson, "eth_estimateGas", {callToJson(call, from)}, stop, &call);
}

Result<std::vector<EventLog>> Rpc::logs(const Address& contract, const std::vector<Word>& events,
                                        std::uint64_t from, std::uint64_t to, std::stop_token stop) const
{
    QJsonArray anyOf;
    for (const Word& event : events)
        anyOf.append(toHex(event));
    const QJsonObject filter{{"address", toHex(contract.bytes)},
                             {"topics", QJsonArray{QJsonValue(anyOf)}},
                             {"fromBlock", toQuantity(from)},
                             {"toBlock", toQuantity(to)}};
    auto found = fetch(logsFromJson, "eth_getLogs", {filter}, stop);
    LIFECHAIN_CHECK(found);
    const auto place = [](const EventLog& log) { return std::pair(log.block, log.index); };
    std::erase_if(*found, [&](const EventLog& log) { return log.block < from || log.block > to; });
    std::ranges::sort(*found, {}, place);
    found->erase(std::ranges::unique(*found, {}, place).begin(), found->end());
    return found;
}

Result<Hash> Rpc::sendRaw(ByteView transaction, std::stop_token stop) const
{
    return fetch(wordFromJson, "eth_sendRawTransaction", {toHex(transaction)}, stop);
}

Result<std::optional<Receipt>> Rpc::receipt(const Hash& transaction, std::stop_token stop) const
{
    const auto json = request("eth_getTransactionReceipt", {toHex(transaction)}, stop);
    if (!json && nodeSaid(json.error(), {"indexing is in progress"}))
        return std::optional<Receipt>();
    LIFECHAIN_CHECK(json);
    // Base gives a receipt with a zero block hash for a transaction that it has only promised to include.
    const QJsonValue blockHash = (*json)["blockHash"];
    if (json->isNull() || (*json)["blockNumber"].isNull() || blockHash.isNull() ||
        wordFromJson(blockHash) == Hash())
        return std::optional<Receipt>();

    // Nodes from before EIP-1559 give the price only with the transaction, and those before EIP-658 no
    // status.
    QJsonObject fields = json->toObject();
    const auto lacks = [&json](const char* field) {
        return (*json)[field].isNull() || (*json)[field].isUndefined();
    };
    Result<QJsonValue> sent;
    if (lacks("effectiveGasPrice") || lacks("status"))
        sent = request("eth_getTransactionByHash", {toHex(transaction)}, stop);
    LIFECHAIN_CHECK(sent);
    if (lacks("effectiveGasPrice"))
        fields.insert("effectiveGasPrice", (*sent)["gasPrice"]);
    if (lacks("status"))
        fields.insert("status", false);

    auto senseless =
        fail(RpcError::BadReply, field::Host{m_endpoint.host()}, field::Method{"eth_getTransactionReceipt"});
    auto mined = receiptFromJson(fields);
    if (!mined || mined->transaction != transaction)
        return senseless;
    if (lacks("status")) {
        LIFECHAIN_TRY(succeeded, inferSuccess(*this, *mined, *sent, stop));
        if (!succeeded)
            return senseless;
        mined->succeeded = *succeeded;
    }
    return mined;
}

Result<bool> Rpc::knowsTransaction(const Hash& transaction, std::stop_token stop) const
{
    const auto json = request("eth_getTransactionByHash", {toHex(transaction)}, stop);
    if (!json && nodeSaid(json.error(), {"indexing is in progress"}))
        return false;
    LIFECHAIN_CHECK(json);
    return json->isObject();
}

Result<std::vector<Address>> Rpc::unlockedAccounts(std::stop_token stop) const
{
    return fetch(addressesFromJson, "eth_accounts", {}, stop);
}

Result<Hash> Rpc::sendUnlocked(const Call& call, const Address& from, std::stop_token stop) const
{
    return fetch(wordFromJson, "eth_sendTransaction", {callToJson(call, from)}, stop);
}

} // namespace lifechain
