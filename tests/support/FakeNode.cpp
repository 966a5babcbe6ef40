#include "tests/support/FakeNode.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QSslServer>
#include <QTcpSocket>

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

void serve(QTcpSocket& socket, const FakeNode::Handler& handler)
{
    const auto request = takeRequest(socket);
    const auto reply = request ? handler(*request) : std::nullopt;
    if (!reply)
        return;
    if (reply->status == 0) {
        socket.disconnectFromHost();
        return;
    }
    socket.write(QString("HTTP/1.1 %1 Fake\r\nContent-Length: %2\r\n\r\n")
                     .arg(reply->status)
                     .arg(reply->body.size())
                     .toUtf8() +
                 reply->body);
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
        server, &QTcpServer::pendingConnectionAvailable, server, [server, handler = std::move(handler)] {
            while (QTcpSocket* socket = server->nextPendingConnection()) {
                QObject::connect(socket, &QTcpSocket::readyRead, socket,
                                 [socket, handler] { serve(*socket, handler); });
                QObject::connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
                serve(*socket, handler);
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
