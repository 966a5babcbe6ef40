#include "core/session/Editing.h"
#include "tests/app/App.h"

using namespace lifechain;
using namespace lifechain::test;

/// Moves, turns and pastes at the edge of a bounded grid, and the edits that are refused there.
class GridEdgeTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<App> m_app;

    /// A row of cells from `corner`, which is selected.
    void openRow(const QString& grid, const Point& corner, int length)
    {
        m_app->drop(QStringLiteral("#CXRLE Pos=%1,%2\nx = %3, y = 1, rule = B3/S23:%4\n%3o!")
                        .arg(corner.x.str().c_str(), corner.y.str().c_str(), QString::number(length), grid));
        EVENTUALLY(m_app->pattern().population(), BigInt(length));
        m_app->document().select(Rect{corner.x, corner.y, length, 1});
        QTRY_VERIFY(m_app->document().selection() == (Rect{corner.x, corner.y, length, 1}));
    }

    QUndoStack& history() { return *m_app->document().undoStack(); }

private slots:
    void init()
    {
        App::forgetEverything();
        m_app = std::make_unique<App>();
    }

    void cleanup() { m_app.reset(); }

    void aSelectionStopsAtTheEdge_data()
    {
        QTest::addColumn<QString>("grid");
        for (const char* grid : {"T8,8", "P8,8", "K8*,8", "T8,0"})
            QTest::newRow(grid) << grid;
    }

    void aSelectionStopsAtTheEdge()
    {
        QFETCH(const QString, grid);
        openRow(grid, {0, 0}, 3);
        for (int time = 0; time < 3; ++time)
            m_app->press(Qt::ALT | Qt::Key_Right);
        EVENTUALLY_SAYS(m_app->text("gridNotice"), "stops at the edge");
        QCOMPARE(m_app->cells(), "1,0 2,0 3,0");
        QCOMPARE(history().count(), 1);
        m_app->document().moveSelection({-7, 2});
        m_app->press(Qt::CTRL | Qt::Key_K);
        QCOMPARE(m_app->cells(), "-4,2 -3,2 -2,2");
    }

    void aSelectionTurnsAwayFromTheEdge()
    {
        openRow("P8,8", {0, -4}, 3);
        m_app->press(Qt::Key_Greater);
        QTRY_VERIFY(m_app->document().selection() == (Rect{1, -4, 1, 3}));
        m_app->press(Qt::CTRL | Qt::Key_K);
        QCOMPARE(m_app->cells(), "1,-4 1,-3 1,-2");
    }

    void aRefusedTurnLeavesUndoAndRedoAlone_data()
    {
        QTest::addColumn<bool>("isSelected");
        QTest::newRow("a selection") << true;
        QTest::newRow("everything") << false;
    }

    void aRefusedTurnLeavesUndoAndRedoAlone()
    {
        QFETCH(const bool, isSelected);
        openRow("T8,4", {-3, 0}, 6);
        const QString row = m_app->cells();
        m_app->press(Qt::ALT | Qt::Key_Down);
        const QString moved = m_app->cells();
        m_app->trigger("undo");
        if (!isSelected)
            m_app->press(Qt::CTRL | Qt::Key_K);
        m_app->press(Qt::Key_Greater);
        EVENTUALLY_SAYS(m_app->text("gridNotice"), "would not fit");
        QCOMPARE(m_app->cells(), row);
        QVERIFY(!history().canUndo() && !m_app->document().hasUnsavedWork());
        m_app->trigger("redo");
        QCOMPARE(m_app->cells(), moved);
    }

    void refusedTurnsAmongOtherEditsLeaveNoStep()
    {
        openRow("T8,4", {-3, 0}, 6);
        const QString row = m_app->cells();
        GridDocument& document = m_app->document();
        document.select(std::nullopt);
        // All three are under way before the first is refused.
        document.turn(Turn::Clockwise);
        document.beginStroke({0, 1});
        document.turn(Turn::Clockwise);
        QCOMPARE(m_app->cells(), row + " 0,1");
        QCOMPARE(history().count(), 1);
        history().undo();
        QCOMPARE(m_app->cells(), row);
        QVERIFY(!document.hasUnsavedWork());
    }

    void aPasteLandsWholeOrIsHeld()
    {
        openRow("T8,4", {0, 0}, 1);
        m_app->paste("o$o$o$o$o!");
        EVENTUALLY(m_app->shows("pasteBar"), true);
        m_app->clickCell({3, 1});
        EVENTUALLY_SAYS(m_app->text("gridNotice"), "would not fit");
        QCOMPARE(m_app->cells(), "0,0");
        m_app->press(Qt::Key_Greater);
        m_app->clickCell({3, 1});
        QCOMPARE(m_app->cells(), "0,0 -1,1 0,1 1,1 2,1 3,1");
    }
};

LIFECHAIN_TEST(GridEdgeTest)
#include "GridEdgeTest.moc"
