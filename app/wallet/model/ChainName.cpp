#include "app/wallet/model/ChainName.h"

#include "chain/rpc/Networks.h"

#include <QCoreApplication>

namespace lifechain {

QString chainName(std::uint64_t chainId)
{
    constexpr std::uint64_t devnetChainId = 1337;
    if (const auto preset = presetOf(chainId))
        return preset->name;
    return chainId == devnetChainId ? QCoreApplication::translate("ChainName", "a local devnet")
                                    : QCoreApplication::translate("ChainName", "chain %1").arg(chainId);
}

QString worldLabel(const QString& name, const Address& address)
{
    return name.isEmpty() ? address.toShortString()
                          : QCoreApplication::translate("ChainName", "“%1”").arg(name);
}

} // namespace lifechain
