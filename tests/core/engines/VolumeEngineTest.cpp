#include "core/analysis/Identify.h"
#include "core/analysis/learn/Learn.h"
#include "core/engines/EngineError.h"
#include "core/formats/volume/VolumeFormats.h"
#include "core/pattern/Seeding.h"
#include "core/rules/RuleParser.h"
#include "tests/core/Volumes.h"
#include "tests/support/Test.h"
#include "tests/support/VolumeReference.h"

#include <hwy/targets.h>

#include <random>

using namespace lifechain;
using namespace lifechain::test;

class VolumeEngineTest : public QObject
{
    Q_OBJECT

    std::mt19937 m_random{8};

    int upTo(int most) { return static_cast<int>(m_random() % (most + 1)); }

    VolumeRule someRule(int dimensions)
    {
        VolumeRule rule{dimensions,
                        static_cast<VolumeRule::Neighbours>(
                            dimensions == 1 || upTo(1) == 0 ? 0 : upTo(std::min(dimensions, 3))),
                        {},
                        {}};
        for (std::size_t count = 0; count <= rule.offsets().size(); ++count) {
            rule.birth[count] = count > 0 && upTo(2) == 0;
            rule.survival[count] = upTo(1) == 0;
        }
        return rule;
    }

    static void verifyAgainstReference(const Pattern& start, int generations, int threads = 1)
    {
        const Volume& volume = *start.volume();
        const VoxelBox reach =
            volume.cells.bounds().value_or(VoxelBox()).grown(generations + 1, volume.rule.dimensions);
        VolumeReference reference(volume, volume.torusBox().value_or(reach));
        for (int generation = 0; generation < generations; ++generation)
            reference.advance();
        const Voxels expected = reference.cells();
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            const auto runner = makeRunner(start, {.threads = threads});
            hwy::SetSupportedTargetsForTest(0);
            VERIFY_OK(runner);
            VERIFY_OK((*runner)->advance(generations));
            Pattern end = start;
            (*runner)->update(end);
            QVERIFY2(end.volume()->cells == expected,
                     (volume.rule.toString() + ' ' + hwy::TargetName(target)).c_str());
            QCOMPARE((*runner)->population(), end.population());
        }
    }

