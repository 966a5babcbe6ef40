#include "app/text/NetworkName.h"
#include "chain/devnet/Funding.h"
#include "chain/rpc/HttpTransport.h"
#include "chain/sending/Sender.h"
#include "tests/support/ChainHelpers.h"
#include "tests/support/FakeNode.h"
#include "tests/support/TestNode.h"

using namespace lifechain;
using namespace lifechain::test;
using namespace std::chrono_literals;

/// URLs, networks, and the faults that only a fake server can produce.
class RpcTest : public QObject
{
    Q_OBJECT

    using Request = FakeNode::Request;
    static constexpr auto apiKey = "0123456789abcdef0123456789abcdef";

    /// Sends to a loopback server what was meant for another host.
    struct Detour : Transport {
        explicit Detour(const FakeNode& node)
            : url(node.url())
        {
        }
        Result<HttpReply> post(const Endpoint& endpoint, const QByteArray& json,
                               std::stop_token stop) override
        {
            meantFor = endpoint.secretUrl().toString();
            return http.post(Endpoint::parse(url + endpoint.secretUrl().path()).value(), json, stop);
        }

        QString url;
        QString meantFor;
        HttpTransport http;
    };

    static Rpc rpcFor(const QString& url, HttpLimits limits = {})
    {
        return Rpc(Endpoint::parse(url).value(), std::make_shared<HttpTransport>(limits));
    }

    static FakeNode::Handler servingChain(std::uint64_t chainId)
    {
        return [chainId](const Request& request) {
            return request.method == "eth_chainId" ? request.result(toQuantity(chainId))
                                                   : request.error(-32601, "no such method");
        };
    }

private slots:
    void urls()
    {
        const auto stored = [](const QString& text) {
            return Endpoint::parse(text).value().storableUrl().value_or("secret");
        };
        QCOMPARE(stored(" HTTP://LocalHost:8545/\r\n"), "http://localhost:8545");
        QCOMPARE(stored("127.0.0.1:8545"), "http://127.0.0.1:8545");
        QCOMPARE(stored("[::1]:8545"), "http://[::1]:8545");
        QCOMPARE(stored("node.example"), "https://node.example");
        for (const char* url :
             {"https://node.example/v3/key", "https://node.example?key=1", "https://me:word@node.example"}) {
            QCOMPARE(stored(url), "secret");
            QCOMPARE(Endpoint::parse(url)->host(), "node.example");
        }
        QVERIFY(!Endpoint::parse("http://127.0.0.1.example")->isLoopback());
        QVERIFY(!Endpoint::parse("https://localhost@node.example")->isLoopback());
        VERIFY_FAILS(Endpoint::parse("http://localhost@node.example"), RpcError::SecretOverHttp);
    }

    void badUrls()
    {
        VERIFY_FAILS(Endpoint::parse(" "), RpcError::UrlEmpty);
        for (const char* url : {"ws://127.0.0.1:8545", "file:///node", "ftp://node.example"})
            VERIFY_FAILS(Endpoint::parse(url), RpcError::UrlScheme);
        for (const char* url :
             {"http://", "http://a b", "not a url", "ganache", "http://localhost:99999", apiKey})
            VERIFY_FAILS(Endpoint::parse(url), RpcError::UrlMalformed);
    }

    void networkNames()
    {
        QCOMPARE(networkPresets().front().chainId, 11155111U);
        QCOMPARE(findNetwork(" Base-Sepolia")->chainId, 84532U);
        VERIFY_SAYS(findNetwork("kovan"), "shut down. Use sepolia");
        VERIFY_SAYS(findNetwork("sepola"), "“sepola”. The public networks are: sepolia, hoodi");
        VERIFY_SAYS(findNetwork(apiKey), "“…”");
    }

    void onlyADevelopmentNodeOnThisComputerIsLocal()
    {
        using enum NetworkKind;
        QCOMPARE(identifyNetwork(1337, true, "Geth/v1").kind, Local);
        QCOMPARE(identifyNetwork(5777, true, "Ganache/v7.9.2").kind, Local);
        QCOMPARE(identifyNetwork(1337, false, "Ganache/v7.9.2").kind, Unknown);
        QCOMPARE(identifyNetwork(987654, true, "Geth/v1").kind, Unknown);
        for (const int chainId : {1, 42, 56, 137})
            QCOMPARE(identifyNetwork(chainId, true, "Ganache/v7.9.2").kind, Real);
    }

