#pragma once

#include "chain/codec/Abi.h"
#include "chain/world/World.h"
#include "tests/support/ChainHelpers.h"
#include "tests/support/TestNode.h"
#include "tests/support/TestSender.h"

namespace lifechain::test {

/// A node of its own with a funded account, and the steps that tests set a scene with. Each ends the
/// test run if it fails.
struct TestChain {
    explicit TestChain(const QStringList& options = {}, TestNode::Kind kind = TestNode::Kind::Anvil)
        : node(options, kind)
    {
    }

    template <typename T>
    static T must(Result<T> result)
    {
        if (!result)
            qFatal("%s", whyNot(result).constData());
        return std::move(*result);
    }

    /// A compiled contract's creation code, by its path in the source tree.
    static Bytes code(const QString& path)
    {
        return hex(contentOf(LIFECHAIN_SOURCE_DIR "/" + path).trimmed());
    }

    const Rpc& rpc() const { return connection.rpc(); }
    QJsonValue ask(const QString& method, const QJsonArray& parameters = {}) const
    {
        return must(rpc().request(method, parameters));
    }
    Wei balance(const Address& account) const { return must(rpc().balance(account)); }

    void fund(const Address& account) const
    {
        const Call gift{.to = account, .value = Wei::coins(10)};
        must(connection.waitForReceipt(
            must(rpc().sendUnlocked(gift, must(rpc().unlockedAccounts()).front()))));
    }

    SecretKey fundedKey() const
    {
        SecretKey made = SecretKey::generate();
        fund(made.address());
        return made;
    }

    /// As if confirmed, so that it works whatever chain the node poses as.
    Result<Receipt> trySend(const Call& call, const SecretKey& from) const
    {
        auto prepared = connection.prepare(call, from.address());
        LIFECHAIN_CHECK(prepared);
        prepared->confirmed = true;
        return TestSender(connection).submit(call, *prepared, from);
    }
    Receipt send(const Call& call) const { return must(trySend(call, key)); }

    World deploy(const Call& deployment = World::deployment()) const
    {
        return must(World::open(connection, *send(deployment).deployed));
    }

    /// A 32×32 world as an earlier release deployed it.
    World deployRelease(int version) const
    {
        Bytes data = code(QString("tests/chain/world/samples/World-%1.hex").arg(version));
        append(data, toWord(0));
        return deploy({.data = data});
    }

    /// For Anvil. The new base fee holds from the next block on, which it mines.
    void setBaseFee(const Wei& fee) const
    {
        ask("anvil_setNextBlockBaseFeePerGas", {toQuantity(fee.amount)});
        ask("evm_mine");
    }

    TestNode node;
    Connection connection = must(node.connect());
    SecretKey key = fundedKey();
};

} // namespace lifechain::test
