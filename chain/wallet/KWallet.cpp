#include "chain/wallet/KWallet.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QStandardPaths>

namespace lifechain::kwallet {
namespace {

/// Gives `done` the method's value, which is invalid after a failure.
void callDaemon(const char* method, const QVariantList& arguments, std::function<void(QVariant)> done)
{
    // The user may be typing the wallet's password.
    constexpr int patienceMs = 10 * 60 * 1000;
    // Plasma 6's daemon answers to this name too.
    auto call =
        QDBusMessage::createMethodCall("org.kde.kwalletd5", "/modules/kwalletd5", "org.kde.KWallet", method);
    call.setArguments(arguments);
    // Do not start the daemon for a user who has never had a wallet.
    call.setAutoStartService(!QStandardPaths::locate(QStandardPaths::GenericDataLocation, "kwalletd",
                                                     QStandardPaths::LocateDirectory)
                                  .isEmpty());
    const QDBusPendingCall pending = QDBusConnection::sessionBus().asyncCall(call, patienceMs);
    if (pending.isFinished() && pending.isError()) {
        // Without a session bus, a watcher would never report the failure.
        done({});
        return;
    }
    auto* watcher = new QDBusPendingCallWatcher(pending);
    QObject::connect(watcher, &QDBusPendingCallWatcher::finished, watcher, [watcher, done = std::move(done)] {
        watcher->deleteLater();
        done(watcher->isError() ? QVariant() : watcher->reply().arguments().value(0));
    });
}

/// Gives `done` the wallet's name, or an invalid value if it cannot hold the entry.
void findWallet(const QString& service, const QString& name, const std::function<void(QVariant)>& done)
{
    callDaemon("networkWallet", {}, [=](const QVariant& wallet) {
        const auto checkIndex = [=](const QVariant& isOpen) {
            // A closed wallet's index needs no password. An open wallet's index can miss a new folder.
            if (isOpen.toBool())
                done(wallet);
            else
                callDaemon("keyDoesNotExist", {wallet, service, name}, [=](const QVariant& isAbsent) {
                    done(isAbsent == QVariant(false) ? wallet : QVariant());
                });
        };
        if (wallet.isValid())
            callDaemon("isOpen", {wallet}, checkIndex);
        else
            done({});
    });
}

/// Opens the wallet if it may have the entry, and calls the method on that entry.
void callOnEntry(const char* method, const QString& service, const QString& name,
                 const std::function<void(Result<QVariant>)>& done)
{
    const auto use = [=](const QVariant& handle) {
        if (!handle.isValid() || handle.toInt() < 0) {
            done(fail(WalletError::KeychainLocked));
            return;
        }
        callDaemon(method, {handle, service, name, service}, [done](const QVariant& value) {
            done(value.isValid() ? Result<QVariant>(value) : fail(WalletError::KeychainLocked));
        });
    };
    findWallet(service, name, [=](const QVariant& wallet) {
        if (wallet.isValid())
            callDaemon("open", {wallet, qlonglong{0}, service}, use);
        else
            done(fail(WalletError::SecretNotFound));
    });
}

} // namespace

void read(const QString& service, const QString& name, std::function<void(Result<Secret>)> done)
{
    callOnEntry("readEntry", service, name, [done = std::move(done)](const Result<QVariant>& value) {
        if (value && !value->toByteArray().isEmpty())
            done(Secret::take(value->toByteArray()));
        else
            done(value ? fail(WalletError::SecretNotFound) : fail(value.error()));
    });
}

void remove(const QString& service, const QString& name, std::function<void(Result<>)> done)
{
    callOnEntry("removeEntry", service, name, [done = std::move(done)](const Result<QVariant>& value) {
        done(value || value.error().is(WalletError::SecretNotFound) ? Result<>() : fail(value.error()));
    });
}

} // namespace lifechain::kwallet
