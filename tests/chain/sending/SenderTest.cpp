#include "chain/sending/Replacement.h"
#include "chain/sending/orders/RunOrder.h"
#include "chain/storage/Database.h"
#include "tests/support/InfuraProxy.h"
#include "tests/support/TestChain.h"

#include <QJsonDocument>

using namespace lifechain;
using namespace lifechain::test;
using namespace std::chrono_literals;

/// Exactly once: each function runs on Ganache and on Anvil, through the proxy, with a new account.
class SenderTest : public QObject
{
    Q_OBJECT

    using Request = InfuraProxy::Request;
    using Forward = InfuraProxy::Forward;
    using NextState = JournalEntry::State;
    using Purpose = JournalEntry::Purpose;

    struct Stage {
        explicit Stage(TestNode::Kind kind)
            : chain({}, kind)
        {
        }
        TestChain chain;
        InfuraProxy proxy{chain.node.url()};
        TestSender sender{TestChain::must(proxy.connect())};
    };

    TestChain& chain() const { return m_stage->chain; }
    const TestSender& sender() const { return m_stage->sender; }
    PreparedTransaction prepared() const
    {
        return TestChain::must(sender().connection().prepare(m_gift, m_key.address()));
    }
    PendingTransaction start(const Memo& memo = {}) const
    {
        return TestChain::must(sender().start(prepared(), m_key, memo));
    }
    BigInt giftsReceived() const { return chain().balance(*m_gift.to).amount / m_gift.value.amount; }
    NextState newestFate() const { return sender().journal().latest(m_key.address(), 1)->front().state; }

    /// Meddles with so many calls of one method.
    void spoil(const QString& method, int times, const InfuraProxy::Meddler& meddler) const
    {
        m_stage->proxy.meddle([=](const Request& request, const Forward& forward) mutable {
            return request.method == method && times-- > 0 ? meddler(request, forward) : forward();
        });
    }

    std::size_t unreportedCount() const { return sender().journal().unreported(m_key.address())->size(); }
    Result<Receipt> waitForBacklog() const
    {
        PendingTransaction pending = sender().watch(reviewAccount(sender(), m_key.address())->pending.at(0));
        return sender().wait(pending);
    }

    void answerNothingTo(const QStringList& methods) const
    {
        m_stage->proxy.meddle([methods](const Request& request, const Forward& forward) {
            HttpReply reply = forward();
            // The first block only tells which chain this is.
            if (methods.contains(request.method) && !reply.body.contains(R"("number":"0x0")")) {
                QJsonObject json = QJsonDocument::fromJson(reply.body).object();
                json["result"] = QJsonValue::Null;
                reply.body = QJsonDocument(json).toJson();
            }
            return reply;
        });
    }

