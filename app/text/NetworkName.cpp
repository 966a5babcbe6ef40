#include "app/text/NetworkName.h"

#include <QCoreApplication>

namespace lifechain {

QString networkName(const Network& network)
{
    if (network.kind == NetworkKind::Devnet)
        return QCoreApplication::translate("NetworkName", "Local devnet");
    if (network.kind == NetworkKind::Local)
        return network.isFork ? QCoreApplication::translate("NetworkName", "Local fork")
                              : QCoreApplication::translate("NetworkName", "Local node");
    const QString name = network.name.isEmpty()
                             ? QCoreApplication::translate("NetworkName", "Chain %1").arg(network.chainId)
                             : network.name;
    return network.isFork ? QCoreApplication::translate("NetworkName", "Fork of %1").arg(name) : name;
}

} // namespace lifechain
