#include "chain/arena/sparring/Sparring.h"

#include "tests/chain/arena/TestArena.h"

using namespace lifechain;
using namespace lifechain::test;

class SparringTest : public QObject, TestArena
{
    Q_OBJECT

    static Contender builtInContender(const QString& id) { return Contender::of(must(findBuiltIn(id))); }

    /// Compiling takes seconds, so one strategy makes every kind of mistake.
    Compilation m_clumsy = must(compileStrategy(SourceBundle::of(pastedStrategy( //
        "require(own.length != 1, 'not the second');\n"
        "if (own.length == 2) return theirs[7];\n"
        "if (own.length == 3) count++;\n"
        "if (own.length == 4) revert Tired(4);\n"
        "if (own.length == 5) console.log('turn', own.length + 1);\n"
        "if (own.length == 6) return own.length - 7 == 0;\n"
        "if (own.length == 9) while (opponent != address(0)) {}\n"
        "return false;",
        "uint256 count; error Tired(uint256 turn);"))));
    Sparring m_scratch = must(Sparring::open({}));

private slots:
    void aWriteIsWarnedOfWhenCompiling()
    {
        VERIFY_OK(m_clumsy.check());
        QCOMPARE(m_clumsy.messages.size(), 1U);
        QCOMPARE(m_clumsy.messages[0].line, 6);
        QVERIFY(m_clumsy.messages[0].text.contains("state"));
    }

    void everyFaultHasItsTurnReasonAndLine()
    {
        ChallengeRules rules = dilemma(10);
        rules.gasPerMove = 100'000;
        const Bout bout =
            must(m_scratch.bout(rules, must(Contender::of(m_clumsy)), builtInContender("cooperator")));
        QCOMPARE(movesOf(bout.battle, 0), "CFFFFCFCCF");
        using enum FaultDetail::Kind;
        const std::vector<std::tuple<int, FaultDetail::Kind, int, QString>> expected{
            {2, Revert, 4, "not the second"}, {3, Panic, 5, "0x32"}, {4, Write, 6, "state"},
            {5, Revert, 7, "Tired(turn: "},   {7, Panic, 9, "0x11"}, {10, OutOfGas, 0, "gas"}};
        QCOMPARE(bout.faults.size(), expected.size());
        for (std::size_t index = 0; index < expected.size(); ++index) {
            const auto& [turn, kind, line, words] = expected[index];
            const FaultDetail& fault = bout.faults[index];
            QCOMPARE(fault.turn, turn);
            QCOMPARE(fault.kind, kind);
            QCOMPARE(fault.place.line, line);
            QVERIFY2(errorText(fault.reason).contains(words), qPrintable(errorText(fault.reason)));
        }
        QCOMPARE(bout.logs.size(), 1U);
        QCOMPARE(bout.logs[0].turn, 6);
        QCOMPARE(bout.logs[0].text, "turn 6");
        QCOMPARE(bout.gas.size(), 10U);
        QVERIFY(bout.gas[0].used > 200 && bout.gas[0].used < 3'000);
        QVERIFY(bout.gas[1].offered > bout.gas[0].offered);
        QVERIFY(bout.gas[9].used >= bout.gas[9].offered);
    }

    void aPlayedMatchsFaultsAreExplainedToo()
    {
        const Challenge challenge =
            challengeOf(dilemma(3), {builtIn("grudger"), newBot(m_clumsy.bytecode, "Clumsy")});
        playAll(challenge);
        const auto faults = must(explainFaults(rpc(), must(challenge.read()), must(challenge.battle(0))));
        QVERIFY(faults[0].empty());
        QCOMPARE(faults[1].size(), 2U);
        QVERIFY(errorText(faults[1][0].reason).contains("not the second"));
    }

    void itNeedsNoChainAndSendsNothing()
    {
        const std::uint64_t block = must(rpc().blockNumber());
        const Sparring onChain = must(Sparring::open(connection, {}, {}));
        for (const Sparring* sparring : {&std::as_const(m_scratch), &onChain}) {
            const auto bouts = must(sparring->withBuiltIns(dilemma(), builtInContender("defector"))).bouts;
            QCOMPARE(bouts.size(), 13);
            QCOMPARE(bouts[0].battle.match.scores, (std::array<std::int64_t, 2>{1000, 0}));
            QCOMPARE(bouts[2].battle.match.scores, (std::array<std::int64_t, 2>{204, 199}));
            for (const char* code : {"5f5ffd", "fe"})
                VERIFY_FAILS(sparring->withBuiltIns(dilemma(), {.creationCode = hex(code)}),
                             MatchError::NotDeployable);
        }
        QCOMPARE(must(rpc().blockNumber()), block);
        VERIFY_FAILS(Sparring::open({}, {}, {}), MatchError::NoSparringNode);
    }

    void ganacheGivesTheReasonsThoughItCannotTrace()
    {
        const TestNode ganache;
        const Bout bout =
            must(must(Sparring::open(must(ganache.connect()), {}, {}))
                     .bout(dilemma(5), must(Contender::of(m_clumsy)), builtInContender("cooperator")));
        QCOMPARE(movesOf(bout.battle, 0), "CFFFF");
        QCOMPARE(bout.faults[0].place.line, 4);
        QCOMPARE(bout.faults[1].kind, FaultDetail::Kind::Panic);
        QCOMPARE(bout.faults[2].place.line, 6);
    }

    void aPublicNodeNeverSeesAnUnpublishedStrategy()
    {
        const TestChain far({"--chain-id=11155111"});
        VERIFY_FAILS(must(Sparring::open(far.connection, {}, {}))
                         .withBuiltIns(dilemma(), must(Contender::of(m_clumsy))),
                     MatchError::NoSparringNode);
    }

    void theForecastPlaceIsTheRealOne()
    {
        const Challenge challenge = challengeOf(
            dilemma(30), {builtIn("defector"), builtIn("cooperator"), builtIn("grudger"), rogue("probes")});
        playAll(challenge);
        const Address own = builtIn("alternator");
        const SparringResult forecast =
            must(must(Sparring::open(connection))
                     .withEntrants(must(challenge.read()), must(Contender::at(rpc(), own, {}))));
        arrange(challenge.enter(own));
        playAll(challenge);
        const ChallengeState state = must(challenge.read());
        QCOMPARE(forecast.among, 5);
        const auto standings = state.standings();
        QCOMPARE(forecast.place, std::ranges::find(standings, 4, &Standing::entrant)->rank);
        for (int other = 0; other < 4; ++other)
            QCOMPARE(forecast.bouts.at(other).battle.match.scores[0], state.match(other, 4).scores[1]);
    }
};

LIFECHAIN_TEST(SparringTest)

#include "SparringTest.moc"
