#include "tests/support/InfuraProxy.h"

#include <QFile>
#include <QJsonDocument>
#include <QProcess>
#include <QSslKey>

namespace lifechain::test {

InfuraProxy::InfuraProxy(const QString& nodeUrl, const QString& certifiedFor)
    : m_node(Endpoint::parse(nodeUrl).value())
    , m_server([this](const Request& request) { return answer(request); }, makeCertificate(certifiedFor))
{
}

QSslConfiguration InfuraProxy::makeCertificate(const QString& address) const
{
    QProcess openssl;
    openssl.start("openssl", {"req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256",
                              "-nodes", "-days", "2", "-subj", "/CN=Lifechain test", "-addext",
                              "subjectAltName=IP:" + address, "-keyout", "-", "-out", certificateFile()});
    if (!openssl.waitForFinished() || openssl.exitCode() != 0)
        qFatal("openssl made no certificate: %s", openssl.readAllStandardError().constData());
    QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
    tls.setPrivateKey(QSslKey(openssl.readAllStandardOutput(), QSsl::Ec));
    tls.setLocalCertificateChain(QSslCertificate::fromPath(certificateFile()));
    tls.setPeerVerifyMode(QSslSocket::VerifyNone);
    return tls;
}

QString InfuraProxy::url() const
{
    return m_server.url() + "/v3/" + apiKey;
}

Result<Connection> InfuraProxy::connect() const
{
    Endpoint endpoint = Endpoint::parse(url()).value();
    LIFECHAIN_CHECK(endpoint.trust(certificateFile()));
    return Connection::open(endpoint);
}

void InfuraProxy::meddle(Meddler meddler)
{
    const std::scoped_lock lock(m_mutex);
    m_meddler = std::move(meddler);
}

HttpReply InfuraProxy::answer(const Request& request)
{
    if (request.path != QString("/v3/") + apiKey)
        return {401, "invalid project id"};
    const bool isOffered = request.method.startsWith("eth_") || request.method.startsWith("linea_");
    if (!isOffered || request.method == "eth_sendTransaction")
        return request.error(-32601, "The method does not exist/is not available");
    const Forward forward = [&] {
        return m_http.post(m_node, request.body, {}).value_or(HttpReply{502, {}});
    };
    const std::scoped_lock lock(m_mutex);
    return m_meddler ? m_meddler(request, forward) : forward();
}

std::vector<HttpReply> InfuraProxy::passingFaults()
{
    return {
        {402, R"({"jsonrpc":"2.0","id":1,"error":{"code":402,"event":-33000,"message":"Payment Required"}})"},
        {429,
         R"({"jsonrpc":"2.0","id":1,"error":{"code":429,"event":-33200,"message":"Too Many Requests"}})"},
        {429,
         R"({"jsonrpc":"2.0","id":1,"error":{"code":-32005,"message":"project ID request rate exceeded",)"
         R"("data":{"rate":{"backoff_seconds":0}}}})"},
        {429, R"({"code":-32005,"message":"Too Many Requests","data":{"see":"the dashboard"}})"},
        {500, "Internal Server Error"},
        {502, "<html>Bad Gateway</html>"},
        {503, {}},
        {504, "upstream request timeout"},
        {0, {}},
    };
}

QStringList InfuraProxy::refusals()
{
    return {
        // Besu and Linea
        "Upfront cost exceeds account balance",
        "Gas price below configured minimum gas price",
        "Gas price below current base fee",
        "Transaction fee cap exceeded",
        "Transaction gas limit cap exceeded",
        "Wrong chainId",
        "Transaction line count for module ADD=402 is above the limit 70",
        // Nethermind
        "gas limit reached",
        "transaction too large",
        "transaction invalid",
        "nonce too far in future",
        // Erigon
        "fee too low",
        "IntrinsicGas",
        "gas limit is too high",
        "could not replace existing tx",
        // Reth
        "priority fee below minimum required",
        "exceeds max transaction gas limit",
        // Newer versions of geth, and Hardhat
        "insufficient gas for floor data gas cost",
        "in-flight transaction limit reached for delegated accounts",
        "Sender doesn't have enough funds to send tx",
        "the sequencer dislikes this",
        "internal error",
    };
}

std::optional<HttpReply> InfuraProxy::staleAnswer(const Request& request, const Forward& forward)
{
    if (request.method == "eth_getTransactionReceipt" || request.method == "eth_getTransactionByHash")
        return request.result({});
    if (request.method == "eth_call" || request.method == "eth_getLogs")
        return request.error(-32000, "header not found");
    if (request.method != "eth_getTransactionCount" && request.method != "eth_blockNumber")
        return std::nullopt;
    const auto count = fromQuantity(QJsonDocument::fromJson(forward().body)["result"].toString());
    return request.result(toQuantity(count && *count > 0 ? BigInt(*count - 1) : 0));
}

} // namespace lifechain::test
