#include "app/workspace/SingleInstance.h"

#include "chain/arena/Link.h"
#include "core/platform/Folders.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonDocument>
#include <QLocalServer>
#include <QLocalSocket>
#include <QStandardPaths>

namespace lifechain {
namespace {

constexpr int handOverMilliseconds = 3000;

QString socketPath()
{
    const QByteArray identity =
        dataFolderPath().toUtf8() + '\n' + qgetenv("DISPLAY") + '\n' + qgetenv("WAYLAND_DISPLAY");
    return QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation) + "/lifechain-" +
           QCryptographicHash::hash(identity, QCryptographicHash::Sha256).toHex().left(16);
}

} // namespace

bool SingleInstance::handOver(const QStringList& files)
{
    QJsonArray whole;
    for (const QString& file : files)
        whole << (Link::resembles(file) || file.startsWith("file://") ? file
                                                                      : QFileInfo(file).absoluteFilePath());
    QLocalSocket socket;
    socket.connectToServer(socketPath());
    if (!socket.waitForConnected(handOverMilliseconds))
        return false;
    socket.write(QJsonDocument(whole).toJson(QJsonDocument::Compact) + '\n');
    return socket.waitForReadyRead(handOverMilliseconds);
}

SingleInstance::SingleInstance(QObject* parent)
    : QObject(parent)
{
    listen();
}

void SingleInstance::listen()
{
    auto* probe = new QLocalSocket(this);
    probe->connectToServer(socketPath());
    if (probe->waitForConnected(0)) {
        connect(probe, &QLocalSocket::disconnected, this, &SingleInstance::listen, Qt::QueuedConnection);
        connect(probe, &QLocalSocket::disconnected, probe, &QObject::deleteLater);
        return;
    }
    delete probe;
    // A window that crashed leaves its socket behind.
    QLocalServer::removeServer(socketPath());
    auto* server = new QLocalServer(this);
    server->listen(socketPath());
    connect(server, &QLocalServer::newConnection, this, [this, server] {
        QLocalSocket* socket = server->nextPendingConnection();
        connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
        connect(socket, &QLocalSocket::readyRead, this, [this, socket] {
            if (!socket->canReadLine())
                return;
            const QStringList files = QJsonDocument::fromJson(socket->readLine()).toVariant().toStringList();
            socket->write("\n");
            socket->flush();
            emit received(files);
        });
    });
}

} // namespace lifechain
