#include "core/formats/volume/VolumeFormats.h"
#include "core/pattern/Seeding.h"
#include "tests/core/Volumes.h"
#include "tests/support/Test.h"

#include <sstream>

using namespace lifechain;
using namespace lifechain::test;

class VolumeFormatTest : public QObject
{
    Q_OBJECT

    static std::string written(const Pattern& pattern, const Format& format)
    {
        std::ostringstream out;
        return format.write(pattern, out, {}) ? out.str() : "";
    }

private slots:
    void rulesHaveOneSpelling()
    {
        for (const auto& [typed, canonical] :
             std::initializer_list<std::pair<const char*, const char*>>{{"3d5,6,7/6", "3D5..7/6"},
                                                                        {"Life 4555", "3D4,5/5"},
                                                                        {"5766:T8", "3D5..7/6:T8,8,8"},
                                                                        {"4D X=2, Y=3", "4D2,3/3"},
                                                                        {"x4y5", "3D4,5/5"},
                                                                        {"3D0..6/1,3v", "3D0..6/1,3F"},
                                                                        {"B5/S4,5", "3D4,5/5"},
                                                                        {"S11-15/B12", "3D11..15/12"},
                                                                        {"B6/S567", "3D5..7/6"},
                                                                        {"6D/728", "6D/728"},
                                                                        {"5D3/C", "5D3/C"},
                                                                        {"Rule 110", "W110"},
                                                                        {"w255:t7", "W255:T7"}}) {
            const auto rule = parseVolumeRule(typed, 3);
            VERIFY_OK(rule);
            QCOMPARE(rule->toString(), canonical);
            QVERIFY(*parseVolumeRule(canonical) == *rule);
        }
    }

    void wrongRulesSayWhy()
    {
        using enum VolumeRuleError;
        for (const auto& [typed, code] :
             std::initializer_list<std::pair<const char*, VolumeRuleError>>{{"7D2/3", BadDimension},
                                                                            {"3D27/3", TooManyCounted},
                                                                            {"3D7/3F", TooManyCounted},
                                                                            {"3D2/0", BirthOnZero},
                                                                            {"3D7..5/6", BadCounts},
                                                                            {"3D X=5 Y=4", BadCounts},
                                                                            {"3D B3/S23", Ambiguous},
                                                                            {"2D1/1C", NoSuchNeighbours},
                                                                            {"3D1/1H", NoSuchNeighbours},
                                                                            {"W256", BadElementary},
                                                                            {"W31", NeedsRing},
                                                                            {"3D4/5:T8,8", BadTorus},
                                                                            {"3D4/5:P8", BadTorus},
                                                                            {"2,3/3", NoDimension},
                                                                            {"BusyBoxes", Unrecognised},
                                                                            {"3D4/5/6", Unrecognised}})
            QVERIFY2(failsWith(parseVolumeRule(typed), code), typed);
    }

    void rle3IsReadAsItsAuthorsWriteIt()
    {
        const Voxels cells =
            Voxels::of(std::vector<Voxel>{Voxel{20, 18, 7}, {21, 18, 7}, {19, 20, 7}, {19, 19, 9}});
        for (const char* text : {"3D version=1 size=40 pos=19,18,7 gen=5 colour=red\n# Mine\nx=3 y=3 z=3 "
                                 "rule=3D4,7/5,8\nb2o2$o2/$o!",
                                 "\xef\xbb\xbf"
                                 "3D  pos=19,18,7 gen=5\r\n\r\n# Mine\r\nx = 3, y = 3, z = 3, rule = "
                                 "3D4,7/5,8\r\n  b2\r\no2$o//\r\n$o! Bye"}) {
            const auto loaded = readPattern(text);
            VERIFY_OK(loaded);
            Pattern expected = patternIn("3D4,7/5,8", cells);
            expected.generation = 5;
            expected.metadata.comments = {"Mine"};
            if (std::string_view(text).ends_with("Bye"))
                expected.metadata.comments.emplace_back("Bye");
            QVERIFY(loaded->pattern == expected && loaded->warnings.empty());
        }
    }