    void everyInfuraPreset()
    {
        for (const NetworkPreset& preset : networkPresets()) {
            const FakeNode node(servingChain(preset.chainId));
            const auto detour = std::make_shared<Detour>(node);
            const auto connection =
                Connection::open(Endpoint::infura(preset, secret(apiKey)).value(), {}, detour);
            VERIFY_OK(connection);
            QCOMPARE(detour->meantFor, QString("https://%1.infura.io/v3/%2").arg(preset.id, apiKey));
            QCOMPARE(networkName(connection->network()), preset.name);
            QCOMPARE(connection->maySignUnconfirmed().has_value(), !QString(preset.id).contains("mainnet"));
            QVERIFY(!connection->maySign(DevnetAccess::developmentAddress()));
            VERIFY_FAILS(fundAccount(*connection, Address()), ChainError::CannotFund);
        }
    }

    void infuraKeys()
    {
        const NetworkPreset sepolia = networkPresets().front();
        const std::string key = apiKey;
        for (const std::string& pasted : {"\ufeff" + key + "\r\n", "https://mainnet.infura.io/v3/" + key})
            QCOMPARE(Endpoint::infura(sepolia, secret(pasted))->secretUrl().toString().toStdString(),
                     "https://sepolia.infura.io/v3/" + key);
        for (const std::string& bad : {std::string(), key + "/../x", key + key})
            VERIFY_FAILS(Endpoint::infura(sepolia, secret(bad)), RpcError::InfuraKeyMalformed);
    }

    void aPresetMustServeItsOwnChain()
    {
        const FakeNode node(servingChain(1));
        const Endpoint sepolia = Endpoint::infura(networkPresets().front(), secret(apiKey)).value();
        VERIFY_SAYS(Connection::open(sepolia, {}, std::make_shared<Detour>(node)),
                    "serves chain 1, not chain 11155111");
    }

    void anUnknownChainIsNotSignedForUnasked()
    {
        const FakeNode node(servingChain(987654));
        const Connection connection = Connection::open(Endpoint::parse(node.url()).value()).value();
        const SecretKey key = SecretKey::generate();
        VERIFY_SAYS(connection.sign({key.address(), {.chainId = 987654}}, key),
                    "Chain 987654 is not a local or test");
    }

    void aNodeThatChangesChainIsNotSignedFor()
    {
        std::atomic<int> chainId = 1337;
        const FakeNode node([&](const Request& request) { return servingChain(chainId)(request); });
        const Connection connection = Connection::open(Endpoint::parse(node.url()).value()).value();
        const SecretKey key = SecretKey::generate();
        VERIFY_OK(connection.sign({key.address(), {.chainId = 1337}}, key));
        VERIFY_FAILS(connection.sign({key.address(), {.chainId = 1}}, key), ChainError::WrongChain);
        chainId = 1;
        VERIFY_FAILS(connection.sign({key.address(), {.chainId = 1337}}, key), ChainError::WrongChain);
    }

