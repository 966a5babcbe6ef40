#pragma once

#include "app/wallet/model/TransactionQueue.h"

#include <QTimer>

namespace lifechain {

/// One live connection to a node: its chain thread, the newest block, the account's balance there,
/// and the transactions under way. Destroying it cancels all its work.
class ChainLink : public QObject
{
    Q_OBJECT

public:
    /// Providers count requests against a daily quota, so a remote node is polled rarely. Its balance is read
    /// only every `pollsBetweenBalances` polls, or after a transaction of ours.
    static constexpr std::chrono::seconds farPollInterval{30};
    static constexpr int pollsBetweenBalances = 10;

    ChainLink(Connection connection, AccountModel& account, TransactionLog& log);

    const Connection& connection() const { return m_connection; }
    const Network& network() const { return m_connection.network(); }
    const AccountModel& account() const { return m_account; }
    JobRunner& jobs() { return m_jobs; }
    TransactionQueue& transactions() { return m_transactions; }

    /// Unset until the node has answered.
    std::optional<std::uint64_t> block() const { return m_block; }
    const std::optional<Wei>& balance() const { return m_balance; }
    /// Why the last poll failed, if it did. Polling continues regardless.
    const std::optional<Error>& outage() const { return m_outage; }

    /// Asks for the block and the balance now.
    void refresh();

signals:
    void changed();
    void newBlock();
    /// The node no longer serves this chain, so the link is of no further use.
    void lost(const lifechain::Error& error);

private:
    void poll();

    Connection m_connection;
    AccountModel& m_account;
    JobRunner m_jobs;
    TransactionQueue m_transactions;
    QTimer m_poll;
    bool m_polling = false;
    /// The polls left until the balance is read again.
    int m_pollsLeft = 0;
    /// The polls left at which the journal is read for what has changed the balance.
    int m_listingsLeft = 0;
    std::optional<std::uint64_t> m_block;
    std::optional<Wei> m_balance;
    std::optional<Error> m_outage;
};

} // namespace lifechain
