#include "chain/world/history/History.h"
#include "chain/rpc/Credits.h"
#include "chain/storage/Database.h"
#include "chain/world/history/StepCheck.h"
#include "tests/support/InfuraProxy.h"
#include "tests/support/Pictures.h"
#include "tests/support/TestChain.h"

using namespace lifechain;
using namespace lifechain::test;

/// Each function starts with a new world that holds a glider, and reads it through the proxy. All run on
/// version 2, whose blocks are scanned, and on version 3, whose events are linked.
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
        const char* firstWord = m_world->version() < 3 ? "0x2" : "0x5";
        m_chain.ask("anvil_setStorageAt", {m_world->address().toString(), firstWord, toHex(toWord(12345))});
    }

    /// A step of four generations in every fifth block.
    void stepSparsely(int steps) const
    {
        for (int step = 0; step < steps; ++step) {
            m_chain.ask("anvil_mine", {4});
            this->step(4);
        }
    }
    /// Refuses the logs of more than five blocks, so that a short history takes many pages.
    void narrowPages()
    {
        m_proxy.meddle([this](const Request& request, const Forward& forward) {
            m_credits += creditsFor(request.body);
            if (request.method != "eth_getLogs")
                return forward();
            if (blockIn(request, "toBlock") - blockIn(request, "fromBlock") > 4)
                return request.error(-32602, "range exceeds limit");
            for (auto block = blockIn(request, "toBlock"); block >= blockIn(request, "fromBlock"); --block)
                m_fetched.push_back(block);
            return forward();
        });
    }

    /// What `narrowPages` has let through, and what Infura would have charged.
    std::vector<std::int64_t> m_fetched;
    int m_credits = 0;
    TestChain m_chain;
    InfuraProxy m_proxy{m_chain.node.url()};
    Connection m_proxied = TestChain::must(m_proxy.connect());
    std::optional<World> m_world;

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("isLinked");
        QTest::newRow("version 2") << false;
        QTest::newRow("version 3") << true;
    }

    void init()
    {
        QFETCH_GLOBAL(bool, isLinked);
        m_world = World::open(m_proxied, (isLinked ? m_chain.deploy() : m_chain.deployRelease(2)).address())
                      .value();
        m_chain.send(m_world->setCells(gliderAfter(0)));
    }

    void cleanup()
    {
        m_proxy.meddle();
        m_fetched.clear();
        m_credits = 0;
    }

    void anyGenerationComesBack()
    {
        step(4);
        step(12);
        m_chain.send(m_world->setCells(picture("ooo")));
        step();
        VERIFY_OK(update());
        for (const int generation : {0, 4, 8, 12})
            QCOMPARE(listed(history().boardAt(generation)->cells()), listed(gliderAfter(generation)));
        QCOMPARE(listed(history().boardAt(16)->cells()), "0,0 1,0 2,0");
        VERIFY_FAILS(history().boardAt(18), WorldError::NoHistory);

        const WorldTimeline timeline = history().timeline().value();
        QCOMPARE(std::tuple(timeline.stepsChecked, timeline.edits, timeline.mismatches),
                 std::tuple(3U, 3U, 0U));
        QStringList points;
        for (const WorldTimeline::Point& point : timeline.points)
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
        for (int steps = 0; steps < 7; ++steps) {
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
        QCOMPARE(history().timeline()->stepsChecked, 7U);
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
            QCOMPARE(listed(history().boardAt(5)->cells()), "1,-1 1,0 1,1");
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

    void theNewestComeFirstAndTheRestOnDemand()
    {
        stepSparsely(12);
        narrowPages();
        const WorldState state = m_world->read().value();
        VERIFY_OK(history().updateNewest(state));
        QCOMPARE(m_fetched.front(), std::int64_t(state.block));
        QVERIFY(m_fetched.size() <= 15);
        const WorldTimeline recent = history().timeline().value();
        QVERIFY(!recent.isComplete && recent.points.front().generation > 32 &&
                recent.points.back().generation == 48);
        // The oldest of them has nothing to be checked against.
        QCOMPARE(recent.stepsChecked, recent.points.size() - 1);
        VERIFY_FAILS(history().boardAt(20), WorldError::HistoryIncomplete);

        // Following the world does not creep backwards.
        m_fetched.clear();
        const WorldState later = m_world->read({}, step(4).block).value();
        VERIFY_OK(history().updateNewest(later));
        VERIFY_OK(history().updateNewest(later));
        QCOMPARE(m_fetched, std::vector{std::int64_t(later.block)});

        VERIFY_OK(history().updateBackTo(20, later));
        QCOMPARE(listed(history().boardAt(20).value().cells()), listed(gliderAfter(20)));
        QVERIFY(!history().holds(8).value());
        VERIFY_OK(update());
        const WorldTimeline whole = history().timeline().value();
        QCOMPARE(std::tuple(whole.isComplete, whole.stepsChecked, whole.mismatches),
                 std::tuple(true, 13U, 0U));
    }

    void aGapIsNotGuessedAcross()
    {
        step(4);
        VERIFY_OK(update());
        m_chain.send(m_world->setCells(picture("ooo")));
        tamper();
        stepSparsely(8);
        narrowPages();
        VERIFY_OK(history().updateNewest(m_world->read().value()));
        // The cache has generation 4, but not the edit that was made in it.
        QVERIFY(history().holds(3).value() && !history().holds(4).value());
        QCOMPARE(history().timeline()->mismatches, 0U);
        VERIFY_OK(update());
        QCOMPARE(listed(history().boardAt(4).value().cells()), "0,0 1,0 2,0");
        QCOMPARE(history().timeline()->stepsChecked, 9U);
        QCOMPARE(history().timeline()->firstMismatch, 8U);
    }

    void theLastEditorIsFoundWithoutTheRest()
    {
        stepSparsely(6);
        m_chain.send(m_world->setCells(picture("ooo")));
        m_chain.ask("anvil_mine", {20});
        narrowPages();
        QCOMPARE(history().lastEditor(m_world->read().value()).value(), m_chain.key.address());
        QVERIFY(history().timeline()->stepsChecked < 2);
    }

    void aReorganisationBetweenPagesIsNoMismatch()
    {
        const QJsonValue fork = m_chain.ask("evm_snapshot");
        stepSparsely(4);
        narrowPages();
        const WorldState state = m_world->read().value();
        bool isReorganised = false;
        // The other chain reaches the same board by longer steps.
        const auto reorganise = [&](double done) {
            if (done < 0.3 || std::exchange(isReorganised, true))
                return;
            m_chain.ask("evm_revert", {fork});
            std::ignore = reviewAccount(Sender(m_chain.connection), m_chain.key.address());
            step(16);
            m_chain.ask("anvil_mine", {30});
        };
        VERIFY_OK(history().update(state, {{}, reorganise}));
        QCOMPARE(history().timeline()->mismatches, 0U);
        QCOMPARE(history().timeline()->stepsChecked, 1U);
    }

    void theDaysAllowanceHoldsAcrossRuns()
    {
        constexpr int allowance = 3'000;
        stepSparsely(12);
        const WorldState state = m_world->read().value();
        narrowPages();
        const QTemporaryDir folder;
        const QString file = folder.filePath("history.sqlite");
        for (int run = 0; run < 3; ++run) {
            VERIFY_FAILS(History(*m_world, m_proxied.network(), file, allowance).update(state),
                         RpcError::HistoryAllowanceSpent);
            QVERIFY(m_credits > allowance - logsCredits && m_credits <= allowance);
        }
        VERIFY_OK(TestSender(m_proxied).transact(m_world->step().value(), m_chain.key));

        // A node without a key has no quota.
        const World direct = World::open(m_chain.connection, m_world->address()).value();
        VERIFY_OK(History(direct, m_chain.connection.network(), file, 0).update(state));

        const HistoryCache cache(file, {}, {});
        const QDate today(2030, 1, 1);
        QVERIFY(cache.spend("provider", today, 10, 10).value() &&
                !cache.spend("provider", today, 1, 10).value());
        QVERIFY(cache.spend("provider", today.addDays(1), 10, 10).value());
    }

    void aVerificationGoesOnWhereItStopped()
    {
        stepSparsely(8);
        VERIFY_OK(update());
        const WorldState state = m_world->read().value();
        const std::size_t blocks = state.block + 1 - m_world->firstBlock();
        narrowPages();
        std::stop_source half;
        VERIFY_FAILS(history().verify(
                         state, {half.get_token(),
                                 [&half](double done) { std::ignore = done > 0.5 && half.request_stop(); }}),
                     CommonError::Cancelled);
        QVERIFY(history().hasUnfinishedVerification().value());
        VERIFY_OK(history().verify(state));
        const std::size_t once = m_fetched.size();
        QCOMPARE(std::set(m_fetched.begin(), m_fetched.end()).size(), once);
        QVERIFY(m_world->version() < 3 ? once == blocks : once <= blocks);
        QCOMPARE(history().timeline()->stepsChecked, 8U);
        // The next one trusts none of that.
        VERIFY_OK(history().verify(state));
        QVERIFY(m_world->version() > 2 || m_fetched.size() == 2 * blocks);
        for (const std::uint64_t block : {m_world->firstBlock(), state.block})
            QCOMPARE(std::ranges::count(m_fetched, std::int64_t(block)), 2);
    }

    // Sparse boards compress a hundredfold and more, and these come to more than one reply may hold.
    void aLargeWorldsHistoryComesThroughGzip()
    {
        if (m_world->version() < 3)
            return;
        const World large = m_chain.deploy(World::deployment(Rule(), 256, false).value());
        const QJsonObject transaction{{"from", m_chain.rpc().unlockedAccounts()->front().toString()},
                                      {"to", large.address().toString()},
                                      {"data", toHex(large.step()->data)},
                                      {"gas", toQuantity(2'000'000)}};
        constexpr unsigned steps = 1'050;
        for (unsigned step = 0; step < steps; ++step)
            m_chain.ask("eth_sendTransactionSync", {transaction});
        FakeNode geth([&](const Request& request) {
            return HttpTransport({.replyMebibytes = 64})
                .post(m_chain.rpc().endpoint(), request.body, {})
                .value();
        });
        geth.useGzip();
        const Connection connection = Connection::open(Endpoint::parse(geth.url()).value()).value();
        const History history(World::open(connection, large.address()).value(), connection.network());
        VERIFY_OK(history.update(large.read().value()));
        QCOMPARE(history.timeline()->stepsChecked, steps);
        QCOMPARE(history.timeline()->mismatches, 0U);
    }

    void aCacheOfVersion2IsRead()
    {
        const QTemporaryDir folder;
        const QString file =
            saved(folder.filePath("history.sqlite"),
                  contentOf(LIFECHAIN_SOURCE_DIR "/tests/chain/world/samples/history-2.sqlite"));
        const HistoryCache cache(file, "sample", m_world->rule());
        QCOMPARE(cache.ranges().value(), (BlockRanges{{0, 9}, {20, 29}}));
        QCOMPARE(cache.timeline().value().stepsChecked, 2U);
        QCOMPARE(listed(cache.lastEventUpTo(13).value().value().board.cells()), listed(gliderAfter(12)));
        QVERIFY(cache.isVerifying().value());
        QVERIFY(!cache.spend("infura.io", QDate(2026, 12, 31), 1, 1'000).value());
    }

    void aNewerCacheIsLeftAlone()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("history.sqlite");
        VERIFY_OK(Database(file, {3}).commit());
        VERIFY_FAILS(History(*m_world, m_chain.connection.network(), file).timeline(), StorageError::TooNew);
    }
};

LIFECHAIN_TEST(HistoryTest)
#include "HistoryTest.moc"
