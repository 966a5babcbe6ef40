#include "chain/sending/Sender.h"

#include "chain/clients/WorldError.h"
#include "chain/rpc/Waiting.h"
#include "chain/wallet/SecretKey.h"

namespace lifechain {
namespace {

using namespace std::chrono_literals;

/// A provider's nodes can disagree for a while, so one look proves nothing.
constexpr int looksBeforeLost = 10;

std::chrono::milliseconds resendInterval(const Connection& connection)
{
    return connection.isNear() ? 400ms : 30s;
}

bool doesTheSame(const Transaction& one, const Transaction& other)
{
    return one.to == other.to && one.value == other.value && one.data == other.data;
}

/// The fee cap that a base fee of 1 gwei and an ordinary tip would give.
Wei calmFeeCap(const Transaction& transaction)
{
    const auto preset = presetOf(transaction.chainId);
    const Wei ordinaryTip = Wei::gwei(std::max(1, preset ? preset->leastTipGwei : 0));
    return Wei::gwei(2) + std::min(transaction.tip.value_or(Wei()), ordinaryTip);
}

/// Its greatest cost at the budget's usual fees, or at `hopedFor` where that is the lower fee cap.
Result<Wei> usualCost(const Journal& journal, const QString& budget, const PreparedTransaction& prepared,
                      const Wei& hopedFor)
{
    const auto known = journal.usualFees(budget);
    LIFECHAIN_CHECK(known);
    Transaction transaction = prepared.transaction;
    const UsualFees present{transaction.maxFee,
                            {prepared.greatestCost().amount - transaction.greatestCost().amount}};
    const UsualFees usual = known->value_or(present);
    transaction.maxFee = std::min({present.feeCap, usual.feeCap, hopedFor});
    return transaction.greatestCost() + std::min(present.surcharge, usual.surcharge);
}

/// Whether the budget would cover this transaction, were gas at a price that is worth waiting for.
Result<bool> fitsAtUsualFee(const Journal& journal, const QString& name, const PreparedTransaction& prepared)
{
    const auto budget = journal.budget(name);
    LIFECHAIN_CHECK(budget);
    // A budget that began in a spike has seen no usual fee.
    const bool isYoung = budget->spent * 2 < budget->limit;
    const auto cost = usualCost(journal, name, prepared,
                                isYoung ? calmFeeCap(prepared.transaction) : prepared.transaction.maxFee);
    LIFECHAIN_CHECK(cost);
    return *cost < prepared.greatestCost() && !(budget->left() < *cost);
}

} // namespace

bool endsWatch(const Error& error)
{
    return error.is(ChainError::CalledOff) || error.is(ChainError::NonceUsed);
}

bool mayNeedHurry(const Result<std::optional<Receipt>>& looked)
{
    return looked ? !*looked : looked.error().is(RpcError::NodeError);
}

bool isPassing(const Error& error)
{
    if (error.as<RpcError>())
        return !error.is(RpcError::Unauthorised) && !error.is(RpcError::Forbidden);
    return error.is(ChainError::FeeTooHigh) || error.is(ChainError::NotMinedYet) ||
           error.is(ChainError::Unconfirmed) || error.is(ChainError::MinedButReverted) ||
           error.is(ChainError::FeeBeyondBudget) || error.is(ChainError::FeeBeyondFunds) ||
           error.is(ChainError::StepsUnderWay) || error.is(WorldError::RewardTooLow) || endsWatch(error);
}

Sender::Sender(Connection connection, const QString& journalFile)
    : m_connection(std::move(connection))
    , m_journal(m_connection.network(), journalFile)
{
}

Sender Sender::within(const RunCap& cap) const
{
    Sender sender = *this;
    sender.m_journal = m_journal.within(cap);
    return sender;
}

Watch Sender::watchOf(const JournalEntry& entry) const
{
    return {entry, QDeadlineTimer(resendInterval(m_connection)),
            QDeadlineTimer(m_connection.isNear() ? 2s : 3min)};
}

Result<> Sender::checkRunFunds(const Quote& quote, const QString& budget,
                               const std::optional<Wei>& feeCeiling) const
{
    if (quote.isAffordable())
        return {};
    const Wei calm = calmFeeCap(quote.prepared.transaction);
    const auto cost = usualCost(m_journal, budget, quote.prepared, std::min(calm, feeCeiling.value_or(calm)));
    LIFECHAIN_CHECK(cost);
    const Error shortfall = m_connection.shortfallOf(quote);
    if (shortfall.is(ChainError::EmptyAccount) || quote.balance < *cost)
        return fail(shortfall);
    return fail(Error(ChainError::FeeBeyondFunds, shortfall.details()));
}

Result<PreparedTransaction> Sender::prepareInRun(const Call& call, const Address& from, const QString& budget,
                                                 const std::optional<Wei>& feeCeiling,
                                                 std::stop_token stop) const
{
    const auto quote = m_connection.quote(call, from, stop, feeCeiling);
    LIFECHAIN_CHECK(quote);
    LIFECHAIN_CHECK(checkRunFunds(*quote, budget, feeCeiling));
    return quote->prepared;
}

Result<PreparedTransaction> Sender::sampleRun(const Call& call, const Address& from, const QString& budget,
                                              const std::optional<Wei>& feeCeiling,
                                              std::stop_token stop) const
{
    const auto quote = m_connection.quote(call, from, stop);
    LIFECHAIN_CHECK(quote);
    if (const auto funded = checkRunFunds(*quote, budget, feeCeiling); !funded && !isPassing(funded.error()))
        return fail(funded.error());
    return quote->prepared;
}

Result<> Sender::recheck(const Call& call, const Address& from, std::stop_token stop) const
{
    if (!call.to || call.data.empty())
        return {};
    // A node that does not answer is no sign of a revert.
    const auto again = m_connection.rpc().call(call, from, {}, stop);
    return again || again.error().as<RpcError>() ? Result<>() : fail(again.error());
}

Result<Watch> Sender::start(const PreparedTransaction& prepared, const SecretKey& key, const Memo& memo,
                            std::stop_token stop) const
{
    const auto turn = m_connection.takeTurn(prepared.from, stop);
    LIFECHAIN_CHECK(turn);
    // The node knows of other wallets' transactions, and the journal of those that the node has missed.
    const auto counted = m_connection.rpc().nextNonce(prepared.from, stop);
    LIFECHAIN_CHECK(counted);
    const auto recorded = m_journal.nextNonce(prepared.from);
    LIFECHAIN_CHECK(recorded);
    PreparedTransaction numbered = prepared;
    numbered.transaction.nonce = std::max(*counted, *recorded);
    const auto entry = dispatch(numbered, key, memo, JournalEntry::Purpose::Original, stop);
    if (!entry && entry.error().is(ChainError::BudgetSpent) &&
        fitsAtUsualFee(m_journal, memo.budget, prepared).value_or(false)) {
        const std::vector<std::string>& details = entry.error().details();
        return fail(ChainError::FeeBeyondBudget, details[0], details[1], details[2], details[3]);
    }
    LIFECHAIN_CHECK(entry);
    return watchOf(*entry);
}

Result<JournalEntry> Sender::dispatch(const PreparedTransaction& prepared, const SecretKey& key,
                                      const Memo& memo, JournalEntry::Purpose purpose,
                                      std::stop_token stop) const
{
    PreparedTransaction allowed = prepared;
    allowed.confirmed = prepared.confirmed || !memo.budget.isEmpty();
    const auto signedForm = m_connection.sign(allowed, key, stop);
    LIFECHAIN_CHECK(signedForm);
    auto entry = m_journal.record({.from = prepared.from,
                                   .transaction = prepared.transaction,
                                   .signedForm = *signedForm,
                                   .action = memo.action,
                                   .budget = memo.budget,
                                   .greatestCost = prepared.greatestCost(),
                                   .purpose = purpose},
                                  memo.guarded);
    LIFECHAIN_CHECK(entry);

    const auto sent = m_connection.sendFirst(*signedForm, stop);
    // Even a used nonce may have been used by these very bytes. Looking will tell.
    if (sent || sent.error().is(ChainError::Unconfirmed) || sent.error().is(ChainError::NonceUsed) ||
        sent.error().is(CommonError::Cancelled))
        return entry;
    // If the refusal cannot be noted, the transaction will be resent, and so is still on its way.
    if (!m_journal.setState(*entry, JournalEntry::State::Refused))
        return entry;
    if (memo.guarded)
        LIFECHAIN_CHECK(m_journal.disown(*entry));
    return fail(sent.error());
}

Result<std::optional<Receipt>> Sender::look(Watch& watch, std::stop_token stop) const
{
    const JournalEntry& entry = watch.entry;
    const std::uint64_t nonce = entry.transaction.nonce;
    const auto rivals = m_journal.rivals(entry.from, nonce);
    LIFECHAIN_CHECK(rivals);
    for (const JournalEntry& rival : *rivals) {
        // Refusals can be many, and are worth asking about only once something else has taken the nonce.
        if (rival.state == JournalEntry::State::Refused && watch.looksWithoutReceipt == 0)
            continue;
        auto receipt = m_connection.rpc().receipt(rival.signedForm.hash, stop);
        LIFECHAIN_CHECK(receipt);
        if (!*receipt)
            continue;
        LIFECHAIN_CHECK(m_journal.settle(rival, **receipt));
        if (doesTheSame(rival.transaction, entry.transaction))
            return receipt;
        if (rival.purpose == JournalEntry::Purpose::Cancel)
            return fail(ChainError::CalledOff, toHex(rival.signedForm.hash).toStdString());
        return fail(ChainError::NonceUsed);
    }
    const auto mayRun = [](const JournalEntry& rival) {
        return rival.state == JournalEntry::State::Pending || rival.hasRun();
    };
    if (std::ranges::none_of(*rivals, mayRun))
        return fail(ChainError::NonceUsed);
    if (!watch.nextResend.hasExpired())
        return std::optional<Receipt>();

    watch.nextResend.setRemainingTime(resendInterval(m_connection));
    LIFECHAIN_CHECK(m_connection.checkSameNode(stop));
    const auto mined = m_connection.rpc().minedCount(entry.from, stop);
    LIFECHAIN_CHECK(mined);
    watch.looksWithoutReceipt = *mined > nonce ? watch.looksWithoutReceipt + 1 : 0;
    if (watch.looksWithoutReceipt >= looksBeforeLost &&
        std::ranges::none_of(*rivals, &JournalEntry::hasRun)) {
        const auto hasRun = oneHasRun(*rivals, stop);
        LIFECHAIN_CHECK(hasRun);
        if (*hasRun) {
            // Only its receipt is late.
            watch.looksWithoutReceipt = 1;
            return std::optional<Receipt>();
        }
        for (const JournalEntry& rival : *rivals) {
            LIFECHAIN_CHECK(m_journal.setState(rival, JournalEntry::State::Lost));
            LIFECHAIN_CHECK(m_journal.disown(rival));
        }
        return fail(ChainError::NonceUsed);
    }
    // A node that dropped an earlier transaction holds this one back behind the gap.
    if (*mined < nonce && !m_connection.network().isLocal())
        LIFECHAIN_CHECK(resend(entry.from, *mined, stop));
    if (*mined <= nonce)
        LIFECHAIN_CHECK(resend(entry.from, nonce, stop));
    return std::optional<Receipt>();
}

Result<> Sender::resend(const Address& account, std::uint64_t nonce, std::stop_token stop) const
{
    const auto turn = m_connection.takeTurn(account, stop);
    LIFECHAIN_CHECK(turn);
    const auto rivals = m_journal.rivals(account, nonce);
    LIFECHAIN_CHECK(rivals);
    const bool mayBeReorganised = !m_connection.network().isLocal();
    const auto best = std::ranges::find_if(*rivals, [&](const JournalEntry& rival) {
        return rival.state == JournalEntry::State::Pending || (rival.hasRun() && mayBeReorganised);
    });
    if (best == rivals->end())
        return {};
    // The bytes have been out, so a refusal now is no proof that they will not be mined.
    const auto sent = m_connection.send(best->signedForm, stop);
    return sent || sent.error().as<ChainError>() ? Result<>() : sent;
}

std::chrono::milliseconds Sender::pauseAfter(int looks) const
{
    // A local node mines at once, while a provider charges for each question.
    if (m_connection.isNear())
        return looks == 0 ? 0ms : std::min(10ms * looks, 200ms);
    return std::min(2s + 3s * looks, 30s);
}

Result<Receipt> Sender::wait(Watch& watch, std::stop_token stop, std::chrono::seconds patience) const
{
    const std::string hash = toHex(watch.entry.signedForm.hash).toStdString();
    const std::chrono::seconds longestOutage = m_connection.isNear() ? 10s : 90s;
    const QDeadlineTimer deadline(patience);
    QDeadlineTimer outageEnds(longestOutage);
    for (int looks = 0, failures = 0;; ++looks) {
        const auto slept = sleepUnlessStopped(pauseAfter(looks), stop);
        const auto found = slept ? look(watch, stop) : fail(slept.error());
        if (found && *found)
            return **found;
        failures = found ? 0 : failures + 1;
        if (found)
            outageEnds.setRemainingTime(longestOutage);
        else if (endsWatch(found.error()))
            return fail(found.error());
        // With "Cancelled" for its cause, it would read as if the transaction had been.
        else if (found.error().is(CommonError::Cancelled))
            return fail(ChainError::Unconfirmed, hash);
        else if (!isPassing(found.error()) || (failures > 2 && outageEnds.hasExpired()))
            return fail(makeError(ChainError::Unconfirmed, hash).causedBy(found.error()));
        if (deadline.hasExpired())
            return fail(ChainError::NotMinedYet, hash, patience.count());
    }
}

Result<Receipt> Sender::submit(const Call& call, const PreparedTransaction& prepared, const SecretKey& key,
                               const Memo& memo, std::stop_token stop) const
{
    auto watch = start(prepared, key, memo, stop);
    LIFECHAIN_CHECK(watch);
    auto receipt = wait(*watch, stop);
    if (receipt && !receipt->succeeded)
        return fail(m_connection.explainFailure(call, prepared.from, *receipt, stop));
    return receipt;
}

Result<Receipt> Sender::transact(const Call& call, const SecretKey& key, std::stop_token stop) const
{
    LIFECHAIN_CHECK(m_connection.maySignUnconfirmed());
    auto backlog = review(key.address(), stop);
    LIFECHAIN_CHECK(backlog);
    for (Watch& earlier : backlog->pending) {
        if (auto outcome = wait(earlier, stop); !outcome && !endsWatch(outcome.error()))
            return outcome;
    }
    const auto prepared = m_connection.prepare(call, key.address(), stop);
    LIFECHAIN_CHECK(prepared);
    return submit(call, *prepared, key, {}, stop);
}

} // namespace lifechain
