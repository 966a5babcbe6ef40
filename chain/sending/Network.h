#pragma once

#include "chain/rpc/Rpc.h"

namespace lifechain {

/// The chain that a node serves.
struct Network {
    /// A proper name. Empty for the devnet, a local node and an unknown chain: see `networkName`.
    QString name;
    NetworkKind kind = NetworkKind::Unknown;
    std::uint64_t chainId = 0;
    QString coin;
    /// Tells chains with one id apart: the hash of the first block, or zero if the node has pruned it.
    /// A fork serves its parent's first block, so for a fork that hash is mixed with the fork's own name.
    Hash genesis{};
    /// Safe to show.
    QString host;
    /// Ganache takes the nonce 0 to mean "the next one".
    bool isGanache = false;
    /// The node names itself Ganache, Anvil or Hardhat, whatever its chain id.
    bool isDevelopmentNode = false;
    /// It is a development node that continues another chain.
    bool isFork = false;

    bool isLocal() const { return kind == NetworkKind::Devnet || kind == NetworkKind::Local; }
    bool mayUseMoney() const { return kind == NetworkKind::Real || kind == NetworkKind::Unknown; }
    /// Whether nothing that is signed here can move money. A fork with another chain's id does not count
    /// unless that is a known test network's, since the id may be of a real chain that Lifechain does not
    /// know.
    bool isPlayMoney() const
    {
        return kind == NetworkKind::Test || (isLocal() && (!isFork || isDevelopmentChain(chainId)));
    }
    /// Whether blocks vanish only because the user wants them undone, and never by a reorganisation.
    bool isSandbox() const { return isLocal() || isFork; }
    /// A page of the network's block explorer, if it has a known one.
    std::optional<QUrl> pageOf(const Hash& transaction) const;
    std::optional<QUrl> pageOf(const Address& address) const;
    bool isSameChain(const Network& other) const
    {
        return chainId == other.chainId && genesis == other.genesis;
    }
};

/// Asks a node with this chain id for its other details. The kind is never Devnet.
Result<Network> identifyNode(const Rpc& rpc, std::uint64_t chainId, std::stop_token stop);

} // namespace lifechain
