#include "chain/codec/Abi.h"
#include "chain/devnet/Funding.h"
#include "chain/rpc/HttpTransport.h"
#include "chain/rpc/Waiting.h"
#include "chain/world/World.h"
#include "chain/world/WorldError.h"
#include "tests/support/ChainHelpers.h"
#include "tests/support/TestNode.h"
#include "tests/support/TestSender.h"

#include <thread>

using namespace lifechain;
using namespace lifechain::test;
using namespace std::chrono_literals;

/// The way of a transaction through a real Ganache that the user started.
class TransactionTest : public QObject
{
    Q_OBJECT

    static SecretKey fundedKey(const Connection& connection)
    {
        SecretKey key = SecretKey::generate();
        fundAccount(connection, key.address()).value();
        return key;
    }

    static Call gift() { return {.to = SecretKey::generate().address(), .value = Wei::gwei(7)}; }

    /// As if the program that signed it had been killed before it could send it.
    JournalEntry recordedCall(const Call& call, const SecretKey& key) const
    {
        PreparedTransaction prepared = m_chain->prepare(call, key.address()).value();
        prepared.transaction.nonce = m_chain->rpc().nextNonce(key.address()).value();
        return Journal(m_chain->network())
            .record({.from = key.address(),
                     .transaction = prepared.transaction,
                     .signedForm = m_chain->sign(prepared, key).value()})
            .value();
    }

    TestNode m_node;
    std::optional<Connection> m_chain;

private slots:
    void initTestCase()
    {
        const auto connection = m_node.connect();
        VERIFY_OK(connection);
        m_chain = *connection;
    }

    void cleanup() { VERIFY_OK(m_chain->rpc().request("miner_start")); }

    void aUsersGanacheIsLocalButNotTheDevnet()
    {
        QCOMPARE(m_chain->network().kind, NetworkKind::Local);
        QCOMPARE(m_chain->network().chainId, 1337U);
        QVERIFY(m_chain->network().genesis != Hash());
        VERIFY_FAILS(m_chain->prepare(gift(), DevnetAccess::developmentAddress()),
                     ChainError::DevelopmentAccount);
    }

