#include "chain/gallery/GalleryKeeper.h"
#include "tests/support/TestGallery.h"

using namespace lifechain;
using namespace lifechain::test;

/// The keeper of every world that pays, on an Anvil that poses as Ethereum. Each function has its own chain.
class GalleryKeeperTest : public QObject
{
    Q_OBJECT

    World endowed(const QString& name, const Wei& reward, int interval = 3600) const
    {
        World world = deployNamed(*m_chain, name);
        m_chain->send(endowWorld(world, Wei::coins(1), RewardTerms{reward, interval}).value());
        return world;
    }

    /// Runs until it has found nothing to do this many times, or ends of itself.
    KeeperReport keep(const Wei& limit, int idleRounds,
                      const std::function<void(const OrderEvent&)>& observe = {}) const
    {
        const auto keeper = std::make_shared<GalleryKeeper>(KeeperPlan{.budget = galleryBudgetName});
        OrderRunner runner(Sender(m_chain->connection), m_key.address(), keeper, {});
        std::stop_source stop;
        const auto watch = [&](const OrderEvent& event) {
            if (observe)
                observe(event);
            if (event.kind == OrderEvent::Kind::Resting && event.problem &&
                event.problem->is(WorldError::NothingPays) && --idleRounds == 0)
                stop.request_stop();
        };
        const auto ran = runOrder(
            runner, m_key, [&limit](const OrderQuote&) { return Terms{limit}; }, watch, stop.get_token());
        if (!ran && !stop.stop_requested())
            qFatal("%s", whyNot(ran).constData());
        return keeper->report();
    }

    static int generationOf(const World& world) { return static_cast<int>(world.read()->pattern.generation); }

    std::optional<TestChain> m_chain;
    SecretKey m_key = SecretKey::generate();
    const Wei m_plenty = Wei::gwei(10'000'000);

private slots:
    void init()
    {
        m_chain.emplace(QStringList{"--chain-id=1"});
        m_key = m_chain->fundedKey();
    }

    void onlyWorldsThatPayAreStepped()
    {
        const World good = endowed("Good", m_plenty);
        const World better = endowed("Better", m_plenty * 2);
        const World mean = endowed("Mean", Wei::gwei(1));
        const World unfunded = deployNamed(*m_chain, "Unfunded");
        const Wei before = m_chain->balance(m_key.address());
        const KeeperReport report = keep(Wei::coins(1), 1);
        QCOMPARE(report.steps, 2U);
        QVERIFY(report.earned == m_plenty * 3);
        QVERIFY(m_chain->balance(m_key.address()) + report.budget->spent == before + report.earned);
        QCOMPARE(
            std::tuple(generationOf(good), generationOf(better), generationOf(mean), generationOf(unfunded)),
            std::tuple(1, 1, 0, 0));
        QVERIFY(better.read()->changedAt < good.read()->changedAt);
    }

    void rewardsDoNotRenewTheBudget()
    {
        for (int world = 0; world < 6; ++world)
            endowed(QString::number(world), m_plenty);
        const Wei limit =
            m_chain->connection.prepare(m_chain->deploy().step().value(), m_key.address())->greatestCost() *
            2;
        const KeeperReport report = keep(limit, 1);
        QCOMPARE(report.end, KeeperReport::End::BudgetSpent);
        QVERIFY(report.steps > 0 && report.steps < 6 && !(limit < report.budget->spent));
    }

    void aWorldThatWithdrawsItsOfferIsLeftAlone()
    {
        const World bait = endowed("Bait", m_plenty * 2, 1);
        const World honest = endowed("Honest", m_plenty);
        const auto setReward = [&](const Wei& reward) {
            m_chain->send(endowWorld(bait, {}, RewardTerms{reward, 1}).value());
        };
        int reverts = 0;
        bool isSprung = false;
        const KeeperReport report = keep(Wei::coins(1), 1, [&](const OrderEvent& event) {
            // The reward is lowered once the step has been priced, and raised again once it has failed.
            if (event.kind == OrderEvent::Kind::NeedsKey && !std::exchange(isSprung, true))
                setReward(Wei{1});
            if (event.receipt && !event.receipt->succeeded && reverts++ == 0)
                setReward(m_plenty * 2);
        });
        QCOMPARE(std::tuple(reverts, report.steps, generationOf(bait), generationOf(honest)),
                 std::tuple(1, 1U, 0, 1));
    }
};

LIFECHAIN_TEST(GalleryKeeperTest)
#include "GalleryKeeperTest.moc"
