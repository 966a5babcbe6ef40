#pragma once

#include "chain/clients/Connection.h"

#include <QAbstractListModel>

#include <deque>

namespace lifechain {

struct TransactionEntry {
    enum class State {
        Queued,    ///< Behind an earlier one.
        Preparing, ///< Being simulated and priced.
        Confirming,
        Sending,
        Pending,  ///< With the node.
        Mined,    ///< It has a receipt, as has the next.
        Reverted, ///< Paid for, with no effect.
        Cancelled,
        NotSent,
        Unknown, ///< It may have reached the node, and is no longer watched.
    };

    int id = 0;
    QString action;
    Network network;
    State state = State::Queued;
    std::optional<Hash> hash;
    std::optional<Receipt> receipt;
    /// Why it reverted or was not sent.
    QString problem;
};

/// The transactions made since launch, newest first.
class TransactionLog : public QAbstractListModel
{
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    /// Where new entries belong. Those from elsewhere say where.
    void setNetwork(const Network& network);
    /// Returns the new entry's id.
    int add(const QString& action);
    /// The same for one that is pending from earlier, which keeps its entry if it has one.
    int resume(const QString& action, const Hash& hash);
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
    std::deque<TransactionEntry> m_entries;
    Network m_network;
    int m_lastId = 0;
};

} // namespace lifechain
