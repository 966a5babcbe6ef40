#include "tests/support/FakeNode.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QSslServer>
#include <QTcpSocket>

#include <zlib.h>

namespace lifechain::test {
namespace {

/// Nothing until the whole request has arrived.
std::optional<FakeNode::Request> takeRequest(QTcpSocket& socket)
{
    const QByteArray received = socket.peek(socket.bytesAvailable());
    const qsizetype headEnd = received.indexOf("\r\n\r\n");
    if (headEnd < 0)
        return std::nullopt;
    const QString head = received.left(headEnd);
    const QByteArray body = received.mid(headEnd + 4);
    if (body.size() < QRegularExpression(R"((?i)content-length: (\d+))").match(head).captured(1).toInt())
        return std::nullopt;
    socket.readAll();
    const QJsonObject json = QJsonDocument::fromJson(body).object();
    return FakeNode::Request{
        head.section(' ', 1, 1), json["method"].toString(), json["params"].toArray(), json["id"], body, head};
}

QByteArray gzipped(QByteArray plain)
{
    constexpr int withGzipHeader = MAX_WBITS + 16;
    z_stream stream{};
    deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, withGzipHeader, MAX_MEM_LEVEL,
                 Z_DEFAULT_STRATEGY);
    QByteArray packed(static_cast<qsizetype>(deflateBound(&stream, plain.size())), Qt::Uninitialized);
    stream.next_in = reinterpret_cast<Bytef*>(plain.data());
    stream.avail_in = static_cast<uInt>(plain.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    packed.resize(static_cast<qsizetype>(stream.total_out));
    deflateEnd(&stream);
    return packed;
}

void serve(QTcpSocket& socket, const FakeNode::Handler& handler, bool usesGzip)
{
    const auto request = takeRequest(socket);
    const auto reply = request ? handler(*request) : std::nullopt;
    if (!reply)
        return;
    if (reply->status == 0) {
        socket.disconnectFromHost();
        return;
    }
    const QByteArray body = usesGzip ? gzipped(reply->body) : reply->body;
    QString head = QString("HTTP/1.1 %1 Fake\r\nContent-Length: %2\r\n").arg(reply->status).arg(body.size());
    if (usesGzip)
        head += "Content-Encoding: gzip\r\n";
    if (reply->retryAfter.count() > 0)
        head += QString("Retry-After: %1\r\n").arg(reply->retryAfter.count());
    socket.write(head.toUtf8() + "\r\n" + body);
}

} // namespace

HttpReply FakeNode::Request::result(const QJsonValue& value) const
{
    return {200, QJsonDocument(QJsonObject{{"jsonrpc", "2.0"}, {"id", id}, {"result", value}}).toJson()};
}

HttpReply FakeNode::Request::error(int code, const QString& message) const
{
    const QJsonObject error{{"code", code}, {"message", message}};
    return {200, QJsonDocument(QJsonObject{{"jsonrpc", "2.0"}, {"id", id}, {"error", error}}).toJson()};
}

FakeNode::FakeNode(Handler handler, const std::optional<QSslConfiguration>& tls)
    : m_isSecure(tls.has_value())
{
    auto* server = tls ? new QSslServer : new QTcpServer;
    if (tls)
        static_cast<QSslServer*>(server)->setSslConfiguration(*tls);
    server->listen(QHostAddress::LocalHost);
    m_port = server->serverPort();
    QObject::connect(
        server, &QTcpServer::pendingConnectionAvailable, server,
        [this, server, handler = std::move(handler)] {
            while (QTcpSocket* socket = server->nextPendingConnection()) {
                QObject::connect(socket, &QTcpSocket::readyRead, socket,
                                 [this, socket, handler] { serve(*socket, handler, m_usesGzip); });
                QObject::connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
                serve(*socket, handler, m_usesGzip);
            }
        });
    server->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, server, &QObject::deleteLater);
    m_thread.start();
}

FakeNode::~FakeNode()
{
    m_thread.quit();
    m_thread.wait();
}

QString FakeNode::url() const
{
    return QString("%1://127.0.0.1:%2").arg(m_isSecure ? "https" : "http").arg(m_port);
}

} // namespace lifechain::test
