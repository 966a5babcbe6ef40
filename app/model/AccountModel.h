#pragma once

#include "app/model/PanelModel.h"
#include "chain/devnet/DevnetAccess.h"
#include "chain/wallet/Wallet.h"

namespace lifechain {

/// The account that signs: the user's own, or the devnet's development account if there is no
/// keychain. Widgets see its address and never its key.
class AccountModel : public PanelModel
{
    Q_OBJECT

public:
    explicit AccountModel(Wallet& wallet, QObject* parent = nullptr);

    std::optional<Address> address() const;
    bool isDevelopmentAccount() const { return m_devnet.has_value(); }
    /// True while the keychain has yet to answer.
    bool isBusy() const { return m_busy; }

    void create();
    /// `text` is a private key in hex. It becomes the account that signs; earlier keys stay stored.
    void import(const Secret& text);
    /// Every account whose key has been stored, and the way back to one of them.
    const std::vector<Address>& stored() const { return m_stored; }
    void choose(const Address& account);

    /// Finds an account for the devnet: the user's, else a new one, else the development account.
    void prepareForDevnet(const DevnetAccess& devnet, std::function<void()> ready);
    void leaveDevnet();

    void loadKey(const Address& account, Wallet::Done<SecretKey> done);

signals:
    void addressChanged();

private:
    void readRecord();
    void store(const SecretKey& key, std::function<void(const Result<Address>&)> done = {});

    Wallet& m_wallet;
    std::vector<Address> m_stored;
    std::optional<Address> m_own;
    /// Set while the development account stands in.
    std::optional<DevnetAccess> m_devnet;
    bool m_busy = false;
    /// Counts devnet departures, so that a late answer from the keychain can tell it is too late.
    int m_visit = 0;
};

} // namespace lifechain
