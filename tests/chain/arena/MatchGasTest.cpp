#include "chain/arena/MatchWorkflow.h"
#include "chain/sending/orders/RunOrder.h"
#include "tests/chain/arena/TestArena.h"
#include "tests/support/GlamsterdamProxy.h"
#include "tests/support/InfuraProxy.h"

#include <thread>

using namespace lifechain;
using namespace lifechain::test;

/// The gas that matches are signed with, on an Anvil that poses as Polygon.
class MatchGasTest : public QObject
{
    Q_OBJECT

    static constexpr std::array firstMatch{0};

    TestArena m_polygon{{"--chain-id=137", "--gas-limit=60000000"}};

private slots:
    void aMatchStaysBelowTheNodesCeilingOfOneCoin()
    {
        const Challenge challenge =
            m_polygon.challengeOf(TestArena::dilemma(), {m_polygon.builtIn("tit-for-tat"),
                                                         m_polygon.builtIn("suspicious-tit-for-tat")});
        m_polygon.setBaseFee(Wei::gwei(300));
        const Call call = challenge.play(firstMatch);
        const Transaction signedFor =
            m_polygon.connection.prepare(call, m_polygon.key.address()).value().transaction;
        QVERIFY(signedFor.greatestCost() < Wei::coins(1));
        const Receipt receipt = m_polygon.send(call);
        qInfo("%llu of %llu gas", qulonglong{receipt.gasUsed}, qulonglong{signedFor.gasLimit});
        QVERIFY(signedFor.gasLimit < 2 * receipt.gasUsed);
        QCOMPARE(challenge.battle(0).value().match.faults, (std::array{0, 0}));
        m_polygon.setBaseFee(Wei::gwei(1));
    }

    void aStrategyThatHidesItsAppetiteIsNotStarved()
    {
        const Challenge challenge = m_polygon.challengeOf(
            TestArena::dilemma(), {m_polygon.rogue("lurks"), m_polygon.builtIn("cooperator")});
        VERIFY_FAILS(m_polygon.trySend(challenge.play(firstMatch), m_polygon.key),
                     ChainError::MinedButReverted);
        VERIFY_FAILS(challenge.battle(0), MatchError::NotPlayed);
        VERIFY_OK(m_polygon.trySend(challenge.playWithMostGas(firstMatch), m_polygon.key));
        QCOMPARE(challenge.battle(0).value().match.faults, (std::array{0, 0}));
    }

    void aRoundTriesSuchAMatchAgainWithinWhatWasConfirmed()
    {
        const Challenge challenge = m_polygon.challengeOf(
            TestArena::dilemma(), {m_polygon.rogue("lurks"), m_polygon.builtIn("cooperator")});
        const auto round = std::make_shared<MatchWorkflow>(challenge.address(), MatchChoice::All);
        OrderRunner runner(Sender(m_polygon.connection), m_polygon.key.address(), round, {.blocks = true});
        const Wei before = m_polygon.balance(m_polygon.key.address());
        VERIFY_OK(runOrder(runner, m_polygon.key, [](const OrderQuote&) { return Terms(); }));
        QCOMPARE(round->progress().played.size(), 1U);
        QVERIFY(m_polygon.balance(m_polygon.key.address()) + runner.feesPaid().value() == before);
        QVERIFY(before < m_polygon.balance(m_polygon.key.address()) + runner.quote().allowance());
    }

    void twoRoundsAtOncePlayEachMatchOnce()
    {
        const Challenge challenge = m_polygon.challengeOf(
            TestArena::dilemma(),
            {m_polygon.builtIn("defector"), m_polygon.builtIn("cooperator"), m_polygon.builtIn("prober")});
        const Address account = m_polygon.key.address();
        const std::uint64_t before = m_polygon.rpc().minedCount(account).value();
        std::array<Result<>, 2> outcomes;
        const auto play = [&](Result<>& outcome) {
            OrderRunner runner(Sender(m_polygon.connection), account,
                               std::make_shared<MatchWorkflow>(challenge.address(), MatchChoice::All),
                               {.blocks = true});
            outcome = runOrder(runner, m_polygon.key, [](const OrderQuote&) { return Terms(); });
        };
        {
            const std::jthread other(play, std::ref(outcomes[0]));
            play(outcomes[1]);
        }
        VERIFY_OK(outcomes[0]);
        VERIFY_OK(outcomes[1]);
        QCOMPARE(m_polygon.rpc().minedCount(account).value(), before + 3);
    }

