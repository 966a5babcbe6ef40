#include "chain/devnet/Funding.h"
#include "tests/app/arena/ArenaApp.h"
#include "tests/support/TestSender.h"

#include <QSpinBox>
#include <QTextBlock>
#include <QTextLayout>
#include <QToolBar>

using namespace lifechain;
using namespace lifechain::test;

/// The Arena tab, first with no chain and then on a real devnet, which the later functions share.
class ArenaTabTest : public QObject
{
    Q_OBJECT

    static constexpr auto everyThird = "pragma solidity ^0.8.0;\n"
                                       "import \"./Bot.sol\";\n"
                                       "contract Third is Bot {\n"
                                       "  constructor(uint256 o, string memory n) Bot(o, n) {}\n"
                                       "  function play(address, bool[] calldata, bool[] calldata own)\n"
                                       "    external pure override returns (bool) {\n"
                                       "    require(own.length != 9);\n"
                                       "    return own.length % 3 == 2;\n"
                                       "  }\n"
                                       "}\n";

    void launch()
    {
        m_app.reset();
        m_app = std::make_unique<ArenaApp>();
        m_app->model().workspace.current()->playback()->setRunning(false);
        m_app->click("openArena");
    }
    bool isEnabled(const char* action) const
    {
        return m_app->window().findChild<QAction*>(action)->isEnabled();
    }
    QString scores() const { return m_app->says("scoreA") + ':' + m_app->says("scoreB"); }

    std::unique_ptr<ArenaApp> m_app;

private slots:
    void initTestCase() { launch(); }
    void cleanupTestCase() { m_app.reset(); }

    void whatNeedsAGridStandsAside()
    {
        QCOMPARE(m_app->tabs().last(), "Arena");
        m_app->verifyUsable();
        QVERIFY(!m_app->shows("sidePanel") && !m_app->shows("generation"));
        for (const char* action :
             {"run", "step", "random", "draw", "fit", "rule", "copy", "identifyAction", "copyLinkAction"})
            QVERIFY2(!isEnabled(action), action);
        m_app->trigger("libraryPage");
        QVERIFY(m_app->model().workspace.currentGrid() && m_app->shows("sidePanel") && isEnabled("random"));

        m_app->trigger("arenaAction");
        QCOMPARE(m_app->tabs().count("Arena"), 1);
        QApplication::clipboard()->setText("x = 3, y = 1\n3o!");
        m_app->trigger("paste");
        EVENTUALLY(m_app->tabs().size(), 3);
        QVERIFY(m_app->shows("sidePanel"));
        m_app->trigger("arenaAction");
    }

    void twoPeopleDuelWithNoChain()
    {
        m_app->click("showDuel");
        m_app->verifyUsable();
        DuelGame expected = m_app->model().duel.game();
        const auto cellsOf = [&expected](std::optional<int> owner) {
            std::vector<int> cells;
            for (int cell = 0; cell < duelCellCount; ++cell) {
                if (expected.board().ownerOf(cell) == owner)
                    cells.push_back(cell);
            }
            return cells;
        };
        const DuelMove birth = DuelMove::birth(cellsOf({})[5], cellsOf(0)[0], cellsOf(0)[1]);
        m_app->pickCell(birth.cell);
        m_app->pickCell(birth.sacrifices[0]);
        QVERIFY(!m_app->find("playMove").isEnabled());
        m_app->pickCell(birth.sacrifices[1]);
        m_app->click("playMove");
        QVERIFY(expected.play(birth) && m_app->model().duel.game().board() == expected.board());
        QVERIFY(m_app->text("duelStatus").startsWith("Discs to move"));

        m_app->pickCell(cellsOf(0)[0]);
        m_app->press(Qt::Key_Return);
        QVERIFY(m_app->text("duelLastMove").startsWith("Discs: removes"));
        m_app->click("takeBackMove");
        while (expected.play({}))
            m_app->click("playMove");
        QCOMPARE(scores(),
                 QString("%1:%2").arg(expected.board().population(0)).arg(expected.board().population(1)));
        QVERIFY(!m_app->find("playMove").isEnabled() && !m_app->text("duelStatus").contains("to move"));
    }

