#include "app/render/GridTheme.h"
#include "tests/app/world/WorldBench.h"

#include <QMessageBox>

using namespace lifechain;
using namespace lifechain::test;

/// Drafts, steps and history in a world's tab.
class WorldTabTest : public QObject, WorldBench
{
    Q_OBJECT

private slots:
    void initTestCase() { launch(); }
    void init() { deployWorld(); }
    void cleanupTestCase() { m_app.reset(); }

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
