#pragma once

#include "chain/devnet/DevnetAccess.h"
#include "chain/sending/ChainError.h"
#include "chain/sending/Network.h"
#include "chain/sending/fees/PreparedTransaction.h"

#include <chrono>

namespace lifechain {

class FeeOracle;

/// A prepared transaction that may be beyond its sender's means, or above the ceiling on fees.
struct Quote {
    PreparedTransaction prepared;
    Wei balance;

    bool isAffordable() const { return !(balance < prepared.greatestCost()); }
};

/// A node whose network is known. It simulates, prices and signs transactions, which `Sender` then sends.
/// Calls block, end promptly on `stop`, and may come from any thread but the GUI's.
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

    /// Fails if the node now serves another chain: one with another id, one made anew, or a fork's parent.
    Result<> checkSameNode(std::stop_token stop = {}) const;

    /// Fails with the reason if the call would revert, and with `FeeTooHigh` or `FeeAboveCeiling` while gas
    /// costs more than the limits allow. The nonce is left for `Sender` to fill in.
    Result<PreparedTransaction> prepare(const Call& call, const Address& from, std::stop_token stop = {},
                                        const FeeLimits& limits = {}) const;
    /// The same, but neither a balance that is short of the fees nor `FeeAboveCeiling` is a failure.
    Result<Quote> quote(const Call& call, const Address& from, std::stop_token stop = {},
                        const FeeLimits& limits = {}) const;
    Error shortfallOf(const Quote& quote) const;
    /// Fills in what a rollup charges on top of the gas.
    Result<> addRollupFees(PreparedTransaction& prepared, std::stop_token stop = {}) const;
    /// A payment of all that the account holds, less the most that the fees can be.
    Result<PreparedTransaction> prepareSweep(const Address& to, const Address& from,
                                             std::stop_token stop = {}, const FeeLimits& limits = {}) const;
    Result<> checkFunds(const PreparedTransaction& prepared, std::stop_token stop = {}) const;
    /// The one place where transactions are signed. It first makes sure that the node is still the one
    /// it was.
    Result<SignedTransaction> sign(const PreparedTransaction& prepared, const SecretKey& key,
                                   std::stop_token stop = {}) const;
    /// Polls `rpc().receipt` until a transaction that the node signed is mined, whether or not it reverted.
    Result<Receipt> waitForReceipt(const Hash& transaction, std::stop_token stop = {},
                                   std::chrono::seconds patience = std::chrono::minutes(10)) const;
    /// Why a prepared transaction reverted once mined: `MinedButReverted`, with the cause if running
    /// the call again shows one.
    Error explainFailure(const Call& call, const Address& from, const Receipt& receipt,
                         std::stop_token stop = {}) const;

private:
    Connection(Rpc rpc, Network network);

    Rpc m_rpc;
    Network m_network;
    std::optional<DevnetAccess> m_devnet;
    std::shared_ptr<FeeOracle> m_feeOracle;
};

} // namespace lifechain
