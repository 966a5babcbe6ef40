#pragma once

#include "app/wallet/model/Approvals.h"
#include "app/wallet/model/Order.h"
#include "app/wallet/model/OrderRows.h"
#include "core/platform/JobRunner.h"

#include <QTimer>

#include <list>

namespace lifechain {

/// Drives the window's orders, one transaction at a time. Each `OrderRunner::advance` is a short job on the
/// chain thread. An order that rests between two transactions lets the others go first.
class TransactionQueue : public QObject
{
    Q_OBJECT

public:
    /// Receives the order's last receipt, which is blank if it had nothing to send. A revert is an error, and
    /// a declined confirmation is `Cancelled`.
    using Done = std::function<void(const Result<Receipt>&)>;

    TransactionQueue(Connection connection, AccountModel& account, TransactionLog& log, JobRunner& jobs);
    ~TransactionQueue() override;

    const Sender& sender() const { return m_sender; }
    Approvals& approvals() { return m_approvals; }

    /// `done` is called once, if `owner` still lives. An order whose owner has gone signs nothing more.
    /// Gives a ticket.
    int submit(QObject* owner, Order order, Done done);
    /// The order signs and sends nothing more. A transaction that the node holds is still waited for.
    void stop(int ticket);
    /// Call when the pause of a resting order's workflow has changed, to restart its timer.
    void reschedule(int ticket);
    /// Returns nullopt unless the order is resting between transactions.
    std::optional<std::chrono::milliseconds> timeToNextTurn(int ticket) const;
    /// Reconciles the journal with the chain, and waits for pending transactions. Sends nothing.
    void catchUp();
    /// Lists what other programs have sent from this account. It reads only the journal.
    void listOthers();

    /// These apply to the transaction that is stuck pending, or else to the first dropped one.
    bool canSpeedUp() const { return !m_isReplacing && m_stuck; }
    bool canCancel() const { return !m_isReplacing && (m_stuck || !m_dropped.empty()); }
    void replace(JournalEntry::Purpose purpose);
    bool canResend() const;
    void resend();

signals:
    void mined();
    /// A deployment was mined after the order that made it had gone.
    void deployedEarlier(const lifechain::Address& contract);
    void changed();
    /// A notice that belongs to no particular order.
    void noticed(const lifechain::Notice& notice);

private:
    struct Request {
        int ticket = 0;
        QPointer<QObject> owner;
        Order order;
        Done done;
        OrderRows rows;
        std::set<qint64> resends;
        /// Null until the order's first turn.
        std::shared_ptr<OrderRunner> runner;
        QPointer<Proposal> proposal;
        Receipt lastReceipt;
        bool isStopping = false;
        QDeadlineTimer nextTurn;
    };
    using Requests = std::list<Request>;

    Result<Address> signer() const;
    Request& enqueue(QObject* owner, Order order, Done done);
    void wakeDue();
    void takeTurn();
    /// Returns false, and abandons the first order, if it was stopped or its owner or account is gone.
    bool mayGoOn();
    void advance();
    void handle(const OrderEvent& event);
    void noteTransactions(const OrderEvent& event);
    void readLatest(const Address& account, std::function<void(const Journal::Entries&)> receive);
    void confirm();
    void fetchKey(bool isToBumpFee);
    void finish(const std::optional<Error>& problem);
    void sendReplacement(const JournalEntry& entry, JournalEntry::Purpose purpose,
                         PreparedTransaction prepared);
    void endReplacing(const std::optional<Error>& failure);

    Sender m_sender;
    AccountModel& m_account;
    TransactionLog& m_log;
    JobRunner& m_jobs;
    Approvals m_approvals;
    /// The first request is the one in progress.
    Requests m_waiting;
    Requests m_resting;
    int m_lastTicket = 0;
    QTimer m_alarm;
    /// Runs while a transaction is included and its block is not safe.
    QTimer m_watch;
    Journal::Entries m_dropped;
    int m_polls = 0;
    std::optional<std::uint64_t> m_nonceUnderWay;
    std::optional<JournalEntry> m_stuck;
    bool m_isReplacing = false;
    bool m_hasListedEarlier = false;
};

} // namespace lifechain
