#include "chain/gallery/Directory.h"

#include "chain/codec/Revert.h"
#include "chain/contracts/Embedded.h"

namespace lifechain {
namespace {

Bytes packedPlaces(const Fingerprint& code)
{
    Bytes packed;
    for (const int place : code.places())
        append(packed, ByteView(toWord(place)).last(2));
    return packed;
}

/// The key of the list for contracts with this code.
AbiValue kindOf(const Fingerprint& code)
{
    Bytes content = code.sha256;
    append(content, packedPlaces(code));
    return AbiValue::ofBytes(keccak(content));
}

AbiValue selectorsOf(Directory::Functions functions)
{
    AbiValue selectors;
    for (const std::string_view function : functions)
        selectors.items.push_back(AbiValue::ofBytes(abiSelector(function)));
    return selectors;
}

/// Nodes word their limits on a call's gas, time and size in many ways.
bool isPageTooLong(const Error& error)
{
    return error.as<RevertError>() || error.is(RpcError::NodeError) || error.is(RpcError::ReplyTooLarge) ||
           error.is(RpcError::Timeout);
}

} // namespace

const std::array<Address, 2>& Directory::factories()
{
    static const std::array addresses{Address::parse(u"0x4e59b44847b379578588920cA78FbF26c0B4956C").value(),
                                      contractAddress(factoryDeployer().address(), 0)};
    return addresses;
}

const SecretKey& Directory::factoryDeployer()
{
    static const SecretKey key = SecretKey::fromBytes(Secret(keccak(bytesOf("Lifechain factory")))).value();
    return key;
}

Bytes Directory::factoryCreationCode()
{
    return *fromHex(QString::fromLatin1(embedded::factoryBytecode));
}

Bytes Directory::creationCode()
{
    return *fromHex(QString::fromLatin1(embedded::directoryBytecode));
}

Directory::Directory(Rpc rpc, const Address& factory)
    : m_rpc(std::move(rpc))
    , m_factory(factory)
{
    // EIP-1014, with a salt of zero.
    static const Hash codeHash = keccak(creationCode());
    Bytes content{0xff};
    append(content, factory.bytes);
    append(content, Word());
    append(content, codeHash);
    m_address = Address::fromWord(keccak(content));
}

Result<bool> Directory::exists(std::stop_token stop) const
{
    LIFECHAIN_TRY(code, m_rpc.code(m_address, stop));
    return !code.empty();
}

Call Directory::deployment() const
{
    Bytes data(sizeof(Word));
    append(data, creationCode());
    return {.to = m_factory, .data = data, .runsLong = true};
}

Call Directory::call(std::string_view signature, const AbiValues& arguments) const
{
    return {.to = m_address, .data = abiEncodeCall(signature, arguments).value(), .runsLong = true};
}

Call Directory::list(const Address& contract, const Fingerprint& code) const
{
    return call("list(address,bytes)",
                {AbiValue::ofAddress(contract), AbiValue::ofBytes(packedPlaces(code))});
}

Result<AbiValue> Directory::decode(std::string_view type, ByteView answer) const
{
    auto values = abiDecode(type, answer);
    if (!values)
        return fail(RpcError::BadReply, field::Host{m_rpc.endpoint().host()}, field::Method{"eth_call"});
    return std::move(values->front());
}

Result<bool> Directory::isListed(const Address& contract, const Fingerprint& code, std::stop_token stop) const
{
    const Call question = call("isListed(bytes32,address)", {kindOf(code), AbiValue::ofAddress(contract)});
    LIFECHAIN_TRY(answer, m_rpc.call(question, {}, {}, stop));
    return fromBigEndian(answer) != 0;
}

Result<std::vector<Directory::Answers>> Directory::answersTo(const Call& question, Functions functions,
                                                             std::stop_token stop) const
{
    LIFECHAIN_TRY(answer, m_rpc.call(question, {}, {}, stop));
    LIFECHAIN_TRY(rows, decode("((address,bytes[])[])", answer));
    std::vector<Answers> found;
    for (AbiValue& row : rows.items) {
        if (row.items[1].items.size() != functions.size())
            continue;
        found.push_back({row.items[0].address()});
        for (AbiValue& result : row.items[1].items)
            found.back().results.push_back(std::move(result.bytes));
    }
    return found;
}

Result<std::vector<Directory::Answers>> Directory::askAll(std::span<const Fingerprint> codes,
                                                          Functions functions, const Monitor& monitor) const
{
    // A page of 250 worlds takes about a fifth of the 50 million gas that geth allows a call.
    int pageSize = 250;
    constexpr int gasEach = 60'000;
    AbiValue kinds;
    std::ranges::transform(codes, std::back_inserter(kinds.items), kindOf);
    LIFECHAIN_TRY(answer, m_rpc.call(call("counts(bytes32[])", {kinds}), {}, {}, monitor.stop));
    std::vector<Answers> all;
    if (answer.empty())
        return all;
    LIFECHAIN_TRY(counts, decode("(uint32[])", answer));

    for (std::size_t kind = 0; kind < std::min(codes.size(), counts.items.size()); ++kind) {
        const auto count = static_cast<std::int64_t>(counts.items[kind].number);
        for (std::int64_t offset = 0; offset < count;) {
            if (!monitor.proceed((kind + static_cast<double>(offset) / count) / codes.size()))
                return fail(CommonError::Cancelled);
            const Call question =
                call("page(bytes32,uint256,uint256,bytes4[],uint256)",
                     {kinds.items[kind], AbiValue::ofNumber(offset), AbiValue::ofNumber(pageSize),
                      selectorsOf(functions), AbiValue::ofNumber(gasEach)});
            auto page = answersTo(question, functions, monitor.stop);
            if (!page && pageSize > 1 && isPageTooLong(page.error())) {
                pageSize /= 2;
                continue;
            }
            LIFECHAIN_CHECK(page);
            std::ranges::move(*page, std::back_inserter(all));
            offset += pageSize;
        }
    }
    return all;
}

Result<std::vector<Directory::Answers>> Directory::ask(std::span<const Address> contracts,
                                                       Functions functions, std::uint64_t gasEach,
                                                       std::stop_token stop) const
{
    AbiValue accounts;
    std::ranges::transform(contracts, std::back_inserter(accounts.items), AbiValue::ofAddress);
    return answersTo(call("ask(address[],bytes4[],uint256)",
                          {accounts, selectorsOf(functions), AbiValue::ofNumber(gasEach)}),
                     functions, stop);
}

} // namespace lifechain
