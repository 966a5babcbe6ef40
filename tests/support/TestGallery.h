#pragma once

#include "chain/gallery/ListingWorkflow.h"
#include "chain/world/WorldCode.h"
#include "tests/support/TestChain.h"

#include <QJsonObject>

namespace lifechain::test {

/// Carries out a listing as if it had been confirmed, and gives what the user would have been shown.
inline Result<std::optional<OrderQuote>> runListing(const Connection& connection, const SecretKey& key,
                                                    const std::shared_ptr<ListingWorkflow>& listing)
{
    OrderRunner runner(Sender(connection), key.address(), listing, {.blocks = true});
    std::optional<OrderQuote> shown;
    LIFECHAIN_CHECK(
        runOrder(runner, key, [&shown](const OrderQuote& quote) { return shown = quote, Terms(); }));
    LIFECHAIN_CHECK(runner.markReported());
    return shown;
}

inline World deployNamed(const TestChain& chain, const QString& name,
                         const Call& deployment = World::deployment())
{
    const auto listing = TestChain::must(ListingWorkflow::ofNewWorld(deployment, name));
    TestChain::must(runListing(chain.connection, chain.key, listing));
    return TestChain::must(World::open(chain.connection, *listing->contract()));
}

/// The Anvil option that `listCrowd` needs.
inline const QString roomForACrowd = "--gas-limit=4000000000";

/// Lists worlds called "World 1" and so on, on a chain that has its directory.
inline void listCrowd(const TestChain& chain, int count)
{
    const Directory directory(chain.rpc(), Directory::factories().front());
    const AbiValue places =
        abiDecodeCall("list(address,bytes)", directory.list({}, worldFingerprints().front()).data)->back();
    Bytes data = TestChain::code("chain/contracts/artifacts/Crowd.hex");
    append(data, abiEncode("(bytes,address,bytes,uint256)",
                           {AbiValue::ofBytes(World::deployment().data),
                            AbiValue::ofAddress(directory.address()), places, AbiValue::ofNumber(count)})
                     .value());
    const QJsonValue receipt = chain.ask(
        "eth_sendTransactionSync", {QJsonObject{{"from", chain.rpc().unlockedAccounts()->back().toString()},
                                                {"data", toHex(data)},
                                                {"gas", toQuantity(BigInt(3'000'000) * (count + 1))}}});
    if (receipt["status"] != "0x1")
        qFatal("The crowd was not deployed");
}

} // namespace lifechain::test