    void bothFormatsKeepEverything()
    {
        for (const char* rule : {"W90", "2D2,3/3", "3D4,5/5", "3D1/2E:T200,9,7", "4D2/3F", "6D47..63/48"}) {
            const VolumeRule parsed = *parseVolumeRule(rule);
            VoxelBox box = VoxelBox().grown(1, parsed.dimensions);
            box.most[0] = 90;
            Pattern pattern = patternIn(rule, randomVoxelsIn(box, 0.7, 3));
            pattern.generation = BigInt(1) << 70;
            pattern.metadata = {"A name", "Someone", {"One", "Two"}};
            for (const Format& format : formatsFor(pattern))
                QVERIFY2(readPattern(written(pattern, format)).value().pattern == pattern, rule);
            QVERIFY(written(pattern, rleFormat()).empty());
        }
        const Pattern glider = readPattern(baysGlider)->pattern;
        QCOMPARE(written(glider, formatsFor(glider).front()),
                 "3D version=1 size=30 pos=0,0,0\nx=4 y=3 z=2 rule=3D4,5/5\nb2o$o2bo/b2o$o2bo$b2o!\n");
    }

    void aBadFileNamesItsLine()
    {
        for (const auto& [text, words] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"#Life ND\n#R 3D4,5/5\n1 2 3\n\n1 2\n",
                  "Line 5 has the wrong number of coordinates: 2, where the rule needs 3"},
                 {"#Life ND\n#R W30\n1 2 3 4 5 6 7 8\n", "Line 3 has the wrong number of coordinates: 8"},
                 {"#Life ND\n#R 2D2/3\n1 2.5\n", "On line 3, “2.5”"},
                 {"#Life ND\n#R 2D2/3\n1 99999999999999999999999\n", "On line 3"},
                 {"#Life ND\n1 2\n", "names no rule"},
                 {"#Life ND\n#C\n#R 3D99/5\n1 2 3\n", "ine 3"},
                 {"3D version=1\nx=1 y=1 z=1 rule=4D2/3\no!", "Line 2"},
                 {"3D version=1\nx=1 y=1 z=1 rule=3D2/3\no$\n2q!", "ine 4"},
                 {"3D version=1\nx=1 y=1 z=1 rule=3D2/3\n99999999999o!", "On line 3"}}) {
            const auto loaded = readPattern(text);
            QVERIFY2(whyNot(loaded).contains(words), whyNot(loaded));
        }
    }

    void longRunsLieAmongShortOnes()
    {
        const auto loaded =
            readPattern("3D version=1 pos=-70,0,0\nx=1 y=1 z=1 rule=3D4,5/5\n2ob300o3o$o/1000o!");
        VERIFY_OK(loaded);
        std::vector<Voxel> expected{{-70}, {-69}, {-70, 1}};
        for (int x = 0; x < 303; ++x)
            expected.push_back({x - 67});
        for (int x = 0; x < 1000; ++x)
            expected.push_back({x - 70, 0, 1});
        QVERIFY(loaded->pattern.volume()->cells == Voxels::of(expected));
    }

    void runsWrapRoundATorusAsTheirCellsDo()
    {
        for (const std::string torus : {"1,3,3", "7,3,3", "100,3,3", "300,3,3", "2000,3,3"}) {
            const std::string rest = "\nrule=3D4,5/5\n2bo5b3o$90b70o2bo$b299o/1000o3bo!";
            const Volume open = *readPattern("3D version=1" + rest)->pattern.volume();
            const auto loaded = readPattern(("3D version=1 torus=" + torus).append(rest));
            VERIFY_OK(loaded);
            std::vector<Voxel> expected;
            open.cells.forEach(
                [&](const Voxel& cell) { expected.push_back(loaded->pattern.volume()->rule.wrapped(cell)); });
            QVERIFY2(loaded->pattern.volume()->cells == Voxels::of(expected), torus.c_str());
            QCOMPARE(loaded->warnings.empty(), Voxels::of(expected).population() == open.cells.population());
        }
    }
};

LIFECHAIN_TEST(VolumeFormatTest)
#include "VolumeFormatTest.moc"
