#pragma once

#include "chain/wallet/SecretStore.h"

namespace lifechain {

/// The operating system's keychain. It never falls back to a file: without one, calls fail with
/// `NoKeychain`.
///
/// A write goes to the keychain that QtKeychain picks for the present desktop. The same user may log in to
/// another desktop tomorrow, so reading and removing reach both KWallet and the Secret Service.
class Keychain : public SecretStore
{
public:
    void read(const QString& name, std::function<void(Result<Secret>)> done) override;
    void write(const QString& name, const Secret& secret, std::function<void(Result<>)> done) override;
    void remove(const QString& name, std::function<void(Result<>)> done) override;
};

} // namespace lifechain
