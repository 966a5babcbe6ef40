#include "chain/rpc/HttpTransport.h"
#include "tests/app/App.h"
#include "tests/support/FakeNode.h"
#include "tests/support/Pictures.h"
#include "tests/support/TestChain.h"

using namespace lifechain;
using namespace lifechain::test;

/// The window on a world whose history takes many pages, through a node that gives five blocks at a time.
class WorldHistoryTest : public QObject
{
    Q_OBJECT

    static constexpr std::uint64_t steps = 40;

    std::optional<HttpReply> answer(const FakeNode::Request& request)
    {
        if (request.method == "eth_getLogs") {
            const BigInt from = *fromQuantity(request.parameters[0]["fromBlock"].toString());
            if (*fromQuantity(request.parameters[0]["toBlock"].toString()) - from > 4)
                return request.error(-32602, "range exceeds limit");
            if (from < m_hangsBelow.load())
                return std::nullopt;
            m_earliest = std::min(m_earliest.load(), static_cast<std::uint64_t>(from));
        }
        return m_http.post(m_chain.rpc().endpoint(), request.body, {}).value();
    }

    std::atomic<std::uint64_t> m_earliest = std::numeric_limits<std::uint64_t>::max();
    std::atomic<std::uint64_t> m_hangsBelow = 0;
    TestChain m_chain;
    HttpTransport m_http;
    FakeNode m_node{[this](const FakeNode::Request& request) { return answer(request); }};

private slots:
    void earlierStepsAreLoadedOnlyWhenAskedFor()
    {
        const World world = m_chain.deploy();
        for (std::uint64_t step = 0; step < steps; ++step)
            m_chain.send(world.step().value());
        App app;
        QVERIFY(app.connectTo(m_node.url()));
        app.click("showOpenWorld");
        app.enter("worldToOpen", world.address().toString());
        EVENTUALLY_SAYS(app.text("timelineStatus"), "Population since generation");
        QVERIFY(m_earliest > world.firstBlock() + steps - 15);

        app.enter("goToGeneration", "20");
        EVENTUALLY(app.text("timelineStatus"), "Looking back at generation 20 of 40");
        QCOMPARE(app.cells(), listed(world.read({}, world.firstBlock() + 20).value().pattern.cells()));
        QVERIFY(m_earliest > world.firstBlock() + 15);
        app.click("backToPresent");

        // After a cancelled load, new steps are still checked.
        m_hangsBelow = world.firstBlock() + 8;
        app.click("loadEarlier");
        app.click("cancelHistory");
        EVENTUALLY(app.shows("loadEarlier"), true);
        const QString before = app.text("worldCheck");
        QVERIFY(before.contains("match the local engine"));
        m_chain.send(world.step().value());
        EVENTUALLY(app.text("worldCheck").section(' ', 0, 0).toInt(), before.section(' ', 0, 0).toInt() + 1);

        m_hangsBelow = 0;
        app.click("loadEarlier");
        EVENTUALLY(app.text("worldCheck"), "41 steps match the local engine");
        QVERIFY(!app.shows("loadEarlier"));
    }
};

LIFECHAIN_TEST(WorldHistoryTest)
#include "WorldHistoryTest.moc"
