#include "core/games/SpatialGame.h"

#include "core/engines/Engine.h"
#include "core/games/GameError.h"
#include "tests/core/formats/Reading.h"

#include <hwy/targets.h>

using namespace lifechain;
using namespace lifechain::test;

class SpatialGameTest : public QObject
{
    Q_OBJECT

    /// The plain twin of the engine, a cell at a time.
    static Cells nextByJudge(const SpatialGame& game, const Cells& cells, const Rect& area, bool wraps)
    {
        const std::int64_t width = saturate(area.width);
        const std::int64_t height = saturate(area.height);
        const auto stateAt = [&](std::int64_t x, std::int64_t y) {
            if (wraps) {
                x = (x + 2 * width) % width;
                y = (y + 2 * height) % height;
            }
            return cells.at({area.left + x, area.top + y});
        };
        std::vector<CellEdit> next;
        for (std::int64_t y = 0; y < height; ++y) {
            for (std::int64_t x = 0; x < width; ++x) {
                SpatialGame::Square square;
                for (int place = 0; place < 25; ++place)
                    square[place] = stateAt(x + place % 5 - 2, y + place / 5 - 2);
                next.push_back({{area.left + x, area.top + y}, game.judge(square).next});
            }
        }
        return Cells().edited(next);
    }

private slots:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void oneDefectorGrowsAsNowakAndMayFound()
    {
        for (const char* rule : {"NowakMay", "nowakmay:T99,99"}) {
            const auto engine =
                makeEngine(patternOf(rule, Cells().edited(std::vector<CellEdit>{{{0, 0}, 1}}))).value();
            for (const auto& [generation, defectors] :
                 {std::pair(1, 9), {2, 25}, {3, 41}, {5, 81}, {10, 253}, {20, 869}, {30, 2437}}) {
                VERIFY_OK(engine->advance(generation - engine->generation()));
                QCOMPARE(engine->population(), BigInt(defectors));
            }
        }
    }

    void aboutAThirdCooperateInTheLongRun()
    {
        const auto engine =
            makeEngine(patternOf("NowakMay:T200,200", soup({-100, -100, 200, 200}, 1, 0.1))).value();
        VERIFY_OK(engine->advance(80));
        double defectors = 0;
        for (int generation = 0; generation < 120; ++generation) {
            VERIFY_OK(engine->advance(1));
            defectors += static_cast<double>(engine->population()) / (120 * 200 * 200);
        }
        QVERIFY2(std::abs(1 - defectors - 0.318) < 0.01, qPrintable(QString::number(defectors)));
    }

    void theKernelMatchesItsTwinOnEveryTarget()
    {
        std::minstd_rand random(1);
        for (int trial = 0; trial < 12; ++trial) {
            const int strategies = std::array{2, 3, 13, 256}[trial % 4];
            // Few different payoffs make many ties.
            const int most = trial % 3 == 0 ? 1 : SpatialGame::largestPayoff;
            PayoffMatrix matrix{std::vector<std::string>(strategies, "S"), {}};
            for (int entry = 0; entry < strategies * strategies; ++entry)
                matrix.payoffs.push_back(static_cast<int>(random() % (2 * most + 1)) - most);
            const SpatialGame game = SpatialGame::from(matrix).value();
            const bool wraps = trial < 8;
            const Rule rule =
                parseRule(game.notation() + (wraps ? ":T" : ":P") + std::to_string(3 + 27 * trial) + ",9")
                    .value();
            const Rect area = *rule.grid().extent();
            const Cells start = soupOfStates(area, strategies, trial);
            const Cells expected = nextByJudge(game, nextByJudge(game, start, area, wraps), area, wraps);
            for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
                hwy::SetSupportedTargetsForTest(target);
                const auto engine = makeEngine({rule, start, 0, {}}, {.threads = 1 + trial % 2}).value();
                VERIFY_OK(engine->advance(2));
                QCOMPARE(listed(engine->cells()), listed(expected));
            }
            hwy::SetSupportedTargetsForTest(0);
        }
    }

    void aFileCarriesThePayoffs()
    {
        const SpatialGame game =
            SpatialGame::from({{"Tit For Tat", "a/b(c)", "Z"}, {600, -3, 7, 204, 200, 0, 1, 2, 3}}).value();
        QCOMPARE(game.notation(), "Game/Tit_For_Tat(600,-3,7)/abc(204,200,0)/Z(1,2,3)");
        const Pattern pattern = game.soup(40, 5);
        for (const char* extension : {".rle", ".mc"}) {
            const Pattern read = readPatternBytes(written(pattern, extension)).value().pattern;
            QCOMPARE(read.rule().toString(), game.notation() + ":T40,40");
            QCOMPARE(listed(read.cells()), listed(pattern.cells()));
        }
        const Pattern sample =
            readPatternBytes("x = 3, y = 1, rule = Game/Dove(3,0)/Hawk(5,1):T8,8\nobo!\n").value().pattern;
        QCOMPARE(sample.rule().states(), 2);
    }

    void badNotationNamesTheCause()
    {
        VERIFY_FAILS(parseRule("Game/A(1,2)/B(3"), GameError::Unfinished);
        VERIFY_FAILS(parseRule("Game/A(1,2)/B(3,x)"), GameError::Unexpected);
        VERIFY_FAILS(parseRule("Game/A(1,2)/B(3)"), GameError::BadRow);
        VERIFY_FAILS(parseRule("Game/A(1)"), GameError::BadStrategyCount);
        VERIFY_FAILS(parseRule("Game/A(1,400001)/B(3,4)"), GameError::PayoffTooLarge);
        VERIFY_FAILS(parseRule("NowakMay:K10*,10"), GameError::UnsupportedGrid);
    }
};

LIFECHAIN_TEST(SpatialGameTest)
#include "SpatialGameTest.moc"
