#pragma once

#include "chain/wallet/SecretStore.h"

/// The entries that QtKeychain keeps in KDE's wallet, reached from any desktop. Calls answer from the main
/// thread's event loop, and the wallet asks for its password only if it has the entry.
namespace lifechain::kwallet {

/// Fails with `SecretNotFound`, also where there is no KWallet, or with `KeychainLocked`.
void read(const QString& service, const QString& name, std::function<void(Result<Secret>)> done);
/// An entry that is absent counts as removed.
void remove(const QString& service, const QString& name, std::function<void(Result<>)> done);

} // namespace lifechain::kwallet
