#include "chain/wallet/Wallet.h"

#include <QFileInfo>
#include <QPointer>

namespace lifechain {
namespace {

constexpr auto infuraEntry = "infura/api-key";
constexpr auto infuraSecretEntry = "infura/api-key-secret";
constexpr auto probeEntry = "probe";

/// An address is derived from its key, so a write under this name can never replace a different key.
QString keyEntry(const Address& account)
{
    return "account/" + account.toString();
}

QString nodeEntry(const KnownNode& node)
{
    return "node/" + node.secretId;
}

QString lensEntry(const Address& owner)
{
    return "lens/" + owner.toString();
}

/// Wraps `answer` so that it is called only while `owner` exists.
template <typename Answer>
auto whileAlive(const QObject* owner, Answer answer)
{
    return [alive = QPointer(owner), answer = std::move(answer)](auto&& result) {
        if (alive)
            answer(std::forward<decltype(result)>(result));
    };
}

Error withAbsenceAs(const Error& error, const Error& absent)
{
    return error.is(WalletError::SecretNotFound) ? absent : error;
}

} // namespace

Wallet::Wallet(SecretStore& store, QString accountsFile, QObject* parent)
    : QObject(parent)
    , m_store(store)
    , m_accountsFile(std::move(accountsFile))
{
    m_writer.setMaxThreadCount(1);
}

Result<Accounts> Wallet::accounts() const
{
    return readAccounts(m_accountsFile);
}

Result<> Wallet::chooseAccount(const Address& account)
{
    LIFECHAIN_CHECK(checkRecorded(account));
    return recordAccount(m_accountsFile, account);
}

void Wallet::chooseAccount(const Address& account, Done<> done)
{
    changeRecord([this, account] { return chooseAccount(account); }, std::move(done));
}

Result<> Wallet::noteBackup(const Address& account, Backup backup)
{
    return recordBackup(m_accountsFile, account, backup);
}

void Wallet::noteBackup(const Address& account, Backup backup, Done<> done)
{
    changeRecord([this, account, backup] { return noteBackup(account, backup); }, std::move(done));
}

void Wallet::nameAccount(const Address& account, const QString& name, Done<> done)
{
    changeRecord([this, account, name] { return recordName(m_accountsFile, account, name); },
                 std::move(done));
}

/// Runs on the writer thread, since a change waits for the disk and for the file's lock.
void Wallet::changeRecord(std::function<Result<>()> change, Done<> done)
{
    m_writer.start(HandedOver{[this, change = std::move(change), done = std::move(done)]() mutable {
        postTo(this, [outcome = change(), answer = std::move(done)] { answer(outcome); });
    }});
}

Result<> Wallet::checkRecorded(const Address& account) const
{
    LIFECHAIN_TRY(known, accounts());
    if (std::ranges::count(known.all, account) == 0)
        return fail(WalletError::UnknownAccount, field::Account{account});
    return {};
}

void Wallet::addKey(const SecretKey& key, Done<Address> done, std::optional<Backup> backup)
{
    const Address account = key.address();
    const auto record = [this, account, backup] { return recordAccount(m_accountsFile, account, backup); };
    const auto answer = [account, done = std::move(done)](const Result<>& added) {
        done(added ? Result<Address>(account) : fail(added.error()));
    };
    storeAndReadBack(keyEntry(account), key.secret(), [this, record, answer](const Result<>& stored) {
        if (stored)
            changeRecord(record, answer);
        else
            answer(stored);
    });
}

void Wallet::loadKey(const Address& account, Done<SecretKey> done)
{
    const auto toKey = [account](Result<Secret> secret) -> Result<SecretKey> {
        if (!secret)
            return fail(
                withAbsenceAs(secret.error(), makeError(WalletError::KeyNotFound, field::Account{account})));
        auto key = SecretKey::fromBytes(std::move(*secret));
        if (!key || key->address() != account)
            return fail(WalletError::KeyDamaged, field::Account{account});
        return key;
    };
    m_store.read(keyEntry(account), whileAlive(this, [toKey, done = std::move(done)](Result<Secret> secret) {
                     done(toKey(std::move(secret)));
                 }));
}

void Wallet::removeKey(const Address& account, Done<> done)
{
    const auto forget = [this, account, done](const Result<>& removed) {
        m_store.remove(probeEntry, whileAlive(this, [this, account, done, removed](const Result<>&) {
                           if (removed)
                               changeRecord(
                                   [this, account] { return forgetAccount(m_accountsFile, account); }, done);
                           else
                               done(removed);
                       }));
    };
    // A locked keyring claims both to have deleted the key and not to have it. Only a write shows the lock.
    storeAndReadBack(probeEntry, Secret(bytesOf("unlocked")),
                     [this, account, forget, done = std::move(done)](const Result<>& unlocked) {
                         const Result<> ready = unlocked ? checkRecorded(account) : unlocked;
                         if (!ready) {
                             done(ready);
                             return;
                         }
                         m_store.remove(lensEntry(account),
                                        whileAlive(this, [this, account, forget](const Result<>&) {
                                            removeAndReadBack(keyEntry(account), forget);
                                        }));
                     });
}

void Wallet::storeInfuraKey(const InfuraKey& infura, Done<> done)
{
    const auto secret = std::make_shared<Secret>(bytesOf(infura.secret.trimmedText()));
    storeAndReadBack(infuraEntry, Secret(bytesOf(infura.key.trimmedText())),
                     [this, secret, done = std::move(done)](const Result<>& stored) {
                         if (!stored)
                             done(stored);
                         else if (secret->bytes().empty())
                             removeAndReadBack(infuraSecretEntry, done);
                         else
                             storeAndReadBack(infuraSecretEntry, *secret, done);
                     });
}

void Wallet::loadInfuraKey(Done<InfuraKey> done)
{
    m_store.read(infuraEntry, whileAlive(this, [this, done = std::move(done)](Result<Secret> key) {
                     if (!key) {
                         done(fail(withAbsenceAs(key.error(), WalletError::InfuraKeyNotFound)));
                         return;
                     }
                     const auto found = std::make_shared<Secret>(std::move(*key));
                     m_store.read(
                         infuraSecretEntry, whileAlive(this, [found, done](Result<Secret> secret) {
                             done(InfuraKey{std::move(*found), secret ? std::move(*secret) : Secret()});
                         }));
                 }));
}

QString Wallet::nodesFile() const
{
    return QFileInfo(m_accountsFile).path() + "/nodes.json";
}

Result<KnownNodes> Wallet::nodes() const
{
    return readNodes(nodesFile());
}

void Wallet::rememberNode(const KnownNode& node, const Endpoint& endpoint, const Done<>& done)
{
    if (node.secretId.isEmpty()) {
        listNode(node, done);
        return;
    }
    storeAndReadBack(nodeEntry(node), Secret::take(endpoint.secretUrl().toEncoded()),
                     [this, node, done](const Result<>& stored) {
                         if (stored)
                             listNode(node, done);
                         else
                             done(stored);
                     });
}

void Wallet::listNode(KnownNode node, Done<> done)
{
    const auto replaced = std::make_shared<KnownNodes>();
    const auto change = [node, replaced](KnownNodes& nodes) {
        KnownNodes kept{node};
        for (const KnownNode& other : nodes) {
            (node.replaces(other) ? *replaced : kept).push_back(other);
            if (node.name.isEmpty() && node.replaces(other))
                kept.front().name = other.name;
        }
        nodes = kept;
    };
    changeRecord([this, change] { return changeNodes(nodesFile(), change); },
                 [this, node = std::move(node), replaced, done = std::move(done)](const Result<>& listed) {
                     // Leave no URL in the store that the list does not lead to.
                     KnownNodes unlisted = listed ? *replaced : KnownNodes{node};
                     std::erase_if(unlisted, [](const KnownNode& one) { return one.secretId.isEmpty(); });
                     const auto left = std::make_shared<std::size_t>(unlisted.size());
                     for (const KnownNode& one : unlisted) {
                         m_store.remove(nodeEntry(one),
                                        whileAlive(this, [left, listed, done](const Result<>&) {
                                            if (--*left == 0)
                                                done(listed);
                                        }));
                     }
                     if (unlisted.empty())
                         done(listed);
                 });
}

void Wallet::loadNode(const KnownNode& node, Done<Endpoint> done)
{
    if (node.secretId.isEmpty()) {
        postTo(this, [url = node.url, done = std::move(done)] { done(Endpoint::parse(url)); });
        return;
    }
    m_store.read(nodeEntry(node), whileAlive(this, [node, done = std::move(done)](const Result<Secret>& url) {
                     if (url)
                         done(Endpoint::parse(QString::fromUtf8(charsOf(url->bytes()))));
                     else
                         done(fail(withAbsenceAs(url.error(), makeError(WalletError::NodeUrlNotFound,
                                                                        field::Name{node.label()}))));
                 }));
}

void Wallet::forgetNode(const KnownNode& node, Done<> done)
{
    const auto unlist = [this, node, done = std::move(done)](const Result<>& removed) {
        const auto erase = [node](KnownNodes& nodes) { std::erase(nodes, node); };
        if (removed)
            changeRecord([this, erase] { return changeNodes(nodesFile(), erase); }, done);
        else
            done(removed);
    };
    if (node.secretId.isEmpty())
        unlist({});
    else
        removeWhileUnlocked(nodeEntry(node), unlist);
}

void Wallet::loadLensLogin(const Address& owner, Done<Secret> done)
{
    m_store.read(lensEntry(owner), whileAlive(this, [done = std::move(done)](Result<Secret> login) {
                     done(login ? std::move(*login) : Secret());
                 }));
}

void Wallet::storeLensLogin(const Address& owner, const Secret& login, Done<> done)
{
    storeAndReadBack(lensEntry(owner), login, std::move(done));
}

void Wallet::removeLensLogin(const Address& owner, Done<> done)
{
    removeWhileUnlocked(lensEntry(owner), std::move(done));
}

/// A locked keyring claims to have deleted anything. Emptying the entry first shows the lock.
void Wallet::removeWhileUnlocked(const QString& name, Done<> done)
{
    storeAndReadBack(name, Secret(bytesOf("removed")),
                     [this, name, done = std::move(done)](const Result<>& unlocked) {
                         if (unlocked)
                             removeAndReadBack(name, done);
                         else
                             done(unlocked);
                     });
}

void Wallet::removeAndReadBack(const QString& name, Done<> done)
{
    const auto check = [done](const Result<Secret>& found) {
        done(!found && found.error().is(WalletError::SecretNotFound) ? Result<>()
                                                                     : fail(WalletError::NotRemoved));
    };
    m_store.remove(name,
                   whileAlive(this, [this, name, check, done = std::move(done)](const Result<>& removed) {
                       if (removed)
                           m_store.read(name, whileAlive(this, check));
                       else
                           done(removed);
                   }));
}

void Wallet::storeAndReadBack(const QString& name, const Secret& secret, Done<> done)
{
    const auto expected = std::make_shared<Secret>(secret.bytes());
    const auto compare = [expected, done](const Result<Secret>& found) {
        done(found && *found == *expected ? Result<>() : fail(WalletError::NotStored));
    };
    const auto readBack = [this, name, compare, done = std::move(done)](const Result<>& written) {
        if (written)
            m_store.read(name, whileAlive(this, compare));
        else
            done(written);
    };
    m_store.write(name, secret, whileAlive(this, readBack));
}

} // namespace lifechain
