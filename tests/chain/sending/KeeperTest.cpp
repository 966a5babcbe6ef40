#include "chain/sending/Replacement.h"
#include "chain/sending/orders/KeeperWorkflow.h"
#include "chain/sending/orders/RunOrder.h"
#include "chain/world/Endowment.h"
#include "tests/support/InfuraProxy.h"
#include "tests/support/TestChain.h"

#include <thread>

using namespace lifechain;
using namespace lifechain::test;

/// Keepers on an Anvil that poses as Ethereum, each function with a new world, account and budget.
class KeeperTest : public QObject
{
    Q_OBJECT

    using Request = InfuraProxy::Request;
    using Forward = InfuraProxy::Forward;

    struct Listener {
        std::function<void(const Receipt&, const KeeperReport&)> stepped;
        /// It is not told the same reason twice in a row.
        std::function<void(const Error&)> waiting;
    };
    struct Kept : KeeperReport {
        Wei spent;
        std::optional<Error> doubt;
    };

    Result<Kept> keep(const Wei& limit, const Listener& listener = {}, std::stop_token stop = {}) const
    {
        const auto keeper = std::make_shared<KeeperWorkflow>(*m_world, m_plan);
        OrderRunner runner(m_sender, m_key.address(), keeper, {.fees = m_fees});
        std::optional<ChainError> lastReason;
        const auto observe = [&](const OrderEvent& event) {
            if (listener.stepped && event.isOwn && event.receipt && event.receipt->succeeded)
                listener.stepped(*event.receipt, keeper->report());
            const auto reason = event.problem ? event.problem->as<ChainError>() : std::nullopt;
            if (listener.waiting && event.kind == OrderEvent::Kind::Resting &&
                std::exchange(lastReason, reason) != reason && reason)
                listener.waiting(*event.problem);
        };
        const auto ran =
            runOrder(runner, m_key, [&](const OrderQuote&) { return Terms{limit}; }, observe, stop);
        if (!ran && !stop.stop_requested())
            return fail(ran.error());
        return Kept{keeper->report(), runner.feesPaid().value(), runner.quote().doubt};
    }
    Wei paid() const { return {Wei::coins(10).amount - m_chain.balance(m_key.address()).amount}; }
    BigInt generation() const { return m_world->read()->pattern.generation; }

    QTemporaryDir m_folder;
    TestChain m_chain{{"--chain-id=1"}};
    InfuraProxy m_proxy{m_chain.node.url()};
    TestSender m_sender{TestChain::must(m_proxy.connect())};
    std::optional<World> m_world;
    SecretKey m_key = SecretKey::generate();
    KeeperPlan m_plan;
    FeeLimits m_fees;

private slots:
    void init()
    {
        m_chain.setBaseFee(Wei::gwei(1));
        m_world = World::open(m_sender.connection(), m_chain.deploy().address()).value();
        m_key = m_chain.fundedKey();
        m_plan = {.budget = QTest::currentTestFunction()};
        m_fees = {};
    }

    void cleanup()
    {
        m_proxy.meddle();
        m_chain.node.setMining(true);
    }

