#pragma once

#include "app/model/AccountModel.h"
#include "app/model/JobRunner.h"
#include "app/model/Proposal.h"
#include "app/model/TransactionLog.h"
#include "chain/sending/Sender.h"

namespace lifechain {

/// A transaction that is wanted.
struct Order {
    /// A few words, for the list.
    QString title;
    /// A whole sentence, for the confirmation.
    QString action;
    /// Runs on the chain thread when its turn has come.
    std::function<Result<Call>(std::stop_token)> makeCall;
    /// With these it is part of a confirmed run, and is not asked about.
    std::optional<RunTerms> terms;
    /// Sends all that the account holds, in place of the call's value.
    bool sweeps = false;
    /// Is confirmed on the devnet too.
    bool alwaysAsks = false;

    static auto fixed(Call call)
    {
        return [call = std::move(call)](std::stop_token) { return Result<Call>(call); };
    }
};

/// Takes orders through simulation, confirmation and sending to their receipts, one at a time, and keeps
/// the log up to date. What earlier launches left under way goes first. Each stage is a short job on
/// the chain thread.
class TransactionQueue : public QObject
{
    Q_OBJECT

public:
    /// A revert is an error, and a refused confirmation is `Cancelled`.
    using Done = std::function<void(const Result<Receipt>&)>;

    TransactionQueue(Connection connection, AccountModel& account, TransactionLog& log, JobRunner& jobs);
    ~TransactionQueue() override;

    const Sender& sender() const { return m_sender; }
    /// Everywhere but on the devnet it asks anyway.
    void setAlwaysAsks(bool always) { m_alwaysAsks = always; }
    bool asksFirst() const;

    /// `done` is called once, if `owner` still lives. An order whose owner has gone is not started.
    void submit(QObject* owner, Order order, Done done);
    /// Has a run of such orders confirmed, and sets up its budget. It sends nothing.
    void proposeRun(QObject* owner, const Order& sample, const QString& budget,
                    std::function<void(const Result<RunTerms>&)> done);
    /// Simulates and prices on the chain thread.
    using Quoter =
        std::function<Result<PreparedTransaction>(const Connection&, const Address& from, std::stop_token)>;
    /// The same for a fixed series of orders, quoted as one. Its budget is the greatest cost that was shown.
    void proposeSeries(QObject* owner, const QString& action, Quoter quote,
                       std::function<void(const Result<RunTerms>&)> done);
    /// Takes up whatever the journal has pending for the account.
    void catchUp();

    /// Whether the transaction in front has been pending for a while, so that `outbid` may help.
    bool canOutbid() const;
    void outbid(JournalEntry::Purpose purpose);

signals:
    void proposed(lifechain::Proposal* proposal);
    void mined();
    /// A deployment has been mined that nobody is waiting for any more.
    void deployedEarlier(const lifechain::Address& contract);
    void changed();
    /// About no order in particular.
    void noticed(const lifechain::Notice& notice);

private:
    using SharedKey = std::shared_ptr<SecretKey>;
    struct Request {
        QPointer<QObject> owner;
        /// 0 for one that only catches up.
        int logId = 0;
        Order order;
        Done done;
        bool reviewed = false;
        Call call;
        std::optional<Watch> watch;
        int looks = 0;
        /// Held only in a run, to speed the transaction up.
        SharedKey key;
    };

    Result<Address> signer() const;
    Sender senderFor(const Order& order) const;
    void enqueue(Request request);
    void startNext();
    void review(const Address& account);
    void prepare(const Address& account);
    void send(const PreparedTransaction& prepared);
    void lookSoon();
    void look();
    void conclude(const Receipt& receipt);
    void finish(TransactionEntry::State state, const Result<Receipt>& outcome);
    void setState(TransactionEntry::State state);

    void confirm(QObject* owner, const QString& action, const PreparedTransaction& prepared,
                 std::function<void(Result<PreparedTransaction>)> then);
    Proposal* makeProposal(QObject* owner, const QString& action, const PreparedTransaction& prepared);
    void setUpBudget(QObject* owner, const RunTerms& terms,
                     std::function<void(const Result<RunTerms>&)> done);
    void withKey(const Address& account, std::function<void(Result<SharedKey>)> then);
    void sendRival(const JournalEntry& entry, JournalEntry::Purpose purpose,
                   const PreparedTransaction& prepared);
    void endOutbidding(const std::optional<Error>& failure);

    Sender m_sender;
    AccountModel& m_account;
    TransactionLog& m_log;
    JobRunner& m_jobs;
    /// The first is under way.
    std::deque<Request> m_requests;
    bool m_alwaysAsks = false;
    bool m_outbidding = false;
};

} // namespace lifechain