    void theReceiptAccountsForEveryWei()
    {
        const SecretKey key = fundedKey(*m_chain);
        const Call call = gift();
        const auto prepared = m_chain->prepare(call, key.address());
        VERIFY_OK(prepared);
        QVERIFY(prepared->transaction.tip);
        const auto receipt = TestSender(*m_chain).submit(call, *prepared, key);
        VERIFY_OK(receipt);
        QCOMPARE(receipt->gasUsed, 21'000U);
        QVERIFY(receipt->cost < prepared->transaction.greatestCost());
        QVERIFY(m_chain->rpc().balance(*call.to).value() == call.value);
        QVERIFY(m_chain->rpc().balance(key.address()).value() + receipt->cost + call.value ==
                Wei::coins(100));

        const Wei before = m_chain->rpc().balance(key.address()).value();
        VERIFY_OK(ensureFunded(*m_chain, key.address()));
        QVERIFY(m_chain->rpc().balance(key.address()).value() == before);
    }

    void emptyAndPoorAccounts()
    {
        const SecretKey poor = SecretKey::generate();
        VERIFY_SAYS(TestSender(*m_chain).transact(World::deployment(), poor),
                    poor.address().toString() + " is empty");
        VERIFY_OK(TestSender(*m_chain).transact({.to = poor.address(), .value = Wei::gwei(1)},
                                                fundedKey(*m_chain)));
        VERIFY_SAYS(TestSender(*m_chain).transact(World::deployment(), poor), "it holds 0.000000001 ETH");
    }

    void aRevertGivesItsReasonBeforeAnythingIsSent()
    {
        // Creation code that reverts with the 100 bytes that follow its own 12.
        Bytes code = hex("6064600c60003960646000fd");
        append(code, abiEncodeCall("Error(string)", {AbiValue::ofBytes(bytesOf("not today"))}).value());
        const SecretKey key = fundedKey(*m_chain);
        VERIFY_SAYS(TestSender(*m_chain).transact({.data = code}, key), "saying “not today”");
        QCOMPARE(m_chain->rpc().nextNonce(key.address()).value(), 0U);
    }

    void aTransactionIsPendingUntilMinedAndRunsOnce()
    {
        const SecretKey key = fundedKey(*m_chain);
        const Call call = gift();
        const JournalEntry entry = recordedCall(call, key);
        const SignedTransaction& transaction = entry.signedForm;
        const TestSender sender(*m_chain);
        const auto resend = [&] {
            PendingTransaction pending = sender.resume(entry).value();
            return sender.poll(pending);
        };
        VERIFY_OK(m_chain->rpc().request("miner_stop"));
        VERIFY_OK(resend());
        VERIFY_OK(resend());
        QVERIFY(!m_chain->rpc().receipt(transaction.hash).value());
        VERIFY_FAILS(m_chain->waitForReceipt(transaction.hash, {}, 0s), ChainError::NotMinedYet);
        std::stop_source source;
        source.request_stop();
        VERIFY_FAILS(m_chain->waitForReceipt(transaction.hash, source.get_token()), CommonError::Cancelled);

        VERIFY_OK(m_chain->rpc().request("miner_start"));
        QVERIFY(m_chain->waitForReceipt(transaction.hash).value().succeeded);
        VERIFY_OK(resend());
        QVERIFY(m_chain->rpc().balance(*call.to).value() == call.value);
    }

    void aUsedNonceIsExplained()
    {
        const SecretKey key = fundedKey(*m_chain);
        VERIFY_OK(TestSender(*m_chain).transact(gift(), key));
        const JournalEntry late = recordedCall(gift(), key);
        VERIFY_OK(TestSender(*m_chain).transact(gift(), key));
        PendingTransaction pending = TestSender(*m_chain).resume(late).value();
        VERIFY_FAILS(TestSender(*m_chain).wait(pending), ChainError::NonceUsed);
    }

    void sendersOnOneAccountTakeTurns()
    {
        const SecretKey key = fundedKey(*m_chain);
        const Call call = gift();
        std::atomic<int> succeeded = 0;
        {
            std::array<std::jthread, 4> senders;
            // The same payment four times at once would be taken for a repeat, so their amounts differ.
            for (int index = 0; index < std::ssize(senders); ++index) {
                senders.at(index) = std::jthread([&, index] {
                    const Call part{.to = call.to, .value = call.value * (index + 1)};
                    succeeded += TestSender(*m_chain).transact(part, key) ? 1 : 0;
                });
            }
        }
        QCOMPARE(succeeded.load(), 4);
        QVERIFY(m_chain->rpc().balance(*call.to).value() == call.value * (1 + 2 + 3 + 4));
    }

    void nothingIsPaidToCallAnAddressWithoutCode()
    {
        VERIFY_FAILS(
            TestSender(*m_chain).transact({.to = gift().to, .data = hex("e25fe175")}, fundedKey(*m_chain)),
            WorldError::NoContract);
    }

    void anEstimateThatIsLostIsAskedForAgain()
    {
        struct Forgetful : HttpTransport {
            int estimates = 0;

            Result<HttpReply> post(const Endpoint& endpoint, const QByteArray& json,
                                   std::stop_token stop) override
            {
                if (json.contains("eth_estimateGas") && ++estimates == 1)
                    LIFECHAIN_CHECK(sleepUnlessStopped(1h, stop));
                return HttpTransport::post(endpoint, json, stop);
            }
        };
        const auto transport = std::make_shared<Forgetful>();
        const Connection connection = Connection::open(m_chain->rpc().endpoint(), {}, transport).value();
        VERIFY_OK(connection.prepare(gift(), fundedKey(*m_chain).address()));
        QVERIFY(transport->estimates > 1);
    }

    void aSendThatIsNeverAnsweredIsFound()
    {
        struct Silent : HttpTransport {
            Result<HttpReply> post(const Endpoint& endpoint, const QByteArray& json,
                                   std::stop_token stop) override
            {
                auto reply = HttpTransport::post(endpoint, json, stop);
                if (json.contains("eth_sendRawTransaction"))
                    LIFECHAIN_CHECK(sleepUnlessStopped(1h, stop));
                return reply;
            }
        };
        const Call call = gift();
        const TestSender sender(
            Connection::open(m_chain->rpc().endpoint(), {}, std::make_shared<Silent>()).value());
        VERIFY_OK(sender.transact(call, fundedKey(*m_chain)));
        QVERIFY(m_chain->rpc().balance(*call.to).value() == call.value);
    }

    void aRevertAfterMiningIsExplained()
    {
        const SecretKey key = fundedKey(*m_chain);
        const World world =
            World::open(*m_chain, *TestSender(*m_chain).transact(World::deployment(), key).value().deployed)
                .value();
        const Call edit = world.setCells({}, world.read().value().pattern.cells());
        const PreparedTransaction prepared = m_chain->prepare(edit, key.address()).value();
        VERIFY_OK(TestSender(*m_chain).transact(world.step().value(), fundedKey(*m_chain)));

        const auto receipt = TestSender(*m_chain).submit(edit, prepared, key);
        VERIFY_FAILS(receipt, ChainError::MinedButReverted);
        VERIFY_SAYS(receipt, "now at generation 1");
    }

    void aChainWithoutABaseFeeGetsLegacyTransactions()
    {
        TestNode old({"--chain.hardfork=berlin", "--chain.chainId=5777"});
        const auto connection = old.connect();
        VERIFY_OK(connection);
        const SecretKey key = fundedKey(*connection);
        const Call call = gift();
        const PreparedTransaction prepared = connection->prepare(call, key.address()).value();
        QVERIFY(!prepared.transaction.tip);
        const auto receipt = TestSender(*connection).submit(call, prepared, key);
        VERIFY_OK(receipt);
        QVERIFY(receipt->cost == prepared.transaction.maxFee * 21'000);

        old.kill();
        VERIFY_FAILS(TestSender(*connection).transact(call, key), RpcError::Refused);
    }

    void loopbackInFrontOfMainnetIsNotLocal()
    {
        const TestNode fork({"--chain.chainId=1"});
        const auto connection = fork.connect();
        VERIFY_OK(connection);
        const SecretKey key = SecretKey::generate();
        VERIFY_SAYS(TestSender(*connection).transact(gift(), key), "Ethereum uses real money");
        VERIFY_FAILS(connection->sign({key.address(), {.chainId = 1}}, key), ChainError::RealMoney);
        VERIFY_FAILS(fundAccount(*connection, key.address()), ChainError::CannotFund);
    }
};

LIFECHAIN_TEST(TransactionTest)
#include "TransactionTest.moc"
