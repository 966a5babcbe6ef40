#include "app/pattern/model/StepScheduler.h"
#include "core/session/Universe.h"
#include "tests/core/Patterns.h"
#include "tests/support/Pictures.h"
#include "tests/support/Reference.h"
#include "tests/support/Test.h"

#include <random>

using namespace lifechain;
using namespace lifechain::test;

class TimelineTest : public QObject
{
    Q_OBJECT

private slots:
    void anyPathThroughTimeMeetsTheSameCells_data()
    {
        QTest::addColumn<QString>("rule");
        for (const char* rule : {"B3/S23", "B36/S23:T24,20", "B2/S345/C4:T20", "B013/S23:T16"})
            QTest::newRow(rule) << rule;
    }

    void anyPathThroughTimeMeetsTheSameCells()
    {
        QFETCH(QString, rule);
        const Pattern start = patternOf(rule.toStdString(), soup({-8, -8, 16, 16}, 5), 7);
        Universe universe(start);
        // Every generation on the timeline, from the 7th.
        std::vector<Cells> line{start.cells()};
        std::size_t at = 0;
        std::mt19937 random(1);
        for (int move = 0; move < 150; ++move) {
            if (const auto kind = random() % 5; kind < 2) {
                const std::size_t count = 1 + random() % 12;
                VERIFY_OK(universe.advance(count, {}));
                for (at += count; line.size() <= at;) {
                    Reference reference({start.rule(), line.back(), 6 + line.size()});
                    reference.advance(1);
                    line.push_back(reference.cells());
                }
            } else if (kind == 2) {
                const std::vector<CellEdit> edits{{{static_cast<int>(random() % 5), 0}, 1}};
                VERIFY_OK(universe.edit(edits));
                line.resize(at + 1);
                line[at] = line[at].edited(edits);
            } else {
                at = random() % line.size();
                VERIFY_OK(universe.seek(7 + at, {}));
            }
            QCOMPARE(universe.generation(), BigInt(7 + at));
            QCOMPARE(universe.timeline()->furthest, BigInt(6 + line.size()));
            QCOMPARE(universe.population(), line[at].population());
            // Only now and then, because asking takes the cells out of the engine.
            if (move % 3 == 0)
                QCOMPARE(listed(universe.pattern().cells()), listed(line[at]));
        }
        QCOMPARE(universe.earliest(), BigInt(7));
    }

    void checkpointsThinOutWithDistance()
    {
        Checkpoints checkpoints;
        Pattern pattern{{}, soup({0, 0, 64, 64}, 1)};
        checkpoints.setMemory(30 * pattern.cells().bytes());
        Timeline timeline{{{1, 0}}};
        for (; pattern.generation <= 5000; ++pattern.generation) {
            timeline.note(pattern.generation, 1);
            checkpoints.keep(timeline, pattern);
            QVERIFY(checkpoints.bytes() <= 30 * pattern.cells().bytes());
        }
        QCOMPARE(checkpoints.earliest(timeline), BigInt(0));
        for (const int back : {1, 10, 100, 1000})
            QVERIFY(5000 - back - checkpoints.before(timeline, 5000 - back)->generation <= back);
        QVERIFY(timeline.readings.size() <= 1024 && timeline.readings.size() > 400);
        QCOMPARE(timeline.readings.back().generation, BigInt(5000));
    }

    void theOldestEditsGoWhenMemoryIsShort()
    {
        Universe universe({{}, soup({0, 0, 256, 256}, 1)});
        universe.setEngineOptions({.memoryBytes = 4 << 20});
        for (int edit = 0; edit < 120; ++edit) {
            VERIFY_OK(universe.edit({{{edit, 0}, 1}}));
            VERIFY_OK(universe.advance(1, {}));
        }
        const BigInt earliest = universe.earliest();
        QVERIFY(earliest > 20 && earliest < 110);
        const Cells last = universe.pattern().cells();
        VERIFY_OK(universe.seek(0, {}));
        QCOMPARE(universe.generation(), earliest);
        VERIFY_OK(universe.seek(120, {}));
        QVERIFY(universe.pattern().cells() == last);
    }

    void anInterruptedStepIsFinished()
    {
        using namespace std::chrono_literals;
        StepScheduler scheduler;
        scheduler.setRun(Run{Speed::steps(10), 2500}, {});
        const auto second = [](int count) { return StepScheduler::Clock::time_point(count * 1s); };
        QCOMPARE(scheduler.takeBatch(0, second(1)), BigInt(1024));
        QCOMPARE(scheduler.takeBatch(1000, second(2)), BigInt(24));
        QCOMPARE(scheduler.takeBatch(1024, second(3)), BigInt(1024));
        QCOMPARE(scheduler.takeBatch(2048, second(4)), BigInt(452));
        QVERIFY(scheduler.hasArrived(2500) && !scheduler.hasArrived(2499));
    }

    void aSeekOnAGiantTakesLongSteps()
    {
        for (const bool isSeek : {false, true}) {
            StepScheduler scheduler;
            scheduler.setRun(Run{Speed::steps(1), 100, 1, isSeek}, {});
            scheduler.setLeastFastBatch(64);
            QCOMPARE(scheduler.takeBatch(0, StepScheduler::Clock::time_point(std::chrono::seconds(1))),
                     BigInt(isSeek ? 64 : 2));
        }
    }
};

LIFECHAIN_TEST(TimelineTest)
#include "TimelineTest.moc"
