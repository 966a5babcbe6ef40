#pragma once

#include "chain/sending/journal/JournalEntry.h"

#include <QAbstractListModel>

#include <deque>

namespace lifechain {

struct TransactionEntry {
    enum class State {
        Queued,    ///< Waiting for an earlier order.
        Preparing, ///< Being simulated and priced.
        Confirming,
        Sending,
        Pending,  ///< Sent, but not yet in a block.
        Included, ///< In a block that is not safe yet. It has a receipt, as have the next two.
        Mined,
        Reverted, ///< The fee was paid, but the call had no effect.
        Cancelled,
        NotSent,
        Declined, ///< Not sent, because the user said no or stopped it.
        Refused,  ///< Rejected by the node.
        Dropped,  ///< The node does not hold it, and it is resent only on request.
        Replaced, ///< Another transaction took its nonce.
        Unknown,  ///< It may have reached the node, and is no longer watched.
    };

    int id = 0;
    QString action;
    Network network;
    State state = State::Queued;
    std::optional<Hash> hash;
    std::optional<Receipt> receipt;
    /// Why it reverted or was not sent.
    QString problem;
    /// The account and the nonce, set only for a transaction from an earlier order.
    std::optional<std::pair<Address, std::uint64_t>> slot;
    /// What a world paid for it. Known only if its receipt was read in this launch.
    Wei reward;
    /// The account that was in use when it was listed.
    std::optional<Address> account;

    bool hasEndedUnsent() const
    {
        return state == State::NotSent || state == State::Declined || state == State::Refused;
    }
};

/// The transactions made since launch, newest first, and below them the latest of the journal.
class TransactionLog : public QAbstractListModel
{
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    /// Sets the network of new entries. Entries from other networks then show their network's name.
    void setNetwork(const Network& network);
    /// Sets the account of new entries.
    void setAccount(const std::optional<Address>& account);
    /// False for another account's transaction, once it is no longer under way.
    bool isShown(int row) const;
    /// Returns the new entry's id.
    int add(const QString& action);
    /// Like `add`, for a transaction from the journal. Reuses its entry if it has one.
    int resume(const JournalEntry& earlier, TransactionEntry::State state);
    /// Lists those that have run and are not listed yet. They go at the end, unless they follow one that is.
    void addEarlier(const std::vector<JournalEntry>& newestFirst);
    /// The same at the top, for those that another program has sent meanwhile.
    void addLater(const std::vector<JournalEntry>& newestFirst);
    /// Marks dropped transactions that share the nonce of `ran` as replaced, since they can never run.
    void markReplaced(const JournalEntry& ran);
    /// Marks this network's `Included` transactions up to `block` as `Mined`.
    void markSafe(std::uint64_t block);
    /// Does nothing if the entry has aged out of the log, or the id is 0.
    void change(int id, const std::function<void(TransactionEntry&)>& edit);

    const TransactionEntry& entry(int row) const { return m_entries[row]; }
    QString titleText(const TransactionEntry& entry) const;
    static QString stateText(const TransactionEntry& entry);
    /// Gas and cost once it is mined, and otherwise its problem or its hash.
    static QString detailText(const TransactionEntry& entry);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    static constexpr int mostEntries = 1000;

    static QString actionOf(const JournalEntry& entry);
    /// Returns nullopt unless it has run and is not listed yet.
    std::optional<TransactionEntry> unlistedRow(const JournalEntry& entry, int id) const;

    std::deque<TransactionEntry> m_entries;
    Network m_network;
    std::optional<Address> m_account;
    /// Ids count down along the rows, and starting this high keeps them above 0.
    int m_lastId = mostEntries;
};

} // namespace lifechain
