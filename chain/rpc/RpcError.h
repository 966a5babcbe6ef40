#pragma once

#include <cstdint>

namespace lifechain {

/// How long a node asks the client to wait, or 0.
struct RetrySeconds {
    std::int64_t value = 0;
};

/// A URL can hold an API key, so no detail has more of one than its host and port.
enum class RpcError {
    UrlEmpty,
    UrlMalformed,
    UrlScheme,
    InfuraKeyMalformed,
    UnknownNetwork, ///< 1: the name; 2: the names there are
    RetiredNetwork, ///< 1: the name; 2: the one to use instead
    NoCertificate,  ///< 1: the path

    // From here on, detail 1 is the host.
    SecretOverHttp,
    Refused,
    HostNotFound,
    Tls,
    ConnectionLost,
    Timeout,       ///< 2: seconds
    ReplyTooLarge, ///< 2: the most mebibytes
    Unauthorised,
    QuotaSpent,
    Forbidden,
    RateLimited, ///< 2: `RetrySeconds`
    ServerFault, ///< 2: the HTTP status
    HttpStatus,  ///< 2: the HTTP status
    NodeBehind,
    HistoryPruned,
    NotJsonRpc,
    BadReply,              ///< 2: the method
    NodeError,             ///< 2: the node's `Quotation`; 3: its code
    NodeWords,             ///< Only as the cause of another error. 2: the node's message
    HistoryAllowanceSpent, ///< 2: the credits that history may use in a day
};

} // namespace lifechain
