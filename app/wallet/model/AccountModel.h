#pragma once

#include "app/workspace/PanelModel.h"
#include "chain/devnet/DevnetAccess.h"
#include "chain/sending/Network.h"
#include "chain/wallet/Wallet.h"
#include "core/platform/JobRunner.h"

#include <QTimer>

namespace lifechain {

/// The account that signs: the user's own, or the devnet's development account if there is no
/// keychain. Widgets see its address and never its key.
class AccountModel : public PanelModel
{
    Q_OBJECT

public:
    using Stored = std::function<void(const Result<Address>&)>;

    explicit AccountModel(Wallet& wallet, QObject* parent = nullptr);

    std::optional<Address> address() const;
    /// Empty if it has none. It is the user's own text.
    QString nameOf(const Address& account) const { return m_recorded.nameOf(account); }
    /// The short address, after the account's name if it has one.
    QString labelOf(const Address& account) const;
    Result<Address> recipient(const QString& typed) const { return m_recorded.recipient(typed); }
    /// Fails at once if the name is unfit or taken.
    Result<> rename(const Address& account, const QString& name);
    bool isDevelopmentAccount() const { return m_devnet.has_value(); }
    /// What is being waited for: the keychain, or a keystore's password being stretched.
    const QString& task() const { return m_task; }
    bool isBusy() const { return !m_task.isEmpty(); }

    void create(Stored done = {});
    /// The recovery phrase of the account that signs, from its creation until `forgetPhrase`.
    const Secret* newPhrase() const;
    void forgetPhrase();
    bool hasPhraseOf(const Address& account) const { return m_created && m_created->first == account; }
    /// Whether the account that signs was made here, and has neither a confirmed phrase nor a keystore.
    bool lacksBackup() const;
    /// Whether to ask for one: the account has been used where money may be real, or the user has just made
    /// it and has not put it to play money.
    bool needsBackup() const;
    /// Records that the signing account is used on this network.
    void noteUse(const Network& network);
    /// The accounts that lack a backup and have been used where money may be real.
    std::vector<Address> atRisk() const;

    /// `text` is a private key in hex or a recovery phrase. It becomes the account that signs; earlier
    /// keys stay stored.
    void import(const Secret& text, const QString& derivationPath = {});
    void importKeystore(const QString& path, Secret password);
    void exportKeystore(const Address& account, const QString& path, Secret password);
    /// Deletes the account's key without asking for confirmation.
    void remove(const Address& account);
    /// Every account whose key is stored. `choose` makes one of them the signer.
    const std::vector<Address>& stored() const { return m_recorded.all; }
    void choose(const Address& account);

    /// Picks the devnet's signer: the user's account, else a new one, else the development account.
    void prepareForDevnet(const DevnetAccess& devnet, std::function<void()> ready);
    void leaveDevnet();

    void loadKey(const Address& account, Wallet::Done<SecretKey> done);

signals:
    void addressChanged();
    /// Asks the panel to show `newPhrase`.
    void phraseWanted();

private:
    void readRecord();
    void followRecord();
    void begin(const QString& task);
    void end(std::optional<Notice> notice);
    void store(const Result<SecretKey>& key, Stored done = {}, Backup backup = Backup::Made);
    void noteBackup(const Address& account, Backup backup);

    Wallet& m_wallet;
    Accounts m_recorded;
    /// Runs after the accounts file has changed, perhaps in another process.
    QTimer m_recordChanged;
    /// How many changes to that file are on their way.
    int m_writes = 0;
    /// Kept in memory too, because the accounts file may lag behind or be unwritable.
    std::optional<Address> m_usedWithMoney;
    std::optional<Address> m_own;
    /// Set while the development account stands in.
    std::optional<DevnetAccess> m_devnet;
    QString m_task;
    /// The last account made, and its phrase.
    std::optional<std::pair<Address, Secret>> m_created;
    bool m_isCreatedForPlay = false;
    /// Counts the calls of `leaveDevnet`, so that a stale answer from the keychain is ignored.
    int m_visit = 0;
    JobRunner m_jobs;
};

} // namespace lifechain
