#pragma once

#include "chain/wallet/Accounts.h"
#include "chain/wallet/SecretKey.h"
#include "chain/wallet/SecretStore.h"
#include "core/platform/Threads.h"

#include <QObject>

namespace lifechain {

struct InfuraKey {
    Secret key;
    /// Empty unless the key's settings ask for its secret.
    Secret secret;
};

/// The user's keys, each in the store under its address, and the Infura key. For the main thread.
/// A call answers once from the event loop, or never if the Wallet has gone by then.
/// No call replaces an account's key, and only `removeKey` removes one.
/// A call that takes a `Done` writes the accounts file on another thread, and the destructor waits for that.
class Wallet : public QObject
{
public:
    template <typename T = void>
    using Done = std::function<void(Result<T>)>;

    /// The store must outlive the Wallet.
    explicit Wallet(SecretStore& store, QString accountsFile = defaultAccountsFile(),
                    QObject* parent = nullptr);

    /// Does not touch the store, so it works while that is locked.
    Result<Accounts> accounts() const;

    /// Makes one of the recorded accounts the current one.
    Result<> chooseAccount(const Address& account);
    void chooseAccount(const Address& account, Done<> done);
    Result<> noteBackup(const Address& account, Backup backup);
    void noteBackup(const Address& account, Backup backup, Done<> done);

    /// Stores the key, reads it back, and only then records it as the current account. To create an
    /// account, pass `SecretKey::generate()`. Without a keychain it fails with `NoKeychain`.
    void addKey(const SecretKey& key, Done<Address> done, std::optional<Backup> backup = {});
    /// Fails with `KeyNotFound` if the keyring is locked or has lost the key.
    void loadKey(const Address& account, Done<SecretKey> done);
    /// Deletes the key for good, and only then forgets the account. A locked keyring changes nothing.
    void removeKey(const Address& account, Done<> done);

    /// Replaces the stored key, so check the new one first with `Endpoint::infura` and a connection.
    void storeInfuraKey(const InfuraKey& infura, Done<> done);
    void loadInfuraKey(Done<InfuraKey> done);

private:
    Result<> checkRecorded(const Address& account) const;
    void changeRecord(std::function<Result<>()> change, Done<> done);
    void removeAndReadBack(const QString& name, Done<> done);
    void storeAndReadBack(const QString& name, const Secret& secret, Done<> done);

    SecretStore& m_store;
    const QString m_accountsFile;
    /// One thread, so that changes are made in order.
    QThreadPool m_writer;
};

} // namespace lifechain
