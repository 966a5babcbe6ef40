#include "chain/arena/Schedule.h"
#include "chain/arena/Strategies.h"
#include "tests/app/arena/ArenaApp.h"
#include "tests/chain/arena/TestArena.h"

#include <QElapsedTimer>
#include <QScrollBar>

using namespace lifechain;
using namespace lifechain::test;

/// Times the tab on a challenge of 50 strategies, played out on Anvil. It only reports, and CTest does not
/// run it. `docs/performance.md` has its figures.
class ArenaBench : public QObject
{
    Q_OBJECT

    static constexpr int strategies = 50;

    static double millisecondsOf(const QElapsedTimer& clock)
    {
        return static_cast<double>(clock.nsecsElapsed()) / 1e6;
    }

    static Link playOut(const TestChain& chain)
    {
        const Arena arena = deployArena(chain);
        chain.send(TestChain::must(arena.profiles().create("bench")));
        const Receipt created = chain.send(
            TestChain::must(arena.createChallenge(1, "Fifty", ChallengeRules::usual(Game::Dilemma, 20))));
        const Challenge challenge = TestChain::must(
            Challenge::open(chain.connection, TestChain::must(arena.challengeCreatedIn(created))));
        const auto kinds = builtInStrategies(Game::Dilemma);
        for (int index = 0; index < strategies; ++index) {
            const BuiltInStrategy& kind = kinds[index % kinds.size()];
            const QString name = QString("%1 %2").arg(kind.name).arg(index);
            const Call deployment = TestChain::must(strategyDeployment(kind.code(), 1, name));
            chain.send(challenge.enter(*chain.send(deployment).deployed));
        }
        const MatchPlan plan = TestChain::must(
            planMatches(chain.connection, challenge, TestChain::must(challenge.read()), chain.key.address()));
        for (const MatchBatch& batch : plan.batches)
            chain.send(batch.call);
        return {Link::Kind::Challenge, chain.connection.network().chainId, arena.address(),
                challenge.address()};
    }

    /// From one end to the other and back, with each picture painted whole.
    static void scroll(const char* name, QAbstractScrollArea& area)
    {
        constexpr int steps = 100;
        std::vector<double> times;
        for (int step = -steps; step < steps; ++step) {
            QElapsedTimer clock;
            clock.start();
            for (QScrollBar* bar : {area.horizontalScrollBar(), area.verticalScrollBar()})
                bar->setValue(bar->maximum() * (steps - std::abs(step)) / steps);
            area.viewport()->repaint();
            times.push_back(millisecondsOf(clock));
        }
        std::ranges::sort(times);
        qInfo("Scrolling %s by %d px: median %.1f ms, longest %.1f ms", name,
              area.verticalScrollBar()->maximum(), times[steps], times.back());
    }

private slots:
    void aChallengeOfFiftyOpensAndScrolls()
    {
        const TestChain chain;
        const Link link = playOut(chain);
        ArenaApp app;
        app.document().playback()->setRunning(false);
        QVERIFY(app.connectTo(chain.node.url()));

        QElapsedTimer opening;
        QElapsedTimer sinceTick;
        double longestGap = 0;
        QTimer ticks;
        connect(&ticks, &QTimer::timeout, this, [&] {
            longestGap = std::max(longestGap, millisecondsOf(sinceTick));
            sinceTick.start();
        });
        opening.start();
        sinceTick.start();
        ticks.start(1);
        app.drop(link.toString());
        QVERIFY(QTest::qWaitFor([&app] { return app.isShown("heatMap"); }, patience));
        app.window().repaint();
        const double opened = millisecondsOf(opening);
        QTest::qWait(100);
        ticks.stop();
        QCOMPARE(app.text("challengeCounts"), "50 strategies · 1,225 matches");
        qInfo("Opened in %.0f ms; the GUI thread's longest silence was %.0f ms", opened, longestGap);

        scroll("the heat map", app.find<HeatMap>("heatMap"));
        scroll("the leaderboard", app.find<QListView>("leaderboard"));
    }
};

LIFECHAIN_TEST(ArenaBench)
#include "ArenaBench.moc"
