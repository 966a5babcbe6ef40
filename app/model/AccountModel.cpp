#include "app/model/AccountModel.h"

#include "chain/wallet/WalletError.h"

namespace lifechain {

AccountModel::AccountModel(Wallet& wallet, QObject* parent)
    : PanelModel(parent)
    , m_wallet(wallet)
{
    connect(this, &AccountModel::addressChanged, this, &PanelModel::changed);
    readRecord();
}

void AccountModel::readRecord()
{
    const auto accounts = m_wallet.accounts();
    if (!accounts) {
        setNotice(Notice::of(accounts.error()));
        return;
    }
    m_stored = accounts->all;
    m_own = accounts->current;
    m_devnet.reset();
    emit addressChanged();
}

void AccountModel::choose(const Address& account)
{
    if (const auto chosen = m_wallet.chooseAccount(account))
        readRecord();
    else
        setNotice(Notice::of(chosen.error()));
}

std::optional<Address> AccountModel::address() const
{
    return m_devnet ? DevnetAccess::developmentAddress() : m_own;
}

void AccountModel::create()
{
    store(SecretKey::generate());
}

void AccountModel::import(const Secret& text)
{
    if (const auto key = SecretKey::parse(text))
        store(*key);
    else
        setNotice(Notice::of(key.error()));
}

void AccountModel::store(const SecretKey& key, std::function<void(const Result<Address>&)> done)
{
    m_busy = true;
    setNotice({});
    m_wallet.addKey(key, [this, done = std::move(done)](const Result<Address>& stored) {
        m_busy = false;
        if (stored)
            readRecord();
        else
            setNotice(Notice::of(stored.error()));
        if (done)
            done(stored);
    });
}

void AccountModel::prepareForDevnet(const DevnetAccess& devnet, std::function<void()> ready)
{
    const auto settle = [this, devnet, visit = m_visit, ready = std::move(ready)](const auto& outcome) {
        m_busy = false;
        if (visit != m_visit) {
            emit changed();
            return;
        }
        // A locked keyring is no reason to pass over an account that exists: it can be unlocked.
        const bool noKeychain = !outcome && outcome.error().is(WalletError::NoKeychain);
        if (noKeychain || !m_own) {
            m_devnet = devnet;
            emit addressChanged();
        }
        setNotice(outcome || noKeychain ? std::nullopt : std::optional(Notice::of(outcome.error())));
        ready();
    };
    if (!m_own) {
        store(SecretKey::generate(), settle);
        return;
    }
    m_busy = true;
    setNotice({});
    m_wallet.loadKey(*m_own, settle);
}

void AccountModel::leaveDevnet()
{
    ++m_visit;
    if (std::exchange(m_devnet, std::nullopt))
        emit addressChanged();
}

void AccountModel::loadKey(const Address& account, Wallet::Done<SecretKey> done)
{
    if (m_devnet && account == DevnetAccess::developmentAddress())
        done(m_devnet->developmentKey());
    else
        m_wallet.loadKey(account, std::move(done));
}

} // namespace lifechain
