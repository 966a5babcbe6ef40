#include "chain/rpc/HttpTransport.h"
#include "core/platform/PatternFile.h"
#include "tests/app/App.h"
#include "tests/support/TestNode.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QJsonObject>
#include <QLineEdit>
#include <QLockFile>

using namespace lifechain;
using namespace lifechain::test;

/// The real window with a real Ganache and a real keyring.
class JourneyTest : public QObject
{
    Q_OBJECT

    /// Sends what is meant for Infura to a node on loopback, and answers 401 to any other key.
    struct InfuraStandIn : Transport {
        QString nodeUrl;
        QString expectedUrl;
        HttpTransport http;

        Result<HttpReply> post(const Endpoint& endpoint, const QByteArray& json,
                               std::stop_token stop) override
        {
            if (endpoint.secretUrl().toString() != expectedUrl)
                return HttpReply{401, "invalid project id " + endpoint.secretUrl().toEncoded()};
            return http.post(*Endpoint::parse(nodeUrl), json, stop);
        }
    };

    static QString copied(App& app, const char* button)
    {
        app.click(button);
        return QApplication::clipboard()->text();
    }

    static QByteArray keyInKeychain(App& app, const QString& address)
    {
        std::optional<QByteArray> bytes;
        app.model().wallet.loadKey(*Address::parse(address), [&bytes](const Result<SecretKey>& key) {
            bytes = key ? QByteArray::fromStdString(std::string(key->secret().text())) : QByteArray();
        });
        return QTest::qWaitFor([&bytes] { return bytes.has_value(); }, patience) ? *bytes : QByteArray();
    }

private slots:
    void init() { App::forgetEverything(); }

    void drawSendStepExportRestart()
    {
        const QTemporaryDir folder;
        const QString moved = listed(picture(glider, {1, 1}));
        QString account;
        QString world;
        {
            App app;
            app.click("newButton");
            app.draw(picture(glider));
            QVERIFY(app.startDevnet());
            QCOMPARE(app.text("networkName"), "Local devnet");
            QVERIFY(!app.shows("developmentBadge"));
            EVENTUALLY_SAYS(app.text("accountBalance"), "99.99");
            account = copied(app, "copyAccount");
            world = copied(app, "copyWorld");

            app.showTab(1);
            app.click("putInWorld");
            app.click("sendDraft");
            EVENTUALLY(app.shows("sendDraft"), false);
            for (int step = 0; step < 4; ++step)
                app.click("stepButton");
            EVENTUALLY(app.text("worldGeneration"), "Generation 4");
            QCOMPARE(app.cells(), moved);
            EVENTUALLY(app.transactions()
                           .filter(QRegularExpression(", Mined, [0-9,]+ gas · 0\\.0+[1-9][0-9]* ETH$"))
                           .size(),
                       6);

            app.click("exportButton");
            app.chooseFile(folder.filePath("world.rle"));
            EVENTUALLY_SAYS(app.text("gridNotice"), "Exported world.rle");
        }
        const Pattern exported = readPatternFile(folder.filePath("world.rle"))->pattern;
        QCOMPARE(listed(exported.cells()), moved);
        QCOMPARE(exported.generation, BigInt(4));
        QCOMPARE(exported.rule().toString(), "B3/S23:T32,32");

        App app;
        QCOMPARE(copied(app, "copyAccount"), account);
        QVERIFY(app.startDevnet());
        QCOMPARE(copied(app, "copyWorld"), world);
        QCOMPARE(app.text("worldGeneration"), "Generation 4");
        QCOMPARE(app.cells(), moved);
        // Only the owner may edit, so this proves that the key came back too.
        app.click("clearButton");
        app.click("sendDraft");
        EVENTUALLY_SAYS(app.transactions().join('\n'), "Edit " + app.text("worldAddress") + ", Mined");

        const QByteArray key = keyInKeychain(app, account);
        const QByteArray stored = App::storedBytes();
        QCOMPARE(key.size(), 32);
        QVERIFY(stored.contains(account.toUtf8()));
        QVERIFY(!stored.contains(key) && !stored.toLower().contains(key.toHex()));
    }

    void aKeyIsImportedAndABadOneChangesNothing()
    {
        // The key of EIP-155's example.
        const QString key = QString("46").repeated(32);
        const QString address = "0x9d8A62f656a8d1615C1294fd71e9CFb3E4855A4F";
        App app;
        app.click("createKey");
        QTRY_VERIFY(app.shows("accountAddress"));
        const QString created = copied(app, "copyAccount");

        app.click("showImport");
        app.enter("privateKey", key.left(61));
        EVENTUALLY_SAYS(app.text("accountNotice"), "61");
        QVERIFY(!app.text("accountNotice").contains("4646"));
        QCOMPARE(copied(app, "copyAccount"), created);

        app.enter("privateKey", " 0x" + key + ' ');
        EVENTUALLY(copied(app, "copyAccount"), address);
        QCOMPARE(app.find<QLineEdit>("privateKey").text(), "");
        QCOMPARE(keyInKeychain(app, address).toHex(), key.toUtf8());
        QCOMPARE(keyInKeychain(app, created).size(), 32);
        QVERIFY(!App::storedBytes().contains(key.toUtf8()));

        app.click("switchAccount");
        QWidget* accounts = QApplication::activePopupWidget();
        QVERIFY(accounts);
        QTest::keyClick(accounts, Qt::Key_Down);
        QTest::keyClick(accounts, Qt::Key_Return);
        QCOMPARE(copied(app, "copyAccount"), created);
        EVENTUALLY(app.model().wallet.accounts()->current->toString(), created);

        // A choice that cannot be recorded is taken back.
        QLockFile otherProcess(defaultAccountsFile() + ".lock");
        QVERIFY(QTest::qWaitFor([&] { return otherProcess.tryLock(); }, patience));
        app.model().account.choose(app.model().account.stored().back());
        QVERIFY(copied(app, "copyAccount") != created);
        EVENTUALLY_SAYS(app.text("accountNotice"), "accounts.json");
        QCOMPARE(copied(app, "copyAccount"), created);
    }

