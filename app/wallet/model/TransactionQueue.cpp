#include "app/wallet/model/TransactionQueue.h"

#include "chain/sending/Replacement.h"
#include "chain/sending/SafeBlock.h"

namespace lifechain {

using namespace std::chrono_literals;

TransactionQueue::TransactionQueue(Connection connection, AccountModel& account, TransactionLog& log,
                                   JobRunner& jobs)
    : m_sender(std::move(connection))
    , m_account(account)
    , m_log(log)
    , m_jobs(jobs)
    , m_approvals(m_sender.connection().network(), account)
{
    log.setNetwork(m_sender.connection().network());
    m_alarm.setSingleShot(true);
    m_alarm.setTimerType(Qt::PreciseTimer);
    connect(&m_alarm, &QTimer::timeout, this, &TransactionQueue::wakeDue);
    m_watch.setInterval(m_sender.connection().isNear() ? 2s : SafeBlock::keptFor);
    connect(&m_watch, &QTimer::timeout, this, &TransactionQueue::catchUp);

    const auto takeUpAccount = [this] {
        m_account.noteUse(m_sender.connection().network());
        m_log.setAccount(m_account.address());
        m_dropped.clear();
        m_hasListedEarlier = false;
        wakeDue();
        catchUp();
    };
    connect(&account, &AccountModel::addressChanged, this, takeUpAccount);
    takeUpAccount();
}

TransactionQueue::~TransactionQueue()
{
    for (Request& request : m_waiting)
        request.rows.showDisconnection();
}

Result<Address> TransactionQueue::signer() const
{
    const auto address = m_account.address();
    if (!address)
        return fail(WalletError::NoAccount);
    LIFECHAIN_CHECK(m_sender.connection().maySign(*address));
    return *address;
}

int TransactionQueue::submit(QObject* owner, Order order, Done done)
{
    Request& request = enqueue(owner, std::move(order), std::move(done));
    request.rows.showQueued(request.order.title);
    return request.ticket;
}

void TransactionQueue::catchUp()
{
    // A catch-up that has started may already have read the journal, so it does not count.
    const auto catchesUp = [](const Request& request) {
        return request.order.title.isEmpty() && !request.runner;
    };
    if (std::ranges::none_of(m_waiting, catchesUp))
        enqueue(this, {.workflow = CallWorkflow::nothing()}, {});
}

TransactionQueue::Request& TransactionQueue::enqueue(QObject* owner, Order order, Done done)
{
    m_waiting.push_back({++m_lastTicket, owner, std::move(order), std::move(done),
                         OrderRows(m_log, m_sender.connection().network())});
    if (m_waiting.size() == 1)
        QTimer::singleShot(0, this, &TransactionQueue::takeTurn);
    return m_waiting.back();
}

void TransactionQueue::stop(int ticket)
{
    for (Requests* requests : {&m_waiting, &m_resting}) {
        const auto request = std::ranges::find(*requests, ticket, &Request::ticket);
        if (request == requests->end())
            continue;
        request->isStopping = true;
        if (request->proposal)
            request->proposal->decline();
    }
    wakeDue();
}

void TransactionQueue::reschedule(int ticket)
{
    if (const auto request = std::ranges::find(m_resting, ticket, &Request::ticket);
        request != m_resting.end())
        request->nextTurn.setRemainingTime(request->order.workflow->pause(), Qt::PreciseTimer);
    wakeDue();
}

std::optional<std::chrono::milliseconds> TransactionQueue::timeToNextTurn(int ticket) const
{
    const auto request = std::ranges::find(m_resting, ticket, &Request::ticket);
    return request == m_resting.end()
               ? std::nullopt
               : std::optional(std::chrono::milliseconds(request->nextTurn.remainingTime()));
}

void TransactionQueue::wakeDue()
{
    const bool wasIdle = m_waiting.empty();
    QDeadlineTimer earliest(QDeadlineTimer::Forever);
    for (auto next = m_resting.begin(); next != m_resting.end();) {
        const auto request = next++;
        if (request->nextTurn.hasExpired() || request->isStopping || !request->owner ||
            request->runner->account() != m_account.address())
            m_waiting.splice(m_waiting.end(), m_resting, request);
        else
            earliest = std::min(earliest, request->nextTurn);
    }
    if (!earliest.isForever())
        m_alarm.start(std::chrono::milliseconds(earliest.remainingTime()));
    if (wasIdle && !m_waiting.empty())
        QTimer::singleShot(0, this, &TransactionQueue::takeTurn);
}

void TransactionQueue::takeTurn()
{
    Request& request = m_waiting.front();
    if (!request.runner) {
        const auto account = signer();
        if (!account) {
            handle({.kind = OrderEvent::Kind::Finished, .problem = account.error()});
            return;
        }
        request.runner = std::make_shared<OrderRunner>(
            m_sender, *account, request.order.workflow,
            OrderOptions{.action = request.order.title, .resends = request.resends});
    }
    mayGoOn();
    advance();
}

bool TransactionQueue::mayGoOn()
{
    const Request& request = m_waiting.front();
    const bool isUnwanted = request.isStopping || !request.owner;
    const bool isOtherAccount = request.runner->account() != m_account.address();
    if (isUnwanted || isOtherAccount)
        request.runner->abandon(isUnwanted ? Error(CommonError::Cancelled) : Error(ChainError::OtherAccount));
    return !isUnwanted && !isOtherAccount;
}

void TransactionQueue::advance()
{
    if (m_waiting.front().isStopping)
        m_waiting.front().runner->withdrawConsent();
    const auto work = [runner = m_waiting.front().runner](std::stop_token stop) {
        return Result<OrderEvent>(runner->advance(stop));
    };
    m_jobs.run(this, work, [this](const Result<OrderEvent>& event) {
        handle(event ? *event : OrderEvent{.kind = OrderEvent::Kind::Finished, .problem = event.error()});
    });
}

void TransactionQueue::handle(const OrderEvent& event)
{
    using Kind = OrderEvent::Kind;
    Request& request = m_waiting.front();
    const Order& order = request.order;
    const bool isAboutPart = order.partTitle && (event.kind == Kind::NeedsKey || event.kind == Kind::Started);
    request.rows.show(event, isAboutPart ? order.partTitle() : order.title);
    if (event.isOwn && event.receipt)
        request.lastReceipt = *event.receipt;
    noteTransactions(event);
    if (request.owner && order.observe)
        order.observe(event);

    if (event.kind == Kind::NeedsConfirmation) {
        confirm();
    } else if (event.kind == Kind::NeedsKey) {
        fetchKey(event.entry.has_value());
    } else if (event.kind == Kind::Finished) {
        finish(event.problem);
    } else if (event.kind == Kind::Resting) {
        // A keeper's interval may have changed since the job read it.
        request.nextTurn.setRemainingTime(
            order.workflow->isOpenEnded() ? order.workflow->pause() : event.pause, Qt::PreciseTimer);
        m_resting.splice(m_resting.end(), m_waiting, m_waiting.begin());
        if (!m_waiting.empty())
            QTimer::singleShot(0, this, &TransactionQueue::takeTurn);
        wakeDue();
    } else if (event.kind == Kind::Ended) {
        // Queue the order's next job before the reads that `mined` triggers.
        advance();
        if (event.entry)
            emit mined();
    } else {
        QTimer::singleShot(event.pause, this, &TransactionQueue::advance);
    }
}

void TransactionQueue::noteTransactions(const OrderEvent& event)
{
    using Kind = OrderEvent::Kind;
    const auto buttons = [this] { return std::tuple(canSpeedUp(), canCancel(), canResend()); };
    const auto before = buttons();
    if (event.kind == Kind::Reviewed) {
        m_dropped = event.backlog.dropped;
        // The review has taken out of the journal what the chain no longer has.
        if (!std::exchange(m_hasListedEarlier, true))
            readLatest(m_waiting.front().runner->account(),
                       [this](const Journal::Entries& latest) { m_log.addEarlier(latest); });
        if (event.backlog.hasIncluded)
            m_watch.start();
        else
            m_watch.stop();
        if (event.backlog.warning)
            emit noticed(Notice::warning(errorText(*event.backlog.warning)));
    } else if (event.kind == Kind::Started) {
        m_polls = 0;
        m_nonceUnderWay = event.entry->nonce();
        std::erase_if(m_dropped,
                      [&event](const JournalEntry& entry) { return entry.nonce() == event.entry->nonce(); });
    } else if (event.kind == Kind::Pending) {
        // A node on this computer is polled far more often, so it takes more polls to count as stuck.
        if (++m_polls >= (m_sender.connection().isNear() ? 12 : 1))
            m_stuck = event.entry;
    } else if (event.kind == Kind::Ended && event.entry) {
        m_stuck.reset();
        m_nonceUnderWay.reset();
        if (!event.receipt && event.isOwn)
            catchUp();
        else if (event.receipt && !m_sender.connection().network().isSandbox())
            m_watch.start();
        if (event.receipt && event.receipt->succeeded && event.receipt->deployed &&
            !(event.isOwn && m_waiting.front().owner))
            emit deployedEarlier(*event.receipt->deployed);
    }
    if (buttons() != before)
        emit changed();
}

void TransactionQueue::listOthers()
{
    if (!m_hasListedEarlier || !m_account.address())
        return;
    readLatest(*m_account.address(), [this](Journal::Entries latest) {
        // The row of a transaction under way may not have its final hash yet.
        std::erase_if(latest, [this](const JournalEntry& entry) { return entry.nonce() == m_nonceUnderWay; });
        m_log.addLater(latest);
        if (!m_sender.connection().network().isSandbox() && !m_watch.isActive() &&
            std::ranges::any_of(latest,
                                [](const JournalEntry& entry) { return entry.hasRun() && !entry.isSafe; }))
            m_watch.start();
    });
}

void TransactionQueue::readLatest(const Address& account,
                                  std::function<void(const Journal::Entries&)> receive)
{
    constexpr int most = 50;
    m_jobs.run(
        this,
        [journal = m_sender.journal(), account](std::stop_token) { return journal.latest(account, most); },
        [receive = std::move(receive)](const Result<Journal::Entries>& latest) {
            if (latest)
                receive(*latest);
        });
}

void TransactionQueue::confirm()
{
    Request& request = m_waiting.front();
    const auto answer = [this, runner = request.runner.get()](const Result<Terms>& terms) {
        if (terms)
            runner->confirm(*terms);
        else
            runner->abandon(terms.error());
        advance();
    };
    const Order& order = request.order;
    const OrderQuote& quote = request.runner->quote();
    if (!mayGoOn())
        advance();
    else if (m_approvals.asksFirst() || order.alwaysAsks)
        request.proposal = m_approvals.ask(
            request.owner, order.question ? order.question(quote) : order.action, quote, answer);
    else
        answer(Terms());
}

void TransactionQueue::fetchKey(bool isToBumpFee)
{
    if (!isToBumpFee && !mayGoOn()) {
        advance();
        return;
    }
    OrderRunner* runner = m_waiting.front().runner.get();
    if (const auto& partTitle = m_waiting.front().order.partTitle)
        runner->setAction(partTitle());
    m_approvals.withKey(runner->account(), [this, runner](const Result<Approvals::SharedKey>& key) {
        if (key)
            runner->provideKey(*key);
        else
            runner->abandon(key.error());
        advance();
    });
}

void TransactionQueue::finish(const std::optional<Error>& problem)
{
    Request request = std::move(m_waiting.front());
    m_waiting.pop_front();
    // The log has shown the result. If recording that fails, one repeat of the order sends nothing.
    if (!problem)
        m_jobs.run(
            this, [runner = request.runner](std::stop_token) { return runner->markReported(); },
            [](const Result<>&) {});
    request.runner.reset();
    m_nonceUnderWay.reset();
    m_stuck.reset();
    if (!m_waiting.empty())
        QTimer::singleShot(0, this, &TransactionQueue::takeTurn);
    emit changed();
    if (request.owner && request.done)
        request.done(problem ? fail(*problem) : Result<Receipt>(request.lastReceipt));
}

bool TransactionQueue::canResend() const
{
    return !m_dropped.empty() && m_dropped.front().mayBeSentTo(m_sender.connection().network());
}

void TransactionQueue::resend()
{
    if (!canResend())
        return;
    const JournalEntry entry = m_dropped.front();
    const auto send = [this, id = entry.id](const Result<Terms>& terms) {
        if (terms)
            enqueue(this, {.workflow = CallWorkflow::nothing()}, {}).resends = {id};
    };
    const QString action = tr("Send “%1” again, just as it was signed.").arg(printable(entry.memo.action));
    if (m_approvals.asksFirst())
        m_approvals.ask(this, action, quoteOf(entry), send);
    else
        send(Terms());
}

void TransactionQueue::replace(JournalEntry::Purpose purpose)
{
    if (!canCancel())
        return;
    m_isReplacing = true;
    emit changed();
    const JournalEntry entry = m_stuck ? *m_stuck : m_dropped.front();
    const QString action =
        (purpose == JournalEntry::Purpose::Cancel
             ? tr("Cancel “%1”, by sending nothing to yourself in its place.")
             : tr("Speed up “%1”, by sending it again with a higher fee. Only one of the two can run."))
            .arg(printable(entry.memo.action));
    const auto work = [sender = m_sender, entry, purpose](std::stop_token stop) {
        return prepareReplacement(sender, entry, purpose, {}, stop);
    };
    m_jobs.run(this, work, [this, entry, purpose, action](const Result<PreparedTransaction>& replacement) {
        const auto send = [this, entry, purpose, replacement](const Result<Terms>& terms) {
            if (terms)
                sendReplacement(entry, purpose, *replacement);
            else
                endReplacing(terms.error());
        };
        if (!replacement)
            endReplacing(replacement.error());
        else if (m_approvals.asksFirst())
            m_approvals.ask(this, action, {*replacement}, send);
        else
            send(Terms());
    });
}

void TransactionQueue::sendReplacement(const JournalEntry& entry, JournalEntry::Purpose purpose,
                                       PreparedTransaction prepared)
{
    prepared.confirmed = true;
    m_approvals.withKey(
        entry.from, [this, entry, purpose, prepared](const Result<Approvals::SharedKey>& key) {
            const auto work = [sender = m_sender, entry, purpose, prepared,
                               key](std::stop_token stop) -> Result<PendingTransaction> {
                LIFECHAIN_CHECK(key);
                return sender.replace(entry, purpose, prepared, **key, stop);
            };
            m_jobs.run(this, work, [this, id = entry.id](const Result<PendingTransaction>& sent) {
                if (sent && m_stuck && m_stuck->id == id)
                    m_waiting.front().rows.showReplacement(sent->entry.signedForm.hash);
                else if (sent)
                    catchUp();
                endReplacing(sent ? std::nullopt : std::optional(sent.error()));
            });
        });
}

void TransactionQueue::endReplacing(const std::optional<Error>& failure)
{
    m_isReplacing = false;
    emit changed();
    if (failure && !failure->is(CommonError::Cancelled))
        emit noticed(Notice::of(*failure));
}

} // namespace lifechain
