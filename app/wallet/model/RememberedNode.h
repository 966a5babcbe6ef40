#pragma once

#include "chain/sending/Connection.h"
#include "chain/wallet/KnownNodes.h"

namespace lifechain {

/// A port or a tunnel can come to lead elsewhere, and a node that was named for play money must not then
/// spend real money.
inline Result<> checkStillOnItsChain(const KnownNode& node, const Network& found)
{
    if (found.chainId != node.chainId)
        return fail(ChainError::WrongChain, field::Host{found.host}, field::Id{found.chainId},
                    field::Expected{node.chainId});
    return {};
}

} // namespace lifechain
