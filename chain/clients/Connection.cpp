#include "chain/clients/Connection.h"

#include "chain/clients/Waiting.h"
#include "chain/clients/WorldError.h"
#include "chain/rpc/Reply.h"

namespace lifechain {
namespace {

/// EIP-7825's cap on one transaction.
constexpr std::uint64_t transactionGasCap = std::uint64_t{1} << 24;

/// The fallback if the node lacks the method or the data; any other failure stays one.
template <typename T>
Result<T> unlessUnsupported(Result<T> answer, T fallback)
{
    const bool unsupported =
        !answer && (answer.error().is(RpcError::NodeError) || answer.error().is(RpcError::BadReply));
    return unsupported ? Result<T>(std::move(fallback)) : answer;
}

Result<> checkLaunch(const Rpc& rpc, const DevnetAccess& devnet, std::stop_token stop)
{
    const auto networkId = unlessUnsupported(rpc.request("net_version", {}, stop), {});
    LIFECHAIN_CHECK(networkId);
    if (networkId->toString() != devnet.launchId())
        return fail(ChainError::NotOurDevnet);
    return {};
}

Result<> checkChainId(const Rpc& rpc, std::uint64_t found, std::uint64_t expected)
{
    if (found != expected)
        return fail(ChainError::WrongChain, rpc.endpoint().host().toStdString(), found, expected);
    return {};
}

Result<> priceTransaction(const Rpc& rpc, const BlockHeader& head, Transaction& transaction,
                          std::stop_token stop)
{
    if (head.baseFee) {
        const auto tip = unlessUnsupported(rpc.suggestedTip(stop), Wei::gwei(1));
        LIFECHAIN_CHECK(tip);
        transaction.tip = *tip;
        // The base fee rises by at most an eighth a block, so double lasts five full ones.
        transaction.maxFee = *head.baseFee * 2 + *tip;
        return {};
    }
    const auto price = rpc.gasPrice(stop);
    LIFECHAIN_CHECK(price);
    transaction.maxFee = *price;
    return {};
}

/// A call to an address without code succeeds, costs gas and does nothing.
Result<> checkContract(const Rpc& rpc, const Call& call, std::stop_token stop)
{
    if (!call.to || call.data.empty())
        return {};
    const auto code = rpc.code(*call.to, stop);
    LIFECHAIN_CHECK(code);
    return code->empty() ? fail(WorldError::NoContract, call.to->toString().toStdString()) : Result<>();
}

/// Now and then Ganache never answers an estimate that arrives while it mines, so ask again.
Result<std::uint64_t> estimateSurely(const Rpc& rpc, const Call& call, const Address& from,
                                     std::stop_token stop)
{
    const int quickTries = rpc.endpoint().isLoopback() && !call.runsLong ? 3 : 0;
    for (int tries = 0; tries < quickTries; ++tries) {
        Result<std::uint64_t> estimate;
        runForAtMost(std::chrono::seconds(3), stop,
                     [&](std::stop_token limited) { estimate = rpc.estimateGas(call, from, limited); });
        if (estimate || !estimate.error().is(CommonError::Cancelled))
            return estimate;
    }
    return rpc.estimateGas(call, from, stop);
}

/// The state can change before the transaction is mined. Each of a board's four words that then
/// changes, where the estimate saw it stay, costs 2,800 gas more. Unused gas is not paid for.
std::uint64_t withHeadroom(std::uint64_t estimate)
{
    return estimate + estimate / 8 + 12'000;
}

} // namespace

Connection::Connection(Rpc rpc, Network network, std::optional<DevnetAccess> devnet)
    : m_rpc(std::move(rpc))
    , m_network(std::move(network))
    , m_devnet(std::move(devnet))
{
}

Result<Connection> Connection::open(const Endpoint& endpoint, std::stop_token stop,
                                    std::shared_ptr<Transport> transport)
{
    Rpc rpc(endpoint, std::move(transport));
    const auto chainId = rpc.chainId(stop);
    LIFECHAIN_CHECK(chainId);
    LIFECHAIN_CHECK(checkChainId(rpc, *chainId, endpoint.expectedChainId().value_or(*chainId)));
    // Without a chain id, a signature would be good on any chain.
    if (*chainId == 0)
        return fail(RpcError::BadReply, endpoint.host().toStdString(), "eth_chainId");

    const auto genesis = unlessUnsupported(rpc.block(0, stop), {});
    LIFECHAIN_CHECK(genesis);
    Result<QJsonValue> client;
    if (endpoint.isLoopback())
        client = unlessUnsupported(rpc.request("web3_clientVersion", {}, stop), {});
    LIFECHAIN_CHECK(client);

    const NetworkIdentity identity = identifyNetwork(*chainId, endpoint.isLoopback(), client->toString());
    Network network{identity.name, identity.kind, *chainId, identity.coin, genesis->hash, endpoint.host()};
    return Connection(std::move(rpc), std::move(network), std::nullopt);
}

Result<Connection> Connection::open(const DevnetAccess& devnet, std::stop_token stop)
{
    auto connection = open(devnet.endpoint(), stop);
    LIFECHAIN_CHECK(connection);
    if (connection->m_network.kind != NetworkKind::Local)
        return fail(ChainError::NotOurDevnet);
    LIFECHAIN_CHECK(checkLaunch(connection->m_rpc, devnet, stop));
    connection->m_network.kind = NetworkKind::Devnet;
    connection->m_devnet = devnet;
    return connection;
}

Result<> Connection::maySign(const Address& account) const
{
    if (!m_devnet && account == DevnetAccess::developmentAddress())
        return fail(ChainError::DevelopmentAccount);
    switch (m_network.kind) {
    case NetworkKind::Devnet:
    case NetworkKind::Local:
    case NetworkKind::Test:
        return {};
    case NetworkKind::Real:
        return fail(ChainError::RealMoney, m_network.name.toStdString());
    case NetworkKind::Unknown:
        break;
    }
    return fail(ChainError::UnknownChain, m_network.chainId);
}

Result<> Connection::checkSameNode(std::stop_token stop) const
{
    const auto chainId = m_rpc.chainId(stop);
    LIFECHAIN_CHECK(chainId);
    LIFECHAIN_CHECK(checkChainId(m_rpc, *chainId, m_network.chainId));
    if (m_devnet)
        return checkLaunch(m_rpc, *m_devnet, stop);
    if (!m_network.isLocal())
        return {};
    const auto genesis = unlessUnsupported(m_rpc.block(0, stop), {});
    LIFECHAIN_CHECK(genesis);
    if (genesis->hash != m_network.genesis)
        return fail(ChainError::ChainReplaced, m_network.host.toStdString());
    return {};
}

Result<PreparedTransaction> Connection::prepare(const Call& call, const Address& from,
                                                std::stop_token stop) const
{
    LIFECHAIN_CHECK(maySign(from));
    const auto balance = m_rpc.balance(from, stop);
    LIFECHAIN_CHECK(balance);
    const std::string account = from.toString().toStdString();
    const std::string coin = m_network.coin.toStdString();

    LIFECHAIN_CHECK(checkContract(m_rpc, call, stop));
    const auto estimate = estimateSurely(m_rpc, call, from, stop);
    if (!estimate && *balance == Wei() && nodeSaid(estimate.error(), {"insufficient", "exceeds allowance"}))
        return fail(ChainError::EmptyAccount, account, coin);
    LIFECHAIN_CHECK(estimate);
    const auto head = m_rpc.block({}, stop);
    LIFECHAIN_CHECK(head);
    const std::uint64_t cap = std::min(transactionGasCap, head->gasLimit);
    if (*estimate > cap)
        return fail(ChainError::TooMuchGas, *estimate, cap);

    Transaction transaction{.chainId = m_network.chainId,
                            .gasLimit = std::min(withHeadroom(*estimate), cap),
                            .to = call.to,
                            .value = call.value,
                            .data = call.data};
    LIFECHAIN_CHECK(priceTransaction(m_rpc, *head, transaction, stop));
    if (*balance < transaction.greatestCost()) {
        if (*balance == Wei())
            return fail(ChainError::EmptyAccount, account, coin);
        return fail(ChainError::InsufficientFunds, account, balance->toString().toStdString(),
                    transaction.greatestCost().toString().toStdString(), coin);
    }
    const auto nonce = m_rpc.nextNonce(from, stop);
    LIFECHAIN_CHECK(nonce);
    transaction.nonce = *nonce;
    return PreparedTransaction{from, std::move(transaction), *estimate};
}

Result<SignedTransaction> Connection::sign(const PreparedTransaction& prepared, const SecretKey& key,
                                           std::stop_token stop) const
{
    LIFECHAIN_CHECK(maySign(key.address()));
    if (key.address() != prepared.from)
        return fail(CommonError::Internal, "the transaction was prepared for another account");
    LIFECHAIN_CHECK(checkChainId(m_rpc, m_network.chainId, prepared.transaction.chainId));
    LIFECHAIN_CHECK(checkSameNode(stop));
    return encodeSigned(prepared.transaction, key);
}

} // namespace lifechain
