#include "core/engines/EngineError.h"
#include "core/rules/file/RuleFile.h"
#include "tests/core/Dice.h"
#include "tests/core/engines/Lockstep.h"

#include <QProcess>
#include <QTemporaryDir>

using namespace lifechain;
using namespace lifechain::test;

namespace {

MarkedRule markedRule(Dice& dice, int marking)
{
    while (true) {
        const TableRule base = dice.rule(dice.between(0, 1) * dice.between(0, 6)).table().withStates(2);
        if (MarkedRule::canMark(base))
            return {base, MarkedRule::markings[marking]};
    }
}

/// A diagram with a few nodes on each level, wired at random. Most answers are 0, so that patterns thin out.
/// With `mooreStates`, it has so many states and reads all nine cells.
FileRule randomDiagram(Dice& dice, bool fillsEmptySpace = false, int mooreStates = 0)
{
    constexpr int width = 5;
    const std::array<std::vector<std::uint8_t>, 4> orders{
        {{3, 5, 4}, {1, 3, 5, 7, 4}, {4, 0, 1, 3, 5, 7, 8}, {0, 2, 6, 8, 1, 3, 5, 7, 4}}};
    RuleFile file;
    file.name = "Random";
    DecisionDiagram& diagram = file.diagram;
    diagram.states = std::array{2, 3, 4, 9, 29, 256}[dice.between(0, 5)];
    diagram.order = orders[dice.between(0, 3)];
    if (mooreStates > 0) {
        diagram.states = mooreStates;
        diagram.order = orders.back();
    }
    for (int level = 0; level < std::ssize(diagram.order); ++level) {
        for (int entry = 0; entry < width * diagram.states; ++entry) {
            const int answer =
                entry == 0 ? int{fillsEmptySpace} : dice.between(0, 1) * dice.between(0, diagram.states - 1);
            const int node = (level - 1) * width + (entry == 0 ? 0 : dice.between(0, width - 1));
            diagram.entries.push_back(level == 0 ? answer : node * diagram.states);
        }
    }
    diagram.root = diagram.entries.size() - std::size_t{width} * diagram.states;
    return FileRule(std::make_shared<RuleFile>(file));
}

/// Mostly live cells. The rest are in a few states, so that rare meetings of those happen.
Cells markedSoup(Dice& dice, const Rect& area, int states)
{
    std::vector<State> common{1, 1, 1};
    for (int count = dice.between(1, 8); count > 0; --count)
        common.push_back(static_cast<State>(dice.between(1, states - 1)));
    common.erase(common.begin(), common.begin() + dice.between(0, 3));
    CellsBuilder builder;
    for (int at = 0; at < area.width * area.height; ++at) {
        if (dice.between(0, 1) == 0)
            builder.fillRun(saturate(at % area.width), saturate(at / area.width), 1,
                            common[dice.between(0, static_cast<int>(common.size()) - 1)]);
    }
    return builder.finish(area.topLeft());
}

} // namespace

/// The engines under marked rules and rules from files.
class ManyStatesTest : public QObject
{
    Q_OBJECT

private slots:
    void randomRulesStepsAndEdits_data() { addSeedRows(8 * Dice::grids); }

    void randomRulesStepsAndEdits()
    {
        QFETCH(int, seed);
        Dice dice(seed);
        const Grid grid = seed % 2 == 0
                              ? dice.grid(seed / 8 % Dice::grids, dice.between(1, 70), dice.between(1, 70))
                              : Grid{};
        const int kind = seed / 2 % 4;
        const Rule rule = kind < 3 ? Rule(markedRule(dice, kind), grid) : Rule(randomDiagram(dice), grid);
        const Rect somewhere{dice.between(-40, 0), dice.between(-40, 0), dice.between(41, 50),
                             dice.between(41, 50)};
        const Rect area = grid.area().value_or(grid.extent().value_or(somewhere).intersected(somewhere));
        Lockstep run({rule, markedSoup(dice, area, rule.states())});
        for (int turn = 0; turn < 5; ++turn) {
            if (dice.between(0, 1) == 0)
                VERIFY_AGREES(run.edit(dice.edits(area, rule.states())));
            VERIFY_AGREES(run.advance(dice.between(0, turn == 3 ? 20 : 5), dice.between(1, 20)));
        }
    }

    void fewStatesReadInTriples_data() { addSeedRows(12); }

    void fewStatesReadInTriples()
    {
        QFETCH(int, seed);
        Dice dice(seed);
        const Rule rule(randomDiagram(dice, false, 2 + seed % 6));
        Lockstep run({rule, markedSoup(dice, {-20, -20, 45, 45}, rule.states())});
        for (const int step : {1, 2, 7})
            VERIFY_AGREES(run.advance(7, step));
    }

    void everyMeetingOfMarks_data() { addSeedRows(150); }

    void everyMeetingOfMarks()
    {
        QFETCH(int, seed);
        Dice dice(seed);
        const Rule rule(markedRule(dice, 1 + seed % 3 / 2), Grid::torus(32, 32));
        Lockstep run({rule, markedSoup(dice, *rule.grid().area(), rule.states())});
        VERIFY_AGREES(run.advance(2, 1));
    }

