#pragma once

#include "chain/wallet/Accounts.h"
#include "chain/wallet/KnownNodes.h"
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

/// The user's keys, each in the store under its address, and their other secrets. For the main thread.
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

    const QString& accountsFile() const { return m_accountsFile; }
    /// Makes one of the recorded accounts the current one.
    Result<> chooseAccount(const Address& account);
    void chooseAccount(const Address& account, Done<> done);
    Result<> noteBackup(const Address& account, Backup backup);
    void noteBackup(const Address& account, Backup backup, Done<> done);

    void nameAccount(const Address& account, const QString& name, Done<> done);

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

    /// Does not touch the store.
    Result<KnownNodes> nodes() const;
    /// A URL that could hold a key goes to the store, or the node is not remembered. Without a name, a node
    /// keeps the one that it had.
    void rememberNode(const KnownNode& node, const Endpoint& endpoint, const Done<>& done);
    void loadNode(const KnownNode& node, Done<Endpoint> done);
    void forgetNode(const KnownNode& node, Done<> done);

    /// What `LensLogin::save` gave for this key. It is empty if there is none, or the store does not answer.
    void loadLensLogin(const Address& owner, Done<Secret> done);
    void storeLensLogin(const Address& owner, const Secret& login, Done<> done);
    void removeLensLogin(const Address& owner, Done<> done);

private:
    Result<> checkRecorded(const Address& account) const;
    QString nodesFile() const;
    void listNode(KnownNode node, Done<> done);
    void removeWhileUnlocked(const QString& name, Done<> done);
    void changeRecord(std::function<Result<>()> change, Done<> done);
    void removeAndReadBack(const QString& name, Done<> done);
    void storeAndReadBack(const QString& name, const Secret& secret, Done<> done);

    SecretStore& m_store;
    const QString m_accountsFile;
    /// One thread, so that changes are made in order.
    QThreadPool m_writer;
};

} // namespace lifechain
