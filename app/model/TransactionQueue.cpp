#include "app/model/TransactionQueue.h"

#include "app/common/ChainCommandError.h"
#include "chain/clients/Endowment.h"

#include <QTimer>

namespace lifechain {
namespace {

using EntryState = TransactionEntry::State;

} // namespace

TransactionQueue::TransactionQueue(Connection connection, AccountModel& account, TransactionLog& log,
                                   JobRunner& jobs)
    : m_sender(std::move(connection))
    , m_account(account)
    , m_log(log)
    , m_jobs(jobs)
{
    log.setNetwork(m_sender.connection().network());
    connect(&account, &AccountModel::addressChanged, this, &TransactionQueue::catchUp);
    catchUp();
}

TransactionQueue::~TransactionQueue()
{
    for (const Request& request : m_requests) {
        m_log.change(request.logId, [](TransactionEntry& entry) {
            const bool mayHaveLeft = entry.state == EntryState::Sending || entry.state == EntryState::Pending;
            entry.state = mayHaveLeft ? EntryState::Unknown : EntryState::NotSent;
            entry.problem = mayHaveLeft ? tr("The connection ended. It is seen through at the next one.")
                                        : tr("The connection ended before its turn.");
        });
    }
}

Result<Address> TransactionQueue::signer() const
{
    const auto address = m_account.address();
    if (!address)
        return fail(WalletError::NoAccount);
    LIFECHAIN_CHECK(m_sender.connection().maySign(*address));
    return *address;
}

Sender TransactionQueue::senderFor(const Order& order) const
{
    return order.terms ? m_sender.within({order.terms->limit}) : m_sender;
}

void TransactionQueue::submit(QObject* owner, Order order, Done done)
{
    const int logId = m_log.add(order.title);
    enqueue({owner, logId, std::move(order), std::move(done)});
}

void TransactionQueue::catchUp()
{
    if (m_sender.connection().network().kind != NetworkKind::Devnet)
        m_account.noteUseOffDevnet();
    enqueue({this});
}

void TransactionQueue::enqueue(Request request)
{
    m_requests.push_back(std::move(request));
    if (m_requests.size() == 1)
        QTimer::singleShot(0, this, &TransactionQueue::startNext);
}

void TransactionQueue::startNext()
{
    Request& request = m_requests.front();
    if (request.watch) {
        lookSoon();
        return;
    }
    const auto account = request.owner ? signer() : fail(CommonError::Cancelled);
    if (!account)
        finish(EntryState::NotSent, fail(account.error()));
    else if (request.order.terms && request.order.terms->account != *account)
        finish(EntryState::NotSent, fail(ChainError::OtherAccount));
    else if (!std::exchange(request.reviewed, true))
        review(*account);
    else if (request.order.makeCall)
        prepare(*account);
    else
        finish(EntryState::NotSent, fail(CommonError::Cancelled));
}

void TransactionQueue::review(const Address& account)
{
    const auto work = [sender = m_sender, account](std::stop_token stop) {
        return sender.review(account, stop);
    };
    m_jobs.run(this, work, [this](const Result<Backlog>& backlog) {
        if (!backlog) {
            finish(EntryState::NotSent, fail(backlog.error()));
            return;
        }
        if (backlog->undone > 0)
            emit noticed(Notice::warning(errorText(makeError(ChainError::RolledBack, backlog->undone))));
        auto place = m_requests.begin();
        for (const Watch& watch : backlog->pending) {
            const JournalEntry& entry = watch.entry;
            place = 1 + m_requests.insert(
                            place,
                            {.logId = m_log.resume(printable(entry.action), entry.signedForm.hash),
                             .call = {entry.transaction.to, entry.transaction.data, entry.transaction.value},
                             .watch = watch});
        }
        startNext();
    });
}

void TransactionQueue::prepare(const Address& account)
{
    using Simulated = std::pair<Call, PreparedTransaction>;
    setState(EntryState::Preparing);
    const auto work = [sender = m_sender, order = m_requests.front().order,
                       account](std::stop_token stop) -> Result<Simulated> {
        const auto call = order.makeCall(stop);
        LIFECHAIN_CHECK(call);
        if (call->value != Wei()) {
            const auto earlier = sender.journal().takeUntold(
                account, [&call](const JournalEntry& entry) { return entry.makes(*call); });
            LIFECHAIN_CHECK(earlier);
            if (!earlier->empty())
                return fail(ChainCommandError::AlreadyPaid,
                            toHex(earlier->back().signedForm.hash).toStdString());
        }
        const Connection& connection = sender.connection();
        const auto& terms = order.terms;
        const auto prepared =
            order.sweeps ? connection.prepareSweep(*call->to, account, stop)
            : terms      ? sender.prepareInRun(*call, account, terms->budget, terms->feeCeiling, stop)
                         : connection.prepare(*call, account, stop);
        if (!prepared)
            return fail(explainPayment(connection, *call, prepared.error(), stop));
        return Simulated(*call, *prepared);
    };
    m_jobs.run(this, work, [this](const Result<Simulated>& simulated) {
        Request& request = m_requests.front();
        if (!simulated || !request.owner) {
            finish(EntryState::NotSent, fail(simulated ? CommonError::Cancelled : simulated.error()));
            return;
        }
        request.call = simulated->first;
        if (request.order.terms || !(asksFirst() || request.order.alwaysAsks)) {
            send(simulated->second);
            return;
        }
        setState(EntryState::Confirming);
        confirm(request.owner, request.order.action, simulated->second,
                [this](const Result<PreparedTransaction>& confirmed) {
                    if (confirmed)
                        send(*confirmed);
                    else
                        finish(EntryState::NotSent, fail(confirmed.error()));
                });
    });
}

void TransactionQueue::send(const PreparedTransaction& prepared)
{
    withKey(prepared.from, [this, prepared](const Result<SharedKey>& key) {
        if (!key) {
            finish(EntryState::NotSent, fail(key.error()));
            return;
        }
        setState(EntryState::Sending);
        Request& request = m_requests.front();
        const auto& terms = request.order.terms;
        request.key = terms ? *key : nullptr;
        const auto work =
            [sender = senderFor(request.order), call = request.call, prepared, key = *key,
             memo = Memo{request.order.title, terms ? terms->budget : QString(),
                         prepared.transaction.value != Wei()}](std::stop_token stop) -> Result<Watch> {
            if (prepared.confirmed)
                LIFECHAIN_CHECK(sender.recheck(call, prepared.from, stop));
            return sender.start(prepared, *key, memo, stop);
        };
        m_jobs.run(this, work, [this](const Result<Watch>& watch) {
            if (!watch) {
                finish(EntryState::NotSent, fail(watch.error()));
                return;
            }
            m_requests.front().watch = *watch;
            m_log.change(m_requests.front().logId, [&watch](TransactionEntry& entry) {
                entry.state = EntryState::Pending;
                entry.hash = watch->entry.signedForm.hash;
            });
            lookSoon();
        });
    });
}

void TransactionQueue::lookSoon()
{
    const bool could = canOutbid();
    QTimer::singleShot(m_sender.pauseAfter(m_requests.front().looks++), this, &TransactionQueue::look);
    if (could != canOutbid())
        emit changed();
}

void TransactionQueue::look()
{
    using Found = Result<std::optional<Receipt>>;
    const Request& request = m_requests.front();
    const auto watch = std::make_shared<Watch>(*request.watch);
    const auto work = [sender = senderFor(request.order), watch, key = request.key,
                       terms = request.order.terms](std::stop_token stop) {
        Found found = sender.look(*watch, stop);
        // A speed-up that fails leaves the original, which may yet be mined.
        if (key && mayNeedHurry(found))
            std::ignore = sender.hurry(*watch, *key, terms->feeCeiling, stop);
        return found;
    };
    m_jobs.run(this, work, [this, watch](const Found& found) {
        m_requests.front().watch = *watch;
        if (found && *found) {
            conclude(**found);
        } else if (!found && endsWatch(found.error())) {
            emit mined();
            finish(found.error().is(ChainError::CalledOff) ? EntryState::Cancelled : EntryState::NotSent,
                   fail(found.error()));
        } else {
            // A node that fails to answer says nothing about the transaction, so keep asking.
            m_log.change(m_requests.front().logId, [&found](TransactionEntry& entry) {
                entry.problem = found ? QString() : errorText(found.error());
            });
            lookSoon();
        }
    });
}

void TransactionQueue::conclude(const Receipt& receipt)
{
    const Request& request = m_requests.front();
    m_log.change(request.logId, [&receipt](TransactionEntry& entry) {
        entry.receipt = receipt;
        entry.hash = receipt.transaction;
    });
    if (request.owner && request.call.value != Wei()) {
        const auto work = [journal = m_sender.journal(), entry = request.watch->entry](std::stop_token) {
            return journal.markTold(entry.from, entry.transaction.nonce);
        };
        // A failure here costs only one needless refusal.
        m_jobs.run(this, work, [](const Result<>&) {});
    }
    emit mined();
    if (receipt.succeeded) {
        if (receipt.deployed && !request.owner)
            emit deployedEarlier(*receipt.deployed);
        finish(EntryState::Mined, receipt);
        return;
    }
    const auto work = [connection = m_sender.connection(), call = request.call,
                       from = request.watch->entry.from, receipt](std::stop_token stop) -> Result<Receipt> {
        return fail(connection.explainFailure(call, from, receipt, stop));
    };
    m_jobs.run(this, work, [this](const Result<Receipt>& failure) { finish(EntryState::Reverted, failure); });
}

void TransactionQueue::setState(TransactionEntry::State state)
{
    m_log.change(m_requests.front().logId, [state](TransactionEntry& entry) { entry.state = state; });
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
    emit changed();
    if (request.owner && request.done)
        request.done(outcome);
}

} // namespace lifechain
