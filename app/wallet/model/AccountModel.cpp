#include "app/wallet/model/AccountModel.h"

#include "chain/wallet/Keystore.h"
#include "chain/wallet/Phrase.h"

#include <QFileInfo>
#include <QFileSystemWatcher>

namespace lifechain {

AccountModel::AccountModel(Wallet& wallet, QObject* parent)
    : PanelModel(parent)
    , m_wallet(wallet)
{
    connect(this, &AccountModel::addressChanged, this, &PanelModel::changed);
    readRecord();

    // The file is replaced and not rewritten, so it is its folder that has to be watched.
    auto* watcher = new QFileSystemWatcher({QFileInfo(wallet.accountsFile()).path()}, this);
    m_recordChanged.setSingleShot(true);
    m_recordChanged.setInterval(200);
    connect(&m_recordChanged, &QTimer::timeout, this, &AccountModel::followRecord);
    connect(watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_recordChanged.isActive())
            m_recordChanged.start();
    });
}

/// Another process does not change who signs here, unless it has removed that account or there was none.
void AccountModel::followRecord()
{
    if (isBusy() || m_writes > 0) {
        m_recordChanged.start();
        return;
    }
    const auto accounts = m_wallet.accounts();
    if (!accounts || *accounts == m_recorded)
        return;
    const auto before = address();
    m_recorded = *accounts;
    if (!m_own || std::ranges::count(m_recorded.all, *m_own) == 0)
        m_own = m_recorded.current;
    if (address() == before) {
        emit changed();
        return;
    }
    emit addressChanged();
    if (address())
        setNotice(Notice::info(tr("Another Lifechain has changed the accounts, and %1 now signs here.")
                                   .arg(address()->toShortString())));
}

QString AccountModel::labelOf(const Address& account) const
{
    const QString name = printable(nameOf(account));
    return name.isEmpty() ? account.toShortString() : name + " (" + account.toShortString() + ')';
}

Result<> AccountModel::rename(const Address& account, const QString& name)
{
    LIFECHAIN_CHECK(m_recorded.freeName(name, account));
    m_wallet.nameAccount(account, name, [this](const Result<>& named) {
        if (!named)
            setNotice(Notice::of(named.error()));
        followRecord();
    });
    return {};
}

void AccountModel::readRecord()
{
    const auto accounts = m_wallet.accounts();
    if (!accounts) {
        setNotice(Notice::of(accounts.error()));
        return;
    }
    m_recorded = *accounts;
    m_own = accounts->current;
    m_devnet.reset();
    emit addressChanged();
}

void AccountModel::choose(const Address& account)
{
    m_wallet.chooseAccount(account, [this](const Result<>& chosen) {
        if (chosen)
            return;
        readRecord();
        setNotice(Notice::of(chosen.error()));
    });
    // Switch before the choice is saved, or the previous account could sign the next order.
    m_own = account;
    m_devnet.reset();
    emit addressChanged();
}

std::optional<Address> AccountModel::address() const
{
    return m_devnet ? DevnetAccess::developmentAddress() : m_own;
}

void AccountModel::begin(const QString& task)
{
    m_task = task;
    setNotice({});
}

void AccountModel::end(std::optional<Notice> notice)
{
    m_task.clear();
    setNotice(std::move(notice));
}

void AccountModel::create(Stored done)
{
    Secret phrase = generatePhrase();
    const auto key = keyOfPhrase(phrase);
    if (key)
        m_created.emplace(key->address(), std::move(phrase));
    m_isCreatedForPlay = false;
    store(key, std::move(done), Backup::Missing);
}

const Secret* AccountModel::newPhrase() const
{
    return m_created && m_created->first == address() ? &m_created->second : nullptr;
}

void AccountModel::forgetPhrase()
{
    if (const auto created = std::exchange(m_created, std::nullopt))
        noteBackup(created->first, Backup::Made);
}

bool AccountModel::lacksBackup() const
{
    return address() && std::ranges::count(m_recorded.notBackedUp, *address()) > 0;
}

bool AccountModel::needsBackup() const
{
    return lacksBackup() &&
           (address() == m_usedWithMoney || std::ranges::count(m_recorded.atRisk, *address()) > 0 ||
            (newPhrase() && !m_isCreatedForPlay));
}

