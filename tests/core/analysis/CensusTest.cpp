#include "core/analysis/objects/Separator.h"
#include "tests/core/analysis/Specimens.h"
#include "tests/support/Test.h"

#include <set>

using namespace lifechain;
using namespace lifechain::analysis;
using namespace lifechain::test;

class CensusTest : public QObject
{
    Q_OBJECT

private slots:
    void separatesOnlyWhatDoesNotInteract_data()
    {
        QTest::addColumn<QString>("rle");
        QTest::addColumn<QString>("expected");
        QTest::newRow("traffic light") << "2b3o2$o5bo$o5bo$o5bo2$2b3o!" << "4 xp2_7";
        QTest::newRow("bi-block") << "2ob2o$2ob2o!" << "2 xs4_33";
        QTest::newRow("four blocks") << "2ob2o$2ob2o2$2ob2o$2ob2o!" << "4 xs4_33";
        QTest::newRow("block on table") << "2o$2o2$4o$o2bo!" << "1 xs10_32qr";
        QTest::newRow("aircraft carrier") << "2o$o2bo$2b2o!" << "1 xs6_39c";
        QTest::newRow("beacon") << "2o$o$3bo$2b2o!" << "1 xp2_318c";
        QTest::newRow("pulsar") << "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401"
                                << "1 xp3_co9nas0san9oczgoldlo0oldlogz1047210127401";
        QTest::newRow("queen bee shuttle") << "xp30_w33z8kqrqk8zzzx33" << "1 xp30_w33z8kqrqk8zzzx33";
        QTest::newRow("gliders abreast") << "bo5bo$2bo5bo$3o3b3o!" << "2 xq4_153";
        QTest::newRow("pentadecathlon and block")
            << "2bo4bo$2ob4ob2o$2bo4bo8$2o$2o!" << "1 xp15_4r4z4r4, 1 xs4_33";
    }

    void separatesOnlyWhatDoesNotInteract()
    {
        QFETCH(QString, rle);
        QFETCH(QString, expected);
        for (int turn = 0; turn < 16; ++turn)
            QCOMPARE(censusOf(ranOn(inLife(oriented(cellsIn(rle.toStdString()), turn % 8)), turn)), expected);
    }

    void runsAPatternUntilItSettles()
    {
        const Pattern start = inLife(picture(rPentominoPicture));
        QCOMPARE(censusOf(start),
                 "8 xs4_33, 6 xq4_153, 4 xp2_7, 4 xs6_696, 1 xs5_253, 1 xs6_356, 1 xs7_2596");
        const Census census = takeCensus(start).value();
        QCOMPARE(census.generation, 1103);
        QCOMPARE(census.entries.front().name, "Block");
        const Cells settled = ranOn(start, 1103).cells();
        QCOMPARE(census.cells, settled);
        BigInt covered = 0;
        for (const CensusEntry& entry : census.entries) {
            for (const Rect& place : entry.places) {
                QCOMPARE(settled.clipped(place).bounds().value(), place);
                covered += settled.clipped(place).population();
            }
        }
        QCOMPARE(covered, 116);
    }

    void objectsAcrossTheEdgesOfATorusAreWhole()
    {
        const Cells corners =
            picture("o..............o", {-8, -8}).edited(picture("o..............o", {-8, 7}).list());
        QCOMPARE(censusOf(patternOf("B3/S23:T16,16", together(corners, picture("ooo")))),
                 "1 xp2_7, 1 xs4_33");
        // Stripes hold each other still, and only a torus gives them no end.
        QCOMPARE(censusOf(patternOf("B3/S23:T6,2", picture("oooooo", {-3, -1}))), "1 zz_EDGE");
    }

    void saysWhyThereIsNone()
    {
        VERIFY_FAILS(takeCensus(inLife(cellsIn(gosperGunRle))), AnalysisError::KeepsGrowing);
        VERIFY_FAILS(takeCensus(inLife(picture(rPentominoPicture)), 500), AnalysisError::NotSettled);
        VERIFY_FAILS(takeCensus(inLife({})), AnalysisError::EmptyPattern);
        QVERIFY(takeCensus(inLife(picture("o"))).value().entries.empty());
    }

    /// The claim that objects never meet, checked by running the whole far beyond it.
    void piecesForetellTheFuture()
    {
        for (const char* rule : {"B3/S23", "B36/S23", "B3678/S34678", "B36/S125", "B3/S2-i34q", "B2/S34H"}) {
            Separator separator{Dynamics(parseRule(rule).value())};
            int settled = 0;
            for (std::uint64_t seed = 0; seed < 12; ++seed) {
                const Pattern late = ranOn(patternOf(rule, soup({0, 0, 20, 20}, seed)), 1000);
                const Shape shape = shapeOf(late.cells(), {}).value();
                if (separator.separateAfter(shape, 60) != Separator::Verdict::Settled)
                    continue;
                ++settled;
                QCOMPARE(shapeAfter(separator.pieces(), 2001, separator.dynamics()),
                         shapeOf(ranOn(late, 2061).cells(), {}).value());
            }
            QVERIFY2(settled >= 3, rule);
        }
    }

    void quickAndCloseLooksAgree()
    {
        Separator separator{Dynamics(Rule())};
        const auto codes = [&] {
            std::multiset<std::string> all;
            for (const Piece& piece : separator.pieces())
                all.insert(piece.specimen->apgcode);
            return all;
        };
        int compared = 0;
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            const Shape ash = shapeOf(ranOn(inLife(soup({0, 0, 32, 32}, seed)), 6000).cells(), {}).value();
            if (separator.separate(ash) != Separator::Verdict::Settled)
                continue;
            const auto quick = codes();
            QCOMPARE(separator.separateAfter(ash, 12), Separator::Verdict::Settled);
            QCOMPARE(codes(), quick);
            ++compared;
        }
        QVERIFY(compared >= 30);
    }
};

LIFECHAIN_TEST(CensusTest)
#include "CensusTest.moc"
