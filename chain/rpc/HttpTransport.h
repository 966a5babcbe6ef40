#pragma once

#include "chain/rpc/Transport.h"

#include <QThread>

#include <chrono>
#include <vector>

class QNetworkAccessManager;

namespace lifechain {

struct HttpLimits {
    /// Covers the whole exchange, so that a reply which trickles in also times out.
    std::chrono::milliseconds timeout = std::chrono::seconds(20);
    /// For an estimate or a transaction on this computer: Ganache can take a minute over a long step.
    std::chrono::milliseconds localWorkTimeout = std::chrono::minutes(5);
    int replyMebibytes = 16;
};

struct HttpOptions {
    std::vector<std::pair<QByteArray, QByteArray>> headers;
    /// Set this for a request that must not run twice.
    bool isSingleUse = false;
};

/// HTTP and HTTPS through Qt Network. The network manager has a thread to itself, so a caller just
/// sleeps: it needs no event loop, and none of its own events run in the middle of a call.
/// Redirects are not followed, since they would hand the request to another host, and this computer is never
/// reached through a proxy. A server's `Retry-After` holds back every later request to it: see
/// `RetryAfter.h`.
class HttpTransport : public Transport
{
public:
    explicit HttpTransport(HttpLimits limits = {});
    ~HttpTransport() override;

    Result<HttpReply> post(const Endpoint& endpoint, const QByteArray& json, std::stop_token stop) override;
    Result<HttpReply> postWith(const HttpOptions& options, const Endpoint& endpoint, const QByteArray& json,
                               std::stop_token stop);

private:
    HttpLimits m_limits;
    QThread m_thread;
    /// Lives on `m_thread`, and is deleted when that thread ends.
    QNetworkAccessManager* m_manager;
};

} // namespace lifechain
