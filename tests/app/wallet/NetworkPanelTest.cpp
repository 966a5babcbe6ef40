#include "tests/app/App.h"
#include "tests/support/FakeNode.h"
#include "tests/support/TestNode.h"

#include <QLineEdit>
#include <QScopeGuard>

using namespace lifechain;
using namespace lifechain::test;

/// What the wallet panel does when things are missing or go wrong. There is no keychain.
class NetworkPanelTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { App::forgetEverything(); }

    void badUrlsAreExplained()
    {
        App app;
        QVERIFY(!app.connectTo("ftp://127.0.0.1"));
        EVENTUALLY_SAYS(app.text("networkNotice"), "http");
        const QString host = QString("127.0.0.1:%1").arg(unusedPort());
        QVERIFY(!app.connectTo("http://" + host + "/v3/hush"));
        EVENTUALLY_SAYS(app.text("networkNotice"), host);
        QVERIFY(!app.text("networkNotice").contains("hush"));
        QVERIFY(app.find("nodeUrl").hasFocus());
    }

    void aNodeThatHangsFreezesNothing()
    {
        const FakeNode silent([](const FakeNode::Request&) { return std::nullopt; });
        App app;
        app.click("showConnectForm");
        app.enter("nodeUrl", silent.url());
        app.click("newButton");
        app.draw(picture("ooo"));
        app.click("stepButton");
        QCOMPARE(app.cells(), "1,-1 1,0 1,1");
        QCOMPARE(app.text("networkTask"), "Connecting…");
        app.click("leaveNetwork");
        QVERIFY(app.shows("startDevnet"));
    }

    void aNodeThatGoesDownIsNoticed()
    {
        TestNode node;
        {
            App app;
            QVERIFY(app.connectTo(node.url()));
            EVENTUALLY(app.text("networkBlock"), "Block 0");
            node.kill();
            EVENTUALLY_SAYS(app.text("outageNotice"), "127.0.0.1");
        }
        App app;
        app.click("showConnectForm");
        QCOMPARE(app.text("nodeUrl"), node.url());
        app.press(Qt::Key_Escape);
        QVERIFY(!app.shows("nodeUrl"));
    }

    void escapeWipesAHalfTypedKey()
    {
        App app;
        app.click("showImport");
        QTest::keyClicks(&app.find("privateKey"), "4f3edf98");
        QVERIFY(!app.text("privateKey").isEmpty());
        app.press(Qt::Key_Escape);
        QVERIFY(!app.shows("privateKey"));
        QCOMPARE(app.find<QLineEdit>("privateKey").text(), "");
    }

    void theDevelopmentAccountStaysOnTheDevnet()
    {
        App first;
        QVERIFY(first.startDevnet());
        QVERIFY(first.shows("developmentBadge"));

        // The very same node, reached by its URL, is just another local node.
        App second;
        QVERIFY(second.connectTo("http://" + first.text("networkHost")));
        QVERIFY(second.text("networkName") != first.text("networkName"));
        QVERIFY(!second.shows("accountAddress"));
        EVENTUALLY(second.shows("worldAddress"), true);
        second.click("stepButton");
        EVENTUALLY_SAYS(second.text("gridNotice"), "account");
        second.click("createKey");
        EVENTUALLY_SAYS(second.text("accountNotice"), "keychain");

        first.click("leaveNetwork");
        QVERIFY(!first.shows("accountAddress"));
    }

    void aMissingGanacheIsOffered()
    {
        const QTemporaryDir empty;
        App app({}, {{.packageFolders = {empty.path()}}});
        QVERIFY(!app.startDevnet());
        QVERIFY(app.text("networkNotice").contains("Ganache"));
        QCOMPARE(app.text("installNode"), "Install Ganache " + ganachePackage().version + " with npm");
    }

    void withoutNodeTheRestWorks()
    {
        const QTemporaryDir empty;
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", empty.path().toUtf8());
        App app;
        QVERIFY(!app.startDevnet());
        QVERIFY(app.text("networkNotice").contains("Node.js"));
        QVERIFY(!app.shows("installNode"));
        QTRY_VERIFY(app.document().frame()->generation > 3);
    }
};

LIFECHAIN_TEST(NetworkPanelTest)
#include "NetworkPanelTest.moc"
