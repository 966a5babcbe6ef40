#include "chain/clients/Connection.h"

#include "chain/clients/GasLimit.h"
#include "chain/clients/Pricing.h"
#include "chain/clients/WorldError.h"
#include "chain/rpc/Reply.h"

namespace lifechain {
namespace {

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

/// A call to an address without code succeeds, costs gas and does nothing.
Result<> checkContract(const Rpc& rpc, const Call& call, std::stop_token stop)
{
    if (!call.to || call.data.empty() || (call.toKnownContract && !rpc.endpoint().isLoopback()))
        return {};
    const auto code = rpc.code(*call.to, stop);
    LIFECHAIN_CHECK(code);
    return code->empty() ? fail(WorldError::NoContract, call.to->toString().toStdString()) : Result<>();
}

Error shortfall(const Network& network, const Address& account, const Wei& balance, const Wei& needed)
{
    const std::string name = account.toString().toStdString();
    if (balance == Wei())
        return makeError(ChainError::EmptyAccount, name, network.coin.toStdString());
    return makeError(ChainError::InsufficientFunds, name, balance.toString().toStdString(),
                     needed.toString().toStdString(), network.coin.toStdString());
}

std::optional<QUrl> explorerPage(std::uint64_t chainId, const QString& path)
{
    const auto preset = presetOf(chainId);
    return preset ? std::optional(QUrl(QString("https://%1/%2").arg(preset->explorer, path))) : std::nullopt;
}

} // namespace

std::optional<QUrl> Network::pageOf(const Hash& transaction) const
{
    return explorerPage(chainId, "tx/" + toHex(transaction));
}

std::optional<QUrl> Network::pageOf(const Address& address) const
{
    return explorerPage(chainId, "address/" + address.toString());
}

Connection::Connection(Rpc rpc, Network network, std::optional<DevnetAccess> devnet)
    : m_rpc(std::move(rpc))
    , m_network(std::move(network))
    , m_devnet(std::move(devnet))
{
}

Result<Connection> Connection::open(const Endpoint& endpoint, std::stop_token stop,
                                    std::shared_ptr<Transport> transport)
{
    Rpc rpc = Rpc(endpoint, std::move(transport)).withRetries();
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
    const QString clientName = client->toString().toLower();
    network.isGanache = clientName.isEmpty()
                            ? *chainId == 1337
                            : clientName.startsWith("ganache") || clientName.startsWith("ethereumjs");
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
    return {};
}

Result<> Connection::maySignUnconfirmed() const
{
    if (m_network.kind == NetworkKind::Real)
        return fail(ChainError::RealMoney, m_network.name.toStdString());
    if (m_network.kind == NetworkKind::Unknown)
        return fail(ChainError::UnknownChain, m_network.chainId);
    return {};
}

Result<> Connection::mayPay(const Address& recipient) const
{
    return recipient == Address() ? fail(ChainError::NobodysAddress) : maySign(recipient);
}

Result<> Connection::checkSameNode(std::stop_token stop) const
{
    const auto chainId = m_rpc.chainId(stop);
    LIFECHAIN_CHECK(chainId);
    LIFECHAIN_CHECK(checkChainId(m_rpc, *chainId, m_network.chainId));
    if (m_devnet)
        return checkLaunch(m_rpc, *m_devnet, stop);
    if (!isNear())
        return {};
    const auto genesis = unlessUnsupported(m_rpc.block(0, stop), {});
    LIFECHAIN_CHECK(genesis);
    if (genesis->hash != m_network.genesis && genesis->hash != Hash() && m_network.genesis != Hash())
        return fail(ChainError::ChainReplaced, m_network.host.toStdString());
    return {};
}

Result<PreparedTransaction> Connection::prepare(const Call& call, const Address& from, std::stop_token stop,
                                                const std::optional<Wei>& feeCeiling) const
{
    const auto quoted = quote(call, from, stop, feeCeiling);
    LIFECHAIN_CHECK(quoted);
    if (!quoted->isAffordable())
        return fail(shortfallOf(*quoted));
    return quoted->prepared;
}

Error Connection::shortfallOf(const Quote& quote) const
{
    return shortfall(m_network, quote.prepared.from, quote.balance, quote.prepared.greatestCost());
}

Result<Quote> Connection::quote(const Call& call, const Address& from, std::stop_token stop,
                                const std::optional<Wei>& feeCeiling) const
{
    LIFECHAIN_CHECK(maySign(from));
    // The price comes first, so that waiting for a lower one takes few questions.
    const auto head = m_rpc.block({}, stop);
    LIFECHAIN_CHECK(head);
    const auto price = marketPrice(m_rpc, m_network.chainId, *head, stop);
    LIFECHAIN_CHECK(price);
    LIFECHAIN_CHECK(checkCeiling(price->likely, feeCeiling));
    const auto balance = m_rpc.balance(from, stop);
    LIFECHAIN_CHECK(balance);
    if (*balance < call.value)
        return fail(shortfall(m_network, from, *balance, call.value));

    LIFECHAIN_CHECK(checkContract(m_rpc, call, stop));
    const auto estimate = estimateGasLimit(m_rpc, m_network, call, from, *head, stop);
    if (!estimate && *balance == Wei() && nodeSaid(estimate.error(), {"insufficient", "exceeds allowance"}))
        return fail(shortfall(m_network, from, *balance, call.value));
    LIFECHAIN_CHECK(estimate);

    const Transaction transaction{.chainId = m_network.chainId,
                                  .gasLimit = estimate->limit,
                                  .maxFee = std::min(price->maxFee, feeCeiling.value_or(price->maxFee)),
                                  .tip = price->tip,
                                  .to = call.to,
                                  .value = call.value,
                                  .data = call.data};
    PreparedTransaction prepared{from, transaction, estimate->expected, price->likely};
    LIFECHAIN_CHECK(addRollupFees(prepared, stop));
    return Quote{prepared, *balance};
}

Result<> Connection::addRollupFees(PreparedTransaction& prepared, std::stop_token stop) const
{
    const auto l1Fee = quoteL1Fee(m_rpc, prepared.transaction, stop);
    LIFECHAIN_CHECK(l1Fee);
    const auto operatorFee = quoteOperatorFee(m_rpc, prepared.transaction, stop);
    LIFECHAIN_CHECK(operatorFee);
    prepared.l1Fee = *l1Fee;
    prepared.operatorFee = *operatorFee;
    return {};
}

Result<PreparedTransaction> Connection::prepareSweep(const Address& to, const Address& from,
                                                     std::stop_token stop,
                                                     const std::optional<Wei>& feeCeiling) const
{
    const auto balance = m_rpc.balance(from, stop);
    LIFECHAIN_CHECK(balance);
    auto prepared = prepare({.to = to, .value = Wei{1}}, from, stop, feeCeiling);
    LIFECHAIN_CHECK(prepared);
    prepared->transaction.value = {
        std::max(BigInt(1), BigInt(balance->amount - prepared->greatestCost().amount + 1))};
    return prepared;
}

Result<> Connection::checkFunds(const PreparedTransaction& prepared, std::stop_token stop) const
{
    const auto balance = m_rpc.balance(prepared.from, stop);
    LIFECHAIN_CHECK(balance);
    if (*balance < prepared.greatestCost())
        return fail(shortfall(m_network, prepared.from, *balance, prepared.greatestCost()));
    return {};
}

Result<SignedTransaction> Connection::sign(const PreparedTransaction& prepared, const SecretKey& key,
                                           std::stop_token stop) const
{
    LIFECHAIN_CHECK(maySign(key.address()));
    if (!prepared.confirmed)
        LIFECHAIN_CHECK(maySignUnconfirmed());
    if (key.address() != prepared.from)
        return fail(CommonError::Internal, "the transaction was prepared for another account");
    LIFECHAIN_CHECK(checkChainId(m_rpc, m_network.chainId, prepared.transaction.chainId));
    LIFECHAIN_CHECK(checkSameNode(stop));
    return encodeSigned(prepared.transaction, key);
}

} // namespace lifechain
