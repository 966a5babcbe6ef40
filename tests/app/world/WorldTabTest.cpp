#include "app/render/GridTheme.h"
#include "app/world/model/WorldDocument.h"
#include "chain/devnet/Funding.h"
#include "tests/app/App.h"
#include "tests/support/TestSender.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMessageBox>

using namespace lifechain;
using namespace lifechain::test;

/// A world's tab on one real devnet, with no keychain.
class WorldTabTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<App> m_app;
    const SecretKey m_stranger = SecretKey::generate();

    const Connection& connection() { return m_app->model().network.link()->connection(); }
    WorldMirror& mirror() { return m_app->model().worlds.current()->mirror(); }
    World contract() { return *World::open(connection(), mirror().address()); }
    Pattern onChain() { return contract().read()->pattern; }

    void send(const QString& rle)
    {
        m_app->drop(rle);
        m_app->click("sendDraft");
        EVENTUALLY(m_app->shows("sendDraft") || mirror().isBusy(), false);
    }

    /// Waits for the offer of a new world.
    QString offerReason()
    {
        const auto isOpen = [this] {
            return std::ranges::any_of(m_app->window().findChildren<QWidget*>("newWorld"),
                                       &QWidget::isVisible);
        };
        return QTest::qWaitFor(isOpen, patience) ? m_app->text("newWorldReason") : QString();
    }

