#include "chain/wallet/Wallet.h"
#include "chain/wallet/Keychain.h"
#include "tests/support/ChainHelpers.h"
#include "tests/support/SampleAccount.h"
#include "tests/support/TestNode.h"

#include <QDirIterator>
#include <QLockFile>
#include <QTimer>

using namespace lifechain;
using namespace lifechain::test;

/// Against a real gnome-keyring. The functions build on one another, and the last locks it.
class WalletTest : public QObject
{
    Q_OBJECT

    /// A keychain that loses what it is given.
    struct ForgetfulStore : SecretStore {
        void read(const QString& /*name*/, std::function<void(Result<Secret>)> done) override
        {
            QTimer::singleShot(0, [done] { done(fail(WalletError::SecretNotFound)); });
        }
        void write(const QString& /*name*/, const Secret& /*secret*/,
                   std::function<void(Result<>)> done) override
        {
            QTimer::singleShot(0, [done] { done({}); });
        }
        void remove(const QString& name, std::function<void(Result<>)> done) override
        {
            write(name, {}, done);
        }
    };

    Result<Address> add(const SecretKey& key)
    {
        return answerTo<Address>([&](const auto& done) { m_wallet.addKey(key, done); });
    }

    Result<SecretKey> load(const Address& account)
    {
        return answerTo<SecretKey>([&](const auto& done) { m_wallet.loadKey(account, done); });
    }

    Result<> remove(const Address& account)
    {
        return answerTo<void>([&](const auto& done) { m_wallet.removeKey(account, done); });
    }

    Result<InfuraKey> infuraKey()
    {
        return answerTo<InfuraKey>([&](const auto& done) { m_wallet.loadInfuraKey(done); });
    }

    Keychain m_keychain;
    Wallet m_wallet{m_keychain};
    SecretKey m_first = keyFrom(sampleKey);
    SecretKey m_second = SecretKey::generate();

private slots:
    void initTestCase() { QVERIFY(qEnvironmentVariableIsSet("LIFECHAIN_TEST_KEYRING")); }

    void aSecondKeyLeavesTheFirst()
    {
        VERIFY_OK(add(m_first));
        VERIFY_OK(add(m_second));
        QVERIFY(m_wallet.accounts()->current == m_second.address());
        QVERIFY(load(m_first.address()).value().secret() == m_first.secret());
        QVERIFY(load(m_second.address()).value().secret() == m_second.secret());
    }

    void addingAKeyAgainOnlyChoosesIt()
    {
        VERIFY_OK(add(m_first));
        const Accounts accounts = readAccounts(defaultAccountsFile()).value();
        QCOMPARE(accounts.all.size(), 2U);
        QVERIFY(accounts.current == m_first.address());
    }

    void theInfuraKeyIsKept()
    {
        VERIFY_FAILS(infuraKey(), WalletError::InfuraKeyNotFound);
        // A key without a secret must not inherit the one before's.
        for (const char* keySecret : {"mysecret", ""}) {
            VERIFY_OK(answerTo<void>([&](const auto& done) {
                m_wallet.storeInfuraKey({secret(" myinfurakey\n"), secret(keySecret)}, done);
            }));
            QVERIFY(infuraKey().value().key == secret("myinfurakey"));
            QVERIFY(infuraKey().value().secret == secret(keySecret));
        }
    }

    void removingAKeyLeavesTheOthers()
    {
        const SecretKey third = SecretKey::generate();
        VERIFY_OK(add(third));
        VERIFY_OK(remove(third.address()));
        VERIFY_FAILS(load(third.address()), WalletError::KeyNotFound);
        QVERIFY(m_wallet.accounts()->all == (std::vector{m_first.address(), m_second.address()}));
        QVERIFY(m_wallet.accounts()->current == m_second.address());
        VERIFY_OK(load(m_first.address()));
        VERIFY_FAILS(remove(third.address()), WalletError::UnknownAccount);
        VERIFY_FAILS(m_wallet.chooseAccount(third.address()), WalletError::UnknownAccount);
    }

    void noFileHoldsASecret()
    {
        const QByteArray raw = QByteArray::fromHex(sampleKey);
        int searched = 0;
        // The keyring's own file is under the home folder that `with-keyring` made.
        for (const QString& folder : {qEnvironmentVariable("XDG_DATA_HOME") + "/..", QDir::homePath()}) {
            QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
            for (; files.hasNext(); ++searched) {
                const QByteArray content = contentOf(files.next());
                for (const QByteArray& form : {raw, raw.toHex(), raw.toBase64(), QByteArray("myinfurakey")})
                    QVERIFY2(!content.contains(form), qPrintable(files.filePath()));
            }
        }
        QVERIFY(searched >= 2);
    }

    void anEntryWithAnotherKeyIsRefused()
    {
        VERIFY_OK(answerTo<void>([&](const auto& done) {
            m_keychain.write("account/" + m_second.address().toString(), m_first.secret(), done);
        }));
        VERIFY_FAILS(load(m_second.address()), WalletError::KeyDamaged);
    }

    void aKeyThatDoesNotComeBackIsNotRecorded()
    {
        ForgetfulStore store;
        Wallet wallet(store);
        VERIFY_FAILS(answerTo<Address>([&](const auto& done) { wallet.addKey(SecretKey::generate(), done); }),
                     WalletError::NotStored);
        QCOMPARE(wallet.accounts()->all.size(), 2U);
    }

    void changesToTheRecordLeaveTheCallerFreeAndKeepTheirOrder()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("accounts.json");
        const Address first = m_first.address();
        VERIFY_OK(recordAccount(file, first, Backup::Missing));
        VERIFY_OK(recordAccount(file, m_second.address()));
        int answers = 0;
        {
            Wallet wallet(m_keychain, file);
            QLockFile otherProcess(file + ".lock");
            QVERIFY(otherProcess.lock());
            // A call that waited for the lock here would never get it.
            wallet.chooseAccount(first, [&](const Result<>&) { ++answers; });
            for (const Backup backup : {Backup::Made, Backup::Missing, Backup::Urgent})
                wallet.noteBackup(first, backup, [&](const Result<>&) { ++answers; });
        }
        const Accounts accounts = readAccounts(file).value();
        QVERIFY(accounts.current == first);
        QVERIFY(accounts.atRisk == std::vector{first});
        QCoreApplication::processEvents();
        QCOMPARE(answers, 0);
    }

    void aWalletThatHasGoneDoesNotAnswer()
    {
        bool answered = false;
        Wallet(m_keychain).loadKey(m_first.address(), [&](const Result<SecretKey>&) { answered = true; });
        // Keychain jobs run in order, so the first has ended once this one has.
        VERIFY_OK(load(m_first.address()));
        QVERIFY(!answered);
    }

    // As in atom/node-keytar#422, where a cancelled unlock passed for a missing key.
    void aLockedKeyringChangesNothing()
    {
        const QByteArray before = contentOf(defaultAccountsFile());
        QVERIFY(lockKeyring());
        VERIFY_SAYS(load(m_first.address()), "locked");
        VERIFY_FAILS(add(SecretKey::generate()), WalletError::KeychainLocked);
        VERIFY_FAILS(remove(m_first.address()), WalletError::KeychainLocked);
        QCOMPARE(contentOf(defaultAccountsFile()), before);
    }
};

LIFECHAIN_TEST(WalletTest)
#include "WalletTest.moc"
