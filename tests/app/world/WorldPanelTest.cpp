#include "app/share/model/PageExport.h"
#include "chain/explorer/Decoding.h"
#include "tests/app/world/WorldBench.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QProcess>

using namespace lifechain;
using namespace lifechain::test;

/// Deploying, opening, naming and giving away worlds in the wallet panel.
class WorldPanelTest : public QObject, WorldBench
{
    Q_OBJECT

    /// Waits for the offer of a new world.
    QString offerReason()
    {
        const auto isOpen = [this] {
            return std::ranges::any_of(m_app->window().findChildren<QWidget*>("newWorld"),
                                       &QWidget::isVisible);
        };
        return QTest::qWaitFor(isOpen, patience) ? m_app->text("newWorldReason") : QString();
    }

    bool asks(const QString& words) const
    {
        return std::ranges::any_of(m_app->window().findChildren<QLabel*>("confirmAction"),
                                   [&words](const QLabel* label) { return label->text().contains(words); });
    }

private slots:
    void initTestCase() { launch(); }
    void init() { deployWorld(); }
    void cleanupTestCase() { m_app.reset(); }

    void theDevelopmentAccountIsLabelled()
    {
        QCOMPARE(m_app->text("developmentBadge"), "Development account");
        QVERIFY(m_app->text("networkHost").startsWith("127.0.0.1:"));
        QCOMPARE(m_app->text("devnetProgram"), "Ganache");
        EVENTUALLY(m_app->text("networkBlock"), QString("Block %1").arg(*connection().rpc().blockNumber()));
        QVERIFY(!m_app->find("rule").isEnabled());
    }

    void aWorldThatComesDuringTypingWaitsBehind()
    {
        const QStringList before = m_app->tabs();
        const Document* inFront = &m_app->document();
        m_app->click("showDeploy");
        m_app->click("deployWorld");
        m_app->press(Qt::CTRL | Qt::Key_F);
        auto* search = qobject_cast<QLineEdit*>(QApplication::focusWidget());
        QVERIFY(search);
        m_app->press(Qt::Key_P);
        EVENTUALLY(m_app->tabs().size(), before.size() + 1);
        QCOMPARE(&m_app->document(), inFront);
        m_app->press(Qt::Key_U);

        // Any other tab comes to the front, but leaves the keyboard alone too.
        m_app->model().workspace.addBlank();
        m_app->press(Qt::Key_L);
        QCOMPARE(search->text(), "pul");
        m_app->press(Qt::CTRL | Qt::Key_N);
        QVERIFY(m_app->grid().hasFocus());
        search->clear();
    }

    void theCommandLinesTransactionsAreListedOnce()
    {
        const qsizetype before = m_app->transactions().size();
        QProcess stepper;
        stepper.start(LIFECHAIN_BIN_DIR "/lifechain-cli",
                      {"chain", "step", mirror().address().toString(), "--yes"});
        EVENTUALLY(stepper.state(), QProcess::NotRunning);
        EVENTUALLY_SAYS(m_app->transactions().first(), "Step the world " + mirror().address().toString());
        m_app->click("stepButton");
        EVENTUALLY(m_app->text("generation") == "2" && !mirror().isBusy(), true);
        QCOMPARE(m_app->transactions().size(), before + 2);
    }

    void aBoardsWordsAreAllInHex()
    {
        const QString shown =
            decodeCall(contract().setCells(picture("o", {-16, -9})).data).value().toString();
        QVERIFY2(shown.contains("0x0, 0x0") && !shown.contains(" 0,"), qPrintable(shown));
    }

    void escapeClosesAForm()
    {
        for (const auto& [link, button] :
             {std::pair("showDeploy", "deployWorld"), {"showOpenWorld", "openWorld"}}) {
            m_app->click(link);
            QVERIFY(m_app->shows(button));
            m_app->press(Qt::Key_Escape);
            QVERIFY(!m_app->shows(button));
        }
    }

    void otherSizesAndRulesAreDeployed()
    {
        m_app->click("showDeploy");
        m_app->find<QComboBox>("worldSize").setCurrentIndex(1);
        m_app->enter("worldRule", "B2/S345/C4");
        EVENTUALLY_SAYS(m_app->text("worldNotice"), "one bit a cell");
        m_app->enter("worldRule", "HighLife");
        EVENTUALLY(m_app->pattern().rule().toString(), "B36/S23:T64,64");
        m_app->click("stepButton");
        EVENTUALLY(m_app->text("worldCheck"), "1 step matches the local engine");
        m_app->find<QComboBox>("worldSize").setCurrentIndex(0);
        m_app->find<QLineEdit>("worldRule").clear();
    }

