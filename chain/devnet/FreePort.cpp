#include "chain/devnet/FreePort.h"

#include <QTcpServer>

namespace lifechain {

std::optional<std::uint16_t> freePort(std::uint16_t wanted)
{
    QTcpServer server;
    return server.listen(QHostAddress::LocalHost, wanted) ? std::optional(server.serverPort()) : std::nullopt;
}

Endpoint loopbackEndpoint(std::uint16_t port)
{
    return Endpoint::parse(QString("http://127.0.0.1:%1").arg(port)).value();
}

} // namespace lifechain
