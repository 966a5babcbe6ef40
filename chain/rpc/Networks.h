#pragma once

#include "chain/rpc/RpcError.h"
#include "core/base/Try.h"

#include <QString>

#include <span>

namespace lifechain {

enum class NetworkKind {
    Devnet,  ///< The node that Lifechain launched.
    Local,   ///< Another development node on this computer.
    Test,    ///< A public network whose coin is free.
    Real,    ///< Its coin is money.
    Unknown, ///< Treated as money.
};

/// A public network that Infura serves.
struct NetworkPreset {
    /// What `--network` takes and settings store, and the first label of Infura's host.
    const char* id;
    const char* name;
    std::uint64_t chainId;
    const char* coin;
    NetworkKind kind;
    /// The host of its block explorer.
    const char* explorer;
    /// Polygon's nodes refuse less, whatever they suggest.
    int leastTipGwei = 0;
    /// Linea prices each transaction through its own RPC method.
    bool isLinea = false;
};

/// Test networks come first, and Sepolia first of all.
std::span<const NetworkPreset> networkPresets();
Result<NetworkPreset> findNetwork(const QString& id);
std::optional<NetworkPreset> presetOf(std::uint64_t chainId);

/// What a node turned out to be.
struct NetworkIdentity {
    /// A proper name. Empty for the devnet, a local node and an unknown chain: the app names those.
    QString name;
    NetworkKind kind = NetworkKind::Unknown;
    QString coin;
};

/// Whether this is the id that Ganache, Anvil or Hardhat has unless it is told otherwise.
bool isDevelopmentChain(std::uint64_t chainId);
/// Whether this answer to `web3_clientVersion` is Ganache's, Anvil's or Hardhat's.
bool isDevelopmentClient(const QString& clientVersion);

/// The chain id decides first, since it is what a signature is valid for. Only a node on this
/// computer that has a development chain id, or names itself as a development node, is Local.
NetworkIdentity identifyNetwork(std::uint64_t chainId, bool onThisComputer, const QString& clientVersion);

} // namespace lifechain
