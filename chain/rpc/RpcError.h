#pragma once

namespace lifechain {

/// A URL can hold an API key, so no detail has more of one than its host and port.
enum class RpcError {
    UrlEmpty,
    UrlMalformed,
    UrlScheme,
    InfuraKeyMalformed,
    UnknownNetwork, ///< 1: the name; 2: the names there are
    RetiredNetwork, ///< 1: the name; 2: the one to use instead

    // From here on, detail 1 is the host.
    Refused,
    HostNotFound,
    Tls,
    ConnectionLost,
    Timeout,       ///< 2: seconds
    ReplyTooLarge, ///< 2: the most mebibytes
    Unauthorised,
    QuotaSpent,
    Forbidden,
    RateLimited,
    ServerFault, ///< 2: the HTTP status
    HttpStatus,  ///< 2: the HTTP status
    NotJsonRpc,
    BadReply,  ///< 2: the method
    NodeError, ///< 2: the node's words; 3: its code
};

} // namespace lifechain