    std::array<std::unique_ptr<Stage>, 2> m_stages;
    Stage* m_stage = nullptr;
    SecretKey m_key = SecretKey::generate();
    Call m_gift;

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<int>("kind");
        QTest::newRow("Ganache") << static_cast<int>(TestNode::Kind::Ganache);
        QTest::newRow("Anvil") << static_cast<int>(TestNode::Kind::Anvil);
    }

    void init()
    {
        QFETCH_GLOBAL(int, kind);
        if (!m_stages.at(kind))
            m_stages.at(kind) = std::make_unique<Stage>(static_cast<TestNode::Kind>(kind));
        m_stage = m_stages.at(kind).get();
        m_key = chain().fundedKey();
        m_gift = {.to = SecretKey::generate().address(), .value = Wei::gwei(7)};
    }

    void cleanup()
    {
        m_stage->proxy.meddle();
        chain().node.setMining(true);
    }

    void theBytesAreOnRecordBeforeTheyLeave()
    {
        QString recorded;
        QString sent;
        spoil("eth_sendRawTransaction", 1, [&](const Request& request, const Forward& forward) {
            recorded = toHex(sender().journal().unsettled(m_key.address())->at(0).signedForm.bytes);
            sent = request.parameters[0].toString();
            return forward();
        });
        VERIFY_OK(sender().transact(m_gift, m_key));
        QVERIFY(!sent.isEmpty() && recorded == sent);
        QCOMPARE(newestFate(), NextState::Mined);
    }

    // As in ethereum/mist#2500, where a "failed" payment went out later and was paid twice.
    void aLostRequestOrReplyRunsOnce()
    {
        spoil("eth_sendRawTransaction", 1,
              [](const Request&, const Forward& forward) { return forward(), HttpReply{}; });
        VERIFY_OK(sender().transact(m_gift, m_key));
        spoil("eth_sendRawTransaction", 2, [](const Request&, const Forward&) { return HttpReply{504, {}}; });
        VERIFY_OK(sender().transact(m_gift, m_key));
        QCOMPARE(giftsReceived(), BigInt(2));
    }

    // As in MetaMask/metamask-extension#3669, where these words were shown as a failure.
    void aRefusalOfWhatWasTakenIsNoFailure()
    {
        for (const QString words : {"known transaction: 5e", "already known", "nonce too low"}) {
            spoil("eth_sendRawTransaction", 1, [&](const Request& request, const Forward& forward) {
                return forward(), request.error(-32000, words);
            });
            VERIFY_OK(sender().transact(m_gift, m_key));
        }
        QCOMPARE(giftsReceived(), BigInt(3));
    }

    void anErrorThatIsNoKnownRejectionLeavesItUnderWay()
    {
        for (const bool arrives : {true, false}) {
            for (const QString words : {"request timed out", "internal error", "header not found"}) {
                spoil("eth_sendRawTransaction", 1, [&](const Request& request, const Forward& forward) {
                    if (arrives)
                        forward();
                    return request.error(words == "internal error" ? -32603 : -32000, words);
                });
                VERIFY_OK(sender().transact(m_gift, m_key));
                QCOMPARE(newestFate(), NextState::Mined);
            }
        }
        QCOMPARE(giftsReceived(), BigInt(6));
    }

    void anInterruptedWaitDoesNotSayCancelled()
    {
        PendingTransaction watch = start();
        std::stop_source stop;
        stop.request_stop();
        const auto outcome = sender().wait(watch, stop.get_token());
        VERIFY_FAILS(outcome, ChainError::Unconfirmed);
        QVERIFY(!errorText(outcome.error()).contains("Cancelled"));
    }

    // As in MetaMask/metamask-extension#2137, where the "failed" copy was mined the next day.
    void whatWasSignedIsWatchedUntilItsNonceIsSpent()
    {
        // The node that is asked afterwards has not heard of it either.
        m_stage->proxy.meddle([](const Request& request, const Forward& forward) {
            if (request.method == "eth_sendRawTransaction")
                return forward(), request.error(-32000, "txpool is full");
            return request.method == "eth_getTransactionByHash" ? request.result({}) : forward();
        });
        VERIFY_OK(sender().journal().setBudget("watched", Wei::coins(1)));
        VERIFY_SAYS(sender().start(prepared(), m_key, {{}, "watched"}), "txpool is full");
        QVERIFY(Wei() < sender().journal().budget("watched")->reserved);
        m_stage->proxy.meddle();
        const Receipt receipt = waitForBacklog().value();
        QVERIFY(sender().journal().budget("watched")->spent == receipt.cost + m_gift.value);
    }

    void aRefusedTransactionNeverGoesOutLater()
    {
        spoil("eth_sendRawTransaction", 1, [](const Request&, const Forward&) { return HttpReply{403, {}}; });
        VERIFY_FAILS(sender().transact(m_gift, m_key), RpcError::Forbidden);
        VERIFY_OK(sender().transact({.to = Address{{1}}}, m_key));
        QCOMPARE(giftsReceived(), BigInt(0));
        QCOMPARE(chain().rpc().minedCount(m_key.address()).value(), 1U);
        QVERIFY(sender().journal().unsettled(m_key.address())->empty());
    }

    void aRefusalsReservationDoesNotOutliveALowerLimit()
    {
        spoil("eth_sendRawTransaction", 1, [](const Request&, const Forward&) { return HttpReply{403, {}}; });
        const PreparedTransaction gift = prepared();
        VERIFY_OK(sender().journal().setBudget("lowered", Wei::coins(1)));
        VERIFY_FAILS(sender().start(gift, m_key, {{}, "lowered"}), RpcError::Forbidden);
        // Another program that began to watch it in the meantime does not wait for ever.
        PendingTransaction watch{sender().journal().unsettled(m_key.address())->front()};
        VERIFY_FAILS(sender().poll(watch), ChainError::NonceUsed);
        VERIFY_OK(sender().journal().setBudget("lowered", Wei{1}));
        VERIFY_FAILS(sender().start(gift, m_key, {{}, "lowered"}), ChainError::BudgetSpent);
    }

    void aLateReceiptIsWaitedFor_data()
    {
        QTest::addColumn<QStringList>("silent");
        QTest::newRow("receipts") << QStringList{"eth_getTransactionReceipt"};
        QTest::newRow("the whole index")
            << QStringList{"eth_getTransactionReceipt", "eth_getTransactionByHash"};
    }

    void aLateReceiptIsWaitedFor()
    {
        QFETCH(QStringList, silent);
        PendingTransaction watch = start();
        for (int block = 0; block < 5; ++block)
            chain().ask("evm_mine");
        answerNothingTo(silent);
        for (int look = 0; look < 12; ++look) {
            watch.nextCheck.setRemainingTime(0);
            const auto found = sender().poll(watch);
            VERIFY_OK(found);
            QVERIFY(!*found);
        }
        m_stage->proxy.meddle();
        VERIFY_OK(sender().wait(watch));
        QCOMPARE(giftsReceived(), BigInt(1));
    }

    void whatWasGivenUpForLostIsFoundAndNotRepeated()
    {
        PendingTransaction watch = start({.isUnreported = true});
        answerNothingTo({"eth_getTransactionReceipt", "eth_getTransactionByHash", "eth_getBlockByNumber"});
        Result<std::optional<Receipt>> found;
        for (int look = 0; look < 12 && found; ++look) {
            watch.nextCheck.setRemainingTime(0);
            found = sender().poll(watch);
        }
        VERIFY_FAILS(found, ChainError::NonceUsed);
        m_stage->proxy.meddle();
        VERIFY_OK(reviewAccount(sender(), m_key.address()));
        QCOMPARE(newestFate(), NextState::Mined);
        QCOMPARE(unreportedCount(), 1U);
    }

    void aRefusalOfWhatWasTakenPaysOnce()
    {
        const auto takeAndRefuse = [](const Request&, const Forward& forward) {
            forward();
            return HttpReply{403, {}};
        };
        spoil("eth_sendRawTransaction", 1, takeAndRefuse);
        VERIFY_OK(sender().transact(m_gift, m_key));

        // Now the node cannot even be asked, and the program that was refused lives on.
        m_stage->proxy.meddle([takeAndRefuse](const Request& request, const Forward& forward) {
            const bool spoilt =
                request.method == "eth_sendRawTransaction" || request.method == "eth_getTransactionByHash";
            return spoilt ? takeAndRefuse(request, forward) : forward();
        });
        VERIFY_FAILS(sender().start(prepared(), m_key, {.isUnreported = true}), RpcError::Forbidden);
        m_stage->proxy.meddle();
        VERIFY_OK(waitForBacklog());
        QCOMPARE(unreportedCount(), 1U);
        QCOMPARE(giftsReceived(), BigInt(2));
    }

    void whatTheNodeHoldsGoesFirst()
    {
        VERIFY_OK(sender().transact({.to = Address{{1}}}, m_key));
        chain().node.setMining(false);
        const Hash first = start().entry.signedForm.hash;
        const Backlog backlog = reviewAccount(sender(), m_key.address()).value();
        QVERIFY(backlog.pending.size() == 1 && backlog.dropped.empty());
        chain().node.setMining(true);
        VERIFY_OK(TestSender(chain().connection).transact(m_gift, m_key));
        QVERIFY(chain().rpc().receipt(first).value());
        QCOMPARE(giftsReceived(), BigInt(2));
    }

    void whatTheNodeDoesNotHoldIsSentOnlyOnRequest()
    {
        const auto lose = [this] {
            spoil("eth_sendRawTransaction", 1, [](const Request&, const Forward&) { return HttpReply{}; });
            PendingTransaction watched = sender().watch(start().entry);
            VERIFY_FAILS(sender().wait(watched), OrderError::Dropped);
        };
        lose();
        QCOMPARE(giftsReceived(), BigInt(0));
        PendingTransaction resumed =
            sender().resume(reviewAccount(sender(), m_key.address())->dropped.at(0)).value();
        VERIFY_OK(sender().wait(resumed));
        QCOMPARE(giftsReceived(), BigInt(1));

        lose();
        VERIFY_OK(sender().transact({.to = Address{{1}}}, m_key));
        QCOMPARE(giftsReceived(), BigInt(1));
        QCOMPARE(chain().rpc().minedCount(m_key.address()).value(), 2U);
        QVERIFY(sender().journal().unsettled(m_key.address())->empty());
    }

    void aConsentCoversOneOrderOnOneChain()
    {
        spoil("eth_sendRawTransaction", 1, [](const Request&, const Forward&) { return HttpReply{}; });
        const PendingTransaction pending = start({.order = "one"});
        JournalEntry other = pending.entry;
        other.memo.order = "another";
        VERIFY_FAILS(broadcast(sender().connection(), other, *pending.consent, {}),
                     OrderError::NotResendable);
        Network fork = sender().connection().network();
        QVERIFY(pending.consent->covers(pending.entry, fork));
        fork.genesis[0] ^= 1;
        QVERIFY(!pending.consent->covers(pending.entry, fork));
        QCOMPARE(giftsReceived(), BigInt(0));
    }

    void whatOnlySeemedDroppedIsNotDoneAgain()
    {
        const JournalEntry mined = start().entry;
        VERIFY_OK(chain().connection.waitForReceipt(mined.signedForm.hash));
        // As a lagging node would have led a review to believe.
        VERIFY_OK(sender().journal().setState(mined, NextState::Dropped));
        VERIFY_FAILS(sender().start(prepared(), m_key), OrderError::Reappeared);
        VERIFY_OK(waitForBacklog());
        QCOMPARE(giftsReceived(), BigInt(1));
    }

    void aNodesOwnWordsReachTheUserAndBlockNothing()
    {
        for (const QString& words : InfuraProxy::refusals()) {
            spoil("eth_sendRawTransaction", 100,
                  [words](const Request& request, const Forward&) { return request.error(-32000, words); });
            const auto refused = sender().transact(m_gift, m_key);
            VERIFY_SAYS(refused, words);
            VERIFY_SAYS(refused, "will not be sent again");
        }
        m_stage->proxy.meddle();
        VERIFY_OK(sender().transact({.to = Address{{1}}}, m_key));
        QCOMPARE(chain().rpc().minedCount(m_key.address()).value(), 1U);
        QCOMPARE(giftsReceived(), BigInt(0));
    }

    void aServerThatWillNotPassItOnEndsTheOrder()
    {
        for (const int status : {413, 400, 503}) {
            spoil("eth_sendRawTransaction", 1000,
                  [status](const Request&, const Forward&) { return HttpReply{status, "not today"}; });
            const auto refused = sender().transact(m_gift, m_key);
            VERIFY_FAILS(refused, ChainError::Refused);
            VERIFY_SAYS(refused, "not today");
        }
        QCOMPARE(giftsReceived(), BigInt(0));
    }

    void anOrderThatIsStoppedResendsNothing()
    {
        spoil("eth_sendRawTransaction", 1, [](const Request&, const Forward&) { return HttpReply{}; });
        OrderRunner runner(sender(), m_key.address(), CallWorkflow::of(m_gift), {});
        const auto stop = [&runner](const OrderEvent& event) {
            if (event.kind == OrderEvent::Kind::Started)
                runner.withdrawConsent();
        };
        VERIFY_FAILS(
            runOrder(runner, m_key, [](const OrderQuote&) { return Terms(); }, stop), OrderError::Dropped);
        QCOMPARE(giftsReceived(), BigInt(0));
    }

    void aReceiptThatMakesNoSenseBlocksNothing()
    {
        spoil("eth_getTransactionReceipt", 1000, [](const Request& request, const Forward&) {
            return request.result(QJsonObject{{"blockNumber", "soon"}});
        });
        VERIFY_FAILS(sender().transact(m_gift, m_key), ChainError::OutcomeUnknown);
        VERIFY_FAILS(sender().transact(m_gift, m_key), OrderError::AlreadyPaid);
        VERIFY_FAILS(sender().transact(m_gift, m_key), ChainError::OutcomeUnknown);
        QCOMPARE(giftsReceived(), BigInt(2));
        m_stage->proxy.meddle();
        VERIFY_OK(reviewAccount(sender(), m_key.address()));
        QCOMPARE(newestFate(), NextState::Mined);
    }

    // As in cowprotocol/services#64, where Infura gave a stale nonce.
    void aLaggingNodeCausesNoRepeat()
    {
        VERIFY_OK(sender().transact(m_gift, m_key));
        m_stage->proxy.meddle([lies = 3](const Request& request, const Forward& forward) mutable {
            const bool lags = request.method == "eth_getTransactionCount" ||
                              (request.method == "eth_getTransactionReceipt" && lies-- > 0);
            return lags ? *InfuraProxy::staleAnswer(request, forward) : forward();
        });
        VERIFY_OK(sender().transact(m_gift, m_key));
        QCOMPARE(giftsReceived(), BigInt(2));
    }

    // As in ethers-io/ethers.js#4999, where these words ended the wait.
    void indexingIsPending()
    {
        spoil("eth_getTransactionReceipt", 8, [](const Request& request, const Forward&) {
            return request.error(-32000, "transaction indexing is in progress");
        });
        VERIFY_OK(sender().transact(m_gift, m_key));
    }

    // As in MetaMask/metamask-extension#11298, where a remembered nonce outlived the chain.
    void aChainThatWentBackIsNoticed()
    {
        VERIFY_OK(sender().transact(m_gift, m_key));
        const QJsonValue before = chain().ask("evm_snapshot");
        const Address world = *sender().transact(World::deployment(), m_key)->deployed;
        VERIFY_OK(sender().transact(m_gift, m_key));
        chain().ask("evm_revert", {before});
        QVERIFY(errorText(*reviewAccount(sender(), m_key.address())->warning).contains("has lost 2 "));
        QVERIFY(sender()
                    .explainAbsence(World::open(chain().connection, world).error(), world)
                    .is(WorldError::LostInReset));
        VERIFY_OK(sender().transact(m_gift, m_key));
        QCOMPARE(giftsReceived(), BigInt(2));

        Network remade = chain().connection.network();
        remade.genesis[0] ^= 1;
        QCOMPARE(Journal(remade).nextNonce(m_key.address()).value(), 0U);
    }

    void ganacheIsNotAskedToReplaceNonce0()
    {
        QFETCH_GLOBAL(int, kind);
        chain().node.setMining(false);
        const auto rival = prepareReplacement(sender(), start().entry, Purpose::Faster);
        QCOMPARE(failsWith(rival, ChainError::FirstOnGanache),
                 kind == static_cast<int>(TestNode::Kind::Ganache));
    }

    void aStuckTransactionIsSpedUp()
    {
        VERIFY_OK(sender().transact({.to = Address{{1}}}, m_key));
        chain().node.setMining(false);
        VERIFY_OK(sender().journal().setBudget("faster", Wei::coins(1)));
        PendingTransaction watch = start({"Gift", "faster"});
        VERIFY_FAILS(sender().wait(watch, {}, 0s), ChainError::NotMinedYet);
        VERIFY_FAILS(
            prepareReplacement(sender(), watch.entry, Purpose::Faster, {watch.entry.transaction.maxFee}),
            ChainError::FeeTooHigh);
        const PreparedTransaction rival = prepareReplacement(sender(), watch.entry, Purpose::Faster).value();
        const auto faster = sender().replace(watch.entry, Purpose::Faster, rival, m_key);
        VERIFY_OK(faster);
        QVERIFY(sender().journal().budget("faster")->reserved == rival.greatestCost());

        chain().node.setMining(true);
        const Receipt receipt = sender().wait(watch).value();
        QVERIFY(receipt.transaction == faster->entry.signedForm.hash);
        QCOMPARE(giftsReceived(), BigInt(1));
        const Budget budget = sender().journal().budget("faster").value();
        QVERIFY(budget.spent == receipt.cost + m_gift.value && budget.reserved == Wei() &&
                budget.successes == 1);
        VERIFY_FAILS(sender().replace(watch.entry, Purpose::Faster, rival, m_key),
                     ChainError::NoLongerPending);
    }

    void aStuckTransactionIsCancelled()
    {
        VERIFY_OK(sender().transact({.to = Address{{1}}}, m_key));
        chain().node.setMining(false);
        PendingTransaction watch = start();
        VERIFY_OK(sender().replace(watch.entry, Purpose::Cancel,
                                   prepareReplacement(sender(), watch.entry, Purpose::Cancel).value(),
                                   m_key));
        chain().node.setMining(true);
        VERIFY_FAILS(sender().wait(watch), ChainError::CalledOff);
        QCOMPARE(giftsReceived(), BigInt(0));
    }

    void pendingTransactionsShareABudgetAndNoNonce()
    {
        chain().node.setMining(false);
        const PreparedTransaction gift = prepared();
        VERIFY_OK(sender().journal().setBudget("two", gift.greatestCost() * 2));
        for (const std::uint64_t nonce : {0, 1})
            QCOMPARE(TestSender(chain().connection).start(gift, m_key, {{}, "two"})->entry.transaction.nonce,
                     nonce);
        VERIFY_FAILS(sender().start(gift, m_key, {{}, "two"}), ChainError::BudgetSpent);
        VERIFY_FAILS(sender().start(gift, m_key, {{}, "never set up"}), ChainError::BudgetSpent);
        const JournalEntry last = sender().journal().unsettled(m_key.address())->back();
        VERIFY_FAILS(sender().replace(last, Purpose::Faster,
                                      prepareReplacement(sender(), last, Purpose::Faster).value(), m_key),
                     ChainError::BudgetSpent);
    }

    void nothingLeavesWithoutAJournal()
    {
        const QTemporaryDir folder;
        const QString damaged = saved(folder.filePath("damaged"), QByteArray(4096, 'x'));
        VERIFY_SAYS(TestSender(chain().connection, damaged).start(prepared(), m_key), "not a database");
        QCOMPARE(contentOf(damaged), QByteArray(4096, 'x'));
        VERIFY_OK(Database(folder.filePath("newer"), {3}).commit());
        VERIFY_FAILS(TestSender(chain().connection, folder.filePath("newer")).start(prepared(), m_key),
                     StorageError::TooNew);
        QCOMPARE(giftsReceived(), BigInt(0));
    }
};

LIFECHAIN_TEST(SenderTest)
#include "SenderTest.moc"
