#include "chain/world/history/History.h"
#include "tests/support/InfuraProxy.h"
#include "tests/support/Pictures.h"
#include "tests/support/TestChain.h"

using namespace lifechain;
using namespace lifechain::test;

/// The linked list of a world's events.
class EventLinkTest : public QObject
{
    Q_OBJECT

    TestChain m_chain;

private slots:
    void eachEventNamesTheBlockOfTheOneBefore()
    {
        for (const int side : {32, 64}) {
            const World world = m_chain.deploy(World::deployment(Rule(), side, false).value());
            QCOMPARE(world.events(world.firstBlock(), world.firstBlock())->front().previousBlock, 0U);
            std::uint64_t previous = world.firstBlock();
            for (const Call& call :
                 {world.step().value(), world.setCells(picture("ooo")), world.step(3).value()}) {
                m_chain.ask("anvil_mine", {3});
                QCOMPARE(world.ask("getMyBlock()", "(uint256)", {}, {})->front().number, BigInt(previous));
                const Receipt receipt = m_chain.send(call);
                QCOMPARE(world.lastEventIn(receipt)->previousBlock, previous);
                QCOMPARE(world.read()->changedAt, receipt.block);
                previous = receipt.block;
            }
        }
    }

    // The proxy plays a rollup whose own blocks are a million times as many as `block.number` counts.
    void historyAsksOnlyForBlocksThatHaveEvents()
    {
        static constexpr int scale = 1'000'000;
        const TestChain rollup;
        // In place of ArbSys, code that answers `block.number` × 1,000,000 to everything.
        rollup.ask("anvil_setCode",
                   {"0x0000000000000000000000000000000000000064", "0x620f4240430260005260206000f3"});
        const World direct = rollup.deploy();
        for (int step = 0; step < 5; ++step) {
            rollup.ask("anvil_mine", {2});
            rollup.send(direct.step(4).value());
        }
        rollup.ask("anvil_mine", {2});

        InfuraProxy proxy(rollup.node.url());
        const Connection connection = proxy.connect().value();
        int logRequests = 0;
        proxy.meddle([&](const InfuraProxy::Request& request, const InfuraProxy::Forward&) {
            const auto down = [](const QJsonValue& block, std::uint64_t roundUp = 0) {
                const auto number = fromQuantity(block.toString());
                return number ? QJsonValue(toQuantity((*number + roundUp) / scale)) : block;
            };
            const auto up = [](const QJsonValue& block) {
                return toQuantity(*fromQuantity(block.toString()) * scale);
            };
            const QJsonArray& given = request.parameters;
            if (request.method == "eth_blockNumber")
                return request.result(up(rollup.ask(request.method)));
            if (request.method == "eth_call")
                return request.result(rollup.ask(request.method, {given[0], down(given[1])}));
            if (request.method == "eth_getBlockByNumber")
                return request.result(rollup.ask(request.method, {down(given[0]), false}));
            ++logRequests;
            QJsonObject filter = given[0].toObject();
            filter["fromBlock"] = down(filter["fromBlock"], scale - 1);
            filter["toBlock"] = down(filter["toBlock"]);
            QJsonArray logs;
            for (const QJsonValue found : rollup.ask(request.method, {filter}).toArray()) {
                QJsonObject log = found.toObject();
                log["blockNumber"] = up(log["blockNumber"]);
                logs << log;
            }
            return request.result(logs);
        });

        const World world = World::open(connection, direct.address()).value();
        const History history(world, connection.network());
        VERIFY_OK(history.verify(world.read().value()));
        const WorldTimeline timeline = history.timeline().value();
        QCOMPARE(std::tuple(timeline.isComplete, timeline.stepsChecked, timeline.mismatches),
                 std::tuple(true, 5U, 0U));
        // Scanning these 17 million blocks would take 1,700.
        QCOMPARE(logRequests, 6);
        VERIFY_OK(history.update(world.read().value()));
        QCOMPARE(logRequests, 6);
    }
};

LIFECHAIN_TEST(EventLinkTest)
#include "EventLinkTest.moc"
