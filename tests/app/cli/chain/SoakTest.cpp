#include "tests/app/cli/Cli.h"
#include "tests/support/InfuraProxy.h"
#include "tests/support/Reference.h"
#include "tests/support/SampleAccount.h"
#include "tests/support/TestChain.h"

#include <random>

using namespace lifechain;
using namespace lifechain::test;

/// `chain keep` through the TLS proxy, with gzip, faults, other clients' refusals and `kill -9` at random,
/// and with rehearsals on a fork between its runs. LIFECHAIN_SOAK_STEPS and LIFECHAIN_SOAK_SEED choose
/// another run than the short one.
class SoakTest : public QObject
{
    Q_OBJECT

    using Request = InfuraProxy::Request;
    using Forward = InfuraProxy::Forward;

    bool oneIn(int chances) { return m_random() % chances == 0; }

    /// On the proxy's thread. The keeper dies with this request unanswered.
    HttpReply awaitKill()
    {
        m_killWanted = true;
        for (const QDeadlineTimer patience(5000); m_killWanted && !patience.hasExpired();)
            QThread::msleep(1);
        return {};
    }

    HttpReply misbehave(const Request& request, const Forward& forward)
    {
        const bool sends = request.method == "eth_sendRawTransaction";
        if (oneIn(sends ? 8 : 150)) {
            if (oneIn(2))
                forward();
            return awaitKill();
        }
        if (oneIn(12)) {
            if (const auto stale = InfuraProxy::staleAnswer(request, forward))
                return ++m_faults, *stale;
        }
        if (sends && oneIn(4)) {
            const QStringList refusals = InfuraProxy::refusals();
            return request.error(-32000, refusals[m_refusals++ % refusals.size()]);
        }
        if (!oneIn(sends ? 4 : 25))
            return forward();
        ++m_faults;
        const std::vector<HttpReply> faults = InfuraProxy::passingFaults();
        HttpReply fault = faults[m_random() % faults.size()];
        // A gateway can fail after the node has acted.
        if ((fault.status == 0 || fault.status >= 500) && oneIn(2))
            forward();
        return fault;
    }

    std::mt19937 m_random;
    std::atomic<bool> m_killWanted = false;
    std::atomic<int> m_faults = 0;
    std::atomic<int> m_refusals = 0;

private slots:
    void everyStepRunsOnce_data()
    {
        QTest::addColumn<bool>("onAnvil");
        QTest::newRow("Anvil") << true;
        QTest::newRow("Ganache") << false;
    }

    void everyStepRunsOnce()
    {
        QFETCH(bool, onAnvil);
        const int steps = qEnvironmentVariable("LIFECHAIN_SOAK_STEPS", "25").toInt();
        m_random.seed(qEnvironmentVariable("LIFECHAIN_SOAK_SEED", "1").toUInt());
        m_faults = 0;
        m_refusals = 0;
        // One poses as Sepolia and the other is a local chain, which are recovered in different ways.
        const TestChain chain(onAnvil ? QStringList{"--chain-id=11155111"} : QStringList(),
                              onAnvil ? TestNode::Kind::Anvil : TestNode::Kind::Ganache);
        const World world = chain.deploy();
        const Address account = keyFrom(sampleKey).address();
        chain.fund(account);
        const Wei before = chain.balance(account);
        const Wei budget = Wei::gwei(60'000) * steps + Wei::gwei(1'000'000);
        Reference expected(world.read()->pattern);
        expected.advance(steps);

        InfuraProxy proxy(chain.node.url());
        proxy.useGzip();
        proxy.meddle(
            [this](const Request& request, const Forward& forward) { return misbehave(request, forward); });
        const QTemporaryDir folder;
        const QStringList node{"--rpc-file", saved(folder.filePath("url"), proxy.url().toUtf8()), "--ca-file",
                               proxy.certificateFile(), "--json"};
        const QStringList signing{"--yes", "--keystore", saved(folder.filePath("key"), sampleKeystore),
                                  "--password-file", saved(folder.filePath("password"), samplePassword)};
        const QStringList keeping = QStringList{"chain",     "keep",     world.address().toString(),
                                                "--every=0", "--budget", budget.toString()} +
                                    signing;
        const QStringList keep = keeping + QStringList{"--total-steps", QString::number(steps)} + node;
        // With the same account, data folder and budget.
        const Address payee{{7}};
        int forks = 0;
        const auto rehearse = [&] {
            const TestNode fork({"--fork-url", chain.node.url(), "--no-storage-caching"},
                                TestNode::Kind::Anvil);
            const QStringList onFork{"--rpc", fork.url(), "--json"};
            QCOMPARE(runCli(QStringList{"wallet", "send", payee.toString(), "5"} + signing + onFork).status,
                     0);
            QCOMPARE(runCli(keeping + QStringList{"--steps=2"} + onFork).json()["budget_steps"], 2);
            ++forks;
        };

        CliOutcome last;
        int kills = 0;
        // Kills between requests come by the clock, and so land anywhere, in the journal's writes too.
        for (std::mt19937 clock(steps);; ++kills) {
            QVERIFY(kills < 100 + 5 * steps);
            QProcess keeper;
            startCli(keeper, keep);
            const QDeadlineTimer doom(300 + clock() % 6000);
            while (!keeper.waitForFinished(1) && !m_killWanted && !doom.hasExpired()) {
            }
            keeper.kill();
            last = finishCli(keeper);
            m_killWanted = false;
            QVERIFY(!last.err.contains(InfuraProxy::apiKey));
            if (last.status != -1)
                break;
            if (kills % 10 == 0)
                rehearse();
        }
        QVERIFY2(last.status == 0, qPrintable(last.err));
        proxy.meddle();

        const Wei paid{before.amount - chain.balance(account).amount};
        qInfo("%d steps, %d faults, %d refusals, %d kills, %d forks; spent %s of %s ETH", steps,
              m_faults.load(), m_refusals.load(), kills, forks, qPrintable(paid.toString()),
              qPrintable(budget.toString()));
        QVERIFY(kills > 0 && m_faults > 0 && m_refusals > 0 && forks > 0);
        QVERIFY(chain.balance(payee) == Wei());
        QCOMPARE(last.json()["ended"], "steps");
        QCOMPARE(world.read()->pattern.generation, BigInt(steps));
        QVERIFY(world.read()->pattern.cells() == expected.cells());
        QCOMPARE(chain.rpc().minedCount(account).value(), std::uint64_t(steps));
        QCOMPARE(last.json()["budget_spent_wei"].toString().toStdString(), paid.amount.str());
        QVERIFY(paid < budget);
        const QJsonObject verified =
            runCli(QStringList{"chain", "verify", world.address().toString()} + node).json();
        QCOMPARE(verified["steps_checked"], steps);
        QCOMPARE(verified["mismatches"], 0);
    }
};

LIFECHAIN_TEST(SoakTest)
#include "SoakTest.moc"