    void aPhraseIsImportedAtLedgerLivesPath()
    {
        App app;
        app.click("showImport");
        app.find<QLineEdit>("derivationPath").setText("m/44'/60'/1'/0/0");
        app.enter("privateKey", QString("test ").repeated(11) + "junk");
        // As Anvil derives it from its default phrase.
        EVENTUALLY(app.model().account.address().value_or(Address()).toString(),
                   "0x8C8d35429F74ec245F8Ef2f4Fd1e551cFF97d650");
    }

    void aUsersOwnNodeFundsTheAccount()
    {
        const TestNode node;
        App app;
        QVERIFY(app.connectTo(node.url()));
        app.click("createKey");
        EVENTUALLY_SAYS(app.text("accountBalance"), "0.0 ETH");
        app.click("showDeploy");
        app.click("deployWorld");
        EVENTUALLY_SAYS(app.text("worldNotice"), "has no ETH");
        QVERIFY(app.transactions().first().contains("Not sent"));

        app.click("fundAccount");
        EVENTUALLY_SAYS(app.text("accountBalance"), "100");
        app.click("showDeploy");
        app.click("deployWorld");
        app.agree();
        EVENTUALLY(app.text("worldGeneration"), "Generation 0");
        QCOMPARE(app.text("speedText"), "Every 1 min");
    }

    void aNodeThatRestartsLosesNothing()
    {
        const QTemporaryDir chain;
        TestNode node({"--database.dbPath", chain.path(), "--wallet.deterministic"});
        App app;
        QVERIFY(app.connectTo(node.url()));
        app.click("createKey");
        app.click("fundAccount");
        EVENTUALLY_SAYS(app.text("accountBalance"), "100");
        app.click("showDeploy");
        app.click("deployWorld");
        app.agree();
        EVENTUALLY(app.text("worldGeneration"), "Generation 0");

        // The same chain comes back without the transaction that was pending.
        const Rpc rpc = node.connect()->rpc();
        VERIFY_OK(rpc.request("miner_stop"));
        app.click("stepButton");
        app.agree();
        EVENTUALLY(rpc.request("txpool_content").value()["pending"].toObject().size(), 1);
        QVERIFY(!app.find("stepButton").isEnabled());
        node.restart({"--database.dbPath", chain.path(), "--wallet.deterministic"});
        EVENTUALLY(app.text("worldGeneration"), "Generation 1");
        app.click("stepButton");
        app.agree();
        EVENTUALLY(app.text("worldGeneration"), "Generation 2");

        // Another chain comes in its place.
        app.clickCell({-16, -16});
        node.restart({});
        EVENTUALLY_SAYS(app.text("networkNotice"), "started afresh");
        QVERIFY(app.connectTo(node.url()));
        QCOMPARE(app.text("editedCells"), "1 cell edited");
        QVERIFY(!app.find("sendDraft").isEnabled() && app.document().hasUnsavedWork());
        QVERIFY(app.transactions().first().contains("· Local node"));
    }

    void theInfuraKeyLivesInTheKeychain()
    {
        const QString key = "0123456789abcdef0123456789abcdef";
        const QString wrongKey = QString("7e").repeated(16);
        const TestNode node({"--chain.chainId", "11155111"});
        const auto infura = std::make_shared<InfuraStandIn>();
        infura->nodeUrl = node.url();
        infura->expectedUrl = "https://sepolia.infura.io/v3/" + key;
        const auto connectWith = [](App& app, const QString& typed) {
            if (!app.shows("nodeKind"))
                app.click("showConnectForm");
            app.find<QComboBox>("nodeKind").setCurrentIndex(1);
            app.enter("infuraKey", typed);
        };
        {
            App app({}, {{}, infura});
            connectWith(app, key);
            EVENTUALLY(app.text("networkName"), "Sepolia");
            QCOMPARE(app.text("networkHost"), "sepolia.infura.io");
            app.click("leaveNetwork");
            connectWith(app, wrongKey);
            EVENTUALLY_SAYS(app.text("networkNotice"), "key");
            QVERIFY(!app.text("networkNotice").contains(wrongKey));
        }
        App app({}, {{}, infura});
        connectWith(app, "");
        EVENTUALLY(app.text("networkName"), "Sepolia");
        QVERIFY(App::storedBytes().contains("sepolia") && !App::storedBytes().contains(key.toUtf8()));
    }

    // Last, because the keyring stays locked.
    void aLockedKeyringCostsNoKey()
    {
        App app;
        app.click("createKey");
        QTRY_VERIFY(app.shows("accountAddress"));
        const QString account = copied(app, "copyAccount");
        QVERIFY(lockKeyring());
        QVERIFY(!app.startDevnet());
        QVERIFY2(app.text("worldNotice").contains("lock"), qPrintable(app.text("worldNotice")));
        QCOMPARE(copied(app, "copyAccount"), account);
        QCOMPARE(app.model().wallet.accounts()->all.size(), 1U);
    }
};

LIFECHAIN_TEST(JourneyTest)
#include "JourneyTest.moc"
