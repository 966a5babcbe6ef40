#include "core/pattern/CellsBuilder.h"
#include "tests/support/Pictures.h"
#include "tests/support/Test.h"

#include <map>
#include <random>

using namespace lifechain;
using namespace lifechain::test;

class CellsTest : public QObject
{
    Q_OBJECT

    /// A full square of side 2^level, made of one node a level.
    static Cells solidSquare(int level)
    {
        Block block;
        block.low.fill(~0U);
        QuadPtr node = makeLeaf(block);
        while (node->level < level)
            node = makeBranch({node, node, node, node});
        return {{}, node};
    }

private slots:
    void randomEditsMatchAMap_data()
    {
        QTest::addColumn<QString>("centre");
        QTest::newRow("origin") << "0";
        QTest::newRow("past 64 bits") << "-1000000000000000000000000000007";
    }

    void randomEditsMatchAMap()
    {
        QFETCH(QString, centre);
        const BigInt base = *parseInteger(centre.toStdString());
        std::mt19937 random(1);
        std::map<std::pair<BigInt, BigInt>, State> expected;
        Cells cells;
        for (int round = 0; round < 30; ++round) {
            std::vector<CellEdit> edits;
            for (int edit = 0; edit < 60; ++edit) {
                const int reach = edit % 2 == 0 ? 6 : 300;
                const Point at{base + random() % reach - reach / 2, base + random() % reach - reach / 2};
                edits.push_back({at, static_cast<State>(random() % 3 == 0 ? 0 : random() % 256)});
                expected[{at.y, at.x}] = edits.back().state;
            }
            cells = cells.edited(edits);
        }
        std::vector<CellEdit> live;
        std::optional<Rect> box;
        for (const auto& [place, state] : expected) {
            const Rect cell{place.second, place.first, 1, 1};
            QCOMPARE(cells.at(cell.topLeft()), state);
            if (state != 0) {
                live.push_back({cell.topLeft(), state});
                box = box ? box->united(cell) : cell;
            }
        }
        QVERIFY(cells.list() == live);
        QCOMPARE(cells.population(), BigInt(live.size()));
        QVERIFY(cells.bounds() == box);

        const Rect keep{base - 40, base - 3, 77, 45};
        std::erase_if(live, [&](const CellEdit& cell) { return !keep.contains(cell.at); });
        QVERIFY(cells.clipped(keep).list() == live);
    }

    void anEditLeavesTheOriginalAlone()
    {
        const Cells before = picture("oo");
        const std::array edits{CellEdit{{0, 0}, 0}, CellEdit{{-100, 5}, 1}};
        QCOMPARE(listed(before.edited(edits)), "1,0 -100,5");
        QCOMPARE(listed(before), "0,0 1,0");
    }

    void equalityIgnoresAlignment()
    {
        QVERIFY(picture("o.o/.o", {30, 31}) == Cells().edited(picture("o.o/.o", {30, 31}).list()));
        QVERIFY(picture("o.o/.o") != picture("o.o/..o"));
        QVERIFY(picture("o") != picture("o", {1, 0}));
        QVERIFY(picture("o") != Cells());
        QVERIFY(picture(".", {9, 9}) == Cells());
    }

    void cellsMoveIntoAnAreaOnlyIfOutside()
    {
        const Rect area{-4, -4, 8, 8};
        QCOMPARE(listed(picture("oo", {2, 3}).movedInto(area)), "2,3 3,3");
        QCOMPARE(listed(picture("oo", {3, 3}).movedInto(area)), "-1,0 0,0");
    }

    void runsCrossBlocksAndZero()
    {
        CellsBuilder builder;
        builder.fillRun(-40, -1, 100, 200);
        builder.fillRun(0, -1, 1, 0);
        const Cells cells = builder.finish({7, 7});
        QCOMPARE(cells.population(), BigInt(99));
        QVERIFY(cells.bounds() == (Rect{-33, 6, 100, 1}));
        QCOMPARE(cells.at({66, 6}), State{200});
    }

    void sharedTreesAreNeverExpanded()
    {
        const Cells square = solidSquare(200);
        QCOMPARE(square.population(), BigInt(1) << 400);
        QCOMPARE(square.bounds()->width, BigInt(1) << 200);
        QVERIFY(!square.blocks());
        QVERIFY(!solidSquare(30).blocks());
    }

    void blocksAreNumberedFromTheCells()
    {
        // Astride the middle of a huge root, so that the tree cannot shrink.
        const BigInt middle = BigInt(1) << 100;
        const std::array edits{CellEdit{{0, 0}, 1}, CellEdit{{middle - 1, middle - 1}, 1},
                               CellEdit{{middle, middle}, 1}, CellEdit{{0, 0}, 0}};
        const Cells cells = Cells().edited(edits);
        const auto found = cells.blocks();
        QVERIFY(found->origin == (Point{middle - 32, middle - 32}));
        QCOMPARE(found->blocks.size(), 2U);
        QCOMPARE(found->blocks[1].column, 1);
        QCOMPARE(found->blocks[1].row, 1);
    }

    void integersAreDecimal()
    {
        QCOMPARE(*parseInteger("010"), BigInt(10));
        QCOMPARE(*parseInteger("-33") >> 5, BigInt(-2));
        for (const std::string& bad :
             {std::string(), std::string("-"), std::string("0x10"), std::string(400, '9')})
            QVERIFY(!parseInteger(bad));
    }
};

LIFECHAIN_TEST(CellsTest)
#include "CellsTest.moc"