    void theEditorColoursAndOutlivesQuitting()
    {
        m_app->click("showEditor");
        m_app->verifyUsable();
        auto& editor = m_app->find<QPlainTextEdit>("strategySource");
        QVERIFY(editor.toPlainText().contains("is Bot"));
        const QString draft = "@ uint x; /* if\n\"żółw\" */ if \"//\" y";
        m_app->write(draft);
        const auto coloured = [&editor](int line) {
            QStringList parts;
            const QTextBlock block = editor.document()->findBlockByNumber(line);
            for (const QTextLayout::FormatRange& range : block.layout()->formats())
                parts << block.text().mid(range.start, range.length);
            return parts;
        };
        EVENTUALLY(coloured(0), QStringList({"uint", "/* if"}));
        QCOMPARE(coloured(1), QStringList({"\"żółw\" */", "if", "\"//\""}));

        m_app->model().settings.setRestoresTabs(false);
        m_app->window().close();
        launch();
        m_app->click("showEditor");
        QCOMPARE(m_app->find<QPlainTextEdit>("strategySource").toPlainText(), draft);
        // The side panel was only folded away.
        m_app->showTab(0);
        QVERIFY(m_app->shows("sidePanel"));
        m_app->showTab(1);
    }

    void theEditorHasRoomFindsAndIndents()
    {
        const auto* toolBar = m_app->window().findChild<QToolBar*>();
        QVERIFY(!toolBar->isVisible() && !m_app->isShown("startDevnet"));
        auto& editor = m_app->find<QPlainTextEdit>("strategySource");
        m_app->write("a {\nb\na");
        editor.setFocus();
        editor.selectAll();
        QTest::keyClick(&editor, Qt::Key_Tab);
        QCOMPARE(editor.toPlainText(), "    a {\n    b\n    a");
        editor.moveCursor(QTextCursor::Start);
        editor.moveCursor(QTextCursor::EndOfLine);
        QTest::keyClick(&editor, Qt::Key_Return);
        QCOMPARE(editor.textCursor().block().text(), QString(8, ' '));

        QTest::keyClick(&editor, Qt::Key_F, Qt::ControlModifier);
        m_app->fill("findText", "A");
        QCOMPARE(m_app->text("findCount"), "2 of 2");
        m_app->click("findNext");
        QCOMPARE(editor.textCursor().selectionStart(), 4);
        m_app->click("closeFind");

        m_app->click("showDuel");
        QVERIFY(toolBar->isVisible() && m_app->isShown("startDevnet"));
        m_app->click("showEditor");
    }

    void fromWritingAStrategyToCommentingOnItsBattle()
    {
        m_app->write(QString(everyThird).replace("own.length % 3", "turn % 3"));
        m_app->click("compileStrategy");
        m_app->pickRow("compilerMessages", "Line 8: Undeclared identifier");
        QCOMPARE(m_app->text("editorNotice"), "");
        const QTextCursor cursor = m_app->find<QPlainTextEdit>("strategySource").textCursor();
        QVERIFY(cursor.block().text().mid(cursor.positionInBlock()).startsWith("turn"));

        // The message was about a text that is gone.
        m_app->write(everyThird);
        QCOMPARE(m_app->rows("compilerMessages"), "");

        m_app->click("showChallenges");
        m_app->click("startDevnet");
        m_app->click("newChallenge");
        m_app->fill("profileHandle", "Ada");
        m_app->agree();
        m_app->fill("challengeName", "<b>Ten</b> & no more");
        m_app->find<QSpinBox>("challengeTurns").setValue(1000);
        QVERIFY(m_app->text("challengeWarning").contains("may run out"));
        m_app->find<QSpinBox>("challengeTurns").setValue(200);
        QVERIFY(!m_app->shows("challengeWarning"));
        m_app->fill("challengeTurns", "10");
        m_app->fill("challengePayoffs", "3,0,5");
        m_app->click("sheetAccept");
        QVERIFY(m_app->text("sheetNotice").contains("3,0,5"));
        m_app->fill("challengePayoffs", "3,-1,5,1");
        QVERIFY(!m_app->shows("sheetNotice"));
        m_app->agree();
        EVENTUALLY(m_app->says("pageTitle"), "<b>Ten</b> & no more");
        m_app->enterStrategy("Tit For Tat");
        EVENTUALLY_SAYS(m_app->rows("leaderboard"), "Tit For Tat");
        QVERIFY(m_app->settle());

        m_app->enterStrategy("Write a New One…");
        m_app->write(everyThird);
        const auto sent = m_app->transactions().size();
        m_app->click("sparStrategy");
        // C C D C C D C C D and a fault, against an echo of that.
        EVENTUALLY_SAYS(m_app->rows("sparringResults"), "Tit For Tat · 26 : 20 · Won · 1 fault");
        EVENTUALLY(m_app->rows("sparringResults").count('\n'), 12);
        QCOMPARE(m_app->transactions().size(), sent);
        m_app->pickRow("sparringResults", "Tit For Tat");
        QCOMPARE(scores(), "26:20");
        EVENTUALLY_SAYS(m_app->rows("battleNotes"), "Line 7");
        m_app->click("arenaBack");
        QVERIFY(m_app->text("sparringTotal").startsWith("Total"));
        m_app->write("");
        QVERIFY(m_app->text("sparringTotal").startsWith("Out of date"));
        m_app->write(everyThird);

        m_app->click("sparEntrants");
        EVENTUALLY(m_app->says("sparringPlace"), "It would place 1 of 2.");

        m_app->find<QAbstractButton>("publishSource").setChecked(true);
        m_app->click("deployStrategy");
        EVENTUALLY_SAYS(m_app->rows("leaderboard"), "1 · Third · 26 · 1 fault · @ada");
        QVERIFY(m_app->settle());
        m_app->verifyUsable();
        m_app->pickSquare({1, 0});
        EVENTUALLY(m_app->says("nameB"), "Third");
        m_app->enter("commentText", "<img src=x> Well played");
        EVENTUALLY_SAYS(m_app->rows("comments"), "<img src=x> Well played");
        QVERIFY(m_app->rows("comments").startsWith("@ada") && m_app->text("commentText").isEmpty());
        m_app->verifyUsable();
    }

