#include "chain/sending/fees/GasLimit.h"
#include "tests/chain/arena/TestArena.h"
#include "tests/support/TestSender.h"

using namespace lifechain;
using namespace lifechain::test;

/// Strategies that misbehave, and senders who are mean with gas.
class ContainmentTest : public QObject, TestArena
{
    Q_OBJECT

    /// As a wallet of the sender's own would: with that much gas, whatever comes of it.
    Receipt sendWithGas(const Call& call, std::uint64_t gas) const
    {
        PreparedTransaction prepared = must(connection.prepare(call, key.address()));
        prepared.transaction.gasLimit = gas;
        const TestSender sender(connection);
        PendingTransaction watch = must(sender.start(prepared, key));
        return must(sender.wait(watch));
    }

    Address rogueOf(Game game, const QString& vice) const
    {
        const Address bot = rogue(vice);
        arrange(callOf(bot, "pose(uint256,uint256)",
                       {AbiValue::ofNumber(profile), AbiValue::ofNumber(static_cast<int>(game))}));
        return bot;
    }

private slots:
    void aFaultIsARecordedDefection_data()
    {
        QTest::addColumn<QString>("vice");
        for (const char* vice :
             {"reverts", "burns", "loops", "babbles", "mumbles", "floods", "bombs", "writes", "vanishes"})
            QTest::newRow(vice) << vice;
    }
    void aFaultIsARecordedDefection()
    {
        QFETCH(QString, vice);
        const Address bot = rogue(vice);
        const Challenge challenge =
            challengeOf(dilemma(), {builtIn("tit-for-tat"), bot, builtIn("cooperator")});
        if (vice == "vanishes")
            ask("anvil_setCode", {bot.toString(), "0x"});
        QCOMPARE(playAll(challenge).size(), 3);
        const Battle battle = must(challenge.battle(0));
        QCOMPARE(movesOf(battle, 0), 'C' + QString(199, 'D'));
        QCOMPARE(movesOf(battle, 1), QString(200, 'F'));
        const ChallengeState state = must(challenge.read());
        QCOMPARE(state.entrants[1].faults, 400);
        QCOMPARE(state.entrants[1].score, 204 + 1000);
        QCOMPARE(state.entrants[0].faults + state.entrants[2].faults, 0);
        QCOMPARE(state.match(0, 2).scores[0], 600);
        // Its name misbehaves likewise, and that stops no reader.
        QVERIFY(must(arena.read()).strategies.size() >= 3);
    }

    void probingWithoutEndFaultsOnlyTheProbers()
    {
        const Challenge challenge =
            challengeOf(dilemma(20), {rogue("probes"), rogue("probes"), builtIn("alternator")});
        playAll(challenge);
        QCOMPARE(must(challenge.battle(0)).match.faults, (std::array{20, 20}));
        QCOMPARE(movesOf(must(challenge.battle(1)), 0), QString("CD").repeated(10));
    }

    void aFaultIsRecordedAtItsTurn()
    {
        const Challenge challenge = challengeOf(dilemma(400), {rogue("stumbles"), builtIn("tit-for-tat")});
        playAll(challenge);
        const Battle battle = must(challenge.battle(0));
        QCOMPARE(movesOf(battle, 0), (QString(99, 'C') + 'F').repeated(4));
        QCOMPARE(movesOf(battle, 1).count('D'), 3);
    }

    void nobodySeesTheOpponentsPresentMove()
    {
        const Address defector = builtIn("defector");
        const Challenge challenge = challengeOf(dilemma(10), {defector, rogue("peeks"), rogue("peeks")});
        playAll(challenge);
        for (const int match : {0, 1})
            QCOMPARE(movesOf(must(challenge.battle(match)), 1), QString(10, 'C'));
    }

