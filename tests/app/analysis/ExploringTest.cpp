#include "core/rules/RuleParser.h"
#include "core/rules/RuleSpace.h"
#include "tests/app/analysis/Rows.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QRegularExpression>
#include <QSpinBox>

using namespace lifechain;
using namespace lifechain::test;

class ExploringTest : public QObject
{
    Q_OBJECT

    std::optional<App> m_app;

    void open(const QString& rle)
    {
        const qsizetype tabs = m_app->tabs().size();
        m_app->drop(rle);
        EVENTUALLY(m_app->tabs().size(), tabs + 1);
    }
    QString rule() const { return QString::fromStdString(m_app->pattern().ruleText()); }
    void choose(const char* box, const QString& start)
    {
        auto& choice = m_app->find<QComboBox>(box);
        choice.setCurrentIndex(choice.findText(start, Qt::MatchStartsWith));
        QVERIFY2(choice.currentIndex() >= 0, qPrintable(start));
    }
    QString facts() const
    {
        QStringList all;
        for (const QLabel* label : m_app->find("identityFacts").findChildren<QLabel*>())
            all << label->accessibleName();
        return all.join('|');
    }

private slots:
    void init()
    {
        m_app.reset();
        App::forgetEverything();
        m_app.emplace();
        m_app->document().playback()->setRunning(false);
    }
    void cleanupTestCase() { m_app.reset(); }

    void theEditorTicksSingleLetters()
    {
        m_app->click("editRuleButton");
        choose("letterCount", "S2");
        QVERIFY(m_app->find<QCheckBox>("letterS2i").isChecked());
        QVERIFY(m_app->find("letterS2a").grab().toImage().copy(0, 6, 30, 20) !=
                m_app->find("letterS2c").grab().toImage().copy(0, 6, 30, 20));
        m_app->click("letterS2i");
        QCOMPARE(m_app->find<QCheckBox>("survival2").checkState(), Qt::PartiallyChecked);
        choose("letterCount", "S4");
        m_app->click("letterS4q");
        QCOMPARE(rule(), "B3/S2-i34q");

        m_app->click("birth6");
        QVERIFY(m_app->find<QCheckBox>("letterB6n").isChecked());
        m_app->click("hexagonal");
        m_app->click("letterB3p");
        QCOMPARE(rule(), "B3om6/S3H");
        m_app->click("vonNeumann");
        QVERIFY(!m_app->find("letterCount").isEnabled() && !m_app->window().findChild<QWidget*>("letterB3o"));
    }

    void oneClickGivesAnotherRule()
    {
        const auto casesFromLife = [this] {
            const TableRule table = m_app->pattern().rule().table();
            return std::popcount(static_cast<unsigned>((table.birth() ^ TableRule().birth()) << 16 |
                                                       (table.survival() ^ TableRule().survival())));
        };
        m_app->trigger("neighbouringRule");
        EVENTUALLY(casesFromLife(), 1);
        m_app->trigger("undo");
        EVENTUALLY(rule(), "B3/S23");
        m_app->trigger("randomRule");
        EVENTUALLY(casesFromLife() > 0, true);

        open("x = 1, y = 1, rule = WireWorld\nC!");
        m_app->trigger("neighbouringRule");
        EVENTUALLY_SAYS(m_app->text("gridNotice"), "WireWorld");

        open("3o!");
        m_app->click("editRuleButton");
        m_app->click("editorNeighbouringRule");
        QCOMPARE(casesFromLife(), 1);
        const QString near = rule();
        m_app->click("editorRandomRule");
        QVERIFY(rule() != near);
        QCOMPARE(m_app->text("ruleNotation"), rule());
    }

    void identifyMeasuresAndOffersTheRules()
    {
        open("2o$2o$2b2o$2b2o!");
        m_app->trigger("identifyAction");
        EVENTUALLY(m_app->text("identityTitle"), "Beacon");
        for (const char* fact : {"Population: 6 to 8", "Box: 4 × 4", "Mod: 2", "Volatility: 0.25"})
            QVERIFY2(facts().contains(fact), qPrintable(facts()));
        QVERIFY(m_app->shows("periodMap"));
        QCOMPARE(m_app->find("periodMap").accessibleDescription(), "Period 2: 2 cells, Period 1: 6 cells");

        open("bo$2bo$3o!");
        m_app->click("identifyButton");
        EVENTUALLY(m_app->text("ruleRangeCount"), "Works in 256 rules");
        QVERIFY(!m_app->shows("periodMap"));
        m_app->click("greatestRuleCopy");
        QCOMPARE(QGuiApplication::clipboard()->text(), "B3678/S0235678");
        m_app->click("rangeIsotropic");
        m_app->click("leastRuleCopy");
        m_app->click("leastRuleTry");
        QCOMPARE(rule(), QGuiApplication::clipboard()->text());
        QCOMPARE(rule(), "B3aijn/S2ae3jnr");
        QVERIFY(m_app->shows("leastRuleTry"));
        EVENTUALLY(m_app->pattern().generation > 4, true);
        QCOMPARE(m_app->pattern().population(), 5);
    }

    void identifyKnowsQuadraticGrowth()
    {
        open("x = 1, y = 1, rule = B12345678/S012345678\no!");
        m_app->trigger("identifyAction");
        EVENTUALLY(m_app->text("identityTitle"), "Quadratic growth");
        QVERIFY2(facts().contains("about 4 × generation²"), qPrintable(facts()));
    }

