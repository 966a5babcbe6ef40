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
    FeeTooHigh,  ///< 1: the price of gas, and 2: the ceiling, in gwei
    BudgetSpent, ///< 1: its name; 2: what is left; 3: what this may cost; 4: the coin
    CalledOff,   ///< 1: the transaction that cancelled it
    NoLongerPending,
    FirstOnGanache,
    OtherAccount,
    RolledBack, ///< 1: how many transactions
    NobodysAddress,
    FeeBeyondBudget, ///< As `BudgetSpent`, but a usual fee would fit.
    FeeBeyondFunds,  ///< As `InsufficientFunds`, but a usual fee would fit.
    BudgetPassed,    ///< A warning. 1: its name; 2: by how much; 3: the coin
    StepsUnderWay,   ///< Other programs have sent the last steps that a budget was to pay for.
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
    /// Ganache takes the nonce 0 to mean "the next one".
    bool isGanache = false;

    bool isLocal() const { return kind == NetworkKind::Devnet || kind == NetworkKind::Local; }
    bool mayUseMoney() const { return kind == NetworkKind::Real || kind == NetworkKind::Unknown; }
    /// A page of the network's block explorer, if it has a known one.
    std::optional<QUrl> pageOf(const Hash& transaction) const;
    std::optional<QUrl> pageOf(const Address& address) const;
    bool isSameChain(const Network& other) const
    {
        return chainId == other.chainId && genesis == other.genesis;
    }
};

/// A transaction that has been simulated and priced.
struct PreparedTransaction {
    Address from;
    /// Its gas limit is the estimate with headroom.
    Transaction transaction;
    std::uint64_t estimatedGas = 0;
    /// What a unit of gas costs just now.
    Wei likelyPrice;
    /// As quoted just now.
    Wei l1Fee;
    /// As quoted for the whole gas limit.
    Wei operatorFee;
    /// Set once the user has seen it and agreed. Nothing is signed without that where money may be real.
    bool confirmed = false;

    Wei likelyFee() const { return likelyPrice * estimatedGas + l1Fee + operatorFee; }
    /// With the value sent. No signature caps the L1 fee, so three times its quote is set aside.
    Wei greatestCost() const { return transaction.greatestCost() + l1Fee * 3 + operatorFee; }
};

/// A prepared transaction that its sender may be unable to afford.
struct Quote {
    PreparedTransaction prepared;
    Wei balance;

    bool isAffordable() const { return !(balance < prepared.greatestCost()); }
};

/// While it is held, no other Lifechain of this user sends from that account on that chain.
using AccountTurn = std::shared_ptr<QLockFile>;

/// A node whose network is known, and the single moves of a transaction through it, which `Sender`
/// puts in order. Calls block, end promptly on `stop`, and may come from any thread but the GUI's.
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

    /// Whether the node is on this computer, where questions are free and answers quick.
    bool isNear() const { return m_rpc.endpoint().isLoopback(); }

    /// Why `sign` would refuse this account here, or a transaction that is not confirmed. Neither blocks.
    Result<> maySign(const Address& account) const;
    Result<> maySignUnconfirmed() const;
    /// Refuses addresses where coins are lost: zero, and off the devnet the development account.
    Result<> mayPay(const Address& recipient) const;

    /// Fails if the node now serves another chain, or a development chain that was made anew.
    Result<> checkSameNode(std::stop_token stop = {}) const;
    /// Waits for the account. Two programs that took the same nonce would lose a transaction, and
    /// if they made the same call, both would take the one receipt for their own.
    Result<AccountTurn> takeTurn(const Address& account, std::stop_token stop = {}) const;

    /// Fails with the reason if the call would revert, and with `FeeTooHigh` while gas costs more than
    /// the ceiling. The nonce is left for `Sender` to fill in.
    Result<PreparedTransaction> prepare(const Call& call, const Address& from, std::stop_token stop = {},
                                        const std::optional<Wei>& feeCeiling = {}) const;
    /// The same, but a balance that is short of the fees is no failure. `shortfallOf` words it.
    Result<Quote> quote(const Call& call, const Address& from, std::stop_token stop = {},
                        const std::optional<Wei>& feeCeiling = {}) const;
    Error shortfallOf(const Quote& quote) const;
    /// Fills in what a rollup charges on top of the gas.
    Result<> addRollupFees(PreparedTransaction& prepared, std::stop_token stop = {}) const;
    /// A payment of all that the account holds, less the most that the fees can be.
    Result<PreparedTransaction> prepareSweep(const Address& to, const Address& from,
                                             std::stop_token stop = {},
                                             const std::optional<Wei>& feeCeiling = {}) const;
    Result<> checkFunds(const PreparedTransaction& prepared, std::stop_token stop = {}) const;
    /// The one place where transactions are signed. It first makes sure that the node is still the one
    /// it was.
    Result<SignedTransaction> sign(const PreparedTransaction& prepared, const SecretKey& key,
                                   std::stop_token stop = {}) const;
    /// Sending the same transaction again is harmless. After `Unconfirmed` or `Cancelled` the node
    /// may have it or not, so keep looking for its receipt.
    Result<> send(const SignedTransaction& transaction, std::stop_token stop = {}) const;
    /// The same for bytes that have never left, which saves asking whether the node has them.
    Result<> sendFirst(const SignedTransaction& transaction, std::stop_token stop = {}) const;
    /// Polls `rpc().receipt` until the transaction is mined, whether or not it reverted.
    Result<Receipt> waitForReceipt(const Hash& transaction, std::stop_token stop = {},
                                   std::chrono::seconds patience = std::chrono::minutes(10)) const;
    /// Why a prepared transaction reverted once mined: `MinedButReverted`, with the cause if running
    /// the call again shows one.
    Error explainFailure(const Call& call, const Address& from, const Receipt& receipt,
                         std::stop_token stop = {}) const;

private:
    Connection(Rpc rpc, Network network, std::optional<DevnetAccess> devnet);

    Rpc m_rpc;
    Network m_network;
    std::optional<DevnetAccess> m_devnet;
};

} // namespace lifechain
