#pragma once

#include "chain/rpc/Endpoint.h"
#include "chain/wallet/WalletError.h"

namespace lifechain {

/// A node that the user has connected to. Nothing here is secret.
struct KnownNode {
    /// May be empty.
    QString name;
    QString host;
    /// The chain that it served when it was remembered.
    std::uint64_t chainId = 0;
    /// Empty if the URL could hold a key. It is then in the keychain, under `secretId`.
    QString url;
    QString secretId;

    /// Fails with `BadName`.
    static Result<KnownNode> at(const Endpoint& endpoint, std::uint64_t chainId, const QString& name);

    /// The name, or else the host, with the chain's id where one host may serve several.
    QString label() const;
    /// Whether remembering this node forgets that one.
    bool replaces(const KnownNode& other) const;
    bool operator==(const KnownNode&) const = default;
};

using KnownNodes = std::vector<KnownNode>;

/// Latest first. No file means no nodes. A file that cannot be understood is an error, and is never replaced.
Result<KnownNodes> readNodes(const QString& file);
/// By its label, in any case.
Result<KnownNode> findNode(const KnownNodes& nodes, const QString& label);
/// Edits the list under a lock, so that two processes lose none of each other's changes.
Result<> changeNodes(const QString& file, const std::function<void(KnownNodes&)>& change);

} // namespace lifechain