    void theOriginalContractIsMarked()
    {
        const QByteArray code =
            contentsOf(LIFECHAIN_SOURCE_DIR "/chain/contracts/artifacts/ThreeFunctions.hex");
        const auto deployed =
            TestSender(connection()).transact({.data = *fromHex(QString(code.trimmed()))}, m_stranger);
        VERIFY_OK(deployed);
        m_app->click("showOpenWorld");
        m_app->enter("worldToOpen", deployed->deployed->toString());
        EVENTUALLY_SAYS(m_app->text("worldCheck"), "dead border");
        QVERIFY(m_app->document().marks().value("border").at(0).area == (Rect{-12, -12, 24, 24}));
        QCOMPARE(m_app->pattern().rule().toString(), "B3/S23:P24,24");
        QVERIFY(!m_app->shows("timeline") && !m_app->shows("showEndow"));
        send("#CXRLE Pos=0,0\n3o!");
        m_app->click("stepButton");
        EVENTUALLY(m_app->cells(), "1,-1 1,0 1,1");
    }

    void aPatternTooLargeIsOfferedAWorldThatHoldsIt()
    {
        const QString before = m_app->cells();
        m_app->drop("40o$o!");
        QVERIFY(offerReason().contains("40×2"));
        m_app->decline();
        QVERIFY(m_app->text("gridNotice").contains("32×32"));
        QCOMPARE(m_app->cells(), before);

        // By now the gun's gliders are beyond any world, so it is offered as it began.
        m_app->showTab(0);
        m_app->document().playback()->setRunning(true);
        m_app->document().playback()->setSpeedIndex(std::ssize(m_app->document().playback()->speeds()) - 1);
        EVENTUALLY(m_app->document().frame()->generation > 2'000, true);
        m_app->document().playback()->setRunning(false);
        m_app->click("putInWorld");
        QVERIFY(offerReason().contains("32×32"));
        m_app->agree();
        EVENTUALLY(m_app->shows("worldAddress") && onChain().cells().population() == 36, true);
        QCOMPARE(onChain().rule().toString(), "B3/S23:T64,64");
    }

    void aPatternOfAnotherRuleIsOfferedItsOwn()
    {
        m_app->model().workspace.addPattern({Rule(1 << 2, 0), picture("oo")});
        m_app->click("putInWorld");
        QVERIFY(offerReason().contains("evolve differently"));
        QCOMPARE(m_app->find<QComboBox>("newWorldChoice").currentText(),
                 "Generation 0, in a 32×32 world of B2/S");
        m_app->click("putAnyway");
        QCOMPARE(m_app->cells(), "0,0 1,0");
        m_app->document().playback()->reset();
    }

    void withoutAnArenaTheDiscussionSaysWhereToJoinOne()
    {
        m_app->trigger("discussWorldAction");
        EVENTUALLY(m_app->window().findChild<QWidget*>("subjectFollowers") != nullptr, true);
        EVENTUALLY_SAYS(m_app->text("subjectFollowers"), "join an arena");
        m_app->trigger("closeTab");
    }

    void anEmptyTabErasesNoWorld()
    {
        WorldDocument* world = m_app->model().worlds.current();
        m_app->click("newButton");
        m_app->click("putInWorld");
        EVENTUALLY_SAYS(m_app->text("worldNotice"), "This tab is empty");
        QCOMPARE(world->editedCells(), 0);
        m_app->showTab(0);
        QCOMPARE(m_app->text("worldNotice"), "");
    }

    // Ganache has no factory of its own.
    void aNamedWorldIsFoundEndowedAndKept()
    {
        m_app->trigger("nameWorldAction");
        m_app->find<QLineEdit>("worldNewName").setText("<i>Garden</i> & co");
        m_app->agree();
        EVENTUALLY(m_app->text("worldName"), "<i>Garden</i> & co");
        EVENTUALLY(mirror().isBusy(), false);
        QCOMPARE(PageExport(m_app->model().workspace, m_app->model().arena, nullptr).current()->name,
                 "-i-garden-i-co");
        m_app->trigger("jumpWorldAction");
        QVERIFY(m_app->find("jumpCount").hasFocus());
        m_app->trigger("endowWorldAction");
        QVERIFY(m_app->text("endowKind").contains("not locked"));
        m_app->find<QLineEdit>("endowAmount").setText("1");
        EVENTUALLY_SAYS(m_app->text("endowLife"), "lasts about");
        m_app->agree();
        EVENTUALLY(m_app->text("worldFundKind"), "Its owner can take it back.");
        m_app->trigger("lockFundAction");
        EVENTUALLY(asks("Its fund of 1.0 ETH"), true);
        m_app->agree();
        EVENTUALLY(m_app->text("worldFundKind"), "It is locked for good.");
        QVERIFY(m_app->transactions().first().startsWith("Lock “<i>Garden</i> & co”"));
        m_app->trigger("copyAbiAction");
        QVERIFY(QGuiApplication::clipboard()->text().contains("getMyBlock"));

        m_app->click("openGallery");
        const GalleryRows& rows = m_app->model().gallery.rows();
        EVENTUALLY(rows.rowCount() == 1 && !rows.cardAt(0).thumbnail.isNull(), true);
        QVERIFY(rows.cardAt(0).world.pays());
        QVERIFY(m_app->text("worldHint").startsWith("Click a world in the gallery"));
        QCOMPARE(GalleryRows::ruleText(rows.cardAt(0).world), "32×32 · B3/S23");
        for (const auto& [typed, found] : {std::pair("highlife", 0), {"life", 1}, {"", 1}}) {
            m_app->find<QLineEdit>("gallerySearch").setText(typed);
            QCOMPARE(rows.rowCount(), found);
        }
        m_app->click("keepGallery");
        EVENTUALLY_SAYS(m_app->text("galleryRun"), "1 step");
        EVENTUALLY(rows.cardAt(0).world.generation, BigInt(1));
        m_app->click("keepGallery");
        auto& cards = m_app->find<QListView>("galleryCards");
        QTest::mouseClick(cards.viewport(), Qt::LeftButton, {}, cards.visualRect(rows.index(0)).center());
        EVENTUALLY(m_app->text("worldGeneration"), "Generation 1");
    }

    void aStrangersWorldOpensByAddressAndRefusesEdits()
    {
        const auto deployed = TestSender(connection()).transact(World::deployment(), m_stranger);
        VERIFY_OK(deployed);
        m_app->click("showOpenWorld");
        m_app->enter("worldToOpen", "0x1234");
        EVENTUALLY_SAYS(m_app->text("worldNotice"), "40");
        m_app->enter("worldToOpen", m_stranger.address().toString());
        EVENTUALLY_SAYS(m_app->text("worldNotice"), "no contract");
        m_app->enter("worldToOpen", "lifechain://v1/137/world/" + deployed->deployed->toString());
        EVENTUALLY_SAYS(m_app->text("worldNotice"), "not chain 137");
        m_app->enter("worldToOpen", QString("lifechain://v1/%1/world/%2")
                                        .arg(connection().network().chainId)
                                        .arg(m_stranger.address().toString()));
        EVENTUALLY_SAYS(m_app->text("worldNotice"), "no contract");
        m_app->enter("worldToOpen", deployed->deployed->toString().toLower());
        EVENTUALLY(m_app->text("worldAddress"), deployed->deployed->toShortString());
        Document* theirs = &m_app->document();
        m_app->showTab(0);
        QVERIFY(m_app->text("worldHint").startsWith("You may not edit"));
        m_app->model().workspace.setCurrent(theirs);

        m_app->click("randomButton");
        const QString draft = m_app->cells();
        m_app->click("sendDraft");
        EVENTUALLY_SAYS(m_app->text("gridNotice"), m_stranger.address().toString());
        QCOMPARE(m_app->cells(), draft);
        m_app->click("stepButton");
        EVENTUALLY(m_app->text("generation"), "1");

        m_app->click("putInNewWorld");
        QVERIFY(offerReason().contains("only its owner"));
        m_app->agree();
        EVENTUALLY(listed(onChain().cells()), draft);
        QVERIFY(mirror().isOwn());
    }

    void anOfferToAContractIsAlwaysConfirmed()
    {
        mirror().offerTo(m_stranger.address());
        EVENTUALLY(mirror().state().pendingOwner == m_stranger.address(), true);
        mirror().offerTo(mirror().address());
        EVENTUALLY(asks("is a contract"), true);
        m_app->decline();
    }

    void theGallerysEarningsGoWithTheConnection()
    {
        QVERIFY(m_app->model().gallery.run().summary().startsWith("1 step"));
        m_app->click("leaveNetwork");
        QCOMPARE(m_app->model().gallery.run().summary(), "");
    }
};

LIFECHAIN_TEST(WorldPanelTest)
#include "WorldPanelTest.moc"
