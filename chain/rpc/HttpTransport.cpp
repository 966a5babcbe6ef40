#include "chain/rpc/HttpTransport.h"

#include "chain/rpc/Endpoint.h"
#include "chain/rpc/Handover.h"
#include "chain/rpc/RetryAfter.h"
#include "core/platform/Threads.h"

#include <QNetworkAccessManager>
#include <QNetworkProxyFactory>
#include <QNetworkReply>
#include <QSslConfiguration>
#include <QTimer>

namespace lifechain {
namespace {

/// A request body that cannot be rewound. When a connection closes without a reply, Qt silently posts
/// the request again, and Ganache runs a transaction with nonce 0 as often as it receives it.
class SingleUseBody : public QIODevice
{
public:
    explicit SingleUseBody(QByteArray content)
        : m_rest(std::move(content))
    {
        QIODevice::open(ReadOnly | Unbuffered);
    }

    bool isSequential() const override { return true; }
    bool reset() override { return false; }
    qint64 bytesAvailable() const override { return m_rest.size(); }

protected:
    qint64 readData(char* data, qint64 room) override
    {
        const qint64 size = std::min<qint64>(room, m_rest.size());
        std::copy_n(m_rest.constData(), size, data);
        m_rest.remove(0, size);
        return size > 0 ? size : -1;
    }
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    QByteArray m_rest;
};

/// A node on this computer may be sent a secret over plain http, which must not go through a proxy. Qt
/// bypasses the proxy for 127.0.0.1, but not for 0.0.0.0.
class DirectToLoopback : public QNetworkProxyFactory
{
public:
    QList<QNetworkProxy> queryProxy(const QNetworkProxyQuery& query) override
    {
        if (Endpoint::isLoopback(query.peerHostName()))
            return {QNetworkProxy(QNetworkProxy::NoProxy)};
        return proxyForQuery(query);
    }
};

bool sendsTransaction(const QByteArray& json)
{
    return json.contains(R"("eth_send)");
}

QNetworkReply* startPost(QNetworkAccessManager& manager, const Endpoint& endpoint, const QByteArray& json,
                         const HttpOptions& options)
{
    QNetworkRequest request(endpoint.secretUrl().adjusted(QUrl::RemoveUserInfo));
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    // Boards compress well enough to trip Qt's check for decompression bombs. The limit on a reply's size,
    // which counts decompressed bytes, is the guard instead.
    request.setDecompressedSafetyCheckThreshold(-1);
    if (const QByteArray credentials = endpoint.credentials(); !credentials.isEmpty())
        request.setRawHeader("Authorization", "Basic " + credentials.toBase64());
    if (!endpoint.extraAuthorities().isEmpty()) {
        QSslConfiguration tls = request.sslConfiguration();
        tls.addCaCertificates(QSslCertificate::fromData(endpoint.extraAuthorities()));
        request.setSslConfiguration(tls);
    }
    for (const auto& [name, value] : options.headers)
        request.setRawHeader(name, value);
    if (!options.isSingleUse)
        return manager.post(request, json);

    request.setHeader(QNetworkRequest::ContentLengthHeader, json.size());
    request.setAttribute(QNetworkRequest::DoNotBufferUploadDataAttribute, true);
    auto* body = new SingleUseBody(json);
    QNetworkReply* reply = manager.post(request, body);
    body->setParent(reply);
    return reply;
}

/// Never uses `errorString`, which holds the whole URL and so any API key.
Result<HttpReply> outcomeOf(QNetworkReply& reply, const QString& host)
{
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (status >= 300 || (status != 0 && reply.error() == QNetworkReply::NoError))
        return HttpReply{status, reply.readAll(),
                         parseRetryAfter(reply.rawHeader("Retry-After"), reply.rawHeader("Date"))};
    switch (reply.error()) {
    case QNetworkReply::ConnectionRefusedError:
        return fail(RpcError::Refused, field::Host{host});
    case QNetworkReply::HostNotFoundError:
        return fail(RpcError::HostNotFound, field::Host{host});
    case QNetworkReply::SslHandshakeFailedError:
        return fail(RpcError::Tls, field::Host{host});
    case QNetworkReply::ProtocolFailure:
        return fail(RpcError::NotJsonRpc, field::Host{host});
    default:
        return fail(RpcError::ConnectionLost, field::Host{host});
    }
}

} // namespace

HttpTransport::HttpTransport(HttpLimits limits)
    : m_limits(limits)
    , m_manager(new QNetworkAccessManager)
{
    m_manager->setProxyFactory(new DirectToLoopback);
    m_manager->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, m_manager, &QObject::deleteLater);
    m_thread.setObjectName("HTTP transport");
    m_thread.start();
}

HttpTransport::~HttpTransport()
{
    m_thread.quit();
    m_thread.wait();
}

Result<HttpReply> HttpTransport::post(const Endpoint& endpoint, const QByteArray& json, std::stop_token stop)
{
    return postWith({.isSingleUse = sendsTransaction(json)}, endpoint, json, stop);
}

Result<HttpReply> HttpTransport::postWith(const HttpOptions& options, const Endpoint& endpoint,
                                          const QByteArray& json, std::stop_token stop)
{
    if (stop.stop_requested())
        return fail(CommonError::Cancelled);
    LIFECHAIN_CHECK(waitOutRetryAfter(endpoint, stop));
    const auto handover = std::make_shared<Handover<HttpReply>>();
    // Touched only on the manager's thread.
    const auto running = std::make_shared<QNetworkReply*>();

    postTo(m_manager, [=, manager = m_manager, limits = m_limits] {
        QNetworkReply* reply = *running = startPost(*manager, endpoint, json, options);
        const QString host = endpoint.host();
        // A call that brings its own code plays a whole match.
        const bool isWork =
            sendsTransaction(json) || json.contains(R"("eth_estimateGas")") || json.contains(R"("code":)");
        const auto timeout = isWork && endpoint.isLoopback() ? limits.localWorkTimeout : limits.timeout;
        QTimer::singleShot(timeout, reply, [=] {
            handover->give(fail(RpcError::Timeout, field::Host{host},
                                field::Seconds{std::chrono::ceil<std::chrono::seconds>(timeout).count()}));
        });
        // Qt stops reading from the socket once this much is waiting.
        const qint64 largest = qint64{limits.replyMebibytes} << 20;
        reply->setReadBufferSize(largest + 1);
        QObject::connect(reply, &QNetworkReply::readyRead, reply, [=] {
            if (reply->bytesAvailable() > largest)
                handover->give(
                    fail(RpcError::ReplyTooLarge, field::Host{host}, field::LimitMiB{limits.replyMebibytes}));
        });
        QObject::connect(reply, &QNetworkReply::finished, reply,
                         [=] { handover->give(outcomeOf(*reply, host)); });
    });

    auto outcome = handover->wait(stop);
    postTo(m_manager, [running] {
        (*running)->disconnect(*running);
        (*running)->abort();
        (*running)->deleteLater();
    });
    if (outcome)
        noteRetryAfter(endpoint, outcome->retryAfter);
    return outcome;
}

} // namespace lifechain
