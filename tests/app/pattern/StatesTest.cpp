#include "app/render/Picture.h"
#include "app/text/NextStateText.h"
#include "core/platform/RuleFolders.h"
#include "tests/app/App.h"
#include "tests/core/Patterns.h"

#include <QDir>
#include <QListWidget>
#include <QMessageBox>

using namespace lifechain;
using namespace lifechain::test;

namespace {

/// A cell of state 1 becomes `next`, by line 6.
QByteArray fadingRule(const QByteArray& next, const QByteArray& colour = "255 0 255")
{
    return "@RULE Fading\n@TABLE\nn_states:4\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0," + next +
           "\n@COLORS\n1 " + colour + "\n@NAMES\n1 <b>fresh</b>\n";
}

const QByteArray fadingCell = "x = 1, y = 1, rule = Fading\nA!\n";

} // namespace

/// Rules of many states in the window.
class StatesTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::optional<App> m_app;

    QString rule() const { return QString::fromStdString(m_app->document().frame()->rule.toString()); }
    QListWidget& palette() const { return m_app->find<QListWidget>("states"); }
    QRgb colourAt(const Point& cell) const
    {
        return m_app->grid().grab().toImage().pixel(m_app->grid().centreOf(cell).toPoint());
    }

    void startUnder(const QString& typed)
    {
        m_app.emplace();
        m_app->click("newButton");
        m_app->enter("rule", typed);
        EVENTUALLY(rule(), typed);
    }

    void open(const QByteArray& contents)
    {
        m_app.emplace(QStringList{writeFile(*m_folder, "pattern.rle", contents)});
        EVENTUALLY(m_app->tabs(), QStringList{"pattern.rle"});
    }

