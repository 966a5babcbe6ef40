#pragma once

#include "app/model/AccountModel.h"
#include "app/model/JobRunner.h"
#include "app/model/TransactionLog.h"
#include "chain/clients/Connection.h"

#include <QDeadlineTimer>

namespace lifechain {

/// Takes transactions from key to receipt, one at a time so that their nonces cannot collide, and
/// keeps the log up to date. Each stage is a short job on the chain thread.
class TransactionQueue : public QObject
{
    Q_OBJECT

public:
    /// A revert is an error.
    using Done = std::function<void(const Result<Receipt>&)>;

    TransactionQueue(Connection connection, AccountModel& account, TransactionLog& log, JobRunner& jobs);
    ~TransactionQueue() override;

    /// Why nothing can be signed here and now, if so.
    Result<> maySign() const;
    /// `done` is called once, if `owner` still lives. A transaction whose owner has gone is not started.
    void submit(QObject* owner, const QString& action, Call call, Done done);

signals:
    void mined();

private:
    struct Request {
        QPointer<QObject> owner;
        int logId;
        Call call;
        Done done;
        Address from;
        AccountTurn turn;
        std::optional<SignedTransaction> transaction;
    };

    void startNext();
    void sign(SecretKey key);
    void send(bool again);
    void lookForReceipt();
    void explain(const Receipt& receipt);
    void finish(TransactionEntry::State state, const Result<Receipt>& outcome);

    Connection m_connection;
    AccountModel& m_account;
    TransactionLog& m_log;
    JobRunner& m_jobs;
    /// The first is under way.
    std::deque<Request> m_requests;
    QDeadlineTimer m_patience;
    QDeadlineTimer m_nextResend;
};

} // namespace lifechain
