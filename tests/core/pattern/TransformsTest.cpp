#include "core/pattern/Transforms.h"
#include "core/pattern/NextState.h"
#include "core/pattern/Outline.h"
#include "tests/core/Dice.h"
#include "tests/core/Patterns.h"
#include "tests/support/Pictures.h"
#include "tests/support/Reference.h"
#include "tests/support/Test.h"

using namespace lifechain;
using namespace lifechain::test;

/// Each edit on trees against the same edit made a cell at a time.
class TransformsTest : public QObject
{
    Q_OBJECT

    static Rect someArea(Dice& dice)
    {
        return {dice.between(-90, 60), dice.between(-90, 60), dice.between(1, 70), dice.between(1, 70)};
    }

private slots:
    void turnsMoveEachCell()
    {
        Dice dice(1);
        for (int round = 0; round < 24; ++round) {
            const Rect area = someArea(dice);
            const Cells cells = dice.soup(area, 2 + round % 5, 20);
            const auto turn = static_cast<Turn>(round % 4);
            const Rect to = turned(area, turn);
            std::vector<CellEdit> expected;
            for (const CellEdit& cell : cells.list()) {
                const BigInt x = cell.at.x - area.left;
                const BigInt y = cell.at.y - area.top;
                const std::array<Point, 4> places{{{area.width - 1 - x, y},
                                                   {x, area.height - 1 - y},
                                                   {area.height - 1 - y, x},
                                                   {y, area.width - 1 - x}}};
                expected.push_back(
                    {{to.left + places[round % 4].x, to.top + places[round % 4].y}, cell.state});
            }
            QCOMPARE(listed(turned(cells, area, turn)), listed(Cells().edited(expected)));

            const Stamp back = Stamp{cells, area}.turned(Turn::Clockwise).turned(Turn::Anticlockwise);
            QVERIFY(back.cells == cells && back.area == area);
        }
    }

    void aTurnedPatternOfHexagonsRunsAsBefore()
    {
        Dice dice(3);
        for (int round = 0; round < 16; ++round) {
            const char* const rule = round < 8 ? "B2/S34H" : "B2/S34/C5H";
            const auto later = [rule](const Cells& cells) {
                Reference reference(patternOf(rule, cells));
                reference.advance(2);
                return reference.cells();
            };
            const Rect area = someArea(dice);
            const Outline outline(area);
            const Cells cells = dice.soup(area, round < 8 ? 2 : 5, 30);
            const auto turn = static_cast<Turn>(round % 4);
            const Cells after = outline.turnedContents(cells, turn, Tiling::Hexagonal).value();
            QCOMPARE(after.population(), cells.population());
            QCOMPARE(listed(after.clipped(outline.turned(turn, Tiling::Hexagonal).bounds())), listed(after));
            QCOMPARE(listed(later(after)),
                     listed(*outline.turnedContents(later(cells), turn, Tiling::Hexagonal)));

            const std::array opposites{Turn::FlipX, Turn::FlipY, Turn::Anticlockwise, Turn::Clockwise};
            const auto back = outline.turned(turn, Tiling::Hexagonal)
                                  .turnedContents(after, opposites[round % 4], Tiling::Hexagonal);
            QCOMPARE(listed(*back), listed(cells));
        }
    }

    void hexagonsTurnAsTheyLookOnAScreen()
    {
        const auto after = [](Turn turn) {
            return listed(
                inCorner(*Outline({0, 0, 3, 2}).turnedContents(picture("ooo/o"), turn, Tiling::Hexagonal)));
        };
        QCOMPARE(after(Turn::FlipX), listed(picture("ooo/...o")));
        QCOMPARE(after(Turn::FlipY), listed(picture("o/.ooo")));
        QCOMPARE(after(Turn::Clockwise), listed(picture("oo/..o/...o")));
        QCOMPARE(after(Turn::Anticlockwise), listed(picture("o/o/o/.o")));

        const Cells vast = picture("o").edited(std::vector<CellEdit>{{{BigInt(1) << 70, 0}, 1}});
        VERIFY_FAILS(Outline(*vast.bounds()).turnedContents(vast, Turn::FlipX, Tiling::Hexagonal),
                     EditError::TooLargeToTurn);
    }

    void pastesFollowTheirMode()
    {
        Dice dice(2);
        for (int round = 0; round < 45; ++round) {
            const Cells base = dice.soup(someArea(dice), 2 + round % 2 * 3, 30);
            const Rect area = someArea(dice);
            const Stamp stamp{dice.soup(area, 2 + round % 5, 30), area};
            const auto mode = static_cast<PasteMode>(round % 3);
            std::vector<CellEdit> edits;
            for (const CellEdit& cell : base.list()) {
                if (mode == PasteMode::Copy && area.contains(cell.at))
                    edits.push_back({cell.at, 0});
            }
            for (const CellEdit& cell : stamp.cells.list())
                edits.push_back(
                    {cell.at, mode == PasteMode::Xor && base.at(cell.at) != 0 ? State{0} : cell.state});
            const Cells result = *pasted(base, stamp, mode);
            QCOMPARE(listed(result), listed(base.edited(edits)));
            QVERIFY(result == base.edited(edits));
        }
    }

    void vastPatternsCostOnlyTheirNodes()
    {
        QuadPtr tree = picture(gliderPicture).root();
        for (int level = 0; level < 80; ++level)
            tree = makeBranch({tree, tree, tree, tree});
        const Cells gliders({}, tree);
        const BigInt count = BigInt(1) << 160;
        const Stamp turnedAll = Stamp::of(gliders).turned(Turn::Clockwise);
        QCOMPARE(turnedAll.cells.population(), count * 5);
        QCOMPARE(without(gliders, {0, 0, 32, 64}).population(), (count - 2) * 5);
        QCOMPARE(pasted(gliders, Stamp::of(gliders).movedTo({7, 9}), PasteMode::Or)->population(),
                 count * 10);
        QVERIFY(pasted(gliders, Stamp::of(gliders), PasteMode::Xor)->empty());
        QVERIFY(gliders.bytes() < 20'000);
    }

    void theComingChangesAreTheNextGeneration()
    {
        Dice dice(3);
        for (int round = 0; round < 120; ++round) {
            const Grid grid = round % 7 == 6 ? Grid() : dice.grid(round % Dice::grids, 12, 10);
            const Rule rule = dice.rule().on(grid);
            const Rect area = grid.extent().value_or(Rect{-6, -6, 12, 12}).intersected({-6, -6, 12, 12});
            const Pattern pattern{rule, dice.soup(area, rule.states()), round};
            Reference reference(pattern);
            reference.advance(1);
            const Cells next = pattern.cells().edited(comingChanges(pattern, {-9, -9, 18, 18}));
            QVERIFY2(next == reference.cells(), rule.toString().c_str());
            QCOMPARE(nextStateOf(pattern, area.topLeft()).next, next.at(area.topLeft()));
        }
    }
};

LIFECHAIN_TEST(TransformsTest)
#include "TransformsTest.moc"
