#include "chain/arena/Demonstration.h"
#include "chain/rpc/HttpTransport.h"
#include "chain/sending/fees/GasLimit.h"
#include "tests/chain/arena/TestArena.h"

using namespace lifechain;
using namespace lifechain::test;

class DilemmaTest : public QObject, TestArena
{
    Q_OBJECT

    struct CountingTransport : HttpTransport {
        Result<HttpReply> post(const Endpoint& endpoint, const QByteArray& body,
                               std::stop_token stop) override
        {
            ++requests;
            return HttpTransport::post(endpoint, body, stop);
        }
        int requests = 0;
    };

private slots:
    void aMatchOfSimpleStrategiesIsCheap_data()
    {
        QTest::addColumn<QString>("a");
        QTest::addColumn<QString>("b");
        QTest::addColumn<int>("score");
        QTest::newRow("echo") << "tit-for-tat" << "suspicious-tit-for-tat" << 500;
        QTest::newRow("war") << "always-defect" << "tit-for-tat" << 204;
        QTest::newRow("feud") << "suspicious-tit-for-tat" << "suspicious-tit-for-tat" << 200;
        QTest::newRow("spite") << "two-tits-for-tat" << "suspicious-tit-for-tat" << 203;
        QTest::newRow("grudge") << "grudger" << "win-stay-lose-shift" << 600;
    }
    void aMatchOfSimpleStrategiesIsCheap()
    {
        QFETCH(QString, a);
        QFETCH(QString, b);
        QFETCH(int, score);
        const PlayedMatch played = playAll(challengeOf(dilemma(), {builtIn(a), builtIn(b)})).at(0);
        qInfo("%llu gas", static_cast<unsigned long long>(played.gasUsed));
        QCOMPARE(played.match.scores[0], score);
        QVERIFY(played.gasUsed <= 750'000);
    }

    void everyMoveOfALongMatchIsRecordedWithItsPayoff()
    {
        ChallengeRules rules = dilemma(600);
        rules.payoffs = must(Payoffs::parse("-1, -3, 0, -2"));
        const Address alternator = builtIn("alternator");
        const Challenge challenge = challengeOf(rules, {alternator, builtIn("grudger")});
        QCOMPARE(challenge.rules(), rules);
        VERIFY_FAILS(challenge.battle(0), MatchError::NotPlayed);
        playAll(challenge);
        const Battle battle = must(challenge.battle(0));
        QCOMPARE(movesOf(battle, 0), QString("CD").repeated(300));
        QCOMPARE(movesOf(battle, 1), "CC" + QString(598, 'D'));
        QCOMPARE(battle.turns[2].totals, (std::array<std::int64_t, 2>{-4, -4}));
        QCOMPARE(battle.match.scores, (std::array<std::int64_t, 2>{-1 - 299 * 5, -4 - 299 * 2}));
        QCOMPARE(must(challenge.read()).entrants[0].score, -1496);
        VERIFY_SAYS(trySend(challenge.play(std::array{0}), key), "already been played");
        VERIFY_SAYS(trySend(challenge.play(std::array{1}), key), "no such match");
    }

    void extremePayoffsDoNotOverflow()
    {
        ChallengeRules rules = dilemma(1'000);
        rules.payoffs = must(Payoffs::parse("0,-2147483648,2147483647,0"));
        const Challenge challenge = challengeOf(rules, {builtIn("cooperator"), builtIn("defector")});
        playAll(challenge);
        const ChallengeState state = must(challenge.read());
        QCOMPARE(state.entrants[0].score, -2'147'483'648'000);
        QCOMPARE(state.entrants[1].score, 2'147'483'647'000);
        for (const char* text : {"", "3,0,5", "3,0,5,1,2", "3,0,5,x", "3,0,5,1.5", "2147483648,0,0,0"})
            VERIFY_FAILS(Payoffs::parse(text), ArenaError::BadPayoffs);
    }

    void theMindReaderCopiesTheMoveThatIsComing()
    {
        const Challenge challenge = newChallenge(dilemma());
        const Address reader = builtIn("mind-reader");
        // Its question, too, must fit the gas for a move, however long the opponent thinks.
        for (const BuiltInStrategy& strategy : builtInStrategies(Game::Dilemma)) {
            const Battle battle = must(challenge.rehearse(reader, builtIn(strategy.id)));
            QCOMPARE(movesOf(battle, 0), movesOf(battle, 1));
            QCOMPARE(battle.match.faults, (std::array{0, 0}));
        }
        QCOMPARE(movesOf(must(challenge.rehearse(reader, builtIn("mind-reader"))), 0), QString(200, 'C'));
        QCOMPARE(movesOf(must(challenge.rehearse(reader, rogue("burns"))), 0), QString(200, 'D'));
    }

    void theDemonstrationPlaysEveryBuiltInWithoutAFault()
    {
        Demonstration demonstration(connection, key.address());
        double progress = 0;
        while (const auto step = must(demonstration.next())) {
            VERIFY_OK(demonstration.mined(arrange(step->call)));
            QVERIFY(demonstration.progress() >= std::exchange(progress, demonstration.progress()));
        }
        QVERIFY(progress > 0.97);
        const ArenaState listed = must(must(KnownArenas().open(connection))->read());
        QCOMPARE(listed.strategies.size(), 16);
        QCOMPARE(listed.challenges.at(0).played, 78);
        QCOMPARE(listed.challenges.at(1).played, 3);
        for (const Game game : {Game::Dilemma, Game::Duel}) {
            const Challenge challenge = must(Challenge::open(connection, *demonstration.challenge(game)));
            const ChallengeState state = must(challenge.read());
            for (const Entrant& entrant : state.entrants)
                QCOMPARE(entrant.faults, 0);
            QVERIFY(!state.isProvisional());
        }
    }

    void fiftyStrategiesArePlayedInBatchesAndReadInAFewRequests()
    {
        ChallengeRules rules = dilemma(2);
        rules.gasPerMove = ChallengeRules::leastGasPerMove;
        std::vector<Address> bots(50);
        for (std::size_t index = 0; index < bots.size(); ++index)
            bots[index] = builtIn(index % 5 == 4 ? "defector" : "cooperator");
        const Challenge challenge = challengeOf(rules, bots);

        // Anyone may play, and a match that is played already is passed over.
        const Receipt first = must(trySend(challenge.play(std::array{7, 7, 1224}), fundedKey()));
        const std::vector<PlayedMatch> pair = challenge.playedIn(first);
        QCOMPARE(pair.size(), 2);
        QCOMPARE(pair[0].gasUsed + pair[1].gasUsed, first.gasUsed);
        QCOMPARE(pair[1].match.entrants, (std::array{48, 49}));
        QCOMPARE(playAll(challenge).size(), 1223);

        const auto counter = std::make_shared<CountingTransport>();
        const Challenge counted =
            must(Challenge::open(must(Connection::open(rpc().endpoint(), {}, counter)), challenge.address()));
        counter->requests = 0;
        const ChallengeState state = must(counted.read());
        QCOMPARE(counter->requests, 6);
        QCOMPARE(state.summary.outstanding(), 0);
        for (const Match& match : state.matches) {
            const auto [a, b] = match.entrants;
            QCOMPARE(match.scores[0], 2 * rules.payoffs.earned(a % 5 == 4, b % 5 == 4));
        }
        const std::vector<Standing> standings = state.standings();
        QCOMPARE(state.entrants[standings[0].entrant].score, 2 * (40 * 5 + 9));
        QCOMPARE(standings[9].rank, 1);
        QCOMPARE(standings[10].rank, 11);
    }

    void matchNumbersAndPairsCorrespond()
    {
        int number = 0;
        for (int later = 1; later < Challenge::mostEntrants; ++later) {
            for (int earlier = 0; earlier < later; ++earlier, ++number)
                QVERIFY(matchNumber(later, earlier) == number &&
                        entrantsOf(number) == std::pair(earlier, later));
        }
    }

    void aProberPlaysEveryBuiltInWithoutAFault()
    {
        const Challenge challenge = challengeOf(dilemma(), {rogue("probes"), builtIn("cooperator")});
        const Match match = playAll(challenge).at(0).match;
        QCOMPARE(match.scores, (std::array<std::int64_t, 2>{600, 600}));
        QCOMPARE(match.faults, (std::array{0, 0}));
        const Address prober = rogue("probes");
        for (const BuiltInStrategy& strategy : builtInStrategies(Game::Dilemma)) {
            const Address other = builtIn(strategy.id);
            QCOMPARE(must(challenge.rehearse(prober, other)).match.faults, (std::array{0, 0}));
            QCOMPARE(must(challenge.rehearse(other, prober)).match.faults, (std::array{0, 0}));
        }
    }

    void noBuiltInFaultsInALongMatch()
    {
        std::vector<Address> bots;
        for (const BuiltInStrategy& strategy : builtInStrategies(Game::Dilemma))
            bots.push_back(builtIn(strategy.id));
        // The longest match has the least gas for each move, and the longest histories.
        const Challenge challenge = newChallenge(dilemma(ChallengeRules::mostTurns(Game::Dilemma)));
        for (std::size_t a = 0; a < bots.size(); ++a) {
            for (std::size_t b = 0; b <= a; ++b)
                QVERIFY2(must(challenge.rehearse(bots[a], bots[b])).match.faults == (std::array{0, 0}),
                         qPrintable(QString("%1 and %2").arg(a).arg(b)));
        }
    }

    void noisePartsTheForgivingFromTheGrudging()
    {
        ChallengeRules rules = dilemma();
        rules.noise = must(ChallengeRules::parseNoise("5%"));
        QCOMPARE(must(ChallengeRules::parseNoise("0.05")), rules.noise);
        const Challenge challenge = challengeOf(
            rules, {builtIn("grudger"), builtIn("grudger"), builtIn("cooperator"), builtIn("cooperator")});
        QCOMPARE(must(challenge.summary()).rules.seed, 0U);
        playAll(challenge);
        const ChallengeState state = must(challenge.read());
        QVERIFY(state.summary.rules.seed != 0);
        QVERIFY(state.match(0, 1).scores[0] + 100 < state.match(2, 3).scores[0]);
        // About 20 of the cooperators' 400 moves slip.
        const Battle battle = must(challenge.battle(matchNumber(2, 3)));
        const auto slips = (movesOf(battle, 0) + movesOf(battle, 1)).count('D');
        QVERIFY2(slips >= 3 && slips <= 50, qPrintable(QString::number(slips)));
        QCOMPARE(battle.turns.back().totals, battle.match.scores);
        for (const char* text : {"", "much", "-1%", "0.6", "nan"})
            VERIFY_FAILS(ChallengeRules::parseNoise(text), ArenaError::BadNoise);
    }

    void onAPublicChainOnlyOwnMatchesArePlanned()
    {
        const TestArena far({"--chain-id=11155111"});
        const Challenge challenge =
            far.challengeOf(dilemma(), {far.builtIn("prober"), far.builtIn("grudger")});
        const SecretKey guest = far.fundedKey();
        const Call deployment = must(
            strategyDeployment(must(findBuiltIn("gradual")).code(), far.newProfile("guest", guest), "Mine"));
        must(far.trySend(challenge.enter(*must(far.trySend(deployment, guest)).deployed), guest));

        const ChallengeState state = must(challenge.read());
        const MatchPlan plan = must(planMatches(far.connection, challenge, state, guest.address()));
        QCOMPARE(plan.leftToOthers, 1);
        QCOMPARE(plan.batches.size(), 2);
        QCOMPARE(plan.batches[0].matches, std::vector{matchNumber(0, 2)});
        const PreparedTransaction first = must(far.connection.prepare(plan.batches[0].call, guest.address()));
        QVERIFY(first.transaction.gasLimit <= transactionGasCap);
        // The plan is quoted for the worst that its strategies can do, which is far more than is signed.
        const std::uint64_t worst = dilemma().matchGas() + dilemma().matchStateGas();
        QCOMPARE(quoteMatches(plan, first).greatestCost(), first.transaction.maxFee * worst * 2);
        QCOMPARE(must(planMatches(far.connection, challenge, state, guest.address(), MatchChoice::All))
                     .matchCount(),
                 3);
        VERIFY_FAILS(Demonstration(far.connection, guest.address()).next(), MatchError::OnlyLocal);
    }
};

LIFECHAIN_TEST(DilemmaTest)

#include "DilemmaTest.moc"
