#pragma once

#include "app/cli/framework/Await.h"
#include "chain/wallet/Keychain.h"
#include "chain/wallet/Wallet.h"

namespace lifechain::cli {

/// Calls `begin` with a Wallet and a completion callback, and waits for the result.
template <typename T, typename Begin>
Result<T> inWallet(std::stop_token stop, const Begin& begin)
{
    Keychain keychain;
    Wallet wallet(keychain);
    return awaitAnswer<T>(stop, [&](const auto& done) { begin(wallet, done); });
}

inline Result<KnownNodes> rememberedNodes()
{
    Keychain keychain;
    return Wallet(keychain).nodes();
}

} // namespace lifechain::cli
