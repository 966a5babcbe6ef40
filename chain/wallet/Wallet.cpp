#include "chain/wallet/Wallet.h"

#include <QPointer>

namespace lifechain {
namespace {

constexpr auto infuraEntry = "infura/api-key";

/// An address follows from its key, so a write under this name can only ever repeat the key it holds.
QString keyEntry(const Address& account)
{
    return "account/" + account.toString();
}

/// `answer`, for as long as `owner` lives.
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
}

Result<Accounts> Wallet::accounts() const
{
    return readAccounts(m_accountsFile);
}

Result<> Wallet::chooseAccount(const Address& account)
{
    return recordAccount(m_accountsFile, account);
}

void Wallet::addKey(const SecretKey& key, Done<Address> done)
{
    const Address account = key.address();
    storeAndReadBack(keyEntry(account), key.secret(),
                     [this, account, done = std::move(done)](Result<> stored) {
                         if (stored)
                             stored = recordAccount(m_accountsFile, account);
                         done(stored ? Result<Address>(account) : fail(stored.error()));
                     });
}

void Wallet::loadKey(const Address& account, Done<SecretKey> done)
{
    const auto toKey = [account](Result<Secret> secret) -> Result<SecretKey> {
        const std::string name = account.toString().toStdString();
        if (!secret)
            return fail(withAbsenceAs(secret.error(), makeError(WalletError::KeyNotFound, name)));
        auto key = SecretKey::fromBytes(std::move(*secret));
        if (!key || key->address() != account)
            return fail(WalletError::KeyDamaged, name);
        return key;
    };
    m_store.read(keyEntry(account), whileAlive(this, [toKey, done = std::move(done)](Result<Secret> secret) {
                     done(toKey(std::move(secret)));
                 }));
}

void Wallet::storeInfuraKey(const Secret& apiKey, Done<> done)
{
    storeAndReadBack(infuraEntry, Secret(bytesOf(apiKey.trimmedText())), std::move(done));
}

void Wallet::loadInfuraKey(Done<Secret> done)
{
    m_store.read(infuraEntry, whileAlive(this, [done = std::move(done)](Result<Secret> secret) {
                     if (secret)
                         done(std::move(secret));
                     else
                         done(fail(withAbsenceAs(secret.error(), WalletError::InfuraKeyNotFound)));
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
