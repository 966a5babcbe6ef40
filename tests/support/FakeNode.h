#pragma once

#include "chain/rpc/Transport.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QSslConfiguration>
#include <QThread>

#include <atomic>
#include <functional>
#include <optional>

namespace lifechain::test {

/// A loopback HTTP server on a thread of its own, for the faults that a real node cannot produce.
class FakeNode
{
public:
    struct Request {
        QString path;
        QString method;
        QJsonArray parameters;
        QJsonValue id;
        QByteArray body;
        /// The request line and the headers.
        QString head;

        /// JSON-RPC replies to this request.
        HttpReply result(const QJsonValue& value) const;
        HttpReply error(int code, const QString& message) const;
    };
    /// Runs on the server's thread. Nothing leaves the request hanging, and status 0 hangs up.
    using Handler = std::function<std::optional<HttpReply>(const Request&)>;

    /// With a certificate and its key in `tls`, it speaks HTTPS.
    explicit FakeNode(Handler handler, const std::optional<QSslConfiguration>& tls = {});
    ~FakeNode();

    /// Without a path.
    QString url() const;
    /// From now on it compresses its replies, as geth does.
    void useGzip() { m_usesGzip = true; }

private:
    QThread m_thread;
    std::uint16_t m_port = 0;
    bool m_isSecure;
    std::atomic<bool> m_usesGzip = false;
};

} // namespace lifechain::test
