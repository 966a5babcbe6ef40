#include "core/engines/Engine.h"
#include "core/engines/kernel/Kernels.h"
#include "tests/core/Patterns.h"
#include "tests/support/Pictures.h"
#include "tests/support/Reference.h"
#include "tests/support/Test.h"

#include <hwy/targets.h>

#include <random>
#include <set>

using namespace lifechain;
using namespace lifechain::test;

namespace {

/// One engine for each instruction set that this CPU has, in step with the reference.
/// Each call returns the first disagreement, or an empty string.
class Lockstep
{
public:
    explicit Lockstep(const Pattern& pattern)
        : m_rule(pattern.rule)
        , m_reference(pattern)
    {
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            m_engines.emplace_back(hwy::TargetName(target), makeEngine(pattern).value());
            hwy::SetSupportedTargetsForTest(0);
        }
    }

    const Cells& cells() const { return m_reference.cells(); }

    QString advance(int generations, int step = std::numeric_limits<int>::max())
    {
        m_reference.advance(generations);
        return compare([&](Engine& engine) -> Result<> {
            for (int left = generations; left > 0; left -= std::min(left, step))
                LIFECHAIN_CHECK(engine.advance(std::min(left, step)));
            return {};
        });
    }

    QString edit(const std::vector<CellEdit>& edits)
    {
        m_reference.edit(edits);
        return compare([&](Engine& engine) { return engine.edit(edits); });
    }

private:
    QString compare(const std::function<Result<>(Engine&)>& action)
    {
        const std::string expected = rleOf({m_rule, cells(), m_reference.generation(), {}});
        for (const auto& [target, engine] : m_engines) {
            const QString where =
                QString("%1, %2, generation %3: ")
                    .arg(target, m_rule.toString().c_str(), m_reference.generation().str().c_str());
            if (const auto done = action(*engine); !done)
                return where + whyNot(done);
            if (engine->population() != cells().population())
                return where + "the population differs";
            if (rleOf({m_rule, engine->cells(), engine->generation(), {}}) != expected)
                return where + "the cells or the generation differ";
        }
        return {};
    }

    Rule m_rule;
    Reference m_reference;
    std::vector<std::pair<QString, std::unique_ptr<Engine>>> m_engines;
};

class Dice
{
public:
    explicit Dice(std::uint64_t seed)
        : m_random(seed)
    {
    }

    int between(int least, int most) { return least + static_cast<int>(m_random() % (most - least + 1)); }

    /// A third are Life, which has a circuit of its own. A third of the others have B0.
    Rule rule()
    {
        if (between(0, 2) == 0)
            return {};
        const int birth = between(0, 255) * 2 + (between(0, 2) == 0 ? 1 : 0);
        return {static_cast<Counts>(birth), static_cast<Counts>(between(0, 511))};
    }

    /// A few clumps of births and deaths in and around `area`.
    std::vector<CellEdit> edits(const Rect& area)
    {
        std::vector<CellEdit> made;
        for (int clumps = between(1, 3); clumps > 0; --clumps) {
            const BigInt x = area.left + between(-8, static_cast<int>(saturate(area.width)) + 8);
            const BigInt y = area.top + between(-8, static_cast<int>(saturate(area.height)) + 8);
            for (int cells = between(1, 20); cells > 0; --cells)
                made.push_back({{x + between(0, 4), y + between(0, 4)}, static_cast<State>(between(0, 1))});
        }
        return made;
    }

private:
    std::mt19937_64 m_random;
};

void addSeedRows(int count)
{
    QTest::addColumn<int>("seed");
    for (int seed = 1; seed <= count; ++seed)
        QTest::addRow("seed %d", seed) << seed;
}

} // namespace

#define VERIFY_AGREES(disagreement) QCOMPARE(disagreement, QString())