    void aCensusRowSelectsItsObject()
    {
        open("2o5b2o$2o5b2o5$3o!");
        m_app->trigger("censusAction");
        EVENTUALLY(m_app->text("censusTotal"), "3 objects");
        for (const Rect& place : {Rect{0, 0, 2, 2}, Rect{7, 0, 2, 2}}) {
            clickRowOf(*m_app, "censusList", 0);
            QVERIFY(m_app->document().selection() == place);
        }
        QCOMPARE(m_app->document().undoStack()->undoText(), "");
        m_app->click("censusAgain");
        EVENTUALLY(m_app->text("censusTotal"), "3 objects");
    }

    void soupsTakeASymmetryAndAreFilteredByKind()
    {
        m_app->trigger("soupsAction");
        choose("soupSymmetry", "D8_1");
        choose("soupCount", "1,000 soups");
        m_app->enter("soupSeed", "7");
        EVENTUALLY(m_app->text("soupToggle"), "Go on");
        QVERIFY(m_app->text("soupPlan").contains("D8_1"));
        choose("soupKind", "Spaceships");
        QVERIFY(rowsOf(*m_app, "soupList").front().startsWith("Glider"));
        QVERIFY(rowsOf(*m_app, "soupList").filter("Block").isEmpty());
        choose("soupKind", "Oscillators");
        const auto pulsar =
            static_cast<int>(rowsOf(*m_app, "soupList").indexOf(QRegularExpression("Pulsar;.*")));
        QVERIFY(pulsar > 0);

        clickRowOf(*m_app, "soupList", pulsar);
        const Cells soup = m_app->pattern().cells();
        QVERIFY(soup == turned(soup, {0, 0, 31, 31}, Turn::Clockwise) &&
                soup == turned(soup, {0, 0, 31, 31}, Turn::FlipX));
        QVERIFY(soup.population() > 200);
        choose("soupOpens", "Open object");
        clickRowOf(*m_app, "soupList", pulsar);
        QCOMPARE(m_app->document().title(), "Pulsar");
        // Its apgcode spells out the largest of its three phases.
        QCOMPARE(m_app->pattern().population(), 72);
    }

    void aRuleFileHasNoRandomRule()
    {
        open("x = 3, y = 1, rule = WireWorld\nBAC!");
        m_app->trigger("randomRule");
        EVENTUALLY(m_app->shows("gridNotice"), true);
        QCOMPARE(rule(), "WireWorld");
    }

    void ruleSpaceIsSearchedAndAFindRuns()
    {
        open("3o$bo!");
        m_app->trigger("searchRulesAction");
        choose("ruleSearchCount", "Try up to 2,000");
        m_app->click("ruleSearchStart");
        EVENTUALLY_SAYS(m_app->text("ruleSearchTried"), "Tried 2,000 of 2^");
        const QStringList first = rowsOf(*m_app, "ruleSearchList").front().split("; ");
        clickRowOf(*m_app, "ruleSearchList", 0);
        QCOMPARE(rule(), first.last());
        QVERIFY(m_app->document().playback()->isRunning() && m_app->shows("ruleSearchList"));
        QCOMPARE(m_app->grid().tracking(), GridView::Tracking::Follow);

        const QTemporaryDir folder;
        EVENTUALLY(m_app->shows("ruleSearchSave"), true);
        QVERIFY(m_app->model().analyses.ruleSearch.hasUnsavedFinds());
        m_app->click("ruleSearchSave");
        m_app->chooseFile(folder.filePath("finds.csv"));
        EVENTUALLY(m_app->text("ruleSearchNotice"), "Saved as “finds.csv”.");
        QVERIFY(!m_app->model().analyses.ruleSearch.hasUnsavedFinds());
        const QStringList saved = QString(contentsOf(folder.filePath("finds.csv"))).trimmed().split('\n');
        QCOMPARE(m_app->text("ruleSearchFound"), QStringLiteral("%1 finds").arg(saved.size() - 1));
        QCOMPARE(saved[1].section(',', 4, 4), first.last());
        choose("ruleSearchKind", "Oscillators");
        QVERIFY(rowsOf(*m_app, "ruleSearchList").value(0).startsWith("Oscillator"));
        choose("ruleSearchKind", "All finds");

        m_app->trigger("identifyAction");
        EVENTUALLY(m_app->text("identityTitle"), "Spaceship, period " + first.front().section(' ', -1));

        open("3o$bo!");
        m_app->trigger("searchRulesAction");
        m_app->click("ruleSearchNew");
        choose("ruleSearchCount", "Try up to 2,000,000");
        m_app->click("ruleSearchStart");
        EVENTUALLY(rowsOf(*m_app, "ruleSearchList").size() > 3, true);
        m_app->click("ruleSearchCancel");
        EVENTUALLY(m_app->shows("ruleSearchNew"), true);
        QVERIFY(rowsOf(*m_app, "ruleSearchList").size() > 3);
    }

    void theRulePanelExplainsItsNumbers()
    {
        open("x = 9, y = 1, rule = B3/S2-i34q\n3o4b2o$7bo!");
        m_app->trigger("addFrameAction");
        m_app->document().playback()->step();
        EVENTUALLY(m_app->pattern().generation, 1);
        m_app->click("frameAdd");
        EVENTUALLY_SAYS(m_app->text("transitionKey"), "count a cell's live neighbours");
        QVERIFY(m_app->text("transitionKey").contains("how many arrangements"));
    }
};

LIFECHAIN_TEST(ExploringTest)
#include "ExploringTest.moc"
