#pragma once

#include "chain/codec/Address.h"
#include "chain/lens/LensError.h"
#include "chain/rpc/Endpoint.h"

#include <QJsonObject>

#include <chrono>
#include <memory>
#include <stop_token>

namespace lifechain {

class HttpTransport;

/// One field of Lens's GraphQL schema. Each takes a single argument, `request`.
struct LensOperation {
    QString field;
    QString requestType;
    QString selection;
    QJsonObject request;
};

/// Lens's three services: the GraphQL API, Grove, which stores what posts say, and a node of Lens Chain.
/// Calls block, on any thread. Each tells Lens something, so make one only when the user asks. Cheap to copy.
class LensApi
{
public:
    /// Lens wants every login to name a web site, and Lifechain has none.
    static constexpr const char* origin = "https://lifechain.invalid";

    /// Contacts nothing. A `server`, or else LIFECHAIN_LENS_URL, stands in for all three services, at its
    /// paths /graphql, /storage and /rpc.
    static Result<LensApi> open(bool isTestNetwork, const QString& server = {});

    std::uint64_t chainId() const { return m_chainId; }
    /// The Lens App to log in through.
    const Address& app() const { return m_app; }
    const Endpoint& endpoint() const { return m_graphql; }
    const Endpoint& node() const { return m_node; }
    /// How long to wait before asking again.
    std::chrono::milliseconds pause() const;

    /// It is tried three times if Lens is busy or down.
    Result<QJsonValue> query(const LensOperation& operation, std::stop_token stop) const;
    /// It is repeated only after HTTP 429, which means that it did not run. A token that Lens does not accept
    /// is `LoginExpired`.
    Result<QJsonValue> mutate(const LensOperation& operation, const QString& accessToken,
                              std::stop_token stop) const;
    /// Publishes the document for good, and returns its URI.
    Result<QString> upload(const QJsonObject& document, std::stop_token stop) const;

private:
    LensApi(Endpoint graphql, Endpoint storage, Endpoint node);
    Result<QJsonValue> post(const Endpoint& endpoint, const QJsonObject& body, bool mayRepeat,
                            const QString& accessToken, std::stop_token stop) const;

    Endpoint m_graphql;
    Endpoint m_storage;
    Endpoint m_node;
    std::uint64_t m_chainId = 0;
    Address m_app;
    std::shared_ptr<HttpTransport> m_transport;
};

/// Lens's own words, cut short and with any token taken out, as a field of an error.
field::Reason lensReason(const QJsonValue& words);

} // namespace lifechain
