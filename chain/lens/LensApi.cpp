#include "chain/lens/LensApi.h"

#include "chain/rpc/HttpTransport.h"
#include "chain/rpc/Waiting.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace lifechain {
namespace {

struct LensNetwork {
    std::uint64_t chainId;
    const char* graphql;
    const char* node;
    /// Lens's public App, which anyone may log in through.
    const char* app;
};

constexpr LensNetwork lensMainnet{232, "https://api.lens.xyz/graphql", "https://rpc.lens.xyz",
                                  "0x8A5Cc31180c37078e1EbA2A23c861Acf351a97cE"};
constexpr LensNetwork lensTestnet{37111, "https://api.testnet.lens.xyz/graphql",
                                  "https://rpc.testnet.lens.xyz",
                                  "0xC75A89145d765c396fd75CbD16380Eb184Bd2ca7"};

QJsonObject graphqlBody(const QString& kind, const LensOperation& operation)
{
    const QString document = QString("%1($request: %2!) { result: %3(request: $request) { %4 } }")
                                 .arg(kind, operation.requestType, operation.field, operation.selection);
    return {{"query", document}, {"variables", QJsonObject{{"request", operation.request}}}};
}

Result<QJsonValue> jsonIn(const HttpReply& reply)
{
    if (reply.status == 429)
        return fail(LensError::Busy);
    const QJsonDocument body = QJsonDocument::fromJson(reply.body);
    const QJsonValue error = body["errors"][0];
    if (reply.status == 401 || error["extensions"]["code"] == "UNAUTHENTICATED")
        return fail(LensError::LoginExpired);
    if (reply.status < 500 && error["message"].isString())
        return fail(LensError::Refused, lensReason(error["message"]));
    if (reply.status >= 300)
        return fail(LensError::Unavailable, field::Status{reply.status});
    if (body.isNull())
        return fail(LensError::BadReply);
    return body.isArray() ? QJsonValue(body.array()) : QJsonValue(body.object());
}

Result<QJsonValue> graphqlResult(const Result<QJsonValue>& body)
{
    LIFECHAIN_CHECK(body);
    const QJsonValue result = (*body)["data"]["result"];
    return result.isUndefined() ? fail(LensError::BadReply) : Result<QJsonValue>(result);
}

} // namespace

LensApi::LensApi(Endpoint graphql, Endpoint storage, Endpoint node)
    : m_graphql(std::move(graphql))
    , m_storage(std::move(storage))
    , m_node(std::move(node))
    , m_transport(std::make_shared<HttpTransport>(HttpLimits{.replyMebibytes = 4}))
{
}

Result<LensApi> LensApi::open(bool isTestNetwork, const QString& server)
{
    const LensNetwork& network = isTestNetwork ? lensTestnet : lensMainnet;
    const QString own = (server.isEmpty() ? qEnvironmentVariable("LIFECHAIN_LENS_URL") : server)
                            .trimmed()
                            .remove(QRegularExpression("(?<=.)/+$"));
    const auto url = [&own](const char* official, const char* path) {
        return own.isEmpty() ? QString(official) : own + path;
    };
    LIFECHAIN_TRY(graphql, Endpoint::parse(url(network.graphql, "/graphql")));
    LIFECHAIN_TRY(storage, Endpoint::parse(url("https://api.grove.storage/", "/storage") +
                                           "?chain_id=" + QString::number(network.chainId)));
    LIFECHAIN_TRY(node, Endpoint::parse(url(network.node, "/rpc")));
    LensApi api(graphql, storage, node);
    api.m_chainId = network.chainId;
    api.m_app = Address::parse(QString(network.app)).value();
    return api;
}

std::chrono::milliseconds LensApi::pause() const
{
    return std::chrono::milliseconds(m_graphql.isLoopback() ? 10 : 1'000);
}

Result<QJsonValue> LensApi::post(const Endpoint& endpoint, const QJsonObject& body, bool mayRepeat,
                                 const QString& accessToken, std::stop_token stop) const
{
    constexpr int attempts = 3;
    HttpOptions options{.headers = {{"Origin", origin}}, .isSingleUse = !mayRepeat};
    if (!accessToken.isEmpty())
        options.headers.emplace_back("Authorization", "Bearer " + accessToken.toLatin1());
    for (int attempt = 1;; ++attempt) {
        const auto reply = m_transport->postWith(options, endpoint,
                                                 QJsonDocument(body).toJson(QJsonDocument::Compact), stop);
        if (!reply && reply.error().is(CommonError::Cancelled))
            return fail(reply.error());
        if (!reply && reply.error().is(RpcError::RateLimited))
            return fail(LensError::Busy);
        if (!reply)
            return fail(LensError::Unreachable, field::Host{endpoint.host()});
        if (attempt == attempts || (reply->status != 429 && (reply->status < 500 || !mayRepeat)))
            return jsonIn(*reply);
        LIFECHAIN_CHECK(sleepUnlessStopped(pause() * attempt, stop));
    }
}

Result<QJsonValue> LensApi::query(const LensOperation& operation, std::stop_token stop) const
{
    return graphqlResult(post(m_graphql, graphqlBody("query", operation), true, {}, stop));
}

Result<QJsonValue> LensApi::mutate(const LensOperation& operation, const QString& accessToken,
                                   std::stop_token stop) const
{
    return graphqlResult(post(m_graphql, graphqlBody("mutation", operation), false, accessToken, stop));
}

Result<QString> LensApi::upload(const QJsonObject& document, std::stop_token stop) const
{
    LIFECHAIN_TRY(stored, post(m_storage, document, true, {}, stop));
    // Grove's clients expect either one resource or a list of them.
    const QJsonValue resource = stored.isArray() ? stored.toArray().at(0) : stored;
    const QString uri = resource["uri"].toString();
    return uri.startsWith("lens://") ? Result<QString>(uri) : fail(LensError::BadReply);
}

field::Reason lensReason(const QJsonValue& words)
{
    // Tokens are JSON Web Tokens, and a server may quote the one that it refuses.
    static const QRegularExpression token(R"([\w-]{8,}\.[\w-]{8,}\.[\w-]*|[\w-]{67,})");
    return field::Reason{words.toString().left(10'000).replace(token, "…").left(200)};
}

} // namespace lifechain