private slots:
    void init() { m_folder.emplace(); }

    void cleanup()
    {
        m_app.reset();
        App::forgetEverything();
        QDir(userRulesFolder()).removeRecursively();
    }

    void thePaletteTheKeysAndThePickerChooseWhatIsDrawn()
    {
        startUnder("WireWorld");
        EVENTUALLY(m_app->shows("states") && palette().item(3)->toolTip().contains("wire"), true);
        QCOMPARE(palette().count(), 4);
        QTest::mouseClick(palette().viewport(), Qt::LeftButton, {},
                          palette().visualItemRect(palette().item(3)).center());
        m_app->clickCell({0, 0});
        m_app->clickCell({1, 0});
        m_app->press(Qt::Key_Comma);
        m_app->clickCell({1, 0});
        QCOMPARE(m_app->cells(), "0,0:3 1,0:2");
        m_app->press(Qt::Key_P);
        m_app->clickCell({0, 0});
        EVENTUALLY(palette().currentRow(), 3);
        m_app->clickCell({2, 0});
        m_app->clickCell({0, 0});
        QCOMPARE(m_app->cells(), "1,0:2 2,0:3");

        m_app->trigger("statePopulations");
        EVENTUALLY(palette().item(3)->text().endsWith(": 1"), true);
        QVERIFY(palette().item(1)->text().endsWith(": 0"));
        m_app->enter("rule", "Life");
        EVENTUALLY(m_app->shows("states"), false);
    }

    void historyGoesOnAndOffByKeyAndUndoKeepsItsMarks()
    {
        open("x = 3, y = 1, rule = B36/S23:T20,20\n3o!");
        m_app->press(Qt::Key_H);
        EVENTUALLY(rule(), "B36/S23History:T20,20");
        m_app->press(Qt::Key_Space);
        EVENTUALLY(m_app->document().frame()->population, 5);
        const QString marked = m_app->cells();
        m_app->press(Qt::SHIFT | Qt::Key_H);
        EVENTUALLY(rule(), "B36/S23:T20,20");
        QVERIFY(m_app->pattern().population() == 3);
        m_app->trigger("undo");
        QCOMPARE(m_app->cells(), marked);
    }

    void aMarkedPasteIntoLifeKeepsItsLiveCells()
    {
        open("#CXRLE Pos=9,9\nx = 1, y = 1\no!");
        m_app->paste("x = 5, y = 1, rule = LifeHistory\nABCDE!");
        EVENTUALLY(m_app->shows("pasteBar"), true);
        m_app->clickCell({2, 0});
        EVENTUALLY(m_app->cells(), "0,0 2,0 4,0 9,9");
        EVENTUALLY_SAYS(m_app->text("gridNotice"), "marks");
    }

    void anAntTurnsWithItsCell()
    {
        open("#CXRLE Pos=0,0\nx = 1, y = 1, rule = Langtons-Ant\nB!");
        m_app->trigger("turnRight");
        QCOMPARE(m_app->cells(), "0,0:3");
        m_app->trigger("flipX");
        QCOMPARE(m_app->cells(), "0,0:5");
    }

    void aRuleFileGivesColoursNamesAndReasonsAndIsReloaded()
    {
        writeFile(*m_folder, "Fading.rule", fadingRule("2"));
        open(fadingCell);
        const Point cell = m_app->pattern().cells().bounds()->topLeft();
        EVENTUALLY(colourAt(cell), qRgb(255, 0, 255));
        QCOMPARE(palette().item(1)->text(), "1 <b>fresh</b>");
        m_app->trigger("explain");
        QTest::mouseMove(&m_app->grid(), m_app->grid().centreOf(cell).toPoint());
        EVENTUALLY(m_app->grid().explanation(), "State 1 becomes 2");
        QCOMPARE(NextStateText::reason(m_app->pattern(), nextStateOf(m_app->pattern(), cell)),
                 "Line 6 of Fading: 1,0,0,0,0,2");

        writeFile(*m_folder, "Fading.rule", fadingRule("9"));
        EVENTUALLY_SAYS(m_app->text("gridNotice").toLower(), "line 6");
        writeFile(*m_folder, "Fading.rule", fadingRule("3", "0 255 255"));
        EVENTUALLY(m_app->grid().explanation(), "State 1 becomes 3");
        m_app->trigger("explain");
        EVENTUALLY(colourAt(cell), qRgb(0, 255, 255));
        m_app->model().gridOptions.setStateColour(m_app->pattern().rule(), 1, QColor(200, 100, 0));
        QCOMPARE(colourAt(cell), qRgb(200, 100, 0));
    }

    void thePastRunsUnderTheEditedTable()
    {
        writeFile(*m_folder, "Fading.rule", fadingRule("2"));
        open(fadingCell);
        m_app->press(Qt::Key_Space);
        EVENTUALLY(m_app->pattern().cells().highestState(), 2);
        writeFile(*m_folder, "Fading.rule", fadingRule("3"));
        EVENTUALLY_SAYS(m_app->text("gridNotice"), "Loaded the rule");
        m_app->trigger("reset");
        EVENTUALLY(m_app->pattern().cells().highestState(), 1);
        m_app->press(Qt::Key_Space);
        EVENTUALLY(m_app->pattern().cells().highestState(), 3);
    }

    void aPastedRuleCannotTakeANameThatIsBuiltIn()
    {
        startUnder("WireWorld");
        m_app->model().exchange.openText(fadingRule("2").replace("Fading", "LifeHistory"));
        EVENTUALLY_SAYS(m_app->text("gridNotice"), "another name");
        QCOMPARE(rule(), "WireWorld");
    }

    void aPastedRuleFollowsTheFileThatItIsInstalledAs()
    {
        startUnder("WireWorld");
        m_app->model().exchange.openText(fadingRule("2"));
        EVENTUALLY(rule(), "Fading");
        m_app->clickCell({0, 0});
        plant(userRulesFolder() + "/Fading.rule", fadingRule("9"));
        EVENTUALLY_SAYS(m_app->text("gridNotice").toLower(), "line 6");
        plant(userRulesFolder() + "/Fading.rule", fadingRule("3"));
        EVENTUALLY_SAYS(m_app->text("gridNotice"), "Loaded the rule");
        m_app->press(Qt::Key_Space);
        QCOMPARE(m_app->cells(), "0,0:3");
        QVERIFY(m_app->pattern().rule().as<FileRule>()->file().source.isCarried);
    }

    void aPatternMayFollowItsRule()
    {
        startUnder("WireWorld");
        m_app->drop(fadingRule("2") + "\n#C A cell\n" + fadingCell);
        EVENTUALLY(rule(), "Fading");
        QVERIFY(m_app->pattern().population() == 1);
    }

    void aPatternWaitsForItsMissingRule()
    {
        open(fadingCell);
        QVERIFY(m_app->pattern().population() == 1);
        EVENTUALLY_SAYS(m_app->text("gridNotice"), "Fading.rule");
        QVERIFY(m_app->text("gridNotice").contains(userRulesFolder()));
        plant(userRulesFolder() + "/Fading.rule", fadingRule("2"));
        EVENTUALLY(m_app->document().frame()->rule.states(), 4);
        m_app->press(Qt::Key_Space);
        EVENTUALLY(m_app->pattern().cells().highestState(), 2);
    }

    void aPastedRuleIsInstalledButReplacesNoneUnasked()
    {
        startUnder("LifeHistory");
        const QString installed = userRulesFolder() + "/Fading.rule";
        m_app->model().exchange.openText(fadingRule("2"));
        EVENTUALLY(rule(), "Fading");
        EVENTUALLY(contentsOf(installed), fadingRule("2"));
        for (const auto answer : {QMessageBox::Cancel, QMessageBox::Save}) {
            m_app->model().exchange.openText(fadingRule("3"));
            QTRY_VERIFY(qobject_cast<QMessageBox*>(QApplication::activeModalWidget()));
            QCOMPARE(contentsOf(installed), fadingRule("2"));
            QCOMPARE(m_app->pattern().rule().as<FileRule>()->diagram().next({0, 0, 0, 0, 1}), 2);
            m_app->answer(answer);
        }
        EVENTUALLY(contentsOf(installed), fadingRule("3"));
    }

    void theEditorAndExplainModeTakeEveryKindOfRule_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("description");
        QTest::addColumn<QString>("verdict");
        QTest::newRow("marked") << "B36/S23Super" << "born with 3 or 6" << "State 1 becomes 2";
        QTest::newRow("file") << "WireWorld" << "4 states" << "State 1 becomes 2";
        QTest::newRow("range") << "R2,C0,M1,S3..5,B3..4,NM" << "a sum of 3 to 4" << "Dies: a sum of 1";
        QTest::newRow("hexagons") << "B2o/S2m34H" << "certain arrangements"
                                  << "Dies: 0 neighbours, underpopulation";
    }

    void theEditorAndExplainModeTakeEveryKindOfRule()
    {
        QFETCH(const QString, typed);
        QFETCH(const QString, description);
        QFETCH(const QString, verdict);
        startUnder(typed);
        m_app->clickCell({0, 0});
        m_app->trigger("explain");
        EVENTUALLY(m_app->grid().explanation(), verdict);
        QVERIFY(!m_app->grid().grab().isNull());
        m_app->click("editRuleButton");
        EVENTUALLY_SAYS(m_app->text("ruleSentence"), description);
    }

    void picturesShowEachStatesColourAtAnyZoom()
    {
        for (const int side : {4, 400, 4000}) {
            const Cells wire = Cells().edited(std::array{CellEdit{{0, 0}, 3}, CellEdit{{side, side}, 1}});
            const QImage picture = thumbnailOf(patternOf("WireWorld", wire), {100, 100}, {});
            const std::span pixels(reinterpret_cast<const QRgb*>(picture.constBits()),
                                   std::size_t{100} * 100);
            QVERIFY(std::ranges::count(pixels, qRgb(255, 128, 0)) > 0);
            QVERIFY(std::ranges::count(pixels, qRgb(0, 128, 255)) > 0);
        }
    }

    void iconsCanBeTurnedOff()
    {
        const Pattern ant = patternOf("Langtons-Ant", Cells().edited(std::array{CellEdit{{0, 0}, 2}}));
        GridTheme plain;
        plain.showsIcons = false;
        QVERIFY(thumbnailOf(ant, {160, 160}, {}) != thumbnailOf(ant, {160, 160}, plain));
    }
};

LIFECHAIN_TEST(StatesTest)
#include "StatesTest.moc"
