#include "chain/world/Ownership.h"
#include "chain/world/Endowment.h"
#include "chain/world/WorldName.h"
#include "tests/support/TestChain.h"

using namespace lifechain;
using namespace lifechain::test;

/// A world's name, its owner and the lock on its fund. Each function starts with a new world.
class OwnershipTest : public QObject
{
    Q_OBJECT

    Result<Receipt> asOwner(const Result<Call>& call) const
    {
        return m_chain.trySend(call.value(), m_chain.key);
    }
    Result<Receipt> asStranger(const Result<Call>& call) const
    {
        return m_chain.trySend(call.value(), m_stranger);
    }

    TestChain m_chain;
    const SecretKey m_stranger = m_chain.fundedKey();
    const RewardTerms m_terms{Wei::gwei(1'000), 3600};
    std::optional<World> m_world;

private slots:
    void init() { m_world = m_chain.deploy(); }

    void onlyTheOwnerNamesIt()
    {
        QCOMPARE(m_world->read()->name, "");
        VERIFY_OK(asOwner(nameWorld(*m_world, "  Glider \t 花园\r\n")));
        QCOMPARE(m_world->read()->name, "Glider 花园");
        VERIFY_FAILS(asStranger(nameWorld(*m_world, "Mine")), WorldError::NotOwner);
        VERIFY_OK(asOwner(nameWorld(*m_world, QString(64, 'x'))));
        VERIFY_FAILS(nameWorld(*m_world, QString(22, u'花')), WorldError::BadName);
        VERIFY_FAILS(nameWorld(*m_world, "a\x1b[2J"), WorldError::BadName);

        // Another client need not be so careful.
        const auto raw = [&](const std::string& name) {
            return m_world->call("setName(string)", {AbiValue::ofBytes(bytesOf(name))});
        };
        VERIFY_SAYS(asOwner(raw(std::string(65, 'x'))), toHex(abiSelector("NameTooLong(uint256)")));
        VERIFY_OK(asOwner(raw("a\x1b[2J\nb\xff")));
        QCOMPARE(m_world->read()->name, QString(u"a\ufffd[2J b\ufffd"_qs));
    }

    void itPassesOnlyOnceTheOfferIsAccepted()
    {
        VERIFY_FAILS(asStranger(acceptWorld(*m_world)), WorldError::NotOffered);
        VERIFY_FAILS(asStranger(offerWorld(*m_world, m_stranger.address())), WorldError::NotOwner);
        VERIFY_OK(asOwner(offerWorld(*m_world, m_stranger.address())));
        QVERIFY(m_world->read()->owner == m_chain.key.address() &&
                m_world->read()->pendingOwner == m_stranger.address());
        VERIFY_OK(asOwner(offerWorld(*m_world, {})));
        VERIFY_FAILS(asStranger(acceptWorld(*m_world)), WorldError::NotOffered);

        VERIFY_OK(asOwner(offerWorld(*m_world, m_stranger.address())));
        VERIFY_OK(asStranger(acceptWorld(*m_world)));
        QVERIFY(m_world->read()->owner == m_stranger.address() && m_world->read()->pendingOwner == Address());
        VERIFY_FAILS(asOwner(m_world->setCells({})), WorldError::NotOwner);
        VERIFY_OK(asStranger(m_world->setCells({})));
    }

    void aLockedFundLeavesOnlyAsRewards()
    {
        VERIFY_FAILS(asOwner(lockFund(*m_world)), WorldError::NoReward);
        VERIFY_OK(asOwner(endowWorld(*m_world, Wei::coins(1), m_terms)));
        VERIFY_FAILS(asStranger(lockFund(*m_world)), WorldError::OwnersFund);
        QVERIFY(!readEndowment(*m_world)->isLocked);
        VERIFY_OK(asOwner(lockFund(*m_world)));
        QVERIFY(readEndowment(*m_world)->isLocked);

        VERIFY_FAILS(asOwner(withdrawFromWorld(*m_world, {})), WorldError::FundIsLocked);
        VERIFY_FAILS(asOwner(endowWorld(*m_world, {}, RewardTerms{Wei::coins(1), 1})),
                     WorldError::FundIsLocked);
        VERIFY_OK(asOwner(offerWorld(*m_world, m_stranger.address())));
        VERIFY_OK(asStranger(acceptWorld(*m_world)));
        VERIFY_FAILS(asStranger(withdrawFromWorld(*m_world, {})), WorldError::FundIsLocked);
        VERIFY_OK(asOwner(endowWorld(*m_world, Wei::coins(1), {})));
        QVERIFY(rewardIn(*m_world, asOwner(stepForAnyReward(*m_world, 1, {})).value()) == m_terms.reward);
    }

    void givingItUpLocksTheFundAndStrandsNoCoins()
    {
        VERIFY_OK(asOwner(endowWorld(*m_world, Wei::coins(1), {})));
        VERIFY_FAILS(asOwner(renounceWorld(*m_world)), WorldError::NoReward);
        VERIFY_OK(asOwner(endowWorld(*m_world, {}, m_terms)));
        VERIFY_FAILS(asStranger(renounceWorld(*m_world)), WorldError::NotOwner);
        VERIFY_OK(asOwner(offerWorld(*m_world, m_stranger.address())));
        VERIFY_OK(asOwner(renounceWorld(*m_world)));
        QVERIFY(m_world->read()->owner == Address() && readEndowment(*m_world)->isLocked);
        VERIFY_FAILS(asStranger(acceptWorld(*m_world)), WorldError::NotOffered);
        VERIFY_FAILS(asOwner(m_world->setCells({})), WorldError::Ownerless);
        QVERIFY(rewardIn(*m_world, asStranger(stepForAnyReward(*m_world, 1, {})).value()) == m_terms.reward);

        const World unfunded = m_chain.deploy();
        VERIFY_OK(asOwner(renounceWorld(unfunded)));
        VERIFY_FAILS(asStranger(endowWorld(unfunded, Wei::coins(1), {})), WorldError::NoReward);
    }
};

LIFECHAIN_TEST(OwnershipTest)
#include "OwnershipTest.moc"
