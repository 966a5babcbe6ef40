#include "core/formats/FormatError.h"
#include "tests/core/Patterns.h"
#include "tests/support/Pictures.h"
#include "tests/support/Test.h"

#include <QRegularExpression>

#include <random>

using namespace lifechain;
using namespace lifechain::test;

class RleWritingTest : public QObject
{
    Q_OBJECT

private slots:
    void theLayoutIsTheUsualOne()
    {
        Pattern pattern = patternOf("HighLife:T40,30", picture(".o./..o/ooo///....o", {-5, 7}), 120);
        pattern.metadata = {"Glider", "Somebody", {"A remark.", ""}};
        QCOMPARE(rleOf(pattern),
                 std::string("#CXRLE Pos=-5,7 Gen=120\n#N Glider\n#O Somebody\n#C A remark.\n#C\n"
                             "x = 5, y = 6, rule = B36/S23:T40,30\nbo$2bo$3o3$4bo!\n"));
        QCOMPARE(rleOf({}), std::string("#CXRLE Pos=0,0\nx = 0, y = 0, rule = B3/S23\n!\n"));
    }

    void linesAreShortAndTokensWhole()
    {
        const QRegularExpression wholeTokens("^(([2-9]|[1-9][0-9]+)?[bo$!])+$");
        const QStringList lines =
            QString::fromStdString(rleOf({{}, soup({0, 0, 900, 40}, 1, 0.97)})).split('\n');
        QVERIFY(lines.size() > 20);
        for (const QString& line : lines.mid(2, lines.size() - 3))
            QVERIFY2(line.size() <= 70 && wholeTokens.match(line).hasMatch(), qPrintable(line));
        QVERIFY(!lines.join("").contains(QRegularExpression("o[0-9]*o")));
    }

    void writingThenReadingChangesNothing()
    {
        const Metadata awkward{"x = 3, y = 3",
                               "Łukasz & 山田",
                               {"XRLE Pos=1,1", "", "  indented", "#N no name",
                                "use [code] and `ticks` [/code]", "```", "[[ ZOOM 8 ]]", "3o!"}};
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            std::mt19937_64 random(seed);
            const BigInt far = seed % 4 == 1 ? BigInt(random()) << 200 : 0;
            Pattern pattern{
                {static_cast<Counts>(random()), static_cast<Counts>(random())}, {}, far + seed, {}};
            pattern.cells() = soup({random() % 99 - far, far - random() % 99, random() % 150, random() % 80},
                                   seed, static_cast<double>(seed % 9) / 8);
            if (seed % 4 == 2)
                pattern.cells() =
                    pattern.cells().edited(std::array{CellEdit{{random() >> 3, random() >> 3}, 1}});
            if (seed % 4 == 3)
                pattern = underRule(pattern, pattern.rule().on(Grid::torus(120, 77))).pattern;
            pattern.metadata = seed % 2 == 0 ? awkward : Metadata{};

            const auto loaded = readPattern(rleOf(pattern));
            VERIFY_OK(loaded);
            QVERIFY2(loaded->pattern == pattern && loaded->warnings.empty(),
                     QByteArray::number(qulonglong{seed}));
        }
    }

    void aLineBreakInARemarkCannotBecomeCells()
    {
        const auto loaded = readPattern(rleOf({{}, picture("o"), 0, {"one\nx = 3, y = 1\r3o!", "", {}}}));
        VERIFY_OK(loaded);
        QCOMPARE(listed(loaded->pattern.cells()), QString("0,0"));
        QVERIFY((loaded->pattern.metadata == Metadata{"one", "", {"x = 3, y = 1", "3o!"}}));
    }

    void whatRleCannotHoldIsRefusedUnwritten()
    {
        const auto with = [](const BigInt& x, State state) {
            return Pattern{{}, picture("o").edited(std::array{CellEdit{{x, 0}, state}})};
        };
        std::ostringstream out;
        VERIFY_FAILS(rleFormat().write(with(1, 2), out, {}), WriteError::StatesToWrite);
        VERIFY_FAILS(rleFormat().write(with(BigInt(1) << 62, 1), out, {}), WriteError::TooLargeToWrite);
        VERIFY_FAILS(rleFormat().write({{}, {}, BigInt(1) << 1024}, out, {}), WriteError::TooFarToWrite);
        QVERIFY(out.str().empty());

        const Pattern widest = with((BigInt(1) << 62) - 2, 1);
        QVERIFY(readPattern(rleOf(widest)).value().pattern == widest);
    }

    void anotherGridCentresAndClips()
    {
        const Rule torus = *parseRule("Life:T4,4");
        QVERIFY(underRule({{}, picture("oo")}, torus).warnings.empty());
        const LoadedPattern cut = underRule({{}, picture("oooooo/oooooo", {50, 50})}, torus);
        QCOMPARE(listed(cut.pattern.cells()), listed(picture("oooo/oooo", {-2, -1})));
        QCOMPARE(cut.warnings.size(), 2U);
        QVERIFY(cut.warnings[0].is(FormatWarning::Centred) && cut.warnings[1].is(FormatWarning::Clipped));
    }
};

LIFECHAIN_TEST(RleWritingTest)
#include "RleWritingTest.moc"
