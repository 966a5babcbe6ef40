#include "chain/world/Endowment.h"
#include "tests/app/analysis/Rows.h"
#include "tests/support/SampleAccount.h"
#include "tests/support/TestChain.h"

#include <QAction>
#include <QLineEdit>
#include <QListView>
#include <QMessageBox>
#include <QPlainTextEdit>

using namespace lifechain;
using namespace lifechain::test;

/// The wallet panel on a node of the user's own, with a real keyring. The functions build on one another.
class PlayMoneyTest : public QObject
{
    Q_OBJECT

    void launch()
    {
        m_app.reset();
        m_app = std::make_unique<App>();
    }
    QAction& action(const char* name) const { return *m_app->window().findChild<QAction*>(name); }
    bool isAsking() const
    {
        return std::ranges::any_of(m_app->window().findChildren<QWidget*>("confirmation"),
                                   &QWidget::isVisible);
    }

    TestChain m_chain;
    World m_world = m_chain.deploy();
    std::unique_ptr<App> m_app;

private slots:
    void initTestCase() { launch(); }
    void cleanupTestCase() { m_app.reset(); }

    void onlyPlayMoneyCanGoUnconfirmed()
    {
        using enum NetworkKind;
        const auto isPlay = [](NetworkKind kind, std::uint64_t chainId, bool isFork) {
            return Network{.kind = kind, .chainId = chainId, .isFork = isFork}.isPlayMoney();
        };
        QVERIFY(isPlay(Devnet, 1337, false) && isPlay(Local, 31337, true) && isPlay(Test, 11155111, true));
        QVERIFY(!isPlay(Real, 1, false) && !isPlay(Real, 1, true) && !isPlay(Unknown, 999, false));
        QVERIFY(!isPlay(Local, 999, true));
    }

    void aNodeIsRememberedWithItsSecretInTheKeychain()
    {
        m_app->click("showConnectForm");
        m_app->find<QLineEdit>("nodeName").setText("<b>Attic");
        QVERIFY(m_app->connectTo(m_chain.node.url() + "/?key=hushhush"));
        EVENTUALLY_SAYS(m_app->text("networkHost"), "<b>Attic · 127.0.0.1");
        launch();
        QVERIFY(!App::storedBytes().contains("hushhush"));
        m_app->click("showConnectForm");
        m_app->click("connectKnownNode");
        EVENTUALLY_SAYS(m_app->text("networkHost"), "<b>Attic");
        QCOMPARE(m_app->model().network.link()->connection().rpc().endpoint().secretUrl().query(),
                 "key=hushhush");
        QCOMPARE(m_app->model().network.nodes().size(), 1U);
    }

    void aThrowawayAccountNeedsNoBackup()
    {
        m_app->click("createKey");
        EVENTUALLY(m_app->shows("accountAddress"), true);
        QVERIFY(!m_app->shows("phraseCard") && action("newAccountAction").isEnabled());
        QVERIFY(m_app->model().account.atRisk().empty());
        action("showPhraseAction").trigger();
        QVERIFY(m_app->shows("phraseWord") && !m_app->shows("notBackedUp"));
        m_chain.fund(*m_app->model().account.address());

        action("nameAccountAction").trigger();
        m_app->find<QLineEdit>("newAccountName").setText("Toy");
        m_app->agree();
        EVENTUALLY(m_app->text("accountName"), "Toy");
    }

    void anotherProcesssAccountAppearsButDoesNotTakeOver()
    {
        const Address signer = *m_app->model().account.address();
        QVERIFY(!m_app->shows("switchAccount"));
        QProcess importer;
        importer.start(LIFECHAIN_BIN_DIR "/lifechain-cli", {"wallet", "import", "--name", "Other"});
        importer.write(sampleKey);
        importer.closeWriteChannel();
        QVERIFY(importer.waitForFinished(patience) && importer.exitCode() == 0);
        EVENTUALLY(m_app->shows("switchAccount"), true);
        EVENTUALLY(m_app->model().account.nameOf(keyFrom(sampleKey).address()), "Other");
        QVERIFY(m_app->model().account.address() == signer);
        m_app->model().account.choose(signer);
    }

