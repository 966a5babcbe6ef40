#pragma once

#include "chain/devnet/DevnetAccess.h"
#include "chain/rpc/Rpc.h"
#include "chain/wallet/Transaction.h"

#include <chrono>

class QLockFile;

namespace lifechain {

enum class ChainError {
    WrongChain, ///< 1: the host; 2: the chain id it has; 3: the one expected
    NotOurDevnet,
    ChainReplaced, ///< 1: the host
    RealMoney,     ///< 1: the network's name
    UnknownChain,  ///< 1: the chain id
    DevelopmentAccount,
    EmptyAccount,      ///< 1: the account; 2: the coin
    InsufficientFunds, ///< 1: the account; 2: what it holds; 3: what it needs; 4: the coin
    TooMuchGas,        ///< 1: the gas needed; 2: the most that a transaction may use
    NonceUsed,
    MinedButReverted, ///< 1: the transaction
    NotMinedYet,      ///< 1: the transaction; 2: seconds waited
    Unconfirmed,      ///< 1: the transaction, which may be mined all the same
    CannotFund,
};

struct Network {
    /// A proper name. Empty for the devnet, a local node and an unknown chain: see `networkName`.
    QString name;
    NetworkKind kind = NetworkKind::Unknown;
    std::uint64_t chainId = 0;
    QString coin;
    /// Tells a development chain from the one it replaced. Zero if the node has pruned that block.
    Hash genesis{};
    /// Safe to show.
    QString host;

    bool isLocal() const { return kind == NetworkKind::Devnet || kind == NetworkKind::Local; }
    bool isSameChain(const Network& other) const
    {
        return chainId == other.chainId && genesis == other.genesis;
    }
};

/// A transaction that has been simulated and priced, and that its sender can afford.
struct PreparedTransaction {
    Address from;
    /// Its gas limit is the estimate with headroom.
    Transaction transaction;
    std::uint64_t estimatedGas = 0;
};

/// While it is held, no other Lifechain of this user sends from that account on that chain.
using AccountTurn = std::shared_ptr<QLockFile>;

/// A node whose network is known, and the way of a transaction through it: prepare, sign, send,
/// receipt. Calls block, end promptly on `stop`, and may come from any thread but the GUI's.
/// It never changes and is cheap to copy. Balance, block and receipts are on `rpc()`.
class Connection
{
public:
    /// Without a transport it uses HTTP.
    static Result<Connection> open(const Endpoint& endpoint, std::stop_token stop = {},
                                   std::shared_ptr<Transport> transport = {});
    /// The only way to a network of the kind Devnet.
    static Result<Connection> open(const DevnetAccess& devnet, std::stop_token stop = {});

    const Network& network() const { return m_network; }
    const Rpc& rpc() const { return m_rpc; }

    /// Why `sign` would refuse this account here, if it would. Does not block.
    Result<> maySign(const Address& account) const;

    /// Fails if the node now serves another chain, or a development chain that was made anew.
    Result<> checkSameNode(std::stop_token stop = {}) const;
    /// Waits for the account. Two programs that took the same nonce would lose a transaction, and
    /// if they made the same call, both would take the one receipt for their own.
    Result<AccountTurn> takeTurn(const Address& account, std::stop_token stop = {}) const;

    /// Takes the account's next nonce, so hold its turn from here until the transaction is mined.
    /// Fails with the reason if the call would revert.
    Result<PreparedTransaction> prepare(const Call& call, const Address& from,
                                        std::stop_token stop = {}) const;
    /// The one place where transactions are signed. It refuses all but local and test networks, and
    /// first makes sure that the node is still the one it was.
    Result<SignedTransaction> sign(const PreparedTransaction& prepared, const SecretKey& key,
                                   std::stop_token stop = {}) const;
    /// Sending the same transaction again is harmless. After `Unconfirmed` or `Cancelled` the node
    /// may have it or not, so keep looking for its receipt.
    Result<> send(const SignedTransaction& transaction, std::stop_token stop = {}) const;
    /// Polls `rpc().receipt` until the transaction is mined, whether or not it reverted.
    Result<Receipt> waitForReceipt(const Hash& transaction, std::stop_token stop = {},
                                   std::chrono::seconds patience = std::chrono::minutes(10)) const;
    /// Why a prepared transaction reverted once mined: `MinedButReverted`, with the cause if running
    /// the call again shows one.
    Error explainFailure(const Call& call, const Address& from, const Receipt& receipt,
                         std::stop_token stop = {}) const;

    /// Takes the account's turn and nonce, then signs, sends and waits. A revert is an error. Once the
    /// transaction has left, any other failure, even cancelling, is `Unconfirmed` or `NotMinedYet` and so
    /// names it.
    Result<Receipt> submit(const Call& call, const PreparedTransaction& prepared, const SecretKey& key,
                           std::stop_token stop = {}) const;
    /// The same, from the preparation on.
    Result<Receipt> transact(const Call& call, const SecretKey& key, std::stop_token stop = {}) const;

private:
    Connection(Rpc rpc, Network network, std::optional<DevnetAccess> devnet);

    Rpc m_rpc;
    Network m_network;
    std::optional<DevnetAccess> m_devnet;
};

} // namespace lifechain
