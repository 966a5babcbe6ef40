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

QString chainName(std::uint64_t chainId)
{
    constexpr std::uint64_t devnetChainId = 1337;
    if (const auto preset = presetOf(chainId))
        return preset->name;
    return chainId == devnetChainId ? QCoreApplication::translate("NetworkName", "a local devnet")
                                    : QCoreApplication::translate("NetworkName", "chain %1").arg(chainId);
}

} // namespace lifechain
