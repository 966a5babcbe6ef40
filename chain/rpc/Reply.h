#pragma once

#include "chain/rpc/Rpc.h"

namespace lifechain {

/// The result in a node's reply, or the error that it stands for. `call` is what was being simulated, if
/// anything, and decodes a revert. Whatever the server wrote is scrubbed of the endpoint's secrets, and is
/// either a `NodeError` or the cause of the error. Some nodes refuse a transaction with HTTP 500; to any
/// other request that status means the server's own fault.
Result<QJsonValue> readReply(const HttpReply& reply, const Endpoint& endpoint, const Call* call,
                             bool isAboutTransaction = true);

/// Whether this is a node's own error and contains any of these lower-case phrases.
bool nodeSaid(const Error& error, std::initializer_list<const char*> phrases);

/// Returns `fallback` if the node lacks the method or the data. Other failures pass through.
template <typename T>
Result<T> unlessUnsupported(Result<T> answer, T fallback)
{
    const bool unsupported =
        !answer && (answer.error().is(RpcError::NodeError) || answer.error().is(RpcError::BadReply) ||
                    answer.error().is(RpcError::HistoryPruned));
    return unsupported ? Result<T>(std::move(fallback)) : answer;
}

// Decoders of JSON-RPC values. Each returns nullopt for JSON of another shape.
std::optional<std::uint64_t> countFromJson(const QJsonValue& json);
std::optional<Wei> weiFromJson(const QJsonValue& json);
std::optional<Bytes> bytesFromJson(const QJsonValue& json);
std::optional<Word> wordFromJson(const QJsonValue& json);
std::optional<Address> addressFromJson(const QJsonValue& json);
std::optional<std::vector<Address>> addressesFromJson(const QJsonValue& json);
std::optional<BlockHeader> blockFromJson(const QJsonValue& json);
std::optional<std::vector<EventLog>> logsFromJson(const QJsonValue& json);
/// The receipt must have a `status`: 0 or 1 in hex, in decimal or as a number, or a boolean.
std::optional<Receipt> receiptFromJson(const QJsonValue& json);

} // namespace lifechain