    void confirmationsAreTurnedOffForThatChain()
    {
        m_chain.send(TestChain::must(endowWorld(m_world, Wei::coins(1), RewardTerms{Wei::coins(1), 1})));
        m_app->model().worlds.open(m_world.address().toString());
        EVENTUALLY(m_app->shows("worldAddress"), true);
        m_app->click("stepButton");
        EVENTUALLY(isAsking(), true);
        QCOMPARE(m_app->text("confirmFrom"), "Toy\n" + m_app->model().account.address()->toString());
        QVERIFY(m_app->model().account.recipient("other").value() == keyFrom(sampleKey).address());
        m_app->click("stopAsking");
        m_app->agree();
        EVENTUALLY(m_app->text("worldGeneration"), "Generation 1");
        QVERIFY(!action("alwaysAskAction").isChecked());
        m_app->click("stepButton");
        EVENTUALLY(m_app->text("worldGeneration"), "Generation 2");
    }

    void anotherAccountDoesNotShowThoseSteps()
    {
        AccountModel& accounts = m_app->model().account;
        const Address signer = *accounts.address();
        const auto& list = m_app->find<QListView>("transactions");
        EVENTUALLY_SAYS(m_app->transactions().first(), "Mined");
        accounts.choose(keyFrom(sampleKey).address());
        QVERIFY(list.isRowHidden(0) && list.isRowHidden(1));
        accounts.choose(signer);
        QVERIFY(!list.isRowHidden(0) && !list.isRowHidden(1));
    }

    void aTransactionOpens()
    {
        QVERIFY2(m_app->transactions().at(1).contains("Earned 1.0 · fee 0.0"),
                 qPrintable(m_app->transactions().at(1)));
        clickRowOf(*m_app, "transactions", 1);
        EVENTUALLY(m_app->text("transactionReward"), "1.0 ETH");
        const QString contents = m_app->find<QPlainTextEdit>("transactionContents").toPlainText();
        QVERIFY2(contents.contains("stepForReward\n    generations: 1") && contents.contains("Rewarded · "),
                 qPrintable(contents));
        QCOMPARE(m_app->text("transactionTo"), m_world.address().toString());
        m_app->decline();
    }

    void aRunNeedsNoBudgetThere()
    {
        Playback& world = *m_app->model().workspace.current()->playback();
        world.setRunning(true);
        EVENTUALLY(m_app->text("worldGeneration"), "Generation 3");
        world.setRunning(false);
    }

    void aWorldCanBeDiscussedBeforeThereIsAnArena()
    {
        m_app->click("discussWorld");
        EVENTUALLY(m_app->model().arena.seesPlace(), true);
        m_app->enter("commentText", "The first word");
        m_app->find<QLineEdit>("profileHandle").setText("ada");
        m_app->agree();
        EVENTUALLY_SAYS(rowsOf(*m_app, "comments").join('\n'), "The first word");
    }

    void aRealChainsIdAlwaysAsksAndWantsABackup()
    {
        launch();
        QVERIFY(!m_app->shows("phraseCard"));
        QVERIFY(m_app->connectTo(m_chain.node.url()));
        QVERIFY(!action("alwaysAskAction").isChecked() && !m_app->shows("phraseCard"));
        m_app->click("leaveNetwork");

        const TestNode real({"--chain-id=1"}, TestNode::Kind::Anvil);
        const TestNode fork({"--fork-url", real.url()}, TestNode::Kind::Anvil);
        m_app->model().settings.store("confirmations/1", false);
        QVERIFY(m_app->connectTo(fork.url()));
        QVERIFY(action("alwaysAskAction").isChecked() && !action("alwaysAskAction").isEnabled());
        QVERIFY(m_app->shows("notBackedUp") && m_app->shows("phraseGone"));
        QVERIFY(!m_app->window().close());
        QVERIFY(!m_app->window().findChild<QMessageBox*>()->text().contains("phrase"));
        m_app->answer(QMessageBox::Cancel);
    }
};

LIFECHAIN_TEST(PlayMoneyTest)
#include "PlayMoneyTest.moc"
