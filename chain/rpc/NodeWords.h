#pragma once

#include "chain/rpc/Endpoint.h"

#include <QJsonObject>

namespace lifechain {

/// A server's error message. Only `quoted` is safe to show.
struct NodeWords {
    QString message;
    /// Further text, such as Besu and Nethermind put in `data`.
    QString detail;
    qint64 code = 0;
    QJsonValue data;

    QString text() const;
    /// On one line, shortened, and without the endpoint's secrets.
    QString quoted(const Endpoint& endpoint) const;
};

/// The error in a JSON-RPC reply, in any of the shapes that nodes and gateways give it.
std::optional<NodeWords> errorIn(const QJsonObject& envelope);

/// The message in a body that is not JSON-RPC: plain text, other JSON, or a web page's title.
NodeWords wordsOfPage(const QByteArray& body, const Endpoint& endpoint);

} // namespace lifechain
