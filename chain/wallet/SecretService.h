#pragma once

#include "chain/wallet/SecretStore.h"

/// The entries that QtKeychain keeps in the Secret Service, such as GNOME Keyring, reached from any desktop.
/// Calls answer from the main thread's event loop.
namespace lifechain::secretservice {

/// Fails with `SecretNotFound`, also where the service is locked or absent.
void read(const QString& service, const QString& name, std::function<void(Result<Secret>)> done);
/// A locked service reports success without deleting, so only a `read` tells whether the entry has gone.
void remove(const QString& service, const QString& name, std::function<void()> done);

} // namespace lifechain::secretservice
