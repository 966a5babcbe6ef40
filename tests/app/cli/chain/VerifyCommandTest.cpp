#include "chain/rpc/HttpTransport.h"
#include "tests/app/cli/Cli.h"
#include "tests/support/FakeNode.h"
#include "tests/support/TestChain.h"

using namespace lifechain;
using namespace lifechain::test;

/// `chain verify` through a provider that wants a key, compresses its replies and gives five blocks at a
/// time.
class VerifyCommandTest : public QObject
{
    Q_OBJECT

private slots:
    void itStopsAtTheAllowanceAndGoesOnLater()
    {
        constexpr int steps = 40;
        const TestChain chain;
        const World world = chain.deploy();
        for (int step = 0; step < steps; ++step)
            chain.send(world.step().value());
        std::atomic<int> blocksGiven = 0;
        HttpTransport http;
        FakeNode provider([&](const FakeNode::Request& request) {
            if (request.method == "eth_getLogs") {
                const BigInt blocks = *fromQuantity(request.parameters[0]["toBlock"].toString()) + 1 -
                                      *fromQuantity(request.parameters[0]["fromBlock"].toString());
                if (blocks > 5)
                    return request.error(-32602, "range exceeds limit");
                blocksGiven += static_cast<int>(blocks);
            }
            return http.post(chain.rpc().endpoint(), request.body, {}).value();
        });
        provider.useGzip();
        const QStringList verify{"chain", "verify", world.address().toString(), "--rpc",
                                 provider.url() + "/v3/topsecret"};

        for (int run = 0; run < 2; ++run) {
            const CliOutcome stopped = runCli(verify + QStringList{"--history-credits", "1600"});
            QVERIFY2(stopped.status == 1 && stopped.err.contains("used its 1600 credits"),
                     qPrintable(stopped.err));
            QCOMPARE(blocksGiven, 15);
        }
        const CliOutcome finished = runCli(verify + QStringList{"--json"});
        QCOMPARE(finished.json()["steps_checked"], steps);
        QCOMPARE(finished.json()["mismatches"], 0);
        QCOMPARE(blocksGiven, steps + 1);
    }
};

LIFECHAIN_TEST(VerifyCommandTest)
#include "VerifyCommandTest.moc"
