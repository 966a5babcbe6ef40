#include "chain/wallet/Accounts.h"
#include "tests/app/cli/Cli.h"
#include "tests/support/ChainHelpers.h"
#include "tests/support/SampleAccount.h"

#include <QDir>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace lifechain;
using namespace lifechain::test;

/// One user who logs in to two desktops, with a real GNOME Keyring and a real KWallet.
class DesktopsTest : public QObject
{
    Q_OBJECT

    static void logIn(const QString& desktop)
    {
        qputenv("XDG_CURRENT_DESKTOP", desktop.toUtf8());
        desktop == "KDE" ? qputenv("KDE_SESSION_VERSION", "5") : qunsetenv("KDE_SESSION_VERSION");
    }

    static QString onBus(const QStringList& call)
    {
        QProcess process;
        process.start("dbus-send", QStringList{"--session", "--print-reply=literal"} + call);
        return finishCli(process).out.simplified();
    }

    static QString askKWallet(const QString& method, const QStringList& arguments)
    {
        return onBus(
            QStringList{"--dest=org.kde.kwalletd5", "/modules/kwalletd5", "org.kde.KWallet." + method} +
            arguments);
    }

    static bool isInKWallet()
    {
        const QString handle =
            askKWallet("open", {"string:kdewallet", "int64:0", "string:test"}).replace(' ', ':');
        return askKWallet("entryList", {handle, "string:Lifechain", "string:test"}).contains(sampleAddress);
    }

    QProcess m_daemon;

private slots:
    void initTestCase()
    {
        QVERIFY(qEnvironmentVariableIsSet("LIFECHAIN_TEST_KEYRING"));
        if (QStandardPaths::findExecutable("kwalletd5").isEmpty())
            QSKIP("KWallet is not installed");
        const QString settings = qEnvironmentVariable("XDG_CONFIG_HOME");
        QVERIFY(QDir().mkpath(settings));
        saved(
            settings + "/kwalletrc",
            "[Wallet]\nFirst Use=false\nPrompt on Open=false\n[org.freedesktop.secrets]\napiEnabled=false\n");
        m_daemon.start("kwalletd5", QStringList());
        QTRY_COMPARE_WITH_TIMEOUT(onBus({"--dest=org.freedesktop.DBus", "/",
                                         "org.freedesktop.DBus.NameHasOwner", "string:org.kde.kwalletd5"}),
                                  "boolean true", 60'000);
        // This is how logging in makes and unlocks a wallet: with a hash of 56 bytes, and no dialog.
        askKWallet("pamOpen",
                   {"string:kdewallet", "array:byte:" + QStringList(56, "7").join(','), "int32:0"});
        QCOMPARE(askKWallet("isOpen", {"string:kdewallet"}), "boolean true");
    }

    void cleanupTestCase()
    {
        m_daemon.kill();
        m_daemon.waitForFinished();
    }

    void aKeyIsFoundAndRemovedUnderTheOtherDesktop_data()
    {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::newRow("from KDE") << "KDE" << "GNOME";
        QTest::newRow("from GNOME") << "GNOME" << "KDE";
    }

    void aKeyIsFoundAndRemovedUnderTheOtherDesktop()
    {
        QFETCH(const QString, first);
        QFETCH(const QString, second);
        const QTemporaryDir folder;
        // With an empty password, an export ends once it has the key, and before the slow part.
        const auto whyNotExported = [&folder] {
            return runCli({"wallet", "export", "-o", folder.filePath("key"), "--password-file", "/dev/null"})
                .err;
        };
        const QString keyWasRead = errorText(WalletError::PasswordEmpty);
        logIn(first);
        QCOMPARE(runCli({"wallet", "import"}, sampleKey).status, 0);
        QCOMPARE(isInKWallet(), first == "KDE");
        const QByteArray accounts = contentOf(defaultAccountsFile());

        logIn(second);
        QVERIFY2(whyNotExported().contains(keyWasRead), qPrintable(whyNotExported()));
        QCOMPARE(runCli({"wallet", "remove", sampleAddress, "--yes"}).status, 0);

        logIn(first);
        saved(defaultAccountsFile(), accounts);
        QVERIFY2(whyNotExported().contains("did not give the key"), qPrintable(whyNotExported()));
    }
};

LIFECHAIN_TEST(DesktopsTest)
#include "DesktopsTest.moc"
