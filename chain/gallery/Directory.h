#pragma once

#include "chain/codec/Abi.h"
#include "chain/codec/Fingerprint.h"
#include "chain/rpc/Rpc.h"
#include "chain/wallet/SecretKey.h"
#include "core/base/Monitor.h"

namespace lifechain {

/// Client of `Directory.sol`, which lists contracts by their code. Calls block. It is cheap to copy.
///
/// A client must find the directory with nothing but a node, so it is deployed through a CREATE2 factory: its
/// address then follows from the factory's address and its own code, and no other code can ever be there.
///
/// The usual factory is that of EIP-7997, which public networks and Anvil have. The signed transaction that
/// would deploy it elsewhere is of no use to us. It has no chain id, so most nodes refuse it, and its gas
/// limit is too low under EIP-8037, where sending it would spoil that address for good. So a chain without it
/// gets `Factory.sol` instead, as the first transaction of an account whose key is public. That transaction
/// is signed here like any other, for the chain's own id and prices.
///
/// A chain can gain the usual factory later, so readers look at both addresses.
class Directory
{
public:
    /// What one contract answered to each function. A call that failed has an empty answer.
    struct Answers {
        Address account;
        std::vector<Bytes> results;
    };
    /// Signatures of view functions that take no arguments.
    using Functions = std::span<const std::string_view>;

    /// The factory of EIP-7997, and then our own.
    static const std::array<Address, 2>& factories();
    /// The account that deploys our own factory. Anyone can spend what it holds.
    static const SecretKey& factoryDeployer();
    static Bytes factoryCreationCode();
    static Bytes creationCode();

    /// The directory that this factory deploys, whether or not it has.
    Directory(Rpc rpc, const Address& factory);

    const Address& address() const { return m_address; }
    Result<bool> exists(std::stop_token stop) const;
    Call deployment() const;

    /// Anyone may send this, and it does nothing if the contract is listed already.
    Call list(const Address& contract, const Fingerprint& code) const;
    Result<bool> isListed(const Address& contract, const Fingerprint& code, std::stop_token stop) const;

    /// The answers of every listed contract that has one of these codes. None if there is no directory.
    Result<std::vector<Answers>> askAll(std::span<const Fingerprint> codes, Functions functions,
                                        const Monitor& monitor) const;
    /// The answers of these contracts, in one request. Each call may use `gasEach`.
    Result<std::vector<Answers>> ask(std::span<const Address> contracts, Functions functions,
                                     std::uint64_t gasEach, std::stop_token stop) const;

private:
    Call call(std::string_view signature, const AbiValues& arguments) const;
    Result<AbiValue> decode(std::string_view type, ByteView answer) const;
    Result<std::vector<Answers>> answersTo(const Call& question, Functions functions,
                                           std::stop_token stop) const;

    Rpc m_rpc;
    Address m_factory;
    Address m_address;
};

} // namespace lifechain