    void anEditWakesWhatHasSettled()
    {
        Lockstep run(patternOf("LifeHistory", picture("ooo/.../.../.../oo./oo.", {30, 30})));
        VERIFY_AGREES(run.advance(9));
        for (const int state : {6, 0, 1, 0}) {
            VERIFY_AGREES(run.edit({{{31, 32}, static_cast<State>(state)}}));
            VERIFY_AGREES(run.advance(3, 1));
        }
    }

    void aBorderMattersOnlyIfEmptyCellsCanChange()
    {
        Dice dice(2);
        for (const char* name : {"WireWorld:P40,30", "Langtons-Ant:P40,30"}) {
            const Rule rule = parseRule(name).value();
            QCOMPARE(rule.as<FileRule>()->diagram().keepsEmptyCells(), rule.states() == 4);
            Lockstep run({rule, dice.soup(*rule.grid().area(), rule.states(), 20)});
            VERIFY_AGREES(run.edit({{{20, 0}, 3}, {{19, 0}, 3}}));
            VERIFY_AGREES(run.advance(30));
        }
    }

    void emptySpaceComesAliveOnlyOnAFiniteGrid()
    {
        Dice dice(1);
        for (int kind = 0; kind < Dice::grids; ++kind) {
            const Rule rule(randomDiagram(dice, true), dice.grid(kind, 70, 33));
            if (rule.grid().area())
                VERIFY_AGREES(Lockstep({rule, kind % 2 == 0 ? Cells() : picture("o")}).advance(5, 1));
            else
                VERIFY_FAILS(makeEngine({rule}), EngineError::FillsEmptySpace);
        }
        VERIFY_FAILS(makeEngine({Rule(randomDiagram(dice, true))}), EngineError::FillsEmptySpace);
    }

    void aRunThatOutgrowsMemoryKeepsAWholeGeneration()
    {
        const Pattern pattern = patternOf("B1/S1History", picture("o"));
        const auto engine = makeEngine(pattern, {.kind = EngineKind::Tiles, .memoryBytes = 600'000}).value();
        VERIFY_FAILS(engine->advance(100'000), EngineError::OutgrewMemory);
        const auto other = makeEngine(pattern, {.kind = EngineKind::HashLife}).value();
        VERIFY_OK(other->advance(engine->generation()));
        QVERIFY(engine->generation() > 50);
        QVERIFY(engine->cells() == other->cells());
    }

    void hashLifeTakesATrailFar()
    {
        const auto engine = makeEngine(patternOf("LifeHistory", picture(gliderPicture))).value();
        VERIFY_OK(engine->advance(4000));
        const BigInt first = engine->population();
        VERIFY_OK(engine->advance(4000));
        const BigInt growth = engine->population() - first;
        const BigInt times = BigInt(1) << 50;
        VERIFY_OK(engine->advance(4000 * times));
        QVERIFY(growth > 0);
        QVERIFY(engine->population() == first + growth * (times + 1));
    }

    /// The cells are those of Golly 5.1b1, which reads this table the other way up without the suffix.
    void aMarkedHexagonalMapIsReadAsInGolly()
    {
        const std::string header = "x = 4, y = 4, rule = MAPQLgAkgAQIAgAJgCAARAGgwHistory\n";
        const Pattern pattern = readPattern(header + "2A.A$.3A$A2.A$3A!").value().pattern;
        QCOMPARE(pattern.rule().toString(), "MAPQLgAkgAQIAgAJgCAARAGgwHistory");
        const auto engine = makeEngine(pattern).value();
        VERIFY_OK(engine->advance(1));
        QVERIFY(rleOf({pattern.rule(), engine->cells()}).ends_with("\nA2.A$.BA.A$A.3B$.A2.B$.2BA!\n"));
    }

    void historySoupsMatchGolly()
    {
        const QTemporaryDir folder;
        for (int seed = 0; seed < 8; ++seed) {
            Dice dice(seed);
            const Pattern pattern = patternOf(seed % 2 == 0 ? "LifeHistory" : "LifeHistory:T60,50",
                                              markedSoup(dice, {-25, -25, 50, 50}, 7));
            QFile input(folder.filePath("in.rle"));
            QFile output(folder.filePath("out.mc"));
            QVERIFY(input.open(QIODevice::WriteOnly) && input.write(rleOf(pattern).c_str()) > 0 &&
                    input.flush());
            QCOMPARE(QProcess::execute("bgolly",
                                       {"-q", "-q", "-a", "RuleLoader", "-s", "/usr/share/golly/Rules/", "-m",
                                        "100", "-i", "1", "-o", output.fileName(), input.fileName()}),
                     0);
            QVERIFY(output.open(QIODevice::ReadOnly));
            const auto engine = makeEngine(pattern).value();
            VERIFY_OK(engine->advance(100));
            QCOMPARE(listed(engine->cells()),
                     listed(readPattern(output.readAll().toStdString())->pattern.cells()));
        }
    }
};

LIFECHAIN_TEST(ManyStatesTest)
#include "ManyStatesTest.moc"
