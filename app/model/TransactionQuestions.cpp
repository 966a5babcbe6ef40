// The part of TransactionQueue that waits for the user: confirmations, runs, speeding up and cancelling.

#include "app/model/TransactionQueue.h"

#include <QUuid>

namespace lifechain {

bool TransactionQueue::asksFirst() const
{
    return m_alwaysAsks || m_sender.connection().network().kind != NetworkKind::Devnet;
}

Proposal* TransactionQueue::makeProposal(QObject* owner, const QString& action,
                                         const PreparedTransaction& prepared)
{
    auto* proposal = new Proposal(this);
    proposal->action = action;
    proposal->network = m_sender.connection().network();
    proposal->prepared = prepared;
    if (owner != this)
        connect(owner, &QObject::destroyed, proposal, &Proposal::decline, Qt::QueuedConnection);
    return proposal;
}

void TransactionQueue::confirm(QObject* owner, const QString& action, const PreparedTransaction& prepared,
                               std::function<void(Result<PreparedTransaction>)> then)
{
    Proposal* proposal = makeProposal(owner, action, prepared);
    connect(proposal, &Proposal::answered, this,
            [agreed = prepared, then = std::move(then)](bool accepted) mutable {
                agreed.confirmed = true;
                then(accepted ? Result<PreparedTransaction>(agreed) : fail(CommonError::Cancelled));
            });
    emit proposed(proposal);
}

void TransactionQueue::withKey(const Address& account, std::function<void(Result<SharedKey>)> then)
{
    m_account.loadKey(account, [self = QPointer(this), then = std::move(then)](Result<SecretKey> key) {
        if (self)
            then(key ? Result<SharedKey>(std::make_shared<SecretKey>(std::move(*key))) : fail(key.error()));
    });
}

void TransactionQueue::proposeRun(QObject* owner, const Order& sample, const QString& budget,
                                  std::function<void(const Result<RunTerms>&)> done)
{
    using RunQuote = std::pair<PreparedTransaction, Budget>;
    const auto work = [sender = m_sender, account = signer(), sample,
                       budget](std::stop_token stop) -> Result<RunQuote> {
        LIFECHAIN_CHECK(account);
        const auto call = sample.makeCall(stop);
        LIFECHAIN_CHECK(call);
        const auto prepared = sender.sampleRun(*call, *account, budget, {}, stop);
        LIFECHAIN_CHECK(prepared);
        const auto standing = sender.journal().budget(budget);
        LIFECHAIN_CHECK(standing);
        return RunQuote(*prepared, *standing);
    };
    const auto begin = [this, owner, budget, done](const Address& account, bool accepted, const Wei& limit,
                                                   const std::optional<Wei>& ceiling) {
        if (accepted)
            setUpBudget(owner, {account, budget, limit, ceiling}, done);
        else
            done(fail(CommonError::Cancelled));
    };
    m_jobs.run(
        owner, work,
        [this, owner, action = sample.action, begin, done = std::move(done)](const Result<RunQuote>& quote) {
            if (!quote) {
                done(fail(quote.error()));
                return;
            }
            Proposal* proposal = makeProposal(owner, action, quote->first);
            proposal->budget = quote->second;
            connect(proposal, &Proposal::answered, owner,
                    [begin, from = quote->first.from](bool accepted, const Wei& limit,
                                                      const std::optional<Wei>& ceiling) {
                        begin(from, accepted, limit, ceiling);
                    });
            emit proposed(proposal);
        });
}

void TransactionQueue::proposeSeries(QObject* owner, const QString& action, Quoter quote,
                                     std::function<void(const Result<RunTerms>&)> done)
{
    const auto work = [connection = m_sender.connection(), account = signer(),
                       quote = std::move(quote)](std::stop_token stop) -> Result<PreparedTransaction> {
        LIFECHAIN_CHECK(account);
        return quote(connection, *account, stop);
    };
    const auto begin = [this, owner = QPointer(owner),
                        done = std::move(done)](const Result<PreparedTransaction>& agreed) {
        if (owner && agreed)
            setUpBudget(owner, {agreed->from, QUuid::createUuid().toString(), agreed->greatestCost()}, done);
        else if (owner)
            done(fail(agreed.error()));
    };
    m_jobs.run(owner, work, [this, owner, action, begin](const Result<PreparedTransaction>& whole) {
        if (whole)
            confirm(owner, action, *whole, begin);
        else
            begin(whole);
    });
}

void TransactionQueue::setUpBudget(QObject* owner, const RunTerms& terms,
                                   std::function<void(const Result<RunTerms>&)> done)
{
    const auto store = [journal = m_sender.journal(), terms](std::stop_token) -> Result<RunTerms> {
        LIFECHAIN_CHECK(journal.setBudget(terms.budget, terms.limit));
        return terms;
    };
    m_jobs.run(owner, store, std::move(done));
}

bool TransactionQueue::canOutbid() const
{
    // A node on this computer is asked far more often.
    const int patientLooks = m_sender.connection().isNear() ? 12 : 1;
    return !m_outbidding && !m_requests.empty() && m_requests.front().looks > patientLooks;
}

void TransactionQueue::outbid(JournalEntry::Purpose purpose)
{
    if (!canOutbid())
        return;
    m_outbidding = true;
    emit changed();
    const JournalEntry entry = m_requests.front().watch->entry;
    const auto work = [sender = m_sender, entry, purpose](std::stop_token stop) {
        return sender.prepareRival(entry, purpose, stop);
    };
    const auto proceed = [this, entry, purpose](const Result<PreparedTransaction>& rival) {
        if (rival)
            sendRival(entry, purpose, *rival);
        else
            endOutbidding(rival.error());
    };
    const QString action =
        purpose == JournalEntry::Purpose::Cancel
            ? tr("Cancel “%1”, by sending nothing to yourself in its place.")
            : tr("Speed up “%1”, by sending it again with a higher fee. Only one of the two can run.");
    m_jobs.run(this, work,
               [this, proceed,
                action = action.arg(printable(entry.action))](const Result<PreparedTransaction>& rival) {
                   if (rival && asksFirst())
                       confirm(this, action, *rival, proceed);
                   else
                       proceed(rival);
               });
}

void TransactionQueue::sendRival(const JournalEntry& entry, JournalEntry::Purpose purpose,
                                 const PreparedTransaction& prepared)
{
    withKey(entry.from, [this, entry, purpose, prepared](const Result<SharedKey>& key) {
        const auto work = [sender = m_sender, entry, purpose, prepared,
                           key](std::stop_token stop) -> Result<JournalEntry> {
            LIFECHAIN_CHECK(key);
            return sender.startRival(entry, purpose, prepared, **key, stop);
        };
        m_jobs.run(this, work, [this, id = entry.id](const Result<JournalEntry>& sent) {
            if (sent && !m_requests.empty() && m_requests.front().watch &&
                m_requests.front().watch->entry.id == id)
                m_log.change(m_requests.front().logId,
                             [&sent](TransactionEntry& shown) { shown.hash = sent->signedForm.hash; });
            endOutbidding(sent ? std::nullopt : std::optional(sent.error()));
        });
    });
}

void TransactionQueue::endOutbidding(const std::optional<Error>& failure)
{
    m_outbidding = false;
    emit changed();
    if (failure && !failure->is(CommonError::Cancelled))
        emit noticed(Notice::of(*failure));
}

} // namespace lifechain