    void anotherRunCannotLiftTheLimit()
    {
        const Wei limit = Wei::gwei(800'000);
        m_plan.steps = 40;
        const auto lift = [this](const Receipt&, const KeeperReport&) {
            VERIFY_OK(m_sender.journal().setBudget(m_plan.budget, Wei::coins(1)));
        };
        QCOMPARE(keep(limit, {lift})->end, KeeperReport::End::BudgetSpent);
        QVERIFY(!(limit < paid()));
    }

    void keepersSideBySideShareTheirTotal()
    {
        m_plan.totalSteps = 7;
        std::atomic<int> done = 0;
        std::array<std::jthread, 3> keepers;
        for (std::jthread& keeper : keepers) {
            keeper = std::jthread([&] {
                done += keep(Wei::coins(1)).value_or(Kept()).end == KeeperReport::End::StepsDone ? 1 : 0;
            });
        }
        keepers = {};
        QCOMPARE(done, 3);
        QCOMPARE(generation(), BigInt(7));
    }

    void theBudgetHoldsAcrossRestarts()
    {
        const Wei limit = Wei::gwei(800'000);
        m_plan.steps = 2;
        QCOMPARE(keep(limit)->end, KeeperReport::End::StepsDone);
        m_plan.steps.reset();
        const Kept rest = keep(limit).value();
        QCOMPARE(rest.end, KeeperReport::End::BudgetSpent);
        QVERIFY(rest.budget->spent == paid() && rest.spent < paid() && !(limit < paid()));
        QCOMPARE(generation(), BigInt(2 + rest.steps));
        // It stops only once what is left is less than a step may cost.
        QVERIFY(rest.budget->left() <
                m_chain.connection.prepare(m_world->step().value(), m_key.address())->greatestCost());
        QCOMPARE(keep(limit)->steps, 0U);
        QVERIFY(keep(limit * 2)->steps > 0);
    }

    void aNodeWithoutItsFirstBlockHasTheSameBudgets()
    {
        m_plan.steps = 1;
        VERIFY_OK(keep(Wei::coins(1)));
        Network pruned = m_chain.connection.network();
        pruned.genesis = {};
        QVERIFY(Journal(pruned).budget(m_plan.budget)->spent == paid());
    }

    void aLostJournalIsNoticed()
    {
        m_plan.steps = 2;
        m_chain.send(m_world->step().value());
        const TestSender elsewhere(m_sender.connection(), m_folder.filePath("other.sqlite"));
        const auto sendElsewhere = [&](const Call& call) {
            PreparedTransaction prepared = elsewhere.connection().prepare(call, m_key.address()).value();
            prepared.confirmed = true;
            VERIFY_OK(elsewhere.submit(call, prepared, m_key));
        };
        // Neither another account's steps nor this one's payments are a sign of it.
        sendElsewhere({.to = Address{{1}}});
        QVERIFY(!keep(Wei::coins(1))->doubt);
        QVERIFY(!keep(Wei::coins(1))->doubt);
        sendElsewhere(m_world->step().value());
        sendElsewhere({.to = Address{{1}}});
        QVERIFY(keep(Wei::coins(1))->doubt);
        QVERIFY(!keep(Wei::coins(1))->doubt);
    }

    void aRestoredJournalIsNoticedOnANodeWithoutOldState()
    {
        m_plan.steps = 1;
        QVERIFY(!keep(Wei::coins(1))->doubt);
        const TestSender elsewhere(m_sender.connection(), m_folder.filePath("newer.sqlite"));
        const Call step = m_world->step().value();
        PreparedTransaction prepared = elsewhere.connection().prepare(step, m_key.address()).value();
        prepared.confirmed = true;
        VERIFY_OK(elsewhere.submit(step, prepared, m_key));
        m_chain.ask("anvil_mine", {200});
        m_proxy.meddle([](const Request& request, const Forward& forward) {
            const bool isOld = request.method == "eth_getTransactionCount" &&
                               request.parameters.at(1).toString().startsWith("0x");
            return isOld ? request.error(-32000, "missing trie node") : forward();
        });
        QVERIFY(keep(Wei::coins(1))->doubt);
    }

    void stepsThatAreNotSafeAreHeldAtTheirFeeCaps()
    {
        m_proxy.meddle([](const Request& request, const Forward& forward) {
            if (request.method == "eth_getBlockTransactionCountByNumber")
                return request.result("0x80");
            return request.method == "web3_clientVersion" ? request.result("Geth/v1.16.0") : forward();
        });
        const TestSender sender(TestChain::must(m_proxy.connect()), m_folder.filePath("public.sqlite"));
        const Call step = m_world->step().value();
        const Wei limit = sender.connection().prepare(step, m_key.address())->greatestCost() * 4;
        OrderRunner runner(sender, m_key.address(), std::make_shared<KeeperWorkflow>(*m_world, m_plan), {});
        int waits = 0;
        const auto observe = [&](const OrderEvent& event) {
            // The worst that a reorganisation could make of what has been signed.
            Wei worst = paid();
            for (const JournalEntry& entry :
                 sender.journal().included(m_key.address()).value_or(Journal::Entries()))
                worst.amount += entry.greatestCost.amount - entry.fee.amount;
            QVERIFY(!(limit < worst));
            if (event.problem && event.problem->is(OrderError::AwaitingSafeBlock)) {
                ++waits;
                m_chain.ask("anvil_mine", {64});
            }
        };
        VERIFY_OK(runOrder(runner, m_key, [&](const OrderQuote&) { return Terms{limit}; }, observe));
        QVERIFY(waits > 0 && limit * 2 < paid() * 3);
    }

    void aStepThatTheLastRunNeverSentIsNotResent()
    {
        m_proxy.meddle([](const Request& request, const Forward& forward) {
            return request.method == "eth_sendRawTransaction" ? HttpReply{} : forward();
        });
        VERIFY_OK(m_sender.journal().setBudget(m_plan.budget, Wei::coins(1)));
        const PreparedTransaction step =
            m_chain.connection.prepare(m_world->step(5).value(), m_key.address()).value();
        VERIFY_OK(m_sender.start(step, m_key, {{}, m_plan.budget}));
        m_proxy.meddle();
        m_plan.totalSteps = 1;
        const Kept report = keep(Wei::coins(1)).value();
        QCOMPARE(generation(), BigInt(1));
        QVERIFY(report.budget->spent == paid() && report.budget->reserved == Wei());
    }

    void aFeeAboveTheCeilingIsWaitedOut()
    {
        m_plan.steps = 1;
        m_chain.setBaseFee(Wei::gwei(20'000));
        int waits = 0;
        const auto waiting = [&](const Error& error) {
            waits += error.is(ChainError::FeeAboveCeiling) ? 1 : 0;
            m_chain.setBaseFee(Wei::gwei(1));
        };
        QVERIFY(keep(Wei::coins(5), {{}, waiting})->spent < Wei::gwei(1'000'000));
        QCOMPARE(waits, 1);
    }

    void highFeesAreWaitedOut()
    {
        m_plan.steps = 1;
        m_fees.perGas = Wei::gwei(5);
        m_chain.setBaseFee(Wei::gwei(50));
        QString reason;
        const auto waiting = [&](const Error& error) {
            reason = errorText(error);
            m_chain.setBaseFee(Wei::gwei(3));
        };
        QCOMPARE(keep(Wei::coins(1), {{}, waiting})->steps, 1U);
        QVERIFY2(reason.contains("above the ceiling of 5.0 gwei"), qPrintable(reason));
        QVERIFY(m_sender.journal().latest(m_key.address(), 1)->front().transaction.maxFee == Wei::gwei(5));
    }

    void aFeeThatTheBudgetCannotCoverIsWaitedOut()
    {
        m_plan.steps = 1;
        int waits = 0;
        const auto waiting = [&](const Error& error) {
            waits += error.is(ChainError::FeeBeyondBudget) ? 1 : 0;
            m_chain.setBaseFee(Wei::gwei(1));
        };
        // With a new budget, and with one that has paid before.
        for (const int run : {1, 2}) {
            m_chain.setBaseFee(Wei::gwei(500));
            QCOMPARE(keep(Wei::gwei(10'000'000), {{}, waiting})->steps, 1U);
            QCOMPARE(waits, run);
        }
    }

    void aFeeThatTheAccountCannotCoverIsWaitedOut()
    {
        const auto setBalance = [this](const Wei& balance) {
            m_chain.ask("anvil_setBalance", {m_key.address().toString(), toQuantity(balance.amount)});
        };
        m_plan.steps = 1;
        setBalance(Wei::gwei(1'000'000));
        int waits = 0;
        const auto waiting = [&](const Error& error) {
            waits += error.is(ChainError::FeeBeyondFunds) ? 1 : 0;
            m_chain.setBaseFee(Wei::gwei(1));
        };
        for (const int run : {1, 2}) {
            m_chain.setBaseFee(Wei::gwei(500));
            QCOMPARE(keep(Wei::coins(1), {{}, waiting})->steps, 1U);
            QCOMPARE(waits, run);
        }
        m_chain.setBaseFee(Wei::gwei(500));
        setBalance(Wei::gwei(1'000));
        VERIFY_FAILS(keep(Wei::coins(1)), ChainError::InsufficientFunds);
        setBalance(Wei());
        VERIFY_FAILS(keep(Wei::coins(1)), ChainError::EmptyAccount);
    }

    void aFeeThatNoSignatureCapsIsCountedAndEndsTheRun()
    {
        const Wei limit = Wei::gwei(1'000'000);
        m_proxy.meddle([&](const Request&, const Forward& forward) {
            HttpReply reply = forward();
            reply.body.replace("\"gasUsed\"",
                               "\"l1Fee\":\"" + toQuantity(limit.amount).toUtf8() + "\",\"gasUsed\"");
            return reply;
        });
        const Kept report = keep(limit).value();
        QVERIFY(report.end == KeeperReport::End::BudgetSpent && report.steps == 1);
        QVERIFY(report.budget->spent == paid() + limit);
        QVERIFY(errorText(overrunOf(*report.budget, "b", "ETH").value())
                    .contains(paid().toString() + " ETH more"));
    }

    void speedingUpQuotesTheGasAndNotItsLimit()
    {
        m_chain.node.setMining(false);
        const PreparedTransaction step =
            m_chain.connection.prepare(m_world->step().value(), m_key.address()).value();
        VERIFY_OK(m_sender.journal().setBudget(m_plan.budget, Wei::coins(1)));
        PendingTransaction watch = m_sender.start(step, m_key, {{}, m_plan.budget}).value();
        const PreparedTransaction rival =
            prepareReplacement(m_sender, watch.entry, JournalEntry::Purpose::Faster).value();
        m_chain.ask("evm_mine");
        QCOMPARE(rival.estimatedGas, m_sender.wait(watch)->gasUsed);
    }

    void aBudgetIsSpentAtASteadyHighFee()
    {
        m_chain.setBaseFee(Wei::gwei(20));
        std::stop_source stop;
        const auto stepped = [&](const Receipt&, const KeeperReport&) { m_chain.setBaseFee(Wei::gwei(20)); };
        const auto waiting = [&](const Error&) { stop.request_stop(); };
        const Kept report = keep(Wei::gwei(10'000'000), {stepped, waiting}, stop.get_token()).value();
        QVERIFY(report.end == KeeperReport::End::BudgetSpent && report.steps > 2);
    }

    void stepsAreCountedWhateverTheGatewaySaysOfThem()
    {
        m_plan.steps = 3;
        for (const QString words : {"request timed out", "rate limit"}) {
            m_proxy.meddle([words](const Request& request, const Forward& forward) {
                const HttpReply reply = forward();
                return request.method == "eth_sendRawTransaction" ? request.error(-32000, words) : reply;
            });
            const BigInt before = generation();
            const Wei paidBefore = paid();
            const Kept report = keep(Wei::gwei(2'000'000)).value();
            QCOMPARE(report.steps, 3U);
            QCOMPARE(generation(), BigInt(before + 3));
            QVERIFY(paidBefore + report.spent == paid());
        }
    }

    void aSpentQuotaIsWaitedOutButABadKeyIsNot()
    {
        m_plan.steps = 2;
        m_proxy.meddle([asked = 0](const Request&, const Forward& forward) mutable {
            return ++asked % 20 < 2 ? InfuraProxy::passingFaults().front() : forward();
        });
        QCOMPARE(keep(Wei::coins(1))->steps, 2U);
        m_proxy.meddle([](const Request&, const Forward&) { return HttpReply{401, "invalid project id"}; });
        VERIFY_FAILS(keep(Wei::coins(1)), RpcError::Unauthorised);
    }

    void aStepThatTheMarketLeavesBehindIsSpedUp()
    {
        m_plan.steps = 1;
        // The base fee leaps just after the first send, and the node drops what offers less.
        m_proxy.meddle([&, sends = 0](const Request& request, const Forward& forward) mutable {
            if (request.method != "eth_sendRawTransaction" || ++sends > 1)
                return forward();
            m_chain.setBaseFee(Wei::gwei(40));
            return request.result(toHex(keccak(hex(request.parameters[0].toString()))));
        });
        const Kept report = keep(Wei::coins(1)).value();
        QCOMPARE(generation(), BigInt(1));
        QVERIFY(report.spent == paid());
        const auto entries = m_sender.journal().latest(m_key.address(), 9).value();
        QVERIFY(entries.front().purpose == JournalEntry::Purpose::Faster &&
                entries.back().state == JournalEntry::State::Replaced);
    }

    void aRevertIsPaidFromTheBudget()
    {
        const Wei reward = Wei::gwei(1'000'000);
        m_chain.send(endowWorld(*m_world, reward, RewardTerms{reward, 1}).value());
        m_plan.steps = 1;
        m_plan.leastReward = reward;
        // The owner empties the fund just ahead of the keeper, and fills it again afterwards.
        m_proxy.meddle([&, sends = 0](const Request& request, const Forward& forward) mutable {
            if (request.method == "eth_sendRawTransaction" && ++sends == 1)
                m_chain.send(withdrawFromWorld(*m_world, {}).value());
            return forward();
        });
        const auto refill = [&](const Error&) { m_chain.send(endowWorld(*m_world, reward, {}).value()); };
        const Kept report = keep(Wei::coins(1), {{}, refill}).value();
        QCOMPARE(m_chain.rpc().minedCount(m_key.address()).value(), 2U);
        QVERIFY(report.steps == 1 && report.earned == reward && report.spent == paid() + reward);
    }

    void aStepThatAReorganisationDropsRunsAgain()
    {
        m_plan.totalSteps = 3;
        const QJsonValue before = m_chain.ask("evm_snapshot");
        const auto stepped = [&, dropped = false](const Receipt&, const KeeperReport& sofar) mutable {
            if (sofar.steps == 2 && !std::exchange(dropped, true))
                m_chain.ask("evm_revert", {before});
        };
        const Kept report = keep(Wei::coins(1), {stepped, {}}).value();
        QCOMPARE(generation(), BigInt(3));
        QVERIFY(report.budget->spent == paid() && report.mismatches == 0);
    }

    void twoKeepersShareAnAccountAndABudget()
    {
        const Wei limit = Wei::gwei(1'500'000);
        std::array<Result<Kept>, 2> reports;
        {
            const std::jthread other([&] { reports[0] = keep(limit); });
            reports[1] = keep(limit);
        }
        VERIFY_OK(reports[0]);
        VERIFY_OK(reports[1]);
        const Budget budget = m_sender.journal().budget(m_plan.budget).value();
        QVERIFY(budget.spent == paid() && !(limit < paid()) && budget.successes > 5);
        QVERIFY(reports[0]->spent + reports[1]->spent == paid());
        QCOMPARE(generation(), BigInt(budget.successes));
        QCOMPARE(m_chain.rpc().minedCount(m_key.address()).value(), budget.successes);
    }

    void itStopsInTheMiddleOfItsInterval()
    {
        m_plan.interval = std::chrono::hours(1);
        std::stop_source stop;
        const auto stepped = [&](const Receipt&, const KeeperReport&) { stop.request_stop(); };
        const Kept report = keep(Wei::coins(1), {stepped, {}}, stop.get_token()).value();
        QVERIFY(report.end == KeeperReport::End::Stopped && report.steps == 1);
    }
};

LIFECHAIN_TEST(KeeperTest)
#include "KeeperTest.moc"
