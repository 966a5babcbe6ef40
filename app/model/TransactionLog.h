#pragma once

#include "chain/rpc/Rpc.h"

#include <QAbstractListModel>

#include <deque>

namespace lifechain {

struct TransactionEntry {
    enum class State {
        Waiting,  ///< Queued, or being priced and signed.
        Pending,  ///< With the node.
        Mined,    ///< It has a receipt, as has the next.
        Reverted, ///< Paid for, with no effect.
        NotSent,
        Unknown, ///< It may have reached the node, and is no longer watched.
    };

    int id = 0;
    QString action;
    QString coin;
    State state = State::Waiting;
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

    /// Returns the new entry's id.
    int add(const QString& action, const QString& coin);
    /// Does nothing if the entry has aged out of the log.
    void change(int id, const std::function<void(TransactionEntry&)>& edit);

    const TransactionEntry& entry(int row) const { return m_entries[row]; }
    static QString stateText(const TransactionEntry& entry);
    /// Gas and cost once it is mined, and otherwise its problem or its hash.
    static QString detailText(const TransactionEntry& entry);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::deque<TransactionEntry> m_entries;
    int m_lastId = 0;
};

} // namespace lifechain
