#include "tests/core/formats/Reading.h"

#include "core/platform/Decoding.h"

using namespace lifechain;
using namespace lifechain::test;

class FormatWritingTest : public QObject
{
    Q_OBJECT

    static Pattern randomPattern(std::uint64_t seed, const Format::Holds& holds)
    {
        static constexpr std::array rules{"B36/S23", "B3/S2-i34q", "B2/S34H",    "B13/S012V",
                                          "B0/S4",   "W110",       "345/2/4",    "B2-a/S/C25",
                                          "/2/256",  "MAPgAD/+w",  "MAPAAD//w/7"};
        static constexpr std::array grids{"",       "",           ":T90,70", ":T90+7,70",
                                          ":P0,60", ":K80*+1,50", ":C77,78", ":S66"};
        std::mt19937_64 random(seed);
        Pattern pattern;
        if (holds.ruleAndStates)
            pattern.rule() =
                parseRule(std::string(rules[seed % rules.size()]) + grids[random() % grids.size()]).value();
        const auto place = [&]() -> BigInt {
            const BigInt far =
                holds.generation ? BigInt(random()) << (random() % 300) : BigInt(random() >> 6);
            return seed % 3 == 0 ? (random() % 2 == 0 ? far : -far) : BigInt(random() % 99) - 80;
        };
        const Rect area{place(), place(), random() % 100, random() % 70};
        pattern.cells() = pattern.rule().states() > 2 ? soupOfStates(area, pattern.rule().states(), seed)
                                                      : soup(area, seed, static_cast<double>(seed % 9) / 8);
        pattern = underRule(pattern, pattern.rule()).pattern;
        if (!holds.position)
            pattern.cells() = inCorner(pattern.cells());
        if (holds.generation)
            pattern.generation = abs(place());
        if (holds.remarks && seed % 2 == 0)
            pattern.metadata = {seed % 4 == 0 ? "x = 3, y = 3" : "",
                                "Łukasz & 山田",
                                {"Name: none", "", "  indented", "#R B2/S", "[M2]", "use [code] and `ticks`",
                                 "OO.O", "4 1 1 1 1"}};
        return pattern;
    }

    static std::vector<FormatLoss> lossesAs(std::string_view extension, const Pattern& pattern)
    {
        std::vector<FormatLoss> codes;
        for (const Error& loss : formatOf(extension).losses(pattern))
            codes.push_back(loss.as<FormatLoss>().value());
        return codes;
    }

private slots:
    void writingThenReadingChangesNothing()
    {
        for (const Format& format : formatsFor({})) {
            for (std::uint64_t seed = 0; seed < 110; ++seed) {
                const std::string extension = std::string(format.extension) + (seed % 5 == 0 ? ".gz" : "");
                const Pattern pattern = randomPattern(seed, format.holds);
                const auto loaded = readPatternBytes(written(pattern, extension));
                QVERIFY2(loaded && loaded->pattern == pattern && loaded->warnings.empty(),
                         (extension + ", seed " + std::to_string(seed) + ' ').c_str() + whyNot(loaded));
            }
        }
    }

    void aLossIsNamedExactlyWhenThereIsOne()
    {
        using enum FormatLoss;
        for (const Format& format : formatsFor({})) {
            for (std::uint64_t seed = 0; seed < 40; ++seed) {
                Pattern pattern =
                    randomPattern(seed, {seed % 2 == 0, seed % 3 == 1, seed % 5 == 1, seed % 7 < 2});
                pattern.cells() =
                    pattern.cells().withStatesBelow(2).movedInto({-9999, -9999, 20'000, 20'000});
                pattern = underRule(pattern, pattern.rule()).pattern;
                const Pattern read = readPatternBytes(written(pattern, format.extension)).value().pattern;
                const auto losses = lossesAs(format.extension, pattern);
                const auto names = [&losses](FormatLoss loss) {
                    return std::ranges::count(losses, loss) == 1;
                };
                QCOMPARE(names(FormatLoss::Rule), read.rule() != pattern.rule());
                QCOMPARE(names(Position), read.cells() != pattern.cells());
                QCOMPARE(names(Generation), read.generation != pattern.generation);
                QCOMPARE(names(Remarks), read.metadata != pattern.metadata);
                QVERIFY(inCorner(read.cells()) == inCorner(pattern.cells()));
            }
        }
        QVERIFY(lossesAs(".mc", patternOf("B0/S", {})) == std::vector{ClosedToGolly});
        QVERIFY(lossesAs(".mc", patternOf("B0/S8", {})).empty());
    }

    void theLayoutsAreTheUsualOnes()
    {
        const Pattern pattern{{}, picture(".o//ooo", {-1, 7}), 0, {"Name", "Somebody", {"A remark."}}};
        QCOMPARE(written(pattern, ".cells"),
                 std::string("!Name: Name\n!Author: Somebody\n! A remark.\n.O.\n...\nOOO\n"));
        QCOMPARE(written(pattern, ".LIFE"), std::string("#Life 1.06\n0 7\n-1 9\n0 9\n1 9\n"));
        const Cells fading =
            Cells().edited(std::vector<CellEdit>{{{0, 0}, 1}, {{2, 0}, 25}, {{3, 0}, 25}, {{0, 1}, 24}});
        QCOMPARE(written(patternOf("B2/S345/C30", fading), ".rle"),
                 std::string("#CXRLE Pos=0,0\nx = 4, y = 2, rule = 345/2/30\nA.2pA$X!\n"));
        QVERIFY(written(pattern, "a.gz") == gzipped(rleOf(pattern)));
    }

    void whatCannotBeHeldIsRefusedUnwritten()
    {
        const auto with = [](const Point& cell, State state) {
            return patternOf("/2/3", picture("o").edited(std::array{CellEdit{cell, state}}));
        };
        std::ostringstream out;
        for (const bool gzip : {false, true}) {
            const auto write = [&](const char* extension, const Pattern& pattern) {
                return formatOf(extension).write(pattern, out, {}, gzip);
            };
            VERIFY_FAILS(write(".cells", with({1, 0}, 2)), WriteError::TwoStatesOnly);
            VERIFY_FAILS(write(".lif", with({1, 0}, 2)), WriteError::TwoStatesOnly);
            VERIFY_FAILS(write(".mc", with({1, 0}, 3)), WriteError::StatesToWrite);
            VERIFY_FAILS(write(".cells", with({40'000, 40'000}, 1)), WriteError::TooLongToWrite);
            VERIFY_FAILS(write(".lif", with({0, BigInt(1) << 60}, 1)), WriteError::TooFarToWrite);
            VERIFY_FAILS(write(".mc", with({BigInt(1) << 1023, 0}, 1)), WriteError::TooFarToWrite);
        }
        QVERIFY(out.str().empty());
        QCOMPARE(errorText(formatOf(".lif").losses(with({1, 0}, 2)).front()),
                 QString("A Life 1.06 file cannot hold dying cells. Cells left out: 1."));
    }

    void everyWriterStopsAndNoticesAFailedStream()
    {
        const Pattern pattern{{}, soup({0, 0, 99, 99}, 1)};
        for (const Format& format : formatsFor({})) {
            for (const bool gzip : {false, true}) {
                std::ostringstream out;
                VERIFY_FAILS(format.write(pattern, out, {requestedStop()}, gzip), CommonError::Cancelled);
                out.setstate(std::ios::badbit);
                VERIFY_FAILS(format.write(pattern, out, {}, gzip), WriteError::StreamFailed);
            }
        }
    }
};

LIFECHAIN_TEST(FormatWritingTest)
#include "FormatWritingTest.moc"
