#include "chain/history/History.h"
#include "chain/history/StepCheck.h"
#include "chain/storage/Database.h"
#include "tests/support/InfuraProxy.h"
#include "tests/support/Pictures.h"
#include "tests/support/TestChain.h"

using namespace lifechain;
using namespace lifechain::test;

/// Each function starts with a new world that holds a glider, and reads it through the proxy.
class HistoryTest : public QObject
{
    Q_OBJECT

    using Request = InfuraProxy::Request;
    using Forward = InfuraProxy::Forward;

    static Cells gliderAfter(int generation)
    {
        return picture(".o./..o/ooo", {generation / 4, generation / 4});
    }
    static std::int64_t blockIn(const Request& request, const char* end)
    {
        return static_cast<std::int64_t>(*fromQuantity(request.parameters[0][end].toString()));
    }

    Receipt step(int generations = 1) const { return m_chain.send(m_world->step(generations).value()); }
    History history() const { return {*m_world, m_chain.connection.network()}; }
    Result<> update(const Monitor& monitor = {}) const
    {
        return history().update(m_world->read().value(), monitor);
    }
    /// Changes a stored word behind the contract's back, as no honest chain would.
    void tamper() const
    {
        m_chain.ask("anvil_setStorageAt", {m_world->address().toString(), "0x2", toHex(toWord(12345))});
    }

    TestChain m_chain;
    InfuraProxy m_proxy{m_chain.node.url()};
    Connection m_proxied = TestChain::must(m_proxy.connect());
    std::optional<World> m_world;

private slots:
    void init()
    {
        m_world = World::open(m_proxied, m_chain.deploy().address()).value();
        m_chain.send(m_world->setCells(gliderAfter(0)));
    }

    void cleanup() { m_proxy.meddle(); }

    void anyGenerationComesBack()
    {
        step(4);
        step(12);
        m_chain.send(m_world->setCells(picture("ooo")));
        step();
        VERIFY_OK(update());
        for (const int generation : {0, 4, 8, 12})
            QCOMPARE(listed(history().boardAt(generation)->cells), listed(gliderAfter(generation)));
        QCOMPARE(listed(history().boardAt(16)->cells), "0,0 1,0 2,0");
        VERIFY_FAILS(history().boardAt(18), WorldError::NoHistory);

        const Timeline timeline = history().timeline().value();
        QCOMPARE(std::tuple(timeline.stepsChecked, timeline.edits, timeline.mismatches),
                 std::tuple(3U, 3U, 0U));
        QStringList points;
        for (const Timeline::Point& point : timeline.points)
            points << QString("%1:%2%3")
                          .arg(point.generation)
                          .arg(point.population)
                          .arg(point.edited ? "e" : "");
        QCOMPARE(points.join(' '), "0:5e 4:5 16:3e 17:3");
    }

    void onlyWhatIsNewIsFetched()
    {
        const std::uint64_t cached = step().block;
        VERIFY_OK(update());
        step();
        std::vector<std::int64_t> starts;
        m_proxy.meddle([&](const Request& request, const Forward& forward) {
            if (request.method == "eth_getLogs")
                starts.push_back(blockIn(request, "fromBlock"));
            return forward();
        });
        VERIFY_OK(update());
        QCOMPARE(starts, std::vector<std::int64_t>{std::int64_t(cached + 1)});
        QCOMPARE(history().timeline()->stepsChecked, 2U);
    }

    // As in INFURA/infura#237, where the refusal was not the documented one.
    void aLimitOnLogsIsPagedAround_data()
    {
        QTest::addColumn<int>("code");
        QTest::newRow("range 10001 exceeds limit of 10000") << -32602;
        QTest::newRow("query returned more than 10000 results") << -32005;
        QTest::newRow("query timeout exceeded") << -32005;
    }

    void aLimitOnLogsIsPagedAround()
    {
        QFETCH(int, code);
        for (int steps = 0; steps < 5; ++steps) {
            step(4);
            m_chain.ask("anvil_mine", {7});
        }
        std::int64_t earliest = std::numeric_limits<std::int64_t>::max();
        m_proxy.meddle(
            [&, words = QString(QTest::currentDataTag())](const Request& request, const Forward& forward) {
                if (request.method != "eth_getLogs")
                    return forward();
                earliest = std::min(earliest, blockIn(request, "fromBlock"));
                return blockIn(request, "toBlock") - blockIn(request, "fromBlock") > 4
                           ? request.error(code, words)
                           : forward();
            });
        // Cancelling keeps the pages that have come.
        std::stop_source half;
        VERIFY_FAILS(update({half.get_token(),
                             [&half](double done) { std::ignore = done > 0.5 && half.request_stop(); }}),
                     CommonError::Cancelled);
        QVERIFY(history().timeline()->stepsChecked > 1);
        VERIFY_OK(update());
        QCOMPARE(history().timeline()->stepsChecked, 5U);
        QCOMPARE(earliest, std::int64_t(m_world->firstBlock()));
    }

    void aReorganisationIsSurvived()
    {
        step(4);
        const QJsonValue fork = m_chain.ask("evm_snapshot");
        for (int steps = 0; steps < 6; ++steps)
            step(4);
        VERIFY_OK(update());

        m_chain.ask("evm_revert", {fork});
        VERIFY_OK(reviewAccount(TestSender(m_chain.connection), m_chain.key.address()));
        m_chain.send(m_world->setCells(picture("ooo")));
        // First shorter than the chain that it replaced, then longer.
        for (const int steps : {2, 8}) {
            while (m_world->read()->pattern.generation < 4 + steps)
                step();
            VERIFY_OK(update());
            QCOMPARE(history().timeline()->stepsChecked, 1U + steps);
            QCOMPARE(history().timeline()->mismatches, 0U);
            QCOMPARE(listed(history().boardAt(5)->cells), "1,-1 1,0 1,1");
        }
    }

    void aLaggingNodeLeavesNoHole()
    {
        VERIFY_OK(update());
        step(4);
        int lies = 2;
        m_proxy.meddle([&](const Request& request, const Forward& forward) {
            return request.method == "eth_getLogs" && lies-- > 0 ? request.result(QJsonArray()) : forward();
        });
        VERIFY_OK(update());
        QCOMPARE(history().timeline()->stepsChecked, 1U);
        QCOMPARE(history().timeline()->edits, 2U);
    }

    void aWrongStepIsFound()
    {
        StepCheck check(*m_world, m_world->read().value());
        QCOMPARE(check.agrees(step()), true);
        m_chain.send(m_world->setCells(picture("ooo")));
        QCOMPARE(check.agrees(step()), true);
        tamper();
        VERIFY_FAILS(update(), WorldError::HistoryIncomplete);
        QCOMPARE(check.agrees(step()), false);
        QCOMPARE(check.agrees(step()), true);
        VERIFY_OK(update());
        QCOMPARE(history().timeline()->mismatches, 1U);
        QCOMPARE(history().timeline()->firstMismatch, 3U);
    }

    void aNewerCacheIsLeftAlone()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("history.sqlite");
        VERIFY_OK(Database(file, {2}).commit());
        VERIFY_FAILS(History(*m_world, m_chain.connection.network(), file).timeline(), StorageError::TooNew);
    }
};

LIFECHAIN_TEST(HistoryTest)
#include "HistoryTest.moc"
