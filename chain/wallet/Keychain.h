#pragma once

#include "chain/wallet/SecretStore.h"

namespace lifechain {

/// The operating system's keychain. It never falls back to a file: without one, calls fail with
/// `NoKeychain`.
class Keychain : public SecretStore
{
public:
    void read(const QString& name, std::function<void(Result<Secret>)> done) override;
    void write(const QString& name, const Secret& secret, std::function<void(Result<>)> done) override;
    void remove(const QString& name, std::function<void(Result<>)> done) override;
};

} // namespace lifechain
