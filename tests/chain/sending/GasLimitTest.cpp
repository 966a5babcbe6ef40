#include "chain/sending/fees/GasLimit.h"
#include "core/pattern/Seeding.h"
#include "core/rules/RuleParser.h"
#include "tests/support/GlamsterdamProxy.h"
#include "tests/support/TestChain.h"

using namespace lifechain;
using namespace lifechain::test;

/// Worlds at Glamsterdam's prices, in blocks of 60 million gas.
class GasLimitTest : public QObject
{
    Q_OBJECT

    static Cells soupFor(const World& world)
    {
        return randomSoup(*world.rule().grid().area(), 0.4, 1).value();
    }
    static void addSides()
    {
        QTest::addColumn<int>("side");
        for (const int side : {32, 64, 128, 256})
            QTest::addRow("%d", side) << side;
    }

    std::uint64_t needOf(const Call& call) const
    {
        return TestChain::must(m_repriced.rpc().estimateGas(call, m_chain.key.address()));
    }
    std::uint64_t limitFor(const Call& call) const
    {
        return TestChain::must(m_repriced.prepare(call, m_chain.key.address())).transaction.gasLimit;
    }

    /// The step is priced on an empty board, and an edit that fills every word is mined before it.
    void raceAStep(const World& world) const
    {
        m_chain.send(world.setCells({}));
        const Call step = world.step().value();
        const std::uint64_t calm = needOf(step);
        const std::uint64_t limit = limitFor(step);
        m_chain.send(world.setCells(soupFor(world)));
        const std::uint64_t raced = needOf(step);
        qInfo("%llu gas when priced, %llu when mined, of %llu", qulonglong{calm}, qulonglong{raced},
              qulonglong{limit});
        QVERIFY(raced > calm);
        QVERIFY(raced <= limit);
    }

    TestChain m_chain{{"--gas-limit=60000000"}};
    GlamsterdamProxy m_proxy{m_chain.node.url()};
    Connection m_repriced = m_proxy.connect();

private slots:
    void aWorldDeploysAndSteps_data() { addSides(); }
    void aWorldDeploysAndSteps()
    {
        QFETCH(int, side);
        const Call deployment = World::deployment(Rule(), side, false).value();
        const std::uint64_t need = needOf(deployment);
        qInfo("%llu gas", qulonglong{need});
        QCOMPARE(need > transactionGasCap, side > 32);
        const std::uint64_t limit = limitFor(deployment);
        QVERIFY(limit > need);
        // Only an estimate above the cap shows that the chain allows more.
        QCOMPARE(limit > transactionGasCap, side > 32);

        const TestSender sender(m_repriced);
        const auto deployed = sender.transact(deployment, m_chain.key);
        VERIFY_OK(deployed);
        const World world = World::open(m_repriced, *deployed->deployed).value();
        VERIFY_OK(sender.transact(world.step().value(), m_chain.key));
        QCOMPARE(world.read()->pattern.generation, BigInt(1));
    }

    void anEstimateIsTrustedOnlyUpToTheBlocksLimit()
    {
        const Call deployment = World::deployment(Rule(), 256, false).value();
        const std::uint64_t need = needOf(deployment);
        const auto inBlockOf = [&](std::uint64_t gas) {
            return estimateGasLimit(m_repriced.rpc(), m_repriced.network(), deployment, m_chain.key.address(),
                                    {.gasLimit = gas}, {});
        };
        QCOMPARE(inBlockOf(need + 1).value().limit, need + 1);
        VERIFY_FAILS(inBlockOf(need - 1), ChainError::TooMuchGas);
    }

    void aRacedStepHasEnoughGas_data() { addSides(); }
    void aRacedStepHasEnoughGas()
    {
        QFETCH(int, side);
        raceAStep(m_chain.deploy(World::deployment(Rule(), side, false).value()));
    }

    void soHasTheOriginals()
    {
        const World world =
            m_chain.deploy({.data = TestChain::code("chain/contracts/artifacts/ThreeFunctions.hex")});
        raceAStep(world);

        // Here the estimate sees four words that are taken, and they are emptied before the edit is mined.
        const Call edit = world.setCells(soupFor(world));
        const std::uint64_t limit = limitFor(edit);
        m_chain.send(world.setCells({}));
        QVERIFY(needOf(edit) <= limit);
    }

    void theLongestPartOfAJumpFitsTheCap_data() { addSides(); }
    void theLongestPartOfAJumpFitsTheCap()
    {
        QFETCH(int, side);
        for (const Rule& rule : {Rule(), parseRule("HighLife").value()}) {
            const World world = m_chain.deploy(World::deployment(rule, side, false).value());
            m_chain.send(world.setCells(soupFor(world)));
            for (const std::uint64_t cap : {transactionGasCap, std::uint64_t{5'000'000}})
                QVERIFY(needOf(world.step(world.splitJump(side == 32 ? 14'000 : 3'000, cap).value().front())
                                   .value()) <= cap);
        }
    }
};

LIFECHAIN_TEST(GasLimitTest)
#include "GasLimitTest.moc"
