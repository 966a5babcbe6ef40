#include "core/engines/CostModel.h"
#include "tests/support/Test.h"

#include <cmath>

using namespace lifechain;

/// The choices of `auto`, in pretended time.
class CostModelTest : public QObject
{
    Q_OBJECT

    /// The seconds that an engine takes from one generation to another.
    using Cost = std::function<double(double from, double to)>;

    static Cost steady(double secondsEach)
    {
        return [=](double from, double to) { return secondsEach * (to - from); };
    }

    /// The whole time of a run. HashLife's cost counts generations from when it got the pattern.
    static double timeOf(double generations, const Cost& tiles, const Cost& hashLife,
                         double cellsInBlock = 30)
    {
        constexpr double move = 1e-3;
        CostModel score;
        score.start(1500, 1500 * cellsInBlock);
        double time = 0;
        std::optional<double> movedAt;
        for (double done = 0; done < generations;) {
            const double left = generations - done;
            if (!movedAt && score.hashLifeIsWorthATry(left)) {
                movedAt = done;
                score.movedToHashLife(move);
                time += move;
            } else if (!movedAt) {
                const double slice = std::min(left, static_cast<double>(score.tileSlice()));
                score.tilesRan(slice, tiles(done, done + slice));
                time += tiles(done, done + slice);
                done += slice;
            } else if (score.tilesAreWorthMeasuring(left)) {
                score.measuredTiles(tiles(done, done + 1), 2 * move);
                time += 2 * move;
            } else if (score.hashLifeHasLost(left)) {
                movedAt.reset();
                score.movedToTiles(move);
                time += move;
            } else {
                const double step = std::min(left, std::max(16.0, done - *movedAt));
                const double needed = hashLife(done - *movedAt, done - *movedAt + step);
                const double taken = std::min(needed, score.patienceFor(step, left) + 1e-6);
                score.hashLifeRan(taken == needed ? step : 0, taken);
                time += taken;
                done += taken == needed ? step : 0;
            }
        }
        return time;
    }

private slots:
    void chaosStaysInTiles()
    {
        for (const double generations : {1e2, 1e4, 1e6, 1e8})
            QVERIFY(timeOf(generations, steady(1e-5), steady(4e-5)) < 1.25 * 1e-5 * generations);
    }

    void hashLifeGetsTimeToLearn()
    {
        const Cost learning = [](double from, double to) {
            return 0.02 * std::log2((to + 256) / (from + 256));
        };
        for (const double generations : {1e7, 1e12})
            QVERIFY(timeOf(generations, steady(1e-5), learning) < 1.25 * learning(0, generations));
    }

    void aSteadyLeadIsFoundToo() { QVERIFY(timeOf(1e6, steady(1e-4), steady(2e-5)) < 1.25 * 2e-5 * 1e6); }

    /// A space filler: moving it always costs as much as hundreds of generations in tiles.
    void aGrowingPatternIsMovedWhileItIsSmall()
    {
        CostModel score;
        score.start(4, 200);
        double done = 0;
        while (done < 20'000 && !score.hashLifeIsWorthATry(20'000 - done)) {
            const double blocks = 4 + done * done / 1500;
            const auto slice = static_cast<double>(score.tileSlice());
            score.setSize(blocks);
            score.tilesRan(slice, slice * blocks * 1e-9);
            done += slice;
        }
        QVERIFY(done < 5000);
    }

    void tilesThatHaveCooledGetThePatternBack()
    {
        const Cost cooling = [](double from, double to) {
            return 1e-4 * (std::min(to, 1e4) - std::min(from, 1e4)) + 2e-6 * (to - from);
        };
        QVERIFY(timeOf(3e7, cooling, steady(3e-5), 512) < 1.25 * cooling(0, 3e7));
    }
};

LIFECHAIN_TEST(CostModelTest)
#include "CostModelTest.moc"