    void faults_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("body");
        const QByteArray key = apiKey;
        QTest::newRow("did not accept the API key") << 401 << "invalid project id " + key;
        QTest::newRow("used up") << 402
                                 << QByteArray("{\"error\":{\"code\":402,\"message\":\"Payment Required\"}}");
        QTest::newRow("forbids") << 403 << QByteArray();
        QTest::newRow("too many requests")
            << 429 << QByteArray("{\"code\":-32005,\"message\":\"Too Many Requests\"}");
        QTest::newRow("fault of its own (HTTP 503)") << 503 << QByteArray("<html>");
        QTest::newRow("HTTP 404") << 404 << "Cannot POST /v3/" + key;
        QTest::newRow("HTTP 302") << 302 << QByteArray();
        QTest::newRow("does not answer in JSON-RPC") << 200 << QByteArray("<html>\xff");
        QTest::newRow("in JSON-RPC") << 200 << QByteArray(100'000, '[');
        QTest::newRow("eth_chainId that makes no sense")
            << 200 << QByteArray("{\"result\":\"0x1ffffffffffffffff\"}");
        QTest::newRow("makes no sense") << 200 << QByteArray("{\"result\":null}");
        QTest::newRow("“bad key /v3/… for …:…” (code -1)")
            << 200
            << "{\"error\":{\"code\":-1,\"message\":\"bad key /v3/" + key.toUpper() +
                   " for alice:hunter2\"}}";
        QTest::newRow("more than 1 MiB") << 200 << QByteArray(3 << 20, ' ');
        QTest::newRow("failed before a reply") << 0 << QByteArray();
    }

    void faults()
    {
        QFETCH(int, status);
        QFETCH(QByteArray, body);
        const FakeNode node([&](const Request&) { return HttpReply{status, body}; });
        const QString url = node.url().replace("//", "//alice:hunter2@") + "/v3/" + apiKey;
        const auto answer = rpcFor(url, {.replyMebibytes = 1}).chainId();
        VERIFY_SAYS(answer, QTest::currentDataTag());
        VERIFY_SAYS(answer, "at 127.0.0.1:");
        for (const char* hidden : {apiKey, "alice", "hunter2"})
            QVERIFY(!said(answer).contains(hidden, Qt::CaseInsensitive));
    }

    void credentialsBecomeBasicAuthentication()
    {
        const FakeNode node([](const Request& request) {
            return request.head.contains("Basic OnNlY3JldA==") ? request.result("0x5") : HttpReply{401, {}};
        });
        QCOMPARE(rpcFor(node.url().replace("//", "//:secret@")).chainId().value_or(0), 5U);
    }

    void aNodeThatIsDown()
    {
        const QString host = QString("127.0.0.1:%1").arg(unusedPort());
        VERIFY_SAYS(rpcFor(host + "/v3/" + apiKey).chainId(),
                    "node at " + host + ": the connection was refused");
    }

    void aNodeThatHangsTimesOut()
    {
        const FakeNode node([](const Request&) { return std::nullopt; });
        VERIFY_SAYS(rpcFor(node.url(), {.timeout = 50ms}).chainId(), "did not answer within 1 s");
        VERIFY_SAYS(rpcFor(node.url(), {.localWorkTimeout = 50ms}).estimateGas({}, {}), "within 1 s");
    }

    void aWaitingRequestCanBeCancelled()
    {
        std::stop_source source;
        const FakeNode node([&](const Request&) {
            source.request_stop();
            return std::nullopt;
        });
        VERIFY_FAILS(rpcFor(node.url()).chainId(source.get_token()), CommonError::Cancelled);
    }

    void aLostReplyLeavesOneSendInDoubt()
    {
        std::atomic<int> sends = 0;
        const FakeNode node([&](const Request& request) -> std::optional<HttpReply> {
            if (request.method == "eth_sendRawTransaction") {
                ++sends;
                return HttpReply{};
            }
            return request.method == "eth_getTransactionCount" ? request.result("0x0")
                                                               : servingChain(1337)(request);
        });
        const Sender sender(Connection::open(Endpoint::parse(node.url()).value()).value());
        const SecretKey key = SecretKey::generate();
        PendingTransaction pending = sender.start({key.address(), {.chainId = 1337}}, key).value();
        std::stop_source givenUp;
        givenUp.request_stop();
        VERIFY_SAYS(sender.wait(pending, givenUp.get_token()),
                    toHex(pending.entry.signedForm.hash) + " may have been sent");
        QCOMPARE(sends, 1);
    }

    void gethsWordsForPendingAreNotFailures()
    {
        const FakeNode node([](const Request& request) -> std::optional<HttpReply> {
            if (request.method == "eth_getTransactionCount")
                return request.result("0x0");
            if (request.method.startsWith("eth_getTransaction"))
                return request.error(-32000, "transaction indexing is in progress");
            return request.method == "eth_sendRawTransaction" ? request.error(-32000, "already known")
                                                              : servingChain(1337)(request);
        });
        const Connection connection = Connection::open(Endpoint::parse(node.url()).value()).value();
        const SecretKey key = SecretKey::generate();
        QVERIFY(!Sender(connection).start({key.address(), {.chainId = 1337}}, key).value().sendFailure);
        QVERIFY(!connection.rpc().receipt({}).value());
    }
};

LIFECHAIN_TEST(RpcTest)
#include "RpcTest.moc"
