#include "app/model/TransactionQueue.h"

#include "chain/wallet/WalletError.h"

#include <QTimer>

using namespace std::chrono_literals;

namespace lifechain {
namespace {

using EntryState = TransactionEntry::State;

constexpr std::chrono::seconds receiptPatience = 10min;

} // namespace

TransactionQueue::TransactionQueue(Connection connection, AccountModel& account, TransactionLog& log,
                                   JobRunner& jobs)
    : m_connection(std::move(connection))
    , m_account(account)
    , m_log(log)
    , m_jobs(jobs)
{
    log.setNetwork(m_connection.network());
}

TransactionQueue::~TransactionQueue()
{
    for (const Request& request : m_requests) {
        m_log.change(request.logId, [&request](TransactionEntry& entry) {
            entry.state = request.transaction ? EntryState::Unknown : EntryState::NotSent;
            entry.problem = request.transaction ? tr("The connection ended, but it may still be mined.")
                                                : tr("The connection ended before its turn.");
        });
    }
}

Result<> TransactionQueue::maySign() const
{
    const auto address = m_account.address();
    return address ? m_connection.maySign(*address) : fail(WalletError::NoAccount);
}

void TransactionQueue::submit(QObject* owner, const QString& action, Call call, Done done)
{
    m_requests.push_back({owner, m_log.add(action), std::move(call), std::move(done)});
    if (m_requests.size() == 1)
        QTimer::singleShot(0, this, &TransactionQueue::startNext);
}

void TransactionQueue::startNext()
{
    Request& request = m_requests.front();
    if (const auto allowed = request.owner ? maySign() : fail(CommonError::Cancelled); !allowed) {
        finish(EntryState::NotSent, fail(allowed.error()));
        return;
    }
    m_log.change(request.logId, [](TransactionEntry& entry) { entry.state = EntryState::Preparing; });
    request.from = *m_account.address();
    m_account.loadKey(request.from, [self = QPointer(this)](Result<SecretKey> key) {
        if (self && key)
            self->sign(std::move(*key));
        else if (self)
            self->finish(EntryState::NotSent, fail(key.error()));
    });
}

void TransactionQueue::sign(SecretKey key)
{
    using Signed = std::pair<AccountTurn, SignedTransaction>;
    const auto work =
        [connection = m_connection, call = m_requests.front().call,
         signer = std::make_shared<SecretKey>(std::move(key))](std::stop_token stop) -> Result<Signed> {
        const auto turn = connection.takeTurn(signer->address(), stop);
        LIFECHAIN_CHECK(turn);
        const auto prepared = connection.prepare(call, signer->address(), stop);
        LIFECHAIN_CHECK(prepared);
        const auto transaction = connection.sign(*prepared, *signer, stop);
        LIFECHAIN_CHECK(transaction);
        return Signed(*turn, *transaction);
    };
    m_jobs.run(this, work, [this](Result<Signed> outcome) {
        if (!outcome) {
            finish(EntryState::NotSent, fail(outcome.error()));
            return;
        }
        Request& request = m_requests.front();
        std::tie(request.turn, request.transaction) = std::move(*outcome);
        m_log.change(request.logId, [&request](TransactionEntry& entry) {
            entry.state = EntryState::Pending;
            entry.hash = request.transaction->hash;
        });
        m_patience.setRemainingTime(receiptPatience);
        send(false);
    });
}

void TransactionQueue::send(bool again)
{
    const auto work = [connection = m_connection, transaction = *m_requests.front().transaction,
                       again](std::stop_token stop) -> Result<> {
        if (again)
            LIFECHAIN_CHECK(connection.checkSameNode(stop));
        return connection.send(transaction, stop);
    };
    m_jobs.run(this, work, [this, again](const Result<>& sent) {
        m_nextResend.setRemainingTime(m_connection.network().isLocal() ? 3s : 60s);
        // Once it has been out, only another transaction with its nonce proves that it will not be mined.
        if (sent || sent.error().is(ChainError::Unconfirmed) ||
            (again && !sent.error().is(ChainError::NonceUsed)))
            lookForReceipt();
        else
            finish(EntryState::NotSent, fail(sent.error()));
    });
}

void TransactionQueue::lookForReceipt()
{
    const Hash hash = m_requests.front().transaction->hash;
    const auto work = [rpc = m_connection.rpc(), hash](std::stop_token stop) {
        return rpc.receipt(hash, stop);
    };
    m_jobs.run(this, work, [this, hash](const Result<std::optional<Receipt>>& found) {
        if (found && *found) {
            const Receipt& receipt = **found;
            m_log.change(m_requests.front().logId, [&](TransactionEntry& entry) { entry.receipt = receipt; });
            emit mined();
            if (receipt.succeeded)
                finish(EntryState::Mined, receipt);
            else
                explain(receipt);
        } else if (m_patience.hasExpired()) {
            finish(EntryState::Unknown,
                   fail(ChainError::NotMinedYet, toHex(hash).toStdString(), receiptPatience.count()));
        } else if (found && m_nextResend.hasExpired()) {
            // A node forgets its pending transactions when it restarts. The same bytes cannot run twice.
            send(true);
        } else {
            // A node that fails to answer says nothing about the transaction, so keep asking.
            QTimer::singleShot(m_connection.network().isLocal() && found ? 100ms : 4000ms, this,
                               &TransactionQueue::lookForReceipt);
        }
    });
}

void TransactionQueue::explain(const Receipt& receipt)
{
    const Request& request = m_requests.front();
    const auto work = [connection = m_connection, call = request.call, from = request.from,
                       receipt](std::stop_token stop) -> Result<Receipt> {
        return fail(connection.explainFailure(call, from, receipt, stop));
    };
    m_jobs.run(this, work, [this](const Result<Receipt>& failure) { finish(EntryState::Reverted, failure); });
}

void TransactionQueue::finish(TransactionEntry::State state, const Result<Receipt>& outcome)
{
    const Request request = std::move(m_requests.front());
    m_requests.pop_front();
    m_log.change(request.logId, [&](TransactionEntry& entry) {
        entry.state = state;
        entry.problem = outcome ? QString() : errorText(outcome.error());
    });
    if (!m_requests.empty())
        QTimer::singleShot(0, this, &TransactionQueue::startNext);
    if (request.owner)
        request.done(outcome);
}

} // namespace lifechain