    void theToolbarReplaysTheBattle()
    {
        QCOMPARE(m_app->text("detailB"), "@ada · 1 fault");
        m_app->click("resetButton");
        QCOMPARE(scores(), "0:0");
        for (int turn = 0; turn < 3; ++turn)
            m_app->click("stepButton");
        QCOMPARE(scores(), "5:11");
        QCOMPARE(m_app->text("battleCaption"),
                 "Turn 3 of 10 · Tit For Tat cooperates (-1) · Third defects (+5)");
        QCOMPARE(m_app->text("detailB"), "@ada");
        m_app->model().workspace.current()->playback()->setSpeedIndex(99);
        m_app->click("playBattle");
        EVENTUALLY_SAYS(m_app->text("battleCaption"), "Turn 10 of 10");
        QVERIFY(m_app->text("battleCaption").contains("Third has a fault") &&
                !m_app->model().workspace.current()->playback()->isRunning());
    }

    void aLinkLeadsBackAndResultsAreExported()
    {
        const QString battle = m_app->copied("copyArenaLink");
        m_app->click("battleChallenge");
        EVENTUALLY(m_app->isShown("heatMap"), true);
        const QTemporaryDir folder;
        m_app->click("exportButton");
        m_app->chooseFile(folder.filePath("results"));
        EVENTUALLY_SAYS(m_app->says("arenaNotice"), "Exported results.csv");
        QVERIFY(contentsOf(folder.filePath("results.csv")).contains(R"(,"Third","ada",26,1,1)"));
        m_app->click("shareChallenge");
        m_app->chooseFile(folder.filePath("results"));
        EVENTUALLY(
            contentsOf(folder.filePath("results.html")).contains("<h1>&lt;b&gt;Ten&lt;/b&gt; &amp; no"),
            true);

        m_app->trigger("deployAction");
        EVENTUALLY(m_app->isShown("worldAddress"), true);
        m_app->trigger("exportWebPage");
        m_app->chooseFile(folder.filePath("world"));
        EVENTUALLY(contentsOf(folder.filePath("world.html")).contains("<h1>World</h1>"), true);
        const QString world = m_app->copied("copyWorldLink");
        const QString title = m_app->model().workspace.current()->title();
        m_app->trigger("closeTab");
        m_app->showTab(0);
        m_app->paste(battle);
        EVENTUALLY_SAYS(m_app->rows("comments"), "Well played");
        QVERIFY(!m_app->isShown("arenaVisit"));
        m_app->trigger("openLinkAction");
        m_app->fill("linkToOpen", world);
        m_app->agree();
        EVENTUALLY(m_app->model().workspace.current()->title(), title);
        m_app->trigger("arenaAction");
    }

