#include "tests/chain/arena/TestArena.h"

using namespace lifechain;
using namespace lifechain::test;

class DuelTest : public QObject, TestArena
{
    Q_OBJECT

    static DuelCells cellsAt(std::initializer_list<std::pair<int, int>> places)
    {
        DuelCells cells;
        for (const auto& [x, y] : places)
            cells.set(y * duelSide + x);
        return cells;
    }

    static int firstCell(const DuelCells& cells, int from = 0)
    {
        while (!cells[from])
            ++from;
        return from;
    }

    ChallengeRules m_rules = ChallengeRules::usual(Game::Duel);
    Address m_random = builtIn("duel-random");
    Address m_greedy = builtIn("duel-greedy");
    Address m_planner = builtIn("duel-planner");

private slots:
    void aNewbornTakesItsParentsColourAcrossTheEdges()
    {
        const DuelBoard blinker{{cellsAt({{0, 0}}), cellsAt({{15, 0}, {1, 0}})}};
        const DuelBoard turned{{cellsAt({{0, 0}}), cellsAt({{0, 15}, {0, 1}})}};
        QCOMPARE(blinker.next(), turned);
        QCOMPARE(turned.next(), blinker);
    }

    void onlyLegalMovesArePlayed()
    {
        DuelGame game(5, 1);
        const auto [own, other] = game.board().cells;
        QCOMPARE(own.count(), other.count());
        const int empty = firstCell(~(own | other));
        const int mine = firstCell(own);
        const int alsoMine = firstCell(own, mine + 1);
        for (const DuelMove& illegal :
             {DuelMove::kill(empty), DuelMove::kill(-1), DuelMove::kill(256),
              DuelMove::birth(empty, mine, mine), DuelMove::birth(empty, mine, firstCell(other)),
              DuelMove::birth(firstCell(other), mine, alsoMine), DuelMove::birth(256, mine, alsoMine)})
            QVERIFY(!game.play(illegal));
        const DuelMove birth = DuelMove::birth(empty, mine, alsoMine);
        const DuelBoard moved = game.boardWith(birth);
        QCOMPARE(moved.cells[0], DuelCells(own).set(empty).reset(mine).reset(alsoMine));
        QVERIFY(game.play(birth));
        QCOMPARE(game.board(), moved.next());
        QCOMPARE(game.mover(), 1);
        QVERIFY(game.play({}) && game.isOver() && !game.play({}));
        QCOMPARE(game.points(0) + game.points(1), 2);
    }

    /// The random player's move is a hash of both colours, so it repeats only if every cell agrees.
    void theContractsBoardsAreTheLocalOnes()
    {
        ChallengeRules rules = m_rules;
        rules.seed = std::numeric_limits<std::uint64_t>::max() - 1;
        const std::vector bots{m_random, m_planner, builtIn("duel-random"), m_greedy};
        const Challenge challenge = challengeOf(rules, bots);
        int births = 0;
        for (const auto& [match, gas] : playAll(challenge)) {
            qInfo("Match %d: %llu gas", match.number, static_cast<unsigned long long>(gas));
            const Battle battle = must(challenge.battle(match.number));
            QCOMPARE(battle.match.faults, (std::array{0, 0}));
            QCOMPARE(battle.match.scores[0] + battle.match.scores[1], 4);
            for (const DuelRecord& game : battle.games) {
                QVERIFY(game.positions.back().isOver());
                for (std::size_t made = 0; made < game.moves.size(); ++made) {
                    const Address& mover = bots[match.entrants[(made + game.firstSide) % 2]];
                    QCOMPARE(must(challenge.askMove(mover, game.positions[made])), game.moves[made]);
                    births += game.moves[made].kind == DuelMove::Kind::Birth ? 1 : 0;
                }
            }
        }
        QVERIFY(births > 10);
        QCOMPARE(must(challenge.askMove(key.address(), DuelGame(1, 12))), DuelMove::fault());
    }

    void eachPlayerBeatsTheNextWeakerFromEitherSide()
    {
        const int seeds = std::max(100, qEnvironmentVariableIntValue("LIFECHAIN_DUEL_SEEDS"));
        const Challenge challenge = newChallenge(m_rules);
        for (const auto& [stronger, weaker] :
             {std::pair(m_greedy, m_random), std::pair(m_planner, m_greedy)}) {
            std::array<int, 2> wins{};
            for (int seed = 0; seed < seeds; ++seed) {
                for (const DuelRecord& game : must(challenge.rehearse(stronger, weaker, seed)).games)
                    wins[game.firstSide] += game.positions.back().leader() == game.firstSide ? 1 : 0;
            }
            qInfo("Of %d seeds it won %d moving first and %d moving second", seeds, wins[0], wins[1]);
            QVERIFY(std::min(wins[0], wins[1]) * 100 >= 80 * seeds);
        }
    }

    void thePlayersMakeDoWithLittleGas()
    {
        ChallengeRules rules = m_rules;
        rules.gasPerMove = ChallengeRules::leastGasPerMove;
        const Challenge challenge = newChallenge(rules);
        QCOMPARE(must(challenge.rehearse(m_planner, m_greedy)).match.faults, (std::array{0, 0}));
        const Challenge longest = newChallenge(ChallengeRules::usual(Game::Duel, 100));
        QCOMPARE(must(longest.rehearse(m_planner, m_random)).match.faults, (std::array{0, 0}));
    }

    void aRecordThatBreaksTheRulesIsRefused()
    {
        const ChallengeRules rules = ChallengeRules::usual(Game::Duel, 1);
        const Match drawn{.played = true, .scores = {2, 2}};
        QVERIFY(Battle::replay(rules, drawn, {AbiValue()}));
        QVERIFY(!Battle::replay(rules, {.played = true, .scores = {4, 0}}, {AbiValue()}));
        QVERIFY(!Battle::replay(rules, drawn, {}));
        const auto [own, other] = DuelBoard::opening(0).cells;
        QVERIFY(!Battle::replay(rules, drawn, {AbiValue::ofNumber(1 << 24 | firstCell(~(own | other)))}));
    }
};

LIFECHAIN_TEST(DuelTest)

#include "DuelTest.moc"