    // Arbitrum's estimates include the gas for Ethereum's data, which no bound on execution foresees.
    void theLimitIsNeverBelowTheEstimate()
    {
        const Challenge challenge = m_polygon.challengeOf(
            TestArena::dilemma(1), {m_polygon.builtIn("defector"), m_polygon.builtIn("cooperator")});
        const Call call = challenge.play(firstMatch);
        const std::uint64_t estimate = *call.gasLimit + 1'000'000;
        InfuraProxy proxy(m_polygon.node.url());
        proxy.meddle([&](const FakeNode::Request& request, const InfuraProxy::Forward& forward) {
            return request.method == "eth_estimateGas" ? request.result(toQuantity(estimate)) : forward();
        });
        QVERIFY(proxy.connect()->prepare(call, m_polygon.key.address()).value().transaction.gasLimit >
                estimate);
    }

    void eachPartOfTheArenaFitsUnderTheCapAtGlamsterdamsPrices()
    {
        const GlamsterdamProxy proxy(m_polygon.node.url());
        ArenaDeployment deployment;
        while (const auto part = deployment.nextPart()) {
            const auto prepared = proxy.connect().prepare(*part, m_polygon.key.address());
            VERIFY_OK(prepared);
            const Receipt receipt = m_polygon.send(*part);
            qInfo("%llu gas, and %llu today", qulonglong{prepared->estimatedGas},
                  qulonglong{receipt.gasUsed});
            QVERIFY(prepared->estimatedGas > 4 * receipt.gasUsed);
            QVERIFY(prepared->estimatedGas <= transactionGasCap);
            deployment.deployed(*receipt.deployed);
        }
    }

    void anInterruptedDeploymentKeepsThePartsThatWerePaidFor()
    {
        const SecretKey key = m_polygon.fundedKey();
        struct Interrupted : ArenaDeployment {
            Result<std::optional<Call>> next(const OrderContext& context, std::stop_token stop) override
            {
                if (context.connection().rpc().minedCount(context.account) == 2U)
                    return fail(CommonError::Cancelled);
                return ArenaDeployment::next(context, stop);
            }
        };
        const auto run = [&](const std::shared_ptr<ArenaDeployment>& deployment) {
            OrderRunner runner(Sender(m_polygon.connection), key.address(), deployment, {.blocks = true});
            return runOrder(runner, key, [](const OrderQuote&) { return Terms(); });
        };
        VERIFY_FAILS(run(std::make_shared<Interrupted>()), CommonError::Cancelled);
        const auto again = std::make_shared<ArenaDeployment>();
        VERIFY_OK(run(again));
        QCOMPARE(m_polygon.rpc().minedCount(key.address()).value(), 5U);
        VERIFY_OK(Arena::open(m_polygon.connection, *again->arena()));
    }

    void theWorstMatchKeepsToItsBoundAtGlamsterdamsPrices_data()
    {
        QTest::addColumn<bool>("isDuel");
        QTest::addColumn<int>("turns");
        for (const int turns : {1, 200, 1'000})
            QTest::addRow("dilemma %d", turns) << false << turns;
        for (const int turns : {1, 12})
            QTest::addRow("duel %d", turns) << true << turns;
    }
    void theWorstMatchKeepsToItsBoundAtGlamsterdamsPrices()
    {
        QFETCH(bool, isDuel);
        QFETCH(int, turns);
        ChallengeRules rules{.game = isDuel ? Game::Duel : Game::Dilemma, .turns = turns};
        rules.gasPerMove = turns == 1 ? ChallengeRules::leastGasPerMove : rules.mostGasPerMove();
        const std::vector burners{m_polygon.rogue("burns"), m_polygon.rogue("burns")};
        for (const Address& bot : burners)
            m_polygon.arrange(m_polygon.callOf(
                bot, "pose(uint256,uint256)",
                {AbiValue::ofNumber(m_polygon.profile), AbiValue::ofNumber(isDuel ? 1 : 0)}));
        const Challenge challenge = m_polygon.challengeOf(rules, burners);
        QCOMPARE(m_polygon.view(challenge.address(), "matchStateGas()", "(uint256)").number,
                 rules.matchStateGas());

        const GlamsterdamProxy proxy(m_polygon.node.url());
        const Connection repriced = proxy.connect();
        const Call call = challenge.play(firstMatch);
        const std::uint64_t need = TestChain::must(repriced.rpc().estimateGas(call, m_polygon.key.address()));
        const auto prepared = repriced.prepare(call, m_polygon.key.address());
        VERIFY_OK(prepared);
        QVERIFY(need <= prepared->transaction.gasLimit);
        QVERIFY(prepared->transaction.gasLimit <= rules.matchGas() + rules.matchStateGas());
    }
};

LIFECHAIN_TEST(MatchGasTest)

#include "MatchGasTest.moc"
