// The part of Sender that speeds up and cancels: both send a rival with the same nonce and a higher fee.

#include "chain/sending/Sender.h"

#include "chain/clients/Pricing.h"
#include "chain/rpc/Waiting.h"

namespace lifechain {
namespace {

/// Nodes want a tenth more of both the fee cap and the tip, and strictly more where that is zero.
Wei outbidding(const Wei& offer)
{
    return {offer.amount + offer.amount / 8 + 1};
}

/// The newest rival that is on its way, which is also the one that offers most.
Result<JournalEntry> leadingRival(const Journal& journal, const JournalEntry& entry)
{
    const auto rivals = journal.rivals(entry.from, entry.transaction.nonce);
    LIFECHAIN_CHECK(rivals);
    const auto leader = std::ranges::find(*rivals, JournalEntry::State::Pending, &JournalEntry::state);
    if (leader == rivals->end())
        return fail(ChainError::NoLongerPending);
    return *leader;
}

} // namespace

Result<PreparedTransaction> Sender::prepareRival(const JournalEntry& entry, JournalEntry::Purpose purpose,
                                                 std::stop_token stop,
                                                 const std::optional<Wei>& feeCeiling) const
{
    const auto leader = leadingRival(m_journal, entry);
    LIFECHAIN_CHECK(leader);
    if (entry.transaction.nonce == 0 && m_connection.network().isGanache)
        return fail(ChainError::FirstOnGanache);
    const Rpc& rpc = m_connection.rpc();
    const Transaction& old = leader->transaction;
    PreparedTransaction rival{entry.from, old, old.gasLimit};
    Transaction& transaction = rival.transaction;
    if (purpose == JournalEntry::Purpose::Cancel) {
        const auto gas = rpc.estimateGas({.to = entry.from}, entry.from, stop);
        LIFECHAIN_CHECK(gas);
        rival.estimatedGas = *gas;
        transaction = {
            .chainId = old.chainId, .nonce = old.nonce, .gasLimit = *gas + *gas / 8, .to = entry.from};
    } else {
        // The journal keeps only the limit, which has to do if the node is slow to estimate, or will not.
        runForAtMost(std::chrono::seconds(5), stop, [&](std::stop_token limited) {
            const auto gas = rpc.estimateGas({old.to, old.data, old.value}, entry.from, limited);
            rival.estimatedGas = std::min(gas.value_or(old.gasLimit), old.gasLimit);
        });
    }

    const auto head = rpc.block({}, stop);
    LIFECHAIN_CHECK(head);
    const auto market = marketPrice(rpc, old.chainId, *head, stop);
    LIFECHAIN_CHECK(market);
    LIFECHAIN_CHECK(checkCeiling(std::max(outbidding(old.maxFee), market->likely), feeCeiling));
    const Wei generous = std::max(outbidding(old.maxFee), market->maxFee);
    transaction.maxFee = std::min(generous, feeCeiling.value_or(generous));
    rival.likelyPrice = transaction.maxFee;
    if (old.tip) {
        transaction.tip = std::max(outbidding(*old.tip), market->tip.value_or(Wei()));
        rival.likelyPrice = std::min(transaction.maxFee, head->baseFee.value_or(Wei()) + *transaction.tip);
    }
    LIFECHAIN_CHECK(m_connection.addRollupFees(rival, stop));
    LIFECHAIN_CHECK(m_connection.checkFunds(rival, stop));
    return rival;
}

Result<JournalEntry> Sender::startRival(const JournalEntry& entry, JournalEntry::Purpose purpose,
                                        const PreparedTransaction& prepared, const SecretKey& key,
                                        std::stop_token stop) const
{
    const auto turn = m_connection.takeTurn(entry.from, stop);
    LIFECHAIN_CHECK(turn);
    const auto leader = leadingRival(m_journal, entry);
    LIFECHAIN_CHECK(leader);
    const auto mined = m_connection.rpc().minedCount(entry.from, stop);
    LIFECHAIN_CHECK(mined);
    if (*mined > entry.transaction.nonce)
        return fail(ChainError::NoLongerPending);
    // Speeding up a cancellation is still cancelling.
    const bool cancels = leader->purpose == JournalEntry::Purpose::Cancel;
    return dispatch(prepared, key, {leader->action, leader->budget}, cancels ? leader->purpose : purpose,
                    stop);
}

Result<bool> Sender::hurry(Watch& watch, const SecretKey& key, const std::optional<Wei>& feeCeiling,
                           std::stop_token stop) const
{
    if (watch.entry.budget.isEmpty() || !watch.nextHurry.hasExpired())
        return false;
    watch.nextHurry = watchOf(watch.entry).nextHurry;
    const auto leader = leadingRival(m_journal, watch.entry);
    LIFECHAIN_CHECK(leader);
    const Transaction& old = leader->transaction;
    const auto head = m_connection.rpc().block({}, stop);
    LIFECHAIN_CHECK(head);
    const auto market = marketPrice(m_connection.rpc(), old.chainId, *head, stop);
    LIFECHAIN_CHECK(market);
    const bool isLeftBehind =
        old.maxFee < market->likely || (old.tip && market->tip && *old.tip < *market->tip);
    if (!isLeftBehind)
        return false;

    const auto rival = prepareRival(watch.entry, JournalEntry::Purpose::Faster, stop, feeCeiling);
    if (!rival && rival.error().is(ChainError::FeeTooHigh))
        return false;
    LIFECHAIN_CHECK(rival);
    const auto sent = startRival(watch.entry, JournalEntry::Purpose::Faster, *rival, key, stop);
    if (!sent && sent.error().is(ChainError::BudgetSpent))
        return false;
    LIFECHAIN_CHECK(sent);
    return true;
}

} // namespace lifechain