/// Every engine on every instruction set, against the reference stepper.
class EngineTest : public QObject
{
    Q_OBJECT

private slots:
    void eachInstructionSetCanBeChosen()
    {
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            const std::int64_t chosen = kernel::bestKernels().target;
            hwy::SetSupportedTargetsForTest(0);
            QCOMPARE(chosen, target);
        }
        QCOMPARE(kernel::bestKernels().target, hwy::SupportedAndGeneratedTargets().front());
    }

    void theReferenceKnowsLife()
    {
        Reference glider(patternOf("Life", picture(gliderPicture)));
        glider.advance(8);
        QCOMPARE(listed(glider.cells()), listed(picture(gliderPicture, {2, 2})));
        // Life with the dead and the living swapped.
        Reference inverse(patternOf("B0123478/S01234678:T5,5", picture("ooo", {-1, -2})));
        inverse.advance(1);
        QCOMPARE(listed(inverse.cells()), QString("0,-2 0,-1 0,2"));
    }

    void eachCountActsAlone()
    {
        for (const Grid& grid : {Grid{}, Grid::torus(300, 20)}) {
            for (unsigned bit = 0; bit < 18; ++bit) {
                const Rule rule((1U << bit) & 511U, (1U << bit) >> 9, grid);
                for (const double density : {0.25, 0.8}) {
                    Lockstep run({rule, soup({-40, -10, 80, 20}, bit, density), 0, {}});
                    VERIFY_AGREES(run.advance(1));
                }
            }
        }
    }

    void toriOfEverySize()
    {
        std::vector<int> widths{127, 128, 129, 191, 192, 193, 255, 256,
                                257, 447, 448, 449, 511, 512, 513, 1030};
        for (int width = 1; width <= 66; ++width)
            widths.push_back(width);
        Dice dice(1);
        for (const int width : widths) {
            for (const int height : {1, 2, 3, dice.between(4, 70)}) {
                const Rule rule = dice.rule().on(Grid::torus(width, height));
                Lockstep run({rule, soup(*rule.grid().area(), width), 0, {}});
                VERIFY_AGREES(run.advance(1));
                VERIFY_AGREES(run.advance(4));
            }
        }
    }

    void randomRulesStepsAndEdits_data() { addSeedRows(120); }

    void randomRulesStepsAndEdits()
    {
        QFETCH(int, seed);
        Dice dice(seed);
        const Grid torus = Grid::torus(dice.between(1, seed % 8 == 0 ? 600 : 90), dice.between(1, 70));
        const Rule rule = dice.rule().on(seed % 2 == 0 ? torus : Grid{});
        const BigInt far = seed % 3 == 0 ? pow(BigInt(-10), 30 + seed % 4) : 0;
        const Rect area =
            rule.grid().area().value_or(Rect{far + dice.between(-99, 99), dice.between(-99, 99) - far,
                                             dice.between(1, 70), dice.between(1, 70)});
        Lockstep run({rule, soup(area, seed, dice.between(1, 7) / 8.0), abs(far) + dice.between(0, 3), {}});
        for (int turn = 0; turn < 8; ++turn) {
            if (dice.between(0, 2) == 0)
                VERIFY_AGREES(run.edit(dice.edits(area)));
            VERIFY_AGREES(run.advance(dice.between(0, 9), dice.between(1, 9)));
        }
    }

    void settledPatternsWakeWhenEdited_data() { addSeedRows(24); }

    /// Most of these rules settle soon, so the edits land among sleeping tiles or on a resting board.
    void settledPatternsWakeWhenEdited()
    {
        QFETCH(int, seed);
        Dice dice(seed);
        const std::array rules{"B3/S23", "B36/S23", "B3678/S34678", "B45/S2345", "B4/S0123", "B01234/S0123"};
        const Rect area{-40, -35, 81, 70};
        const Rule rule = parseRule(rules[seed % 6])->on(seed % 24 < 18 ? Grid{} : Grid::torus(81, 70));
        Lockstep run({rule, soup(area, seed, 0.14), 0, {}});
        // An even step keeps the tiles' pace, a step of 1 keeps the other, and the rest mix them.
        const int step = std::array{2, 1, 99, 2}[seed / 6 % 4];
        for (int turn = 0; turn < 6; ++turn) {
            VERIFY_AGREES(run.advance(step == 99 ? dice.between(1, 90) : 2 * dice.between(1, 25), step));
            VERIFY_AGREES(run.edit(dice.edits(area)));
        }
        VERIFY_AGREES(run.advance(10));
    }

    /// After such an edit the next generation equals the one before, although nothing has settled.
    void turningBackTwoGenerationsIsNotTakenForRest()
    {
        for (const char* rule : {"Life", "Life:T20"}) {
            for (int before = 0; before < 20; ++before) {
                Lockstep run(patternOf(rule, picture(gliderPicture)));
                VERIFY_AGREES(run.advance(before, 1));
                const std::vector<CellEdit> earlier = run.cells().list();
                VERIFY_AGREES(run.advance(2, 1));
                std::vector<CellEdit> edits = run.cells().list();
                for (CellEdit& edit : edits)
                    edit.state = 0;
                edits.insert(edits.end(), earlier.begin(), earlier.end());
                VERIFY_AGREES(run.edit(edits));
                VERIFY_AGREES(run.advance(8, 1));
            }
        }
    }

    void aCellDrawnAnywhereSpreadsToAbsentTiles()
    {
        for (int place = 0; place < 60; ++place) {
            Lockstep run(patternOf("B1/S012345678", {}));
            VERIFY_AGREES(run.advance(place % 5));
            VERIFY_AGREES(run.edit({{{place, place}, 1}, {{-place, place + 9}, 1}}));
            VERIFY_AGREES(run.advance(4, 1 + place % 2));
        }
    }

    void glidersWakeWhatTheyHit()
    {
        for (int heading = 0; heading < 4; ++heading) {
            std::vector<CellEdit> cells = picture(gliderPicture).list();
            for (const CellEdit& cell : picture("oo/oo/../../../ooo", {60, 61 + heading}).list())
                cells.push_back(cell);
            for (CellEdit& cell : cells)
                cell.at = {heading % 2 == 0 ? cell.at.x : -cell.at.x, heading < 2 ? cell.at.y : -cell.at.y};
            for (const int step : {1, 2}) {
                Lockstep run(patternOf("Life", Cells().edited(cells)));
                for (int turn = 0; turn < 15; ++turn)
                    VERIFY_AGREES(run.advance(20, step));
                QVERIFY(run.cells().population() != cells.size());
            }
        }
    }

    void scatteredGlidersGlide()
    {
        std::set<std::pair<int, int>> headings;
        for (std::uint64_t seed = 0; seed < 64; ++seed) {
            const Cells glider = Cells().edited(scatterGliders({}, {0, 0, 20, 20}, 1, seed));
            Reference run(patternOf("Life", glider));
            run.advance(4);
            const auto dx = static_cast<int>(saturate(run.cells().bounds()->left - glider.bounds()->left));
            const auto dy = static_cast<int>(saturate(run.cells().bounds()->top - glider.bounds()->top));
            QCOMPARE(listed(run.cells()), listed(glider.translated(dx, dy)));
            headings.emplace(dx, dy);
        }
        QVERIFY((headings == std::set<std::pair<int, int>>{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}));
    }
};

LIFECHAIN_TEST(EngineTest)
#include "EngineTest.moc"
