#pragma once

#include "chain/codec/Address.h"
#include "chain/codec/Wei.h"
#include "chain/rpc/Endpoint.h"
#include "chain/rpc/Transport.h"

#include <QJsonArray>
#include <QJsonValue>

#include <functional>
#include <memory>

namespace lifechain {

/// A request to a contract or an account, before it has a sender or a price.
struct Call {
    /// nullopt deploys a contract.
    std::optional<Address> to;
    Bytes data;
    Wei value;
    /// Decodes the contract's custom errors. If it returns nullopt, a generic `RevertError` is used.
    std::function<std::optional<Error>(ByteView data)> explainRevert;
    /// True if a development node may need seconds to run it.
    bool runsLong = false;
    /// Gas to allow beyond the estimate, for a state that changes before the call is mined.
    std::uint64_t spareGas = 12'000;
    /// True if `to` has been seen to hold a contract.
    bool toKnownContract = false;
    /// The most gas that the call can use, for code that may use more when mined than when simulated. It
    /// bounds the headroom. On a local chain, where gas is free, all of it is allowed.
    std::optional<std::uint64_t> gasLimit;
};

struct BlockHeader {
    std::uint64_t number = 0;
    Hash hash{};
    std::uint64_t gasLimit = 0;
    /// nullopt on a chain without EIP-1559.
    std::optional<Wei> baseFee;
};

struct EventLog {
    Address contract;
    std::vector<Word> topics;
    Bytes data;
    std::uint64_t block = 0;
    Hash blockHash{};
    /// Orders the logs of one block.
    std::uint64_t index = 0;
};

/// What became of a mined transaction.
struct Receipt {
    Hash transaction{};
    /// False if it reverted, which is paid for all the same.
    bool succeeded = false;
    std::uint64_t block = 0;
    std::uint64_t gasUsed = 0;
    /// The gas at the price paid, and the L1 and operator fees where a rollup reports them.
    Wei cost;
    std::optional<Address> deployed;
    std::vector<EventLog> logs;
    Hash blockHash{};
};

/// A block number, or nullopt for the latest block.
using BlockTag = std::optional<std::uint64_t>;

/// Ethereum's JSON-RPC methods, typed. Calls block, and any thread may make them. Cheap to copy.
class Rpc
{
public:
    /// Without a transport it uses HTTP.
    explicit Rpc(Endpoint endpoint, std::shared_ptr<Transport> transport = {});

    const Endpoint& endpoint() const { return m_endpoint; }

    /// A copy that retries for a few seconds after a rate limit, a server fault, a lost reply or a block that
    /// the node lacks so far. A transaction is posted again only after a rate limit.
    Rpc withRetries() const;

    /// Calls any method, and returns its raw result.
    Result<QJsonValue> request(const QString& method, const QJsonArray& parameters = {},
                               std::stop_token stop = {}) const;

    Result<std::uint64_t> chainId(std::stop_token stop = {}) const;
    Result<std::uint64_t> blockNumber(std::stop_token stop = {}) const;
    Result<BlockHeader> block(BlockTag tag, std::stop_token stop = {}) const;
    /// Zero if the chain, or this node, has not reached that block.
    Result<Hash> blockHash(std::uint64_t number, std::stop_token stop = {}) const;
    Result<Wei> balance(const Address& account, std::stop_token stop = {}) const;
    /// Counts pending transactions too, where the node does.
    Result<std::uint64_t> nextNonce(const Address& account, std::stop_token stop = {}) const;
    /// Counts only mined transactions.
    Result<std::uint64_t> minedCount(const Address& account, std::stop_token stop = {}) const;
    Result<std::uint64_t> minedCountAt(const Address& account, std::uint64_t block,
                                       std::stop_token stop = {}) const;
    Result<Bytes> code(const Address& contract, std::stop_token stop = {}) const;
    Result<Wei> gasPrice(std::stop_token stop = {}) const;
    Result<Wei> suggestedTip(std::stop_token stop = {}) const;

    /// Both run the call without sending it, and fail with the reason if it reverts.
    Result<Bytes> call(const Call& call, const std::optional<Address>& from, BlockTag tag,
                       std::stop_token stop = {}) const;
    Result<std::uint64_t> estimateGas(const Call& call, const Address& from, std::stop_token stop = {}) const;
    /// Like `call`, with accounts' code or storage replaced, in the form that geth's state overrides have.
    Result<Bytes> callWith(const QJsonObject& overrides, const Call& call, std::stop_token stop = {}) const;

    /// A contract's logs of any of these events, oldest first. Both blocks are included.
    Result<std::vector<EventLog>> logs(const Address& contract, const std::vector<Word>& events,
                                       std::uint64_t from, std::uint64_t to, std::stop_token stop = {}) const;

    Result<Hash> sendRaw(ByteView transaction, std::stop_token stop = {}) const;
    /// Returns nullopt while the transaction is not mined. Fails with `BadReply` if its outcome is unclear.
    Result<std::optional<Receipt>> receipt(const Hash& transaction, std::stop_token stop = {}) const;
    /// Whether the node has the transaction, pending or mined.
    Result<bool> knowsTransaction(const Hash& transaction, std::stop_token stop = {}) const;

    /// The accounts that a development node signs for, and a transaction from one of them.
    Result<std::vector<Address>> unlockedAccounts(std::stop_token stop = {}) const;
    Result<Hash> sendUnlocked(const Call& call, const Address& from, std::stop_token stop = {}) const;

private:
    Result<QJsonValue> exchange(const QString& method, const QJsonArray& parameters, const Call* call,
                                std::stop_token stop) const;
    template <typename T>
    Result<T> fetch(std::optional<T> (*read)(const QJsonValue&), const QString& method,
                    const QJsonArray& parameters, std::stop_token stop, const Call* call = nullptr) const;

    Endpoint m_endpoint;
    std::shared_ptr<Transport> m_transport;
    int m_retries = 0;
};

} // namespace lifechain
