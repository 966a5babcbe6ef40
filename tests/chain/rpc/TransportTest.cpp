#include "chain/rpc/HttpTransport.h"
#include "chain/rpc/RetryAfter.h"
#include "chain/rpc/Rpc.h"
#include "tests/support/ChainHelpers.h"
#include "tests/support/FakeNode.h"

#include <QElapsedTimer>
#include <QNetworkProxy>
#include <QScopeGuard>

using namespace lifechain;
using namespace lifechain::test;
using namespace std::chrono_literals;

/// Compression, pauses that a server asks for, and where a secret may travel.
class TransportTest : public QObject
{
    Q_OBJECT

    using Request = FakeNode::Request;
    static constexpr auto apiKey = "0123456789abcdef0123456789abcdef";

    static Rpc rpcFor(const QString& url) { return Rpc(Endpoint::parse(url).value()); }

private slots:
    void gzipOfAnyRatioWorksWithinTheLimit()
    {
        std::atomic<int> mebibytes = 15;
        FakeNode node([&](const Request& request) {
            HttpReply reply = request.result("0x5");
            reply.body += QByteArray(mebibytes << 20, ' ');
            return reply;
        });
        node.useGzip();
        const Rpc rpc = rpcFor(node.url());
        VERIFY_OK(rpc.chainId());
        for (const int tooMany : {16, 200}) {
            mebibytes = tooMany;
            VERIFY_FAILS(rpc.chainId(), RpcError::ReplyTooLarge);
        }
    }

    void retryAfterIsSecondsOrADate()
    {
        const auto seconds = [](const QByteArray& header,
                                const QByteArray& date = "Sun, 06 Nov 2033 08:49:30 GMT") {
            return parseRetryAfter(header, date).count();
        };
        QCOMPARE(seconds(" 120 "), 120);
        QCOMPARE(seconds("Sun, 06 Nov 2033 08:49:37 GMT"), 7);
        QCOMPARE(seconds("Sunday, 06-Nov-33 08:49:37 GMT"), 7);
        QCOMPARE(seconds("Sun Nov  6 08:49:37 2033"), 7);
        QCOMPARE(seconds("99999999999"), 86'400);
        for (const char* none : {"", "-5", "soon", "Sun, 06 Nov 2033 08:49:00 GMT"})
            QCOMPARE(seconds(none), 0);

        const QString inAnHour = QLocale::c().toString(QDateTime::currentDateTimeUtc().addSecs(3'600),
                                                       "ddd, dd MMM yyyy HH:mm:ss 'GMT'");
        const auto byOwnClock = seconds(inAnHour.toLatin1(), {});
        QVERIFY(byOwnClock > 3'500 && byOwnClock <= 3'600);
    }

    void aShortPauseIsWaitedOut_data()
    {
        QTest::addColumn<int>("status");
        QTest::newRow("200") << 200;
        QTest::newRow("429") << 429;
        QTest::newRow("503") << 503;
    }
    void aShortPauseIsWaitedOut()
    {
        QFETCH(int, status);
        QElapsedTimer sinceRefusal;
        std::atomic<qint64> waited = 0;
        const FakeNode node([&](const Request& request) {
            if (!sinceRefusal.isValid()) {
                sinceRefusal.start();
                return HttpReply{status, request.error(-32005, "rate limited").body, 1s};
            }
            waited = sinceRefusal.elapsed();
            return request.result("0x5");
        });
        VERIFY_OK(rpcFor(node.url()).withRetries().chainId());
        QVERIFY(waited >= 1'000);
    }

    void aLongPauseHoldsForEveryConnection()
    {
        std::atomic<int> requests = 0;
        const FakeNode node([&](const Request&) {
            ++requests;
            return HttpReply{429, "Slow down", 3'600s};
        });
        // The path keeps the pause from a later server that is given the same port.
        const QString url = node.url() + "/paused";
        const auto first = rpcFor(url).withRetries().chainId();
        VERIFY_SAYS(first, "Try again in 3600 s");
        VERIFY_SAYS(first, "“Slow down”");
        VERIFY_FAILS(rpcFor(url).withRetries().sendRaw({}), RpcError::RateLimited);
        QCOMPARE(requests, 1);
    }

    // These URLs are only parsed.
    void aSecretNeedsHttpsOffThisComputer()
    {
        const QString key = apiKey;
        for (const QString& url :
             QStringList{"http://node.example/v3/" + key, "HTTP://192.0.2.1:8545?k=" + key,
                         "http://:" + key + "@node.example", "http://sepolia.infura.io/v3/" + key,
                         "http://localhost.example/" + key}) {
            const auto endpoint = Endpoint::parse(url);
            VERIFY_FAILS(endpoint, RpcError::SecretOverHttp);
            QVERIFY(said(endpoint).contains("https://") && !said(endpoint).contains(key));
        }
        for (const QString& url : QStringList{"http://node.example:8545/", "http://node.example/ext/bc/C/rpc",
                                              "node.example/v3/" + key, "http://[::1]/v3/" + key})
            VERIFY_OK(Endpoint::parse(url));
    }

    void aProxyNeverGetsWhatIsMeantForThisComputer()
    {
        std::atomic<int> proxied = 0;
        const FakeNode proxy([&](const Request&) {
            ++proxied;
            return HttpReply{502, {}};
        });
        const FakeNode node([](const Request& request) { return request.result("0x5"); });
        QNetworkProxy::setApplicationProxy(
            {QNetworkProxy::HttpProxy, "127.0.0.1", static_cast<quint16>(QUrl(proxy.url()).port())});
        const auto restore = qScopeGuard([] { QNetworkProxyFactory::setUseSystemConfiguration(true); });
        for (const char* host : {"127.0.0.1", "localhost", "0.0.0.0"})
            VERIFY_OK(rpcFor(node.url().replace("127.0.0.1", host) + "/v3/" + apiKey).chainId());
        QCOMPARE(proxied, 0);
    }
};

LIFECHAIN_TEST(TransportTest)
#include "TransportTest.moc"