private slots:
    void initTestCase()
    {
        m_app = std::make_unique<App>();
        QVERIFY(m_app->startDevnet());
        VERIFY_OK(fundAccount(connection(), m_stranger.address()));
    }

    void init()
    {
        const qsizetype tabs = m_app->tabs().size();
        m_app->click("showDeploy");
        m_app->click("deployWorld");
        EVENTUALLY(m_app->tabs().size(), tabs + 1);
    }

    void cleanupTestCase() { m_app.reset(); }

    void theDevelopmentAccountIsLabelled()
    {
        QCOMPARE(m_app->text("developmentBadge"), "Development account");
        QVERIFY(m_app->text("networkHost").startsWith("127.0.0.1:"));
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

    void aSelectionFloatsOverTheBoard()
    {
        send("#CXRLE Pos=0,0\n2o$2o!");
        m_app->clickCell({-2, 0});
        m_app->document().select(Rect{-2, 0, 1, 1});
        for (int nudge = 0; nudge < 6; ++nudge)
            m_app->press(Qt::ALT | Qt::Key_Right);
        QCOMPARE(m_app->cells(), "0,0 1,0 4,0 0,1 1,1");
        m_app->document().playback()->reset();
    }

    void aSelectionFloatsThroughTheMiningOfAnEarlierDraft()
    {
        m_app->drop("#CXRLE Pos=-2,0\nob2o$2b2o!");
        EVENTUALLY(m_app->shows("sendDraft"), true);
        auto& world = dynamic_cast<WorldDocument&>(m_app->document());
        world.send();
        world.select(Rect{-2, 0, 1, 1});
        for (int nudge = 0; nudge < 6; ++nudge) {
            if (nudge == 2)
                EVENTUALLY(world.mirror().isBusy(), false);
            m_app->press(Qt::ALT | Qt::Key_Right);
        }
        QCOMPARE(m_app->cells(), "0,0 1,0 4,0 0,1 1,1");
        world.reset();
    }

    void aSelectionFloatsThroughUndoAndSomebodyElsesStep()
    {
        send("#CXRLE Pos=0,0\n2o3b2o$2o3b2o9$3o!");
        m_app->document().select(Rect{0, 0, 2, 2});
        for (int nudge = 0; nudge < 6; ++nudge)
            m_app->press(Qt::ALT | Qt::Key_Right);
        m_app->press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(m_app->document().selection() == (Rect{5, 0, 2, 2}));
        VERIFY_OK(TestSender(connection()).transact(*contract().step(), m_stranger));
        EVENTUALLY(m_app->text("generation"), "1");
        for (int nudge = 0; nudge < 4; ++nudge)
            m_app->press(Qt::ALT | Qt::Key_Up);
        QCOMPARE(m_app->cells(), "5,-4 6,-4 5,-3 6,-3 5,0 6,0 5,1 6,1 1,9 1,10 1,11");
        m_app->document().playback()->reset();
    }

    void editsAreADraftUntilSent()
    {
        send("#CXRLE Pos=0,0\n2o$2o!");
        m_app->clickCell({0, 0});
        m_app->clickCell({-16, 15});
        m_app->clickCell({16, 0});
        QCOMPARE(m_app->text("editedCells"), "2 cells edited");
        QCOMPARE(m_app->grid().grab().toImage().pixel(m_app->grid().centreOf({-16, 15}).toPoint()),
                 GridTheme().draft);
        QCOMPARE(listed(onChain().cells()), "0,0 1,0 0,1 1,1");

        m_app->click("resetButton");
        QVERIFY(!m_app->shows("sendDraft"));
        m_app->press(Qt::CTRL | Qt::Key_Z);
        m_app->press(Qt::CTRL | Qt::Key_W);
        m_app->answer(QMessageBox::Cancel);
        m_app->click("sendDraft");
        m_app->clickCell({5, 5});
        EVENTUALLY(m_app->text("editedCells"), "1 cell edited");
        QCOMPARE(listed(onChain().cells()), "1,0 0,1 1,1 -16,15");
    }

    void othersStepsAppearUnderADraft()
    {
        send("#CXRLE Pos=0,0\n3o!");
        m_app->clickCell({9, 9});
        VERIFY_OK(TestSender(connection()).transact(*contract().step(3), m_stranger));
        EVENTUALLY(m_app->text("generation"), "3");
        QCOMPARE(m_app->cells(), "1,-1 1,0 1,1 9,9");
        QCOMPARE(m_app->text("editedCells"), "1 cell edited");

        QVERIFY(m_app->shows("staleDraft"));
        m_app->click("sendDraft");
        QVERIFY(m_app->text("gridNotice").contains("has moved on") && !mirror().isBusy());
        // Having been told of steps is no leave to overwrite an edit that comes later.
        VERIFY_OK(
            TestSender(connection())
                .transact(contract().setCells(picture("oo/oo")), Devnet::findRunning()->developmentKey()));
        EVENTUALLY(m_app->shows("staleDraft"), true);
        m_app->click("sendDraft");
        QVERIFY(!mirror().isBusy());
        m_app->click("sendDraft");
        EVENTUALLY(m_app->shows("sendDraft"), false);
        QCOMPARE(listed(onChain().cells()), "0,0 1,0 0,1 1,1 9,9");
    }

    void onlyWhatWasPickedUpIsMoved()
    {
        send("#CXRLE Pos=0,0\n3o!");
        GridView& grid = m_app->grid();
        const auto at = [&grid](int x, int y) { return grid.centreOf({x, y}).toPoint(); };
        m_app->trigger("select");
        m_app->document().select(Rect{0, 0, 3, 1});
        QTest::mousePress(&grid, Qt::LeftButton, {}, at(0, 0));
        QTest::mouseMove(&grid, at(5, 5));
        VERIFY_OK(TestSender(connection()).transact(*contract().step(), m_stranger));
        EVENTUALLY(m_app->text("generation"), "1");
        QTest::mouseRelease(&grid, Qt::LeftButton, {}, at(5, 5));
        QVERIFY(m_app->text("gridNotice").contains("nothing was moved") && !m_app->shows("sendDraft"));

        EVENTUALLY(m_app->find("goToGeneration").isEnabled(), true);
        m_app->click("backButton");
        EVENTUALLY(m_app->text("generation"), "0");
        m_app->trigger("clear");
        QVERIFY(m_app->text("gridNotice").contains("past cannot be edited"));
        m_app->click("backToPresent");
        m_app->drag(Qt::LeftButton, at(1, 0), at(5, 5));
        QCOMPARE(m_app->cells(), "1,-1 1,1 5,5");
        QCOMPARE(m_app->text("editedCells"), "2 cells edited");
        m_app->trigger("draw");
    }

    void anEditThatWouldNowRevertIsNotPaidFor()
    {
        m_app->model().network.setAlwaysAsks(true);
        m_app->clickCell({0, 0});
        m_app->click("sendDraft");
        EVENTUALLY_SAYS(m_app->transactions().first(), "onfirm");
        VERIFY_OK(TestSender(connection()).transact(*contract().step(), m_stranger));
        m_app->agree();
        EVENTUALLY_SAYS(m_app->transactions().first(), "Not sent");
        m_app->model().network.setAlwaysAsks(false);
    }

    void onesOwnStepMakesADraftStaleToo()
    {
        const auto isHeldBack = [this] {
            return m_app->text("gridNotice").contains("has moved on") && !mirror().isBusy() &&
                   !onChain().cells().empty();
        };
        m_app->click("clearButton");
        m_app->click("stepButton");
        // A poll can show the new board before the step's receipt has come.
        EVENTUALLY(m_app->text("generation") == "1" && !mirror().isBusy(), true);
        m_app->click("sendDraft");
        QVERIFY(isHeldBack());

        // Send is pressed while the step is still under way.
        m_app->click("clearButton");
        m_app->document().playback()->step();
        m_app->model().worlds.current()->send();
        EVENTUALLY(isHeldBack(), true);

        // Undo brings back a draft from before the step.
        m_app->click("resetButton");
        m_app->click("stepButton");
        EVENTUALLY(m_app->text("generation"), "3");
        m_app->document().undoStack()->undo();
        m_app->click("sendDraft");
        QVERIFY(isHeldBack());
        m_app->click("sendDraft");
        EVENTUALLY(m_app->shows("sendDraft"), false);
        QVERIFY(onChain().cells().empty());
    }

    void aShortJumpIsQuotedOnTheDevnetToo()
    {
        m_app->enter("jumpCount", "0");
        QVERIFY(m_app->text("gridNotice").contains("at least one generation"));
        m_app->enter("jumpCount", "1e9");
        EVENTUALLY_SAYS(m_app->text("gridNotice"), "more than 1000 transactions");
        m_app->enter("jumpCount", "12");
        m_app->agree();
        EVENTUALLY(m_app->text("generation"), "12");
    }

    void theTimelineLeadsBackAndIsChecked()
    {
        send("#CXRLE Pos=0,0\nbo$2bo$3o!");
        VERIFY_OK(TestSender(connection()).transact(*contract().step(7), m_stranger));
        m_app->click("stepButton");
        EVENTUALLY(m_app->text("worldCheck"), "2 steps match the local engine");
        m_app->enter("goToGeneration", "9");
        EVENTUALLY_SAYS(m_app->text("gridNotice"), "only reached generation 8");
        QCOMPARE(m_app->text("runButton"), "Start");
        m_app->enter("goToGeneration", "4");
        EVENTUALLY(m_app->text("timelineStatus"), "Looking back at generation 4 of 8");
        QCOMPARE(m_app->cells(), listed(picture(glider, {1, 1})));
        QCOMPARE(m_app->pattern().generation, BigInt(4));

        m_app->find("timeline").setFocus();
        m_app->press(Qt::Key_Home);
        EVENTUALLY(m_app->cells(), listed(picture(glider)));
        m_app->click("backToPresent");
        QCOMPARE(m_app->cells(), listed(picture(glider, {2, 2})));
        QTest::mouseClick(&m_app->find("timeline"), Qt::LeftButton);
        EVENTUALLY(m_app->text("generation"), "4");
        m_app->click("copyToTab");
        QVERIFY(!m_app->model().worlds.current());
        QCOMPARE(m_app->cells(), listed(picture(glider, {1, 1})));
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

    void aDraftNeverOverwritesAnUnseenBoard()
    {
        m_app->click("clearButton");
        // No event runs in between, so the window cannot have seen this step.
        VERIFY_OK(TestSender(connection()).transact(*contract().step(), m_stranger));
        m_app->model().worlds.current()->send();
        EVENTUALLY_SAYS(m_app->text("gridNotice"), "has changed");
        QVERIFY(!onChain().cells().empty());
        EVENTUALLY(m_app->text("generation"), "1");
        m_app->click("sendDraft");
        EVENTUALLY(m_app->shows("sendDraft"), false);
        QVERIFY(onChain().cells().empty());
    }

    void startStepsOnATimerUntilStop()
    {
        QCOMPARE(m_app->text("speedText"), "1 gen/s");
        const qsizetype before = m_app->transactions().filter("Step").size();
        m_app->click("runButton");
        QVERIFY(m_app->text("worldStatus").startsWith("Next step in 0:0"));
        EVENTUALLY(m_app->document().frame()->generation >= 2, true);
        // Just after a step, so that the next cannot come between drawing and sending.
        const BigInt seen = m_app->document().frame()->generation;
        EVENTUALLY(m_app->document().frame()->generation > seen, true);
        send("2o$2o!");
        QCOMPARE(m_app->text("runButton"), "Stop");
        const BigInt sentAt = m_app->document().frame()->generation;
        EVENTUALLY(m_app->document().frame()->generation > sentAt, true);
        m_app->click("runButton");
        EVENTUALLY(mirror().isBusy(), false);
        QTest::qWait(1500);
        QCOMPARE(onChain().generation, BigInt(m_app->transactions().filter("Step").size() - before));
        QCOMPARE(onChain().generation, m_app->document().frame()->generation);
        QVERIFY(!mirror().isBusy());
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

    // Ganache has no factory of its own.
    void aNamedWorldIsFoundEndowedAndKept()
    {
        m_app->trigger("nameWorldAction");
        m_app->find<QLineEdit>("worldNewName").setText("<i>Garden</i> & co");
        m_app->agree();
        EVENTUALLY(m_app->text("worldName"), "<i>Garden</i> & co");
        EVENTUALLY(mirror().isBusy(), false);
        m_app->click("showEndow");
        QVERIFY(m_app->text("endowKind").contains("not locked"));
        m_app->find<QLineEdit>("endowAmount").setText("1");
        EVENTUALLY_SAYS(m_app->text("endowLife"), "lasts about");
        m_app->agree();
        EVENTUALLY(m_app->text("worldFundKind"), "Its owner can take it back.");
        m_app->trigger("lockFundAction");
        const auto asks = [this](const QString& words) {
            return std::ranges::any_of(
                m_app->window().findChildren<QLabel*>("confirmAction"),
                [&words](const QLabel* label) { return label->text().contains(words); });
        };
        EVENTUALLY(asks("Its fund of 1.0 ETH"), true);
        m_app->agree();
        EVENTUALLY(m_app->text("worldFundKind"), "It is locked for good.");
        m_app->trigger("copyAbiAction");
        QVERIFY(QGuiApplication::clipboard()->text().contains("getMyBlock"));

        m_app->click("openGallery");
        const GalleryRows& rows = m_app->model().gallery.rows();
        EVENTUALLY(rows.rowCount() == 1 && !rows.cardAt(0).thumbnail.isNull(), true);
        QVERIFY(rows.cardAt(0).world.pays());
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
        m_app->enter("worldToOpen", deployed->deployed->toString().toLower());
        EVENTUALLY(m_app->text("worldAddress"), deployed->deployed->toShortString());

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

    void aDraftOutlastsTheConnection()
    {
        m_app->click("clearButton");
        m_app->click("runButton");
        m_app->click("leaveNetwork");
        QVERIFY(m_app->text("worldStatus").startsWith("Offline"));
        QCOMPARE(m_app->text("runButton"), "Start");
        QVERIFY(!m_app->find("stepButton").isEnabled() && !m_app->find("sendDraft").isEnabled());

        const QStringList tabs = m_app->tabs();
        m_app->click("startDevnet");
        m_app->click("sendDraft");
        EVENTUALLY(m_app->shows("sendDraft"), false);
        QVERIFY(onChain().cells().empty());
        QCOMPARE(m_app->tabs().size(), tabs.size());
    }
};

LIFECHAIN_TEST(WorldTabTest)
#include "WorldTabTest.moc"
