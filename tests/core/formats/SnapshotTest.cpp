#include "core/formats/Snapshot.h"
#include "tests/core/Dice.h"
#include "tests/core/Patterns.h"
#include "tests/support/Pictures.h"
#include "tests/support/Test.h"

using namespace lifechain;
using namespace lifechain::test;

class SnapshotTest : public QObject
{
    Q_OBJECT

    static std::string written(const Pattern& pattern)
    {
        std::ostringstream out;
        return writeSnapshot(pattern, out) ? out.str() : "";
    }

    static Result<Pattern> read(const std::string& bytes, const Monitor& monitor = {})
    {
        std::istringstream in(bytes);
        return readSnapshot(in, monitor);
    }

private slots:
    void everyKindOfPatternComesBack()
    {
        Dice dice(1);
        std::vector<Pattern> patterns{
            {}, {{}, picture(gliderPicture, {-(BigInt(1) << 1100), 7}), BigInt(1) << 1100}};
        for (const char* rule :
             {"B3/S23", "B2/S34H", "B013/S23:T90,90", "B2/S345/C256:K90*+1,90", "W110", "B3/S2-i34q"})
            patterns.push_back(
                patternOf(rule, dice.soup({-40, -30, 70, 60}, parseRule(rule)->states(), 40), 5));
        for (const char* rule : {"W30", "2D2,3/3", "3D4,5/5:T64,64,64", "6D2,3/3F"}) {
            const VolumeRule space = parseVolumeRule(rule, rule[0] == 'W' ? 1 : 0).value();
            const VoxelBox box = VoxelBox().grown(1, space.dimensions);
            patterns.push_back({Volume{space, randomVoxelsIn(box, 0.6, 1)}});
        }
        for (Pattern& pattern : patterns) {
            pattern.metadata = {"Näme", "", {"", " indented ", std::string(70'000, 'c')}};
            const auto back = read(written(pattern));
            VERIFY_OK(back);
            QVERIFY2(*back == pattern, pattern.ruleText().c_str());
        }
    }

    void aRepeatedSquareIsWrittenOnce()
    {
        QuadPtr node = picture(gliderPicture).root();
        while (node->level < 200)
            node = makeBranch({node, node, nullptr, node});
        const Pattern pattern{{}, {{}, node}};
        QVERIFY(read(written(pattern)).value() == pattern);
    }

    void stoppingIsNoDamage()
    {
        const Pattern pattern{{}, soup({0, 0, 1024, 1024}, 1)};
        std::ostringstream out;
        VERIFY_FAILS(writeSnapshot(pattern, out, {requestedStop()}), CommonError::Cancelled);
        const auto stopped = read(written(pattern), {requestedStop()});
        VERIFY_FAILS(stopped, CommonError::Cancelled);
        QVERIFY(!isDamagedSnapshot(stopped.error()));
    }

    void damageAnywhereInALargeOneIsSeen()
    {
        const std::string whole = written({{}, soup({0, 0, 1024, 1024}, 1)});
        for (std::size_t at = 10; at < whole.size(); at += 997) {
            std::string altered = whole;
            altered[at] = static_cast<char>(altered[at] ^ 0x55);
            for (const auto& outcome : {read(altered), read(whole.substr(0, at))})
                QVERIFY2(!outcome && isDamagedSnapshot(outcome.error()), qPrintable(QString::number(at)));
        }
    }
};

LIFECHAIN_TEST(SnapshotTest)
#include "SnapshotTest.moc"
