#include "core/engines/hashlife/Stride.h"
#include "tests/support/Test.h"

using namespace lifechain;
using hashlife::Stride;

class StrideTest : public QObject
{
    Q_OBJECT

    using Steps = std::vector<BigInt>;

    /// Runs a pattern that is mostly still: a step of a new length costs far more than one of the last.
    static Steps stepsOf(Stride& stride, const BigInt& generations)
    {
        Steps steps;
        for (BigInt left = generations; left > 0; left -= steps.back()) {
            const BigInt length = stride.next(generations, left);
            stride.took(length, !steps.empty() && steps.back() == length ? 100 : 100'000);
            steps.push_back(length);
        }
        return steps;
    }

private slots:
    void stepsAddUpToTheRun()
    {
        for (const bool isMachine : {false, true}) {
            Stride stride(isMachine);
            for (const BigInt& generations : Steps{1, 7, 1001, 64, 3, 123'456'789, BigInt(1) << 100, 12}) {
                const Steps steps = stepsOf(stride, generations);
                QCOMPARE(std::accumulate(steps.begin(), steps.end(), BigInt()), generations);
                QVERIFY(steps.size() < 20'000);
            }
        }
    }

    void aStillMachineKeepsItsLengthForAShortRun()
    {
        Stride stride(true);
        QVERIFY(stepsOf(stride, 1024) == Steps(128, 8));
    }

    void motionShowsInTheSecondStep()
    {
        for (const std::uint64_t second : {10'000, 90'000}) {
            Stride stride(true);
            stride.took(8, 100'000);
            QVERIFY(!stride.isAllInMotion());
            stride.took(8, second);
            QCOMPARE(stride.isAllInMotion(), second == 90'000);
        }
    }

    void repeatedCallsComeToTakeOneStepEach()
    {
        for (const bool isMachine : {false, true}) {
            Stride stride(isMachine);
            for (int call = 0; call < 500; ++call)
                stepsOf(stride, 1024);
            QVERIFY(stepsOf(stride, 1024) == Steps{1024});
        }
    }

    void aStepThatDidNotFitIsShortened()
    {
        for (const bool isMachine : {false, true}) {
            Stride stride(isMachine);
            stride.took(4096, 1);
            stride.shortenFrom(4096);
            QCOMPARE(stride.next(1 << 20, 1 << 20), BigInt(1024));
        }
    }
};

LIFECHAIN_TEST(StrideTest)
#include "StrideTest.moc"
