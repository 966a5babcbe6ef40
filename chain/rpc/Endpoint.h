#pragma once

#include "chain/rpc/Networks.h"
#include "chain/wallet/Secret.h"

#include <QUrl>

namespace lifechain {

/// Where a node is. Only `host` and `storableUrl` may be shown or saved.
class Endpoint
{
public:
    /// An http or https URL. A bare "host:port" means http on this computer and https elsewhere.
    /// Fails with `SecretOverHttp` if a secret would leave this computer unencrypted.
    static Result<Endpoint> parse(const QString& text);
    /// `apiKey` is the key, or the whole URL that Infura's dashboard shows. Its secret is optional.
    static Result<Endpoint> infura(const NetworkPreset& network, const Secret& apiKey,
                                   const Secret& keySecret = {});

    /// Also trusts the certificate authorities in this PEM file, for a node with a private one.
    Result<> trust(const QString& certificateFile);
    const QByteArray& extraAuthorities() const { return m_extraAuthorities; }

    /// With the port, if the URL gives one.
    QString host() const;
    bool isLoopback() const { return isLoopback(m_url.host()); }
    static bool isLoopback(const QString& hostName);
    /// Whether the URL has credentials, a query, or a piece of its path that is long enough to be a key.
    bool hasSecret() const;
    bool isInfura() const { return m_url.host().endsWith(".infura.io"); }
    /// The URL, unless it has a path, a query or credentials, any of which can be a key.
    std::optional<QString> storableUrl() const;
    /// The chain that the node must turn out to serve.
    std::optional<std::uint64_t> expectedChainId() const { return m_expectedChainId; }

    /// Removes any secret part of the URL that a server echoed in `text`.
    QString scrubbed(QString text) const;

    /// The full URL with its secrets. Only a Transport may use it.
    const QUrl& secretUrl() const { return m_url; }
    /// "user:password" for HTTP Basic, or empty.
    QByteArray credentials() const;

private:
    Endpoint() = default;

    QUrl m_url;
    QByteArray m_extraAuthorities;
    std::optional<std::uint64_t> m_expectedChainId;
};

} // namespace lifechain