private slots:
    void randomRulesAgreeWithThePlainTwin_data()
    {
        QTest::addColumn<int>("dimensions");
        QTest::addColumn<int>("longest");
        QTest::addColumn<int>("rounds");
        for (const auto& [dimensions, longest, rounds] :
             {std::tuple(1, 300, 20), {2, 300, 24}, {3, 70, 20}, {4, 25, 14}, {5, 12, 8}, {6, 8, 6}})
            QTest::addRow("%dD", dimensions) << dimensions << longest << rounds;
    }

    void randomRulesAgreeWithThePlainTwin()
    {
        QFETCH(int, dimensions);
        QFETCH(int, longest);
        QFETCH(int, rounds);
        for (int round = 0; round < rounds; ++round) {
            // One axis is long enough to cross bricks, and the rest short enough for the twin.
            Voxel lengths{};
            for (int axis = 0; axis < dimensions; ++axis)
                lengths[axis] =
                    axis == round / 2 % dimensions ? longest + upTo(9) : 1 + upTo(dimensions < 5 ? 5 : 2);
            lengths[0] += round % 3 == 0 && dimensions < 6 ? 60 : 0;
            const bool isTorus = round % 2 == 0;
            const VolumeRule rule = someRule(dimensions).on(isTorus ? lengths : Voxel{});
            Voxels soup = randomVoxelsIn(*Volume{rule.on(lengths)}.torusBox(), 0.1 + 0.2 * upTo(4), round);
            Voxel by{};
            std::generate_n(by.begin(), dimensions, [this] { return upTo(80) - 40; });
            soup = soup.translated(by).wrappedBy(rule);
            verifyAgainstReference({Volume{rule, soup}}, isTorus ? 4 : dimensions < 5 ? 3 : 1, 1 + round % 3);
        }
    }

    void aFullVolumeCountsEveryNeighbour()
    {
        const Voxels all = randomVoxelsIn(*patternIn("6D/:T3", {}).volume()->torusBox(), 1, 0);
        QCOMPARE(advanced(patternIn("6D728/:T3", all), 1).population(), BigInt(729));
        QCOMPARE(advanced(patternIn("6D0..727/:T3", all), 1).population(), BigInt(0));
    }

    void everyElementaryRuleRuns()
    {
        for (int number = 0; number < 256; ++number) {
            const std::string grid = number % 4 == 0 ? "" : ":T" + std::to_string(1 + upTo(140));
            const Voxels cells = randomVoxelsIn({{-upTo(70)}, {upTo(70)}}, number % 5 == 0 ? 0 : 0.5, number);
            verifyAgainstReference(patternIn("W" + std::to_string(number) + grid, cells), 9);
        }
    }

    void twoDimensionsAgreeWithThePlane()
    {
        for (const auto& [flat, lifted] : {std::pair("B36/S23", "2D2,3/3,6"),
                                           {"B3/S23:T70,300", "2D X=2 Y=3:T70,300"},
                                           {"B13/S012V", "2D0..2/1,3F"}}) {
            const Pattern plane{parseRule(flat).value(), randomSoup({-35, -150, 70, 300}, 0.4, 1).value()};
            const VolumeRule rule = parseVolumeRule(lifted).value();
            QVERIFY2(advanced(underVolumeRule(plane, rule)->pattern, 50) ==
                         underVolumeRule(advanced(plane, 50), rule)->pattern,
                     flat);
        }
    }

    void memoryFollowsTheCells()
    {
        Pattern two = readPattern(baysGlider)->pattern;
        const Voxels one = two.volume()->cells;
        two.volume()->cells = one.changed({}, one.translated({1'000'000, 1'000'000, -1'000'000}));
        QVERIFY(advanced(two, 400, {.memoryBytes = 100'000}).volume()->cells ==
                two.volume()->cells.translated({0, -100, 100}));
        QCOMPARE(advanced(patternIn("3D4,5/5:T1000000000", one), 40, {.memoryBytes = 100'000}).population(),
                 BigInt(10));
    }

    void growthPastTheCapKeepsAWholeGeneration()
    {
        Pattern pattern = patternIn("4D0..80/1", Voxels::of(std::vector<Voxel>{Voxel{}}));
        const Pattern start = pattern;
        const auto runner = makeRunner(pattern, {.memoryBytes = 200'000});
        VERIFY_FAILS((*runner)->advance(1000), EngineError::OutgrewMemory);
        (*runner)->update(pattern);
        QVERIFY(pattern.generation > 3 && pattern == advanced(start, static_cast<int>(pattern.generation)));
        VERIFY_FAILS(makeRunner(pattern, {.memoryBytes = 2000}), EngineError::DoesNotFit);
        VERIFY_FAILS(
            makeRunner(patternIn("W1:T1000000000", {}), {.memoryBytes = 1 << 20}).value()->advance(1),
            EngineError::OutgrewMemory);
        VERIFY_FAILS(makeRunner(patternIn("W30", Voxels::of(std::vector<Voxel>{Voxel{999'999'990}})))
                         .value()
                         ->advance(99),
                     EngineError::LeftVolume);
    }

    void aGliderIsKnownOnATorusToo()
    {
        const Voxels glider = readPattern(baysGlider)->pattern.volume()->cells;
        for (const auto& [rule, by] : {std::pair("4555", 0), {"4555:T12,11,9", 4}}) {
            const auto identity = analysis::identify(patternIn(rule, glider.translated({by, by, by})));
            QCOMPARE(identity->kind, analysis::Identity::Kind::Spaceship);
            QCOMPARE(*identity->period, BigInt(4));
            QCOMPARE(identity->displacement, (std::vector<std::int64_t>{0, -1, 1}));
        }
        const auto withSpark = analysis::identify(
            patternIn("4555", glider.changed({}, Voxels::of(std::vector<Voxel>{Voxel{40}}))));
        QCOMPARE(withSpark->kind, analysis::Identity::Kind::Stabilises);
        QCOMPARE(*withSpark->settlesAt, BigInt(1));
        QCOMPARE(analysis::identify(patternIn("W30", Voxels::of(std::vector<Voxel>{Voxel{}})), 300)->kind,
                 analysis::Identity::Kind::Unknown);
    }

    void learntRulesHoldTheTrueOne()
    {
        for (int round = 0; round < 18; ++round) {
            const int dimensions = 1 + round % 6;
            const VolumeRule rule =
                dimensions == 1 ? VolumeRule::wolfram(2 * upTo(127)) : someRule(dimensions);
            const VoxelBox box = VoxelBox().grown(std::array{0, 60, 10, 4, 2, 1, 1}[dimensions], dimensions);
            const Pattern first{Volume{rule, randomVoxelsIn(box, dimensions == 6 ? 0.05 : 0.4, round)}};
            std::array frames{first, advanced(first, 1)};
            for (Pattern& frame : frames)
                frame.volume()->rule = {dimensions};
            const auto learnt = analysis::learnRule(frames);
            VERIFY_OK(learnt);
            QVERIFY2(learnt->leastInVolume && learnt->leastInVolume->neighbours == rule.neighbours,
                     rule.toString().c_str());
            QVERIFY((learnt->leastInVolume->birth & ~rule.birth).none() &&
                    (rule.survival & ~learnt->greatestInVolume->survival).none());
            QCOMPARE(learnt->leastInVolume->elementary, rule.elementary);
            for (const auto& found : {learnt->leastInVolume, learnt->greatestInVolume})
                QVERIFY(advanced({Volume{*found, first.volume()->cells}}, 1).volume()->cells ==
                        frames[1].volume()->cells);
        }
    }
};

LIFECHAIN_TEST(VolumeEngineTest)
#include "VolumeEngineTest.moc"
