#include "app/widgets/grid/StampData.h"
#include "core/pattern/Seeding.h"
#include "tests/app/App.h"
#include "tests/support/Reference.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QMenuBar>
#include <QPlainTextEdit>

using namespace lifechain;
using namespace lifechain::test;

class EditingTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<App> m_app;

    QPoint at(int x, int y) { return m_app->grid().centreOf({x, y}).toPoint(); }

    void hold(const QString& rle)
    {
        m_app->paste(rle);
        EVENTUALLY(m_app->shows("pasteBar"), true);
    }

    void undo() { m_app->press(Qt::CTRL | Qt::Key_Z); }

private slots:
    void init()
    {
        App::forgetEverything();
        m_app = std::make_unique<App>();
        m_app->click("newButton");
    }

    void cleanup() { m_app.reset(); }

    void aSelectionIsDraggedAndIsOneUndo()
    {
        m_app->draw(picture("oo..o"));
        m_app->select({-1, -1, 4, 3});
        QCOMPARE(m_app->text("selectionSize"), "4 × 3 selected");
        m_app->drag(Qt::LeftButton, at(0, 0), at(3, 2));
        QCOMPARE(m_app->cells(), "4,0 3,2 4,2");
        QVERIFY(m_app->document().selection() == (Rect{2, 1, 4, 3}));
        m_app->press(Qt::ALT | Qt::Key_Down);
        QCOMPARE(m_app->cells(), "4,0 3,3 4,3");
        undo();
        undo();
        QCOMPARE(m_app->cells(), "0,0 1,0 4,0");
        QVERIFY(m_app->document().selection() == (Rect{-1, -1, 4, 3}));
        m_app->clickCell({9, 9});
        QVERIFY(!m_app->document().selection());
    }

    void aSelectionFloatsOverOtherCells()
    {
        const Cells block = picture("oo/oo", {7, 0});
        const auto withGliderAt = [&block](int x) {
            return listed(block.edited(picture(glider, {x, 0}).list()));
        };
        const auto nudge = [this](int times) {
            for (int time = 0; time < times; ++time)
                m_app->press(Qt::ALT | Qt::Key_Right);
        };
        m_app->draw(block.edited(picture(glider).list()));
        m_app->select({0, 0, 3, 3});
        nudge(14);
        QCOMPARE(m_app->cells(), withGliderAt(14));
        // Undo leads back to where it floats over the block.
        for (int time = 0; time < 8; ++time)
            undo();
        QCOMPARE(m_app->cells(), withGliderAt(6));
        for (int time = 0; time < 4; ++time)
            m_app->press(Qt::Key_Greater);
        m_app->drag(Qt::LeftButton, at(7, 1), at(-3, 1));
        QCOMPARE(m_app->cells(), withGliderAt(-4));

        nudge(10);
        m_app->press(Qt::CTRL | Qt::Key_X);
        EVENTUALLY(m_app->cells(), listed(block));
        QVERIFY(QApplication::clipboard()->text().contains("bo$2bo$3o!"));

        // Once it is put down, the same rectangle takes all that lies in it.
        undo();
        m_app->press(Qt::Key_Escape);
        m_app->select({6, 0, 3, 3});
        m_app->press(Qt::Key_Delete);
        QCOMPARE(m_app->cells(), "");
    }

    void anOscillatorOfHexagonsOutlastsEveryTurn()
    {
        const auto hasItsPeriod = [this] {
            Reference reference(m_app->pattern());
            reference.advance(48);
            return m_app->pattern().cells().population() == 7 &&
                   reference.cells() == m_app->pattern().cells();
        };
        m_app->drop("xp48_76h/b2s34h");
        EVENTUALLY(m_app->document().frame()->rule.toString(), "B2/S34H");
        QVERIFY(hasItsPeriod());
        // In this order, no flip is about its own line of symmetry.
        const std::array keys{Qt::Key_X, Qt::Key_Y, Qt::Key_Greater, Qt::Key_Less};
        for (const Qt::Key key : keys) {
            const QString before = m_app->cells();
            m_app->press(key);
            QVERIFY(m_app->cells() != before && hasItsPeriod());
        }

        const Rect area = m_app->pattern().cells().bounds()->grown(1);
        m_app->document().select(area);
        for (int sixth = 0; sixth < 6; ++sixth) {
            m_app->press(Qt::Key_Greater);
            QVERIFY(hasItsPeriod() &&
                    m_app->document().selection()->contains(*m_app->pattern().cells().bounds()));
        }
        QCOMPARE(m_app->document().selection()->width, area.width);

        m_app->click("newButton");
        hold("xp48_76h/b2s34h");
        m_app->press(Qt::Key_Greater);
        m_app->clickCell({0, 0});
        QVERIFY(hasItsPeriod());
    }

    void copyingAllKeepsTheNameAndComments()
    {
        m_app->drop("#N Pair\n#C Two cells\nx = 3, y = 1\nobo!");
        EVENTUALLY(m_app->cells(), "0,0 2,0");
        m_app->press(Qt::CTRL | Qt::Key_A);
        EVENTUALLY(m_app->text("selectionSize"), "3 × 1 selected");
        m_app->press(Qt::CTRL | Qt::Key_C);
        EVENTUALLY_SAYS(QApplication::clipboard()->text(), "#N Pair\n#C Two cells\n");
        m_app->document().select(Rect{0, 0, 1, 1});
        m_app->press(Qt::CTRL | Qt::Key_C);
        EVENTUALLY_SAYS(QApplication::clipboard()->text(), "x = 1");
        QVERIFY(!QApplication::clipboard()->text().contains("Pair"));
    }

    void escapeCallsOffADrag()
    {
        m_app->draw(picture("oo"));
        m_app->select({0, 0, 2, 2});
        QTest::mousePress(&m_app->grid(), Qt::LeftButton, {}, at(0, 0));
        QTest::mouseMove(&m_app->grid(), at(5, 5));
        m_app->press(Qt::Key_Escape);
        QTest::mouseRelease(&m_app->grid(), Qt::LeftButton, {}, at(5, 5));
        QCOMPARE(m_app->cells(), "0,0 1,0");
        QVERIFY(m_app->document().selection());
        m_app->press(Qt::Key_Escape);
        QVERIFY(!m_app->document().selection());
    }

    void cutAndPasteGoThroughRle()
    {
        m_app->draw(picture(".o..o/..o/ooo"));
        m_app->select({0, 0, 3, 3});
        m_app->press(Qt::CTRL | Qt::Key_X);
        EVENTUALLY(m_app->cells(), "4,0");
        QVERIFY(QApplication::clipboard()->text().contains("bo$2bo$3o!"));
        m_app->press(Qt::CTRL | Qt::Key_V);
        EVENTUALLY(m_app->shows("pasteBar"), true);
        QTest::mouseMove(&m_app->grid(), at(-5, 6));
        QVERIFY(m_app->grid().floating()->area() == (Rect{-6, 5, 3, 3}));
        QVERIFY(qRed(m_app->grid().grab().toImage().pixel(at(-5, 5))) > 240);
        QCOMPARE(m_app->cells(), "4,0");
        m_app->clickCell({-5, 6});
        QCOMPARE(m_app->cells(), "4,0 " + listed(picture(glider, {-6, 5})));
        QVERIFY(!m_app->shows("pasteBar"));
    }

    void aCopyKeepsItsDeadMargin()
    {
        m_app->draw(picture(".o......../.......ooo"));
        m_app->select({0, 0, 4, 3});
        m_app->press(Qt::CTRL | Qt::Key_C);
        EVENTUALLY_SAYS(m_app->text("gridNotice"), "Copied");
        m_app->press(Qt::CTRL | Qt::Key_V);
        EVENTUALLY(m_app->shows("pasteBar"), true);
        m_app->click("pasteCopyButton");
        m_app->clickCell({7, 1});
        QCOMPARE(m_app->cells(), "1,0 6,0 9,1");
    }

    void aPasteTurnsBeforeItLands()
    {
        hold("3o$o!");
        m_app->press(Qt::Key_Greater);
        m_app->click("flipY");
        m_app->press(Qt::Key_X);
        QCOMPARE(m_app->cells(), "");
        m_app->clickCell({1, 1});
        QCOMPARE(m_app->cells(), listed(picture("o/o/oo")));
        hold("o!");
        m_app->press(Qt::Key_Escape);
        QVERIFY(!m_app->shows("pasteBar"));
        QCOMPARE(m_app->document().undoStack()->count(), 1);
    }

    void aPasteHasFourModes()
    {
        m_app->draw(picture("oo"));
        for (const auto& [button, result] : {std::pair("pasteOrButton", "ooo"),
                                             {"pasteXorButton", ".oo"},
                                             {"pasteCopyButton", "o.o"},
                                             {"pasteAndButton", "o"}}) {
            hold("obo!");
            m_app->click(button);
            m_app->clickCell({1, 0});
            QCOMPARE(m_app->cells(), listed(picture(result)));
            undo();
        }
        m_app->press(Qt::Key_M);
        QCOMPARE(m_app->model().gridOptions.pasteMode(), PasteMode::Or);
    }

    void theKeyboardAloneSelectsAndPastes()
    {
        hold("2o!");
        m_app->press(Qt::Key_Down);
        m_app->press(Qt::SHIFT | Qt::Key_Return);
        m_app->press(Qt::Key_Down);
        m_app->press(Qt::Key_Return);
        QCOMPARE(m_app->cells(), "-1,1 0,1 -1,2 0,2");
        QVERIFY(!m_app->document().playback()->isRunning());
        m_app->press(Qt::CTRL | Qt::SHIFT | Qt::Key_Up);
        m_app->press(Qt::CTRL | Qt::SHIFT | Qt::Key_Right);
        m_app->press(Qt::Key_Delete);
        QCOMPARE(m_app->cells(), "-1,1 -1,2");
    }

    void aPasteMindsTheRuleAndTheGrid()
    {
        hold("x = 3, y = 1, rule = 345/2/4\nABC!");
        m_app->clickCell({1, 0});
        QCOMPARE(m_app->cells(), "0,0 1,0:2 2,0:3");
        EVENTUALLY(m_app->document().frame()->rule.states(), 4);
        hold("x = 1, y = 1, rule = B36/S23\no!");
        m_app->clickCell({5, 5});
        EVENTUALLY_SAYS(m_app->text("gridNotice"), "made for B36/S23");
        m_app->enter("rule", "B3/S23:T8");
        EVENTUALLY(m_app->document().frame()->rule.states(), 2);
        hold("4o!");
        m_app->clickCell({4, -4});
        QCOMPARE(m_app->pattern().cells().clipped({0, -4, 4, 1}).population(), BigInt(4));
    }

    void aDraggedPatternIsStampedWhereItIsDropped()
    {
        StampData data;
        data.pattern = Pattern{{}, picture(glider)};
        m_app->drop(data, at(4, -3));
        QCOMPARE(m_app->cells(), listed(picture(glider, {3, -4})));
        QCOMPARE(m_app->tabs().size(), 2);
    }

    void flipsAndTurnsTakeTheSelectionOrEverything()
    {
        m_app->draw(picture("ooo.o/o"));
        m_app->select({0, 0, 3, 2});
        m_app->press(Qt::Key_X);
        QCOMPARE(m_app->cells(), listed(picture("ooo.o/..o")));
        m_app->press(Qt::Key_Less);
        QCOMPARE(m_app->cells(), listed(picture("oo..o/o/o")));
        QVERIFY(m_app->document().selection() == (Rect{0, 0, 2, 3}));
        m_app->press(Qt::CTRL | Qt::Key_K);
        m_app->press(Qt::Key_Y);
        QCOMPARE(m_app->cells(), listed(picture("o/o/oo..o")));
    }

    void clearingInsideAndOutside()
    {
        m_app->draw(picture("o.o.o"));
        m_app->select({1, -1, 3, 3});
        m_app->press(Qt::Key_Delete);
        QCOMPARE(m_app->cells(), "0,0 4,0");
        undo();
        m_app->press(Qt::SHIFT | Qt::Key_Delete);
        QCOMPARE(m_app->cells(), "2,0");
        m_app->press(Qt::Key_S);
        EVENTUALLY(m_app->text("selectionSize"), "1 × 1 selected");
        undo();
        m_app->press(Qt::CTRL | Qt::Key_A);
        EVENTUALLY(m_app->text("selectionSize"), "5 × 1 selected");
    }

    void aLineLandsOnRelease()
    {
        m_app->click("lineButton");
        QTest::mousePress(&m_app->grid(), Qt::LeftButton, {}, at(0, 0));
        QTest::mouseMove(&m_app->grid(), at(0, 9));
        QTest::mouseMove(&m_app->grid(), at(3, 3));
        QCOMPARE(m_app->cells(), "");
        QTest::mouseRelease(&m_app->grid(), Qt::LeftButton, {}, at(3, 3));
        QCOMPARE(m_app->cells(), "0,0 1,1 2,2 3,3");
        undo();
        QCOMPARE(m_app->cells(), "");
    }

    void aFillHasADensityAndASeed()
    {
        m_app->clickCell({-12, 0});
        const Rect area{-10, -10, 20, 20};
        m_app->select(area);
        m_app->trigger("randomFill");
        m_app->find<QLineEdit>("fillDensity").setText("120");
        m_app->find<QLineEdit>("fillSeed").setText("42");
        m_app->agree();
        QVERIFY(m_app->text("sheetNotice").contains("“120” is not a density"));
        m_app->find<QLineEdit>("fillDensity").setText("12,5 %");
        m_app->agree();
        QCOMPARE(listed(m_app->pattern().cells().clipped(area)), listed(*randomSoup(area, 0.125, 42)));
        QCOMPARE(m_app->pattern().cells().at({-12, 0}), 1);
        m_app->click("randomButton");
        const BigInt population = m_app->pattern().cells().population();
        QVERIFY(population > 15 && population < 110);

        m_app->document().select(Rect{0, 0, 1 << 20, 1 << 20});
        m_app->click("randomButton");
        EVENTUALLY_SAYS(m_app->text("gridNotice"), "too large to fill");
    }

    void detailsCanBeEdited()
    {
        m_app->clickCell({0, 0});
        m_app->press(Qt::CTRL | Qt::Key_I);
        QTRY_VERIFY(m_app->window().findChild<QLineEdit*>("patternName"));
        m_app->find<QLineEdit>("patternName").setText("<b>Dot</b> & co");
        m_app->find<QLineEdit>("patternAuthor").setText(" Zoë ");
        m_app->find<QPlainTextEdit>("patternComments").setPlainText("One\n\nTwo\n");
        m_app->agree();
        QVERIFY(m_app->pattern().metadata == (Metadata{"<b>Dot</b> & co", "Zoë", {"One", "", "Two"}}));
        QCOMPARE(m_app->tabs().last(), "<b>Dot</b> && co •");
        m_app->trigger("undo");
        QVERIFY(m_app->pattern().metadata == Metadata());
        QCOMPARE(m_app->cells(), "0,0");
    }

    void anOpenMenuKeepsPlainKeysFromTheGrid()
    {
        App app;
        app.click("newButton");
        QMenuBar& bar = *app.window().menuBar();
        bar.setActiveAction(bar.actions()[1]);
        EVENTUALLY(QApplication::activePopupWidget(), bar.actions()[1]->menu());
        QTest::keyClick(app.window().windowHandle(), Qt::Key_Space);
        QTest::keyClick(app.window().windowHandle(), Qt::Key_E);
        QVERIFY(!app.model().gridOptions.isExplaining());
        QCOMPARE(app.pattern().generation, BigInt(0));
    }

    void shrinkingKeepsASelectionFloating()
    {
        m_app->drop("bo5b2o$2bo4b2o$3o!");
        EVENTUALLY(m_app->pattern().population(), BigInt(9));
        m_app->document().select(Rect{-1, -1, 5, 5});
        EVENTUALLY(m_app->text("selectionSize"), "5 × 5 selected");
        for (int time = 0; time < 14; ++time) {
            m_app->press(Qt::ALT | Qt::Key_Right);
            if (time == 5) {
                m_app->press(Qt::Key_S);
                EVENTUALLY(m_app->text("selectionSize"), "3 × 3 selected");
            }
        }
        QCOMPARE(m_app->cells(), listed(picture("oo/oo", {7, 0}).edited(picture(glider, {14, 0}).list())));
    }

    void turningEverythingKeepsEveryCell_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<Qt::Key>("key");
        QTest::addColumn<bool>("fits");
        QTest::newRow("hexagons") << "x = 8, y = 8, rule = B2/S34H:T8,8\n2o4b2o$2o4b2o5$2o4b2o$2o4b2o!"
                                  << Qt::Key_X << false;
        QTest::newRow("too long") << "x = 8, y = 4, rule = B3/S23:T8,4\n2o4b2o$2o4b2o2$3bo!"
                                  << Qt::Key_Greater << false;
        QTest::newRow("at the edge") << "#CXRLE Pos=-4,-4\nx = 7, y = 1, rule = B3/S23:P8,8\n7o!"
                                     << Qt::Key_Greater << true;
    }

    void turningEverythingKeepsEveryCell()
    {
        QFETCH(const QString, text);
        QFETCH(const Qt::Key, key);
        QFETCH(const bool, fits);
        m_app->drop(text);
        EVENTUALLY(m_app->pattern().cells().empty(), false);
        const Cells before = m_app->pattern().cells();
        m_app->press(key);
        QCOMPARE(m_app->pattern().population(), before.population());
        QCOMPARE(m_app->pattern().cells() != before, fits);
        if (!fits)
            EVENTUALLY_SAYS(m_app->text("gridNotice"), "would not fit");
    }

    void flippingHexagonsTwiceChangesNothing()
    {
        m_app->drop("x = 5, y = 4, rule = B2/S34H\n5o$o$o$o!");
        EVENTUALLY(m_app->pattern().population(), BigInt(8));
        const QString before = m_app->cells();
        for (const auto& [there, back] :
             {std::pair(Qt::Key_X, Qt::Key_X), {Qt::Key_Y, Qt::Key_Y}, {Qt::Key_Greater, Qt::Key_Less}}) {
            m_app->press(there);
            QVERIFY(m_app->cells() != before);
            m_app->press(back);
            QCOMPARE(m_app->cells(), before);
        }
    }
};

LIFECHAIN_TEST(EditingTest)
#include "EditingTest.moc"