    void tooLittleGasRevertsAndBlamesNobody()
    {
        ChallengeRules rules = dilemma(3);
        rules.gasPerMove = 40'000;
        const Challenge challenge = challengeOf(rules, {rogue("hungers"), rogue("hungers")});
        const Call call = challenge.play(std::array{0});
        int refusals = 0;
        for (std::uint64_t gas = 30'000; !sendWithGas(call, gas).succeeded; gas += 3'000) {
            QVERIFY(gas < rules.matchGas());
            ++refusals;
        }
        QVERIFY(refusals > 10);
        QCOMPARE(must(challenge.battle(0)).match.faults, (std::array{0, 0}));

        // Here the record costs less than a move's allowance, so only the check protects the last move.
        rules.gasPerMove = 1'000'000;
        const Challenge rich = challengeOf(rules, {builtIn("cooperator"), rogue("burns")});
        QVERIFY(!sendWithGas(rich.play(std::array{0}), 3'000'000).succeeded);
        const Challenge richer = challengeOf(rules, {builtIn("cooperator"), builtIn("cooperator")});
        QVERIFY(!sendWithGas(richer.play(std::array{0}), 1'000'000).succeeded);
        const QJsonObject starved{
            {"to", richer.address().toString()}, {"data", toHex(call.data)}, {"gas", "0xf4240"}};
        VERIFY_SAYS(rpc().request("eth_call", {starved, "latest"}), toHex(abiSelector("NotEnoughGas()")));
        // By the third turn each side has saved nearly three moves' gas, and must be offered it all.
        QVERIFY(!sendWithGas(richer.play(std::array{0}), 3'000'000).succeeded);
        QVERIFY(sendWithGas(richer.play(std::array{0}), 3'250'000).succeeded);
    }

    void theWorstMatchFitsOneTransaction_data()
    {
        QTest::addColumn<bool>("isDuel");
        QTest::addColumn<int>("turns");
        for (const int turns : {1, 8, 200, 257, 769, 1'000})
            QTest::addRow("dilemma %d", turns) << false << turns;
        for (const int turns : {1, 4, 12, 100})
            QTest::addRow("duel %d", turns) << true << turns;
    }
    void theWorstMatchFitsOneTransaction()
    {
        QFETCH(bool, isDuel);
        QFETCH(int, turns);
        ChallengeRules rules{.game = isDuel ? Game::Duel : Game::Dilemma, .turns = turns};
        while (isDuel && !outlivesPassing(rules))
            ++rules.seed;
        rules.gasPerMove = rules.mostGasPerMove();
        const Challenge challenge =
            challengeOf(rules, {rogueOf(rules.game, "burns"), rogueOf(rules.game, "burns")});
        QCOMPARE(view(challenge.address(), "matchGas()", "(uint256)").number, rules.matchGas());
        QVERIFY(rules.matchGas() <= transactionGasCap);
        const PlayedMatch played = playAll(challenge).at(0);
        QCOMPARE(played.match.faults[0], isDuel ? 2 * turns : turns);
        qInfo("%llu of %llu gas", static_cast<unsigned long long>(played.gasUsed),
              static_cast<unsigned long long>(rules.matchGas()));

        ++rules.gasPerMove;
        VERIFY_FAILS(arena.createChallenge(profile, "Too much", rules), ArenaError::BadGasLimit);
        const Call forced = callOf(arena.address(), "createChallenge(uint64,string," + rulesAbiType() + ')',
                                   {AbiValue::ofNumber(profile), textToAbi("Too much"), rulesToAbi(rules)});
        VERIFY_SAYS(trySend(forced, key), toHex(abiSelector("BadRules()")));
    }

    void aDuellistsFaultIsAPass_data()
    {
        QTest::addColumn<QString>("vice");
        for (const char* vice : {"reverts", "burns", "babbles", "floods", "writes", "massacres", "begets"})
            QTest::newRow(vice) << vice;
    }
    void aDuellistsFaultIsAPass()
    {
        QFETCH(QString, vice);
        const ChallengeRules rules = ChallengeRules::usual(Game::Duel, 3);
        const Challenge challenge =
            challengeOf(rules, {rogueOf(Game::Duel, vice), rogueOf(Game::Duel, "passes")});
        playAll(challenge);
        const Battle battle = must(challenge.battle(0));
        QCOMPARE(battle.match.faults, (std::array{6, 0}));
        QCOMPARE(battle.games[1].moves[0], DuelMove());
        QCOMPARE(battle.games[1].moves[1], DuelMove::fault());
        QCOMPARE(battle.games[0].positions[1].board(), DuelBoard::opening(0).next());
    }

private:
    static bool outlivesPassing(const ChallengeRules& rules)
    {
        DuelGame game(rules.seed, rules.turns);
        while (game.play({})) {
        }
        return game.movesLeft() == 0;
    }
};

LIFECHAIN_TEST(ContainmentTest)

#include "ContainmentTest.moc"
