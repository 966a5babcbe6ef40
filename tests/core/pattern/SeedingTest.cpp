#include "core/pattern/Seeding.h"
#include "tests/support/Test.h"

using namespace lifechain;

class SeedingTest : public QObject
{
    Q_OBJECT

private slots:
    void soupsFillTheirAreaAtTheirDensity()
    {
        const Rect area{-7, 3, 333, 301};
        for (const double density : {0.125, 0.35, 0.5, 1.0}) {
            const Cells soup = *randomSoup(area, density, 9);
            QVERIFY(soup.bounds() == area);
            QVERIFY(std::abs(soup.population().convert_to<double>() / (333 * 301) - density) < 0.01);
        }
        QVERIFY(randomSoup(area, 0, 9)->empty());
    }

    void theSeedDecidesTheSoup()
    {
        const Rect area{0, 0, 40, 40};
        QVERIFY(*randomSoup(area, 0.5, 1) == *randomSoup(area, 0.5, 1));
        QVERIFY(*randomSoup(area, 0.5, 1) != *randomSoup(area, 0.5, 2));
    }

    void soupsCanBeCancelled()
    {
        const std::stop_source source;
        source.request_stop();
        VERIFY_FAILS(randomSoup({0, 0, 64, 64}, 0.5, 1, {source.get_token()}), CommonError::Cancelled);
    }

    void glidersKeepToFreeRoom()
    {
        const Rect area{0, 0, 64, 32};
        const Cells wall = *randomSoup({0, 0, 32, 32}, 1, 0);
        const Cells gliders = Cells().edited(scatterGliders(wall, area, 4, 3));
        QCOMPARE(gliders.population(), BigInt(20));
        QVERIFY((Rect{34, 2, 28, 28}).contains(*gliders.bounds()));
        QVERIFY(scatterGliders(wall, {0, 0, 32, 32}, 4, 3).empty());
        QVERIFY(scatterGliders({}, {0, 0, 3, 3}, 4, 3).empty());
    }

    void shapesAreTurnedToFit()
    {
        const std::array poles{*randomSoup({0, 0, 10, 1}, 1, 0), *randomSoup({0, 0, 20, 20}, 1, 0)};
        const Cells placed = Cells().edited(scatterShapes({}, {0, 0, 5, 14}, poles, 3, 1));
        QVERIFY(placed == *randomSoup({2, 2, 1, 10}, 1, 0));
        QVERIFY(scatterShapes({}, {0, 0, 50, 50}, {}, 3, 1).empty());
    }
};

LIFECHAIN_TEST(SeedingTest)
#include "SeedingTest.moc"