    void aChallengeEvolvesAndOpensOnTheGrid()
    {
        m_app->click("showChallenges");
        m_app->pickRow("challenges", "Ten");
        EVENTUALLY(m_app->isShown("showEvolution"), true);
        m_app->click("showEvolution");
        const EvolutionModel& evolution = m_app->model().arena.evolution();
        EVENTUALLY(evolution.course() != nullptr, true);
        m_app->verifyUsable();
        QCOMPARE(evolution.course()->names, QStringList({"Tit For Tat", "Third"}));
        QVERIFY(evolution.course()->shares.back()[0] != 0.5);
        m_app->click("playOnGrid");
        EVENTUALLY(m_app->model().workspace.currentGrid() != nullptr, true);
        QVERIFY(m_app->shows("sidePanel"));
        m_app->trigger("arenaAction");
        m_app->click("showHeatMap");
    }

    void aPublishedSourceIsCheckedAndForked()
    {
        m_app->pickRow("leaderboard", "Third");
        EVENTUALLY(m_app->isShown("showSource"), true);
        m_app->click("showSource");
        EVENTUALLY_SAYS(m_app->says("sourceVerdict"), "compiles to");
        m_app->verifyUsable();
        m_app->model().editorModel.load("// Another draft");
        m_app->click("forkSource");
        QCOMPARE(m_app->find<QPlainTextEdit>("strategySource").toPlainText(), everyThird);
    }

    void aFlaggedStrategyWaitsForTheOwner()
    {
        const ChallengeSummary before = m_app->model().arena.pageData()->state.challenges.front();
        m_app->model().editorModel.aimAt(before.address);
        m_app->write(
            QString(everyThird).replace("pure", "view").replace("own.length % 3", "block.number % 3"));
        m_app->click("deployStrategy");
        EVENTUALLY_SAYS(m_app->says("arenaNotice"), "can still exclude it");
        EVENTUALLY(m_app->isShown("excludeStrategy"), true);
        QCOMPARE(m_app->model().arena.pageData()->state.challenges.front().played, before.played);
    }

    void theEditorsTargetStaysPut()
    {
        EditorModel& editorModel = m_app->model().editorModel;
        m_app->click("showEditor");
        editorModel.setGame(Game::Duel);
        QVERIFY(!editorModel.target());
        const auto challenges = [this] { return m_app->model().arena.pageData()->state.challenges.size(); };
        const auto before = challenges();
        const ChainLink& link = *m_app->model().network.link();
        const SecretKey key = SecretKey::generate();
        VERIFY_OK(fundAccount(link.connection(), key.address()));
        const Arena arena = *m_app->model().arena.pageData()->arena;
        const auto send = [&](const Result<Call>& call) {
            return TestSender(link.connection()).transact(*call, key);
        };
        VERIFY_OK(send(arena.profiles().create("stranger")));
        const ProfileId stranger = arena.profiles().find("stranger").value()->id;
        VERIFY_OK(send(arena.createChallenge(stranger, "Lure", ChallengeRules::usual(Game::Duel))));
        EVENTUALLY(challenges(), before + 1);
        QCOMPARE(m_app->text("strategyChallenge"), "In no challenge yet");

        m_app->write(everyThird);
        m_app->click("deployStrategy");
        EVENTUALLY_SAYS(m_app->says("editorNotice"), "Third is written for another game");
        QVERIFY(m_app->model().arena.isIdle());
    }

    /// Playing it out takes minutes, and is `Demonstration`'s own work.
    void oneClickBeginsATournamentThatCanBeStopped()
    {
        m_app->click("showChallenges");
        m_app->click("startTournament");
        EVENTUALLY(m_app->says("pageTitle"), "Classic dilemma");
        m_app->click("stopArenaTask");
        EVENTUALLY_SAYS(m_app->says("arenaNotice"), "Stopped");

        // It goes on where it was.
        const auto challenges = [this] { return m_app->model().arena.pageData()->state.challenges; };
        const auto before = challenges();
        m_app->click("showChallenges");
        m_app->click("startTournament");
        EVENTUALLY(challenges().back().entrants > before.back().entrants, true);
        // Meanwhile its challenge can be entered.
        QVERIFY(m_app->model().arena.isIdle() && m_app->model().arena.busyTask());
        m_app->click("stopArenaTask");
        EVENTUALLY(m_app->model().arena.busyTask() == nullptr, true);
        QVERIFY(m_app->settle());
        QCOMPARE(challenges().size(), before.size());
        m_app->click("leaveNetwork");
        EVENTUALLY(m_app->isShown("startTournament"), true);
    }
};

LIFECHAIN_TEST(ArenaTabTest)
#include "ArenaTabTest.moc"
