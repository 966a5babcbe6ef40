#pragma once

#include "app/wallet/model/TransactionLog.h"
#include "chain/sending/orders/OrderRunner.h"

#include <QCoreApplication>

namespace lifechain {

/// Keeps the log's rows up to date for one order, and for the earlier transactions that it meets.
class OrderRows
{
    Q_DECLARE_TR_FUNCTIONS(OrderRows)

public:
    OrderRows(TransactionLog& log, Network network);

    /// Lists the order before its turn has come.
    void showQueued(const QString& title);
    /// With an empty title the order gets no row of its own.
    void show(const OrderEvent& event, const QString& title);
    /// A replacement has taken the place of the transaction under way.
    void showReplacement(const Hash& hash);
    void showDisconnection();

private:
    int ownRow(const QString& title);
    void showBacklog(const Backlog& backlog);
    void showEnd(int row, const OrderEvent& event);

    TransactionLog* m_log;
    Network m_network;
    /// Log entry ids, or 0. A keeper reuses its row for each attempt until one is signed.
    int m_own = 0;
    int m_earlier = 0;
};

} // namespace lifechain
