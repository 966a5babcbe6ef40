// The part of Sender that deals with a nonce which has been spent with no receipt to show for it.

#include "chain/sending/Sender.h"

#include <QJsonArray>
#include <QJsonObject>

namespace lifechain {
namespace {

/// The first block after which the account has sent more than `nonce` transactions. It is nearly always a
/// recent one, and nodes forget old states, so the search goes back from the head in growing strides.
Result<std::uint64_t> blockThatSpent(const Rpc& rpc, const Address& account, std::uint64_t nonce,
                                     std::stop_token stop)
{
    const auto head = rpc.blockNumber(stop);
    LIFECHAIN_CHECK(head);
    std::uint64_t spent = *head;
    std::optional<std::uint64_t> unspent;
    for (std::uint64_t stride = 1; spent > 0 && unspent != spent - 1; stride *= 2) {
        const std::uint64_t tried =
            unspent ? *unspent + (spent - *unspent) / 2 : spent - std::min(stride, spent);
        const auto count = rpc.minedCountAt(account, tried, stop);
        LIFECHAIN_CHECK(count);
        if (*count > nonce)
            spent = tried;
        else
            unspent = tried;
    }
    return spent;
}

/// The hash of the transaction that took the nonce; nothing if the node does not show it.
Result<std::optional<QString>> spenderOf(const Rpc& rpc, const Address& account, std::uint64_t nonce,
                                         std::stop_token stop)
{
    const auto number = blockThatSpent(rpc, account, nonce, stop);
    LIFECHAIN_CHECK(number);
    const auto block = rpc.request("eth_getBlockByNumber", {toQuantity(*number), true}, stop);
    LIFECHAIN_CHECK(block);
    for (const auto& listed : block->toObject().value("transactions").toArray()) {
        const QJsonObject transaction = listed.toObject();
        if (transaction["from"].toString().toLower() == toHex(account.bytes) &&
            fromQuantity(transaction["nonce"].toString()).value_or(-1) == nonce)
            return std::optional(transaction["hash"].toString().toLower());
    }
    return std::optional<QString>();
}

} // namespace

Result<bool> Sender::oneHasRun(const std::vector<JournalEntry>& rivals, std::stop_token stop) const
{
    const Rpc& rpc = m_connection.rpc();
    for (const JournalEntry& rival : rivals) {
        const auto known = rpc.request("eth_getTransactionByHash", {toHex(rival.signedForm.hash)}, stop);
        LIFECHAIN_CHECK(known);
        if (known->toObject().value("blockNumber").isString())
            return true;
    }
    // A node's index of transactions can lag behind its blocks.
    const auto spender = spenderOf(rpc, rivals.front().from, rivals.front().transaction.nonce, stop);
    if (!spender && spender.error().is(RpcError::NodeError))
        return false;
    LIFECHAIN_CHECK(spender);
    return std::ranges::any_of(
        rivals, [&](const JournalEntry& rival) { return *spender == toHex(rival.signedForm.hash); });
}

Result<> Sender::recheckLost(const Address& account, std::stop_token stop) const
{
    constexpr int recentEntries = 4;
    const auto recent = m_journal.latest(account, recentEntries);
    LIFECHAIN_CHECK(recent);
    for (const JournalEntry& entry : *recent) {
        if (entry.state != JournalEntry::State::Lost)
            continue;
        const auto receipt = m_connection.rpc().receipt(entry.signedForm.hash, stop);
        LIFECHAIN_CHECK(receipt);
        if (*receipt)
            LIFECHAIN_CHECK(m_journal.settle(entry, **receipt));
    }
    return {};
}

} // namespace lifechain