void AccountModel::noteUse(const Network& network)
{
    if (!lacksBackup())
        return;
    if (network.isPlayMoney()) {
        m_isCreatedForPlay = m_isCreatedForPlay || newPhrase();
        emit changed();
        return;
    }
    m_usedWithMoney = address();
    noteBackup(*address(), Backup::Urgent);
}

std::vector<Address> AccountModel::atRisk() const
{
    const Accounts recorded = m_wallet.accounts().value_or(Accounts());
    std::vector<Address> found = recorded.notBackedUp;
    // The accounts file may lag behind this process, and other processes change it too.
    std::erase_if(found, [&](const Address& account) {
        const bool used = account == m_usedWithMoney || std::ranges::count(recorded.atRisk, account) > 0;
        return !used || std::ranges::count(m_recorded.notBackedUp, account) == 0;
    });
    return found;
}

void AccountModel::noteBackup(const Address& account, Backup backup)
{
    ++m_writes;
    m_wallet.noteBackup(account, backup, [this](const Result<>& noted) {
        --m_writes;
        if (!noted)
            setNotice(Notice::of(noted.error()));
        followRecord();
    });
    if (backup == Backup::Made)
        std::erase(m_recorded.notBackedUp, account);
    emit changed();
}

void AccountModel::import(const Secret& text, const QString& derivationPath)
{
    store(keyOfTyped(text, derivationPath));
}

void AccountModel::importKeystore(const QString& path, Secret password)
{
    begin(tr("Opening the keystore…"));
    const auto work = [path, typed = std::make_shared<Secret>(std::move(password))](std::stop_token stop) {
        return readKeystore(path, *typed, stop);
    };
    m_jobs.run(this, work, [this](const Result<SecretKey>& key) { store(key); });
}

void AccountModel::exportKeystore(const Address& account, const QString& path, Secret password)
{
    begin(tr("Writing the keystore…"));
    m_wallet.loadKey(account, [this, account, path,
                               typed = std::make_shared<Secret>(std::move(password))](Result<SecretKey> key) {
        const auto work = [path, typed, found = std::make_shared<Result<SecretKey>>(std::move(key))](
                              std::stop_token stop) -> Result<> {
            LIFECHAIN_CHECK(*found);
            return writeKeystore(path, **found, *typed, stop);
        };
        m_jobs.run(this, work, [this, account, path](const Result<>& written) {
            end(written ? Notice::info(tr("Exported %1.").arg(printable(path)))
                        : Notice::of(written.error()));
            if (written)
                noteBackup(account, Backup::Made);
        });
    });
}

void AccountModel::remove(const Address& account)
{
    begin(tr("Waiting for the keychain…"));
    m_wallet.removeKey(account, [this](const Result<>& removed) {
        end(removed ? std::nullopt : std::optional(Notice::of(removed.error())));
        readRecord();
    });
}

void AccountModel::store(const Result<SecretKey>& key, Stored done, Backup backup)
{
    auto finish = [this, done = std::move(done)](const Result<Address>& stored) {
        end(stored ? std::nullopt : std::optional(Notice::of(stored.error())));
        if (stored)
            readRecord();
        if (done)
            done(stored);
    };
    begin(tr("Waiting for the keychain…"));
    if (key)
        m_wallet.addKey(*key, std::move(finish), backup);
    else
        finish(fail(key.error()));
}

void AccountModel::prepareForDevnet(const DevnetAccess& devnet, std::function<void()> ready)
{
    const auto settle = [this, devnet, visit = m_visit, ready = std::move(ready)](const auto& outcome) {
        m_task.clear();
        if (visit != m_visit) {
            emit changed();
            return;
        }
        // A locked keyring can be unlocked, so it is no reason to fall back to the development account.
        const bool noKeychain = !outcome && outcome.error().is(WalletError::NoKeychain);
        if (noKeychain || !m_own) {
            m_devnet = devnet;
            emit addressChanged();
        }
        setNotice(outcome || noKeychain ? std::nullopt : std::optional(Notice::of(outcome.error())));
        ready();
    };
    if (!m_own) {
        create(settle);
        return;
    }
    begin(tr("Waiting for the keychain…"));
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
