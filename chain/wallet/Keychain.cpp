#include "chain/wallet/Keychain.h"

#include <qt6keychain/keychain.h>

namespace lifechain {
namespace {

constexpr auto keychainService = "Lifechain";

WalletError keychainFailure(QKeychain::Error error)
{
    switch (error) {
    case QKeychain::EntryNotFound:
        return WalletError::SecretNotFound;
    case QKeychain::AccessDenied:
    case QKeychain::AccessDeniedByUser:
        return WalletError::KeychainLocked;
    default:
        // A missing bus or service arrives as OtherError, not as NoBackendAvailable.
        return WalletError::NoKeychain;
    }
}

} // namespace

// Jobs have no parent and delete themselves, since deleting a running one leaves libsecret a
// dangling pointer. All entries are binary, since a text entry would shadow one of the same name.

void Keychain::read(const QString& name, std::function<void(Result<Secret>)> done)
{
    auto* job = new QKeychain::ReadPasswordJob(keychainService);
    job->setKey(name);
    QObject::connect(job, &QKeychain::Job::finished, job, [job, done = std::move(done)] {
        if (job->error() == QKeychain::NoError)
            done(Secret::take(job->binaryData()));
        else
            done(fail(keychainFailure(job->error())));
    });
    job->start();
}

void Keychain::write(const QString& name, const Secret& secret, std::function<void(Result<>)> done)
{
    auto* job = new QKeychain::WritePasswordJob(keychainService);
    job->setKey(name);
    job->setBinaryData(charsOf(secret.bytes()).toByteArray());
    QObject::connect(job, &QKeychain::Job::finished, job, [job, done = std::move(done)] {
        if (job->error() == QKeychain::NoError)
            done({});
        else
            done(fail(keychainFailure(job->error())));
    });
    job->start();
}

void Keychain::remove(const QString& name, std::function<void(Result<>)> done)
{
    auto* job = new QKeychain::DeletePasswordJob(keychainService);
    job->setKey(name);
    QObject::connect(job, &QKeychain::Job::finished, job, [job, done = std::move(done)] {
        if (job->error() == QKeychain::NoError || job->error() == QKeychain::EntryNotFound)
            done({});
        else
            done(fail(keychainFailure(job->error())));
    });
    job->start();
}

} // namespace lifechain
