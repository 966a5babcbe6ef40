#include "chain/world/Endowment.h"
#include "tests/support/TestChain.h"

using namespace lifechain;
using namespace lifechain::test;

/// Each function starts with a world whose fund holds two and a half rewards, paid once an hour.
class EndowmentTest : public QObject
{
    Q_OBJECT

    static constexpr int hour = 3600;

    Wei fund() const { return m_chain.balance(m_world->address()); }
    void letAnHourPass() const
    {
        m_chain.ask("evm_increaseTime", {hour});
        m_chain.ask("evm_mine");
    }
    Call claim(int generations, const Wei& least) const
    {
        return m_world->call("stepForReward(uint256,uint256)",
                             {AbiValue::ofNumber(generations), AbiValue::ofNumber(least.amount)});
    }
    Wei earnedBy(const Call& call) const
    {
        const Wei before = m_chain.balance(m_stranger.address());
        const Receipt receipt = TestChain::must(m_chain.trySend(call, m_stranger));
        Wei earned{m_chain.balance(m_stranger.address()).amount + receipt.cost.amount - before.amount};
        if (earned != rewardIn(*m_world, receipt))
            qFatal("The event names another reward than was paid");
        return earned;
    }

    TestChain m_chain;
    const SecretKey m_stranger = m_chain.fundedKey();
    const Wei m_reward = Wei::gwei(1'000'000);
    std::optional<World> m_world;

private slots:
    void init()
    {
        m_world = m_chain.deploy();
        m_chain.send(endowWorld(*m_world, Wei::gwei(2'500'000), RewardTerms{m_reward, hour}).value());
    }

    void oneRewardAnIntervalUntilTheFundIsEmpty()
    {
        for (const Wei& expected : {m_reward, m_reward, Wei::gwei(500'000), Wei()}) {
            QVERIFY(readEndowment(*m_world)->offered == expected);
            QVERIFY(earnedBy(stepForAnyReward(*m_world, 1, {}).value()) == expected);
            QVERIFY(earnedBy(claim(1, {})) == Wei());
            letAnHourPass();
        }
        QVERIFY(fund() == Wei());
        QCOMPARE(m_world->read()->pattern.generation, BigInt(8));
    }

    void aRewardNeedsAGeneration()
    {
        VERIFY_FAILS(m_chain.trySend(claim(0, {}), m_stranger), WorldError::NoGenerations);
        const Receipt receipt = m_chain.send(claim(1, m_reward));
        qInfo("A rewarded step: %llu gas", qulonglong{receipt.gasUsed});
        letAnHourPass();
        QVERIFY(earnedBy(claim(50, {})) == m_reward);
    }

    void theCallerNamesTheLeastItWillTake()
    {
        VERIFY_FAILS(stepForAnyReward(*m_world, 1, m_reward * 2), WorldError::RewardTooLow);
        const Call step = stepForAnyReward(*m_world, 1, m_reward).value();
        const PreparedTransaction prepared = m_chain.connection.prepare(step, m_stranger.address()).value();
        m_chain.send(endowWorld(*m_world, {}, RewardTerms{Wei::gwei(1), hour}).value());
        VERIFY_SAYS(TestSender(m_chain.connection).submit(step, prepared, m_stranger),
                    "would earn 0.000000001 ETH");
        QCOMPARE(m_world->read()->pattern.generation, BigInt(0));
    }

    void anyoneGivesAndOnlyTheOwnerTakes()
    {
        VERIFY_OK(m_chain.trySend(endowWorld(*m_world, Wei::gwei(500'000), {}).value(), m_stranger));
        VERIFY_FAILS(m_chain.trySend(withdrawFromWorld(*m_world, Wei{1}).value(), m_stranger),
                     WorldError::OwnersFund);
        VERIFY_FAILS(
            m_chain.trySend(endowWorld(*m_world, {}, RewardTerms{Wei::coins(1), 1}).value(), m_stranger),
            WorldError::OwnersFund);
        VERIFY_SAYS(m_chain.trySend(withdrawFromWorld(*m_world, Wei::coins(1)).value(), m_chain.key),
                    "only 0.003");

        const Wei before = m_chain.balance(m_chain.key.address());
        const Wei firstFee = m_chain.send(withdrawFromWorld(*m_world, m_reward).value()).cost;
        QVERIFY(fund() == m_reward * 2);
        const Wei fees = firstFee + m_chain.send(withdrawFromWorld(*m_world, {}).value()).cost;
        QVERIFY(m_chain.balance(m_chain.key.address()) + fees == before + m_reward * 3);
        QVERIFY(fund() == Wei());
    }

    void anOpenWorldsFundIsStillItsOwners()
    {
        const World open = m_chain.deploy(World::deployment(Rule(), 64, true).value());
        m_chain.send(endowWorld(open, m_reward, {}).value());
        VERIFY_FAILS(m_chain.trySend(withdrawFromWorld(open, {}).value(), m_stranger),
                     WorldError::OwnersFund);
    }

    void neitherReentryNorALoopDrainsIt()
    {
        const Address raider =
            *m_chain.send({.data = TestChain::code("chain/contracts/artifacts/Raider.hex")}).deployed;
        m_chain.send(endowWorld(*m_world, {}, RewardTerms{m_reward, 1}).value());
        m_chain.send({raider, abiEncodeCall("raid(address,uint256)",
                                            {AbiValue::ofAddress(m_world->address()), AbiValue::ofNumber(3)})
                                  .value()});
        // Three steps from the loop, and one from inside the only payment.
        QCOMPARE(m_world->read()->pattern.generation, BigInt(4));
        QVERIFY(m_chain.balance(raider) == m_reward);
        QVERIFY(fund() == Wei::gwei(1'500'000));
    }

    void anIntervalOfZeroIsRefused()
    {
        VERIFY_FAILS(endowWorld(*m_world, {}, RewardTerms{m_reward, 0}), WorldError::BadInterval);
        VERIFY_FAILS(m_chain.trySend(m_world->call("setReward(uint128,uint32)", AbiValues(2)), m_chain.key),
                     WorldError::BadInterval);
    }

    void aLookalikeIsNotEndowed()
    {
        Bytes code = m_chain.rpc().code(m_world->address()).value();
        code.back() ^= 1;
        m_chain.ask("anvil_setCode", {m_world->address().toString(), toHex(code)});
        VERIFY_OK(m_world->read());
        VERIFY_FAILS(endowWorld(*m_world, m_reward, {}), WorldError::ForeignCode);
    }
};

LIFECHAIN_TEST(EndowmentTest)
#include "EndowmentTest.moc"
