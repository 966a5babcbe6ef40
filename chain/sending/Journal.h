#pragma once

#include "chain/clients/Connection.h"

#include <QDateTime>

namespace lifechain {

/// One signed transaction. Entries of an account that share a nonce are rivals: at most one can run.
struct JournalEntry {
    // Both are stored as numbers, so add only at the end.
    enum class State {
        Pending, ///< Sent or about to be. It is resent until its nonce is spent.
        Refused, ///< The node would not take it. It is not resent, but is looked for until its nonce is
                 ///< spent.
        Mined,
        Reverted,
        Replaced, ///< A rival ran.
        Lost,     ///< Its nonce went to a transaction that the journal does not hold.
        Undone,   ///< The local chain was rolled back to before it.
    };
    enum class Purpose { Original, Faster, Cancel };

    qint64 id = 0;
    Address from;
    Transaction transaction;
    SignedTransaction signedForm;
    /// What it does, in the words of whoever sent it.
    QString action;
    /// The name of the budget that pays for it, if any.
    QString budget;
    /// With its value and any L1 and operator fee.
    Wei greatestCost;
    Purpose purpose = Purpose::Original;
    State state = State::Pending;
    QDateTime signedAt;

    // Once it is mined or reverted.
    std::uint64_t block = 0;
    Hash blockHash{};
    std::uint64_t gasUsed = 0;
    Wei fee;

    bool hasRun() const { return state == State::Mined || state == State::Reverted; }
    bool makes(const Call& call) const
    {
        return transaction.to == call.to && transaction.value == call.value && transaction.data == call.data;
    }
};

struct Budget {
    Wei limit;
    Wei spent;
    /// The worst case of what may still be mined.
    Wei reserved;
    /// Its transactions that were mined and did what they were sent for.
    std::uint64_t successes = 0;
    /// Its transactions that are pending.
    std::uint64_t underWay = 0;

    Wei left() const { return {std::max(BigInt(0), BigInt(limit.amount - spent.amount - reserved.amount))}; }
};

/// What one run was confirmed for. Another run of the same budget may lower the limit, but cannot lift this.
struct RunCap {
    Wei limit;
    /// The most successes that the budget may come to.
    std::optional<std::uint64_t> successes;
};

/// The medians of what a budget's latest transactions offered.
struct UsualFees {
    Wei feeCap;
    /// Set aside for a rollup's fees.
    Wei surcharge;
};

/// What has been signed for one chain, and the budgets there, in a SQLite file that the window and the
/// command line share. Each call is atomic and on the disk when it returns. Any thread may use it.
class Journal
{
public:
    static QString defaultFile();

    explicit Journal(Network network, QString file = defaultFile());

    /// The same journal, in which no budget goes beyond `cap`.
    Journal within(const RunCap& cap) const;

    /// Comes before sending. Fails with `BudgetSpent` unless the entry's worst case fits its budget.
    /// With `untold`, it waits for `markTold`.
    Result<JournalEntry> record(JournalEntry entry, bool untold = false) const;
    /// The user has been told how the transaction with this nonce ended.
    Result<> markTold(const Address& account, std::uint64_t nonce) const;
    /// The user has been told that it did not run, so if it turns out to have, a repeat must be caught.
    Result<> disown(const JournalEntry& entry) const;
    /// The matching transactions that were mined, but whose program ended without saying so, oldest first.
    /// They count as told from then on.
    Result<std::vector<JournalEntry>>
    takeUntold(const Address& account, const std::function<bool(const JournalEntry&)>& matches) const;
    /// The same, but they become this program's to tell of, and so stay untold if it too ends early.
    Result<std::vector<JournalEntry>>
    adoptUntold(const Address& account, const std::function<bool(const JournalEntry&)>& matches) const;
    /// This entry ran and its rivals did not. Its budget is charged once, however often this is called.
    Result<> settle(const JournalEntry& entry, const Receipt& receipt) const;
    /// Back to `Pending` refunds its budget and reserves its worst case again.
    Result<> setState(const JournalEntry& entry, JournalEntry::State state) const;
    /// Marks as `Undone` all entries from that nonce on, and says how many of them had run.
    Result<int> undoFrom(const Address& account, std::uint64_t nonce) const;

    /// One more than the highest nonce that is taken.
    Result<std::uint64_t> nextNonce(const Address& account) const;
    /// `Pending` and `Refused`, lowest nonce first.
    Result<std::vector<JournalEntry>> unsettled(const Address& account) const;
    /// Newest first, and without those that are `Undone`.
    Result<std::vector<JournalEntry>> rivals(const Address& account, std::uint64_t nonce) const;
    /// The entry with the highest nonce below this one that has run.
    Result<std::optional<JournalEntry>> lastRunBefore(const Address& account, std::uint64_t nonce) const;
    /// Newest first.
    Result<std::vector<JournalEntry>> latest(const Address& account, int count) const;
    /// Whether a transaction made or called this contract on an earlier chain with the same id.
    Result<bool> knewBeforeReset(const Address& contract) const;

    /// Creates the budget or changes its limit. What it has spent stays spent.
    Result<> setBudget(const QString& name, const Wei& limit) const;
    /// All zero if there is none of that name.
    Result<Budget> budget(const QString& name) const;
    /// Nothing until one of its transactions has run.
    Result<std::optional<UsualFees>> usualFees(const QString& budget) const;

private:
    Budget capped(Budget budget) const;
    Result<std::vector<JournalEntry>> claimUntold(const Address& account,
                                                  const std::function<bool(const JournalEntry&)>& matches,
                                                  bool adopts) const;
    Result<std::vector<JournalEntry>> select(const Address& account, const QString& rest,
                                             const QVariantList& values) const;

    Network m_network;
    QString m_file;
    std::optional<RunCap> m_cap;
};

} // namespace lifechain
