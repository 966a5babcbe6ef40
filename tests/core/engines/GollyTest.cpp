#include "core/engines/Engine.h"
#include "tests/core/Dice.h"
#include "tests/core/Patterns.h"
#include "tests/core/Volumes.h"
#include "tests/support/Pictures.h"
#include "tests/support/Test.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace lifechain;
using namespace lifechain::test;

namespace {

/// Just enough of the macrocell format to read Golly's answers, which keep their position only there.
Pattern fromMacrocell(const QByteArray& text)
{
    Pattern pattern;
    std::vector<std::vector<CellEdit>> nodes(1);
    int level = 3;
    for (const QByteArray& line : text.trimmed().split('\n')) {
        if (line.startsWith("#R"))
            pattern.rule() = parseRule(line.mid(3).toStdString()).value();
        if (line.startsWith("#G"))
            pattern.generation = parseInteger(line.mid(3).toStdString()).value();
        if (line.startsWith('#') || line.startsWith('['))
            continue;
        const QByteArrayList words = line.split(' ');
        if (words.size() == 1) {
            nodes.push_back(
                picture(QByteArray(line).replace('*', 'o').replace('$', '/').toStdString()).list());
            continue;
        }
        level = words[0].toInt();
        const BigInt half = BigInt(1) << (level - 1);
        std::vector<CellEdit> cells;
        for (int quadrant = 0; quadrant < 4; ++quadrant) {
            for (const CellEdit& cell : nodes.at(words[quadrant + 1].toInt()))
                cells.push_back({{cell.at.x + half * (quadrant % 2), cell.at.y + half * (quadrant / 2)}, 1});
        }
        nodes.push_back(cells);
    }
    const BigInt half = BigInt(1) << (level - 1);
    pattern.cells() = Cells().edited(nodes.back()).translated(-half, 1 - half);
    return pattern;
}

} // namespace

/// Golly, as an independent reader of our files and runner of our patterns.
class GollyTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    /// What Golly writes, in the format of `extension`, when it has run `rle` up to `generation`.
    QByteArray runGolly(const std::string& rle, const QString& algorithm, const BigInt& generation,
                        const QString& extension)
    {
        QFile input(m_folder.filePath("in.rle"));
        QFile output(m_folder.filePath("out" + extension));
        output.remove();
        if (!input.open(QIODevice::WriteOnly) || input.write(rle.c_str()) < 0 || !input.flush())
            return {};
        QProcess golly;
        golly.start("bgolly", {"-q", "-q", "-a", algorithm, "-m", generation.str().c_str(), "-i", "1", "-o",
                               output.fileName(), input.fileName()});
        if (!golly.waitForFinished(60'000) || !output.open(QIODevice::ReadOnly))
            return {};
        return output.readAll();
    }

private slots:
    void initTestCase() { QVERIFY2(!QStandardPaths::findExecutable("bgolly").isEmpty(), "Install golly"); }

    void exportsKeepCellsRulePositionAndGeneration_data()
    {
        QTest::addColumn<QByteArray>("rule");
        QTest::addColumn<int>("left");
        QTest::addColumn<int>("top");
        QTest::addColumn<QByteArray>("generation");
        QTest::newRow("at the origin") << QByteArray("B3/S23") << 0 << 0 << QByteArray("0");
        QTest::newRow("far away") << QByteArray("B36/S23") << -999'000'000 << 123'456'789 << QByteArray("77");
        QTest::newRow("long ago") << QByteArray("B2/S") << 7 << -9
                                  << QByteArray("123456789012345678901234567890");
        QTest::newRow("torus, at its corner") << QByteArray("B3/S23:T47,41") << -23 << -20 << QByteArray("3");
        QTest::newRow("torus, at the origin") << QByteArray("B3/S23:T82,70") << 0 << 0 << QByteArray("0");
        QTest::newRow("B0 with S8") << QByteArray("B0123478/S01234678") << -3 << 4 << QByteArray("5");
    }

    void exportsKeepCellsRulePositionAndGeneration()
    {
        QFETCH(QByteArray, rule);
        QFETCH(int, left);
        QFETCH(int, top);
        QFETCH(QByteArray, generation);
        Pattern pattern =
            patternOf(rule.data(), soup({left, top, 41, 35}, 1), *parseInteger(generation.data()));
        pattern.metadata = {"Soup", "Nobody", {"x = 1, y = 1", "", "3o!", std::string(50'000, 'o')}};
        for (const int generations : {0, 25}) {
            const QByteArray answer =
                runGolly(rleOf(pattern), "HashLife", pattern.generation + generations, ".mc");
            QVERIFY(!answer.isEmpty());
            QCOMPARE(rleOf(fromMacrocell(answer)),
                     rleOf(advanced({pattern.rule(), pattern.cells(), pattern.generation}, generations)));
        }
    }

    void aFileWithoutAPositionLandsWhereGollyPutsIt()
    {
        for (const char* sizes :
             {"x = 3, y = 3", "x = 4, y = 6", "x = 0, y = 0", "x = 3, y = 12", "x = 10, y = 9"}) {
            for (const char* grid : {"", ":T10,9", ":T11,10"}) {
                const std::string rle = sizes + std::string(", rule = B3/S23") + grid + "\nbo$2bo$3o!\n";
                QCOMPARE(listed(readPattern(rle).value().pattern.cells()),
                         listed(fromMacrocell(runGolly(rle, "HashLife", 0, ".mc")).cells()));
            }
        }
    }

    void randomRulesOnRandomGridsAgree_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < 3 * Dice::families * (Dice::grids + 1); ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void randomRulesOnRandomGridsAgree()
    {
        QFETCH(int, seed);
        Dice dice(seed);
        const int kind = seed / Dice::families % (Dice::grids + 1);
        const Grid grid =
            kind == Dice::grids ? Grid{} : dice.grid(kind, dice.between(3, 70), dice.between(3, 70));
        const Rule rule = dice.rule(seed % Dice::families).on(grid);
        const Rect middle{-35, -35, 70, 70};
        const Cells cells = dice.soup(grid.extent().value_or(middle).intersected(middle), rule.states(),
                                      dice.between(20, 60));
        const Pattern pattern{rule, cells, dice.between(0, 1), {}};
        const int generations = dice.between(1, 60);

        // Only QuickLife runs a rule that alternates, and its answers have no position.
        const bool placed = !rule.table().hasB0();
        const char* const algorithm = rule.states() > 2 ? "Generations" : placed ? "HashLife" : "QuickLife";
        const auto answer = readPattern(
            runGolly(rleOf(pattern), algorithm, pattern.generation + generations, placed ? ".mc" : ".rle")
                .toStdString());
        QVERIFY2(answer, rule.toString().c_str());
        const auto shown = [&](const Cells& result) {
            return rleOf({rule, placed ? result : inCorner(result)});
        };
        QVERIFY2(answer->pattern.rule() == rule, rule.toString().c_str());
        QVERIFY2(shown(answer->pattern.cells()) == shown(advanced(pattern, generations).cells()),
                 rule.toString().c_str());
    }
};

LIFECHAIN_TEST(GollyTest)
#include "GollyTest.moc"
