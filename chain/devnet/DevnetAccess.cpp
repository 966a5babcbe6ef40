#include "chain/devnet/DevnetAccess.h"

namespace lifechain {
namespace {

/// Worlds on existing devnets belong to this key, so the phrase must never change.
SecretKey publicDevelopmentKey()
{
    return SecretKey::fromBytes(Secret(keccak(bytesOf("Lifechain development account")))).value();
}

} // namespace

DevnetAccess::DevnetAccess(Endpoint endpoint, QString launchId)
    : m_endpoint(std::move(endpoint))
    , m_launchId(std::move(launchId))
{
}

SecretKey DevnetAccess::developmentKey() const
{
    return publicDevelopmentKey();
}

Address DevnetAccess::developmentAddress()
{
    static const Address address = publicDevelopmentKey().address();
    return address;
}

} // namespace lifechain
