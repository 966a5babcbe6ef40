#include "chain/rpc/Networks.h"

#include <QRegularExpression>
#include <QStringList>

namespace lifechain {
namespace {

constexpr std::array<NetworkPreset, 13> presets{{
    {"sepolia", "Sepolia", 11155111, "ETH", NetworkKind::Test, "sepolia.etherscan.io"},
    {"hoodi", "Hoodi", 560048, "ETH", NetworkKind::Test, "hoodi.etherscan.io"},
    {"polygon-amoy", "Polygon Amoy", 80002, "POL", NetworkKind::Test, "amoy.polygonscan.com", 25},
    {"base-sepolia", "Base Sepolia", 84532, "ETH", NetworkKind::Test, "sepolia.basescan.org"},
    {"arbitrum-sepolia", "Arbitrum Sepolia", 421614, "ETH", NetworkKind::Test, "sepolia.arbiscan.io"},
    {"optimism-sepolia", "Optimism Sepolia", 11155420, "ETH", NetworkKind::Test,
     "sepolia-optimism.etherscan.io"},
    {"linea-sepolia", "Linea Sepolia", 59141, "ETH", NetworkKind::Test, "sepolia.lineascan.build", 0, true},
    {"mainnet", "Ethereum", 1, "ETH", NetworkKind::Real, "etherscan.io"},
    {"polygon-mainnet", "Polygon", 137, "POL", NetworkKind::Real, "polygonscan.com", 25},
    {"base-mainnet", "Base", 8453, "ETH", NetworkKind::Real, "basescan.org"},
    {"arbitrum-mainnet", "Arbitrum One", 42161, "ETH", NetworkKind::Real, "arbiscan.io"},
    {"optimism-mainnet", "Optimism", 10, "ETH", NetworkKind::Real, "optimistic.etherscan.io"},
    {"linea-mainnet", "Linea", 59144, "ETH", NetworkKind::Real, "lineascan.build", 0, true},
}};

struct MoneyChain {
    std::uint64_t chainId;
    const char* name;
    const char* coin;
};

/// Chains without a preset that people fork with a development node. What is signed for such a fork
/// is just as valid on the chain itself. 42 was once the test network Kovan.
constexpr std::array<MoneyChain, 16> otherMoneyChains{{
    {25, "Cronos", "CRO"},
    {42, "LUKSO", "LYX"},
    {56, "BNB Smart Chain", "BNB"},
    {61, "Ethereum Classic", "ETC"},
    {100, "Gnosis", "xDAI"},
    {130, "Unichain", "ETH"},
    {146, "Sonic", "S"},
    {232, "Lens Chain", "GHO"},
    {250, "Fantom", "FTM"},
    {324, "ZKsync Era", "ETH"},
    {1284, "Moonbeam", "GLMR"},
    {5000, "Mantle", "MNT"},
    {42220, "Celo", "CELO"},
    {43114, "Avalanche", "AVAX"},
    {81457, "Blast", "ETH"},
    {534352, "Scroll", "ETH"},
}};

} // namespace

std::span<const NetworkPreset> networkPresets()
{
    return presets;
}

Result<NetworkPreset> findNetwork(const QString& id)
{
    const QString wanted = id.trimmed().toLower();
    QStringList known;
    for (const NetworkPreset& preset : presets) {
        if (wanted == preset.id || wanted == QString(preset.name).toLower())
            return preset;
        known << preset.id;
    }
    if (QStringList{"kovan", "goerli", "rinkeby", "ropsten", "holesky"}.contains(wanted))
        return fail(RpcError::RetiredNetwork, field::Name{wanted}, field::OtherName{"sepolia"});
    if (wanted == "mumbai" || wanted == "polygon-mumbai")
        return fail(RpcError::RetiredNetwork, field::Name{wanted}, field::OtherName{"polygon-amoy"});
    // Do not quote text that is unlike a name: it may be a URL or a key.
    const bool isName = wanted.contains(QRegularExpression(R"(\A[\w -]{0,24}\z)"));
    return fail(RpcError::UnknownNetwork, field::Name{isName ? wanted : "…"},
                field::Choices{known.join(", ")});
}

std::optional<NetworkPreset> presetOf(std::uint64_t chainId)
{
    const auto* const found = std::ranges::find(presets, chainId, &NetworkPreset::chainId);
    return found == presets.end() ? std::nullopt : std::optional(*found);
}

bool isDevelopmentChain(std::uint64_t chainId)
{
    return chainId == 1337 || chainId == 31337;
}

bool isDevelopmentClient(const QString& clientVersion)
{
    static const QRegularExpression names(R"(\A(ganache|anvil|hardhat|ethereumjs testrpc))",
                                          QRegularExpression::CaseInsensitiveOption);
    return clientVersion.contains(names);
}

NetworkIdentity identifyNetwork(std::uint64_t chainId, bool onThisComputer, const QString& clientVersion)
{
    if (const auto preset = presetOf(chainId))
        return {preset->name, preset->kind, preset->coin};
    for (const MoneyChain& chain : otherMoneyChains) {
        if (chain.chainId == chainId)
            return {chain.name, NetworkKind::Real, chain.coin};
    }
    const bool forDevelopment = isDevelopmentChain(chainId) || isDevelopmentClient(clientVersion);
    return {{}, onThisComputer && forDevelopment ? NetworkKind::Local : NetworkKind::Unknown, "ETH"};
}

} // namespace lifechain
