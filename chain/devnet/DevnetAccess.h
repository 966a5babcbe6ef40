#pragma once

#include "chain/rpc/Endpoint.h"
#include "chain/wallet/SecretKey.h"

namespace lifechain {

/// Proof that a node is the one Lifechain launched, which only `Devnet` can give. Copies may go to any
/// thread. They become invalid when that launch ends.
class DevnetAccess
{
public:
    const Endpoint& endpoint() const { return m_endpoint; }
    /// Drawn at random for each launch. The node reports it as its network id.
    const QString& launchId() const { return m_launchId; }

    /// The key for users without a keychain. It is publicly known, so it is refused on every connection that
    /// was not made with a DevnetAccess.
    SecretKey developmentKey() const;
    static Address developmentAddress();

private:
    friend class Devnet;
    DevnetAccess(Endpoint endpoint, QString launchId);

    Endpoint m_endpoint;
    QString m_launchId;
};

} // namespace lifechain
