#include "app/wallet/model/OrderRows.h"

#include "app/text/errors/ErrorText.h"
#include "chain/world/Endowment.h"

namespace lifechain {
namespace {

using RowState = TransactionEntry::State;

RowState unsentAfter(const OrderEvent& event)
{
    return event.problem && event.problem->is(CommonError::Cancelled) ? RowState::Declined
                                                                      : RowState::NotSent;
}

RowState stateAfter(const OrderEvent& ended, const Network& network)
{
    if (ended.receipt && !ended.receipt->succeeded)
        return RowState::Reverted;
    if (ended.receipt)
        return network.isSandbox() ? RowState::Mined : RowState::Included;
    const Error& problem = *ended.problem;
    if (problem.is(ChainError::Refused))
        return RowState::Refused;
    if (!ended.entry)
        return unsentAfter(ended);
    return problem.is(ChainError::CalledOff)   ? RowState::Cancelled
           : problem.is(ChainError::NonceUsed) ? RowState::Replaced
           : problem.is(OrderError::Dropped)   ? RowState::Dropped
                                               : RowState::Unknown;
}

QString problemIn(const OrderEvent& event)
{
    return event.problem ? errorText(*event.problem) : QString();
}

} // namespace

OrderRows::OrderRows(TransactionLog& log, Network network)
    : m_log(&log)
    , m_network(std::move(network))
{
}

void OrderRows::showQueued(const QString& title)
{
    ownRow(title);
}

int OrderRows::ownRow(const QString& title)
{
    if (m_own == 0 && !title.isEmpty())
        m_own = m_log->add(title);
    return m_own;
}

void OrderRows::show(const OrderEvent& event, const QString& title)
{
    using Kind = OrderEvent::Kind;
    const auto setState = [&](RowState state) {
        m_log->change(ownRow(title), [&](TransactionEntry& row) {
            row.action = title;
            row.state = state;
            row.hash = event.entry ? std::optional(event.entry->signedForm.hash) : std::nullopt;
            row.problem.clear();
        });
    };
    switch (event.kind) {
    case Kind::Reviewed:
        showBacklog(event.backlog);
        break;
    case Kind::NeedsConfirmation:
        setState(RowState::Confirming);
        break;
    case Kind::NeedsKey:
        if (!event.entry)
            setState(RowState::Sending);
        break;
    case Kind::Started:
        if (event.isOwn)
            setState(RowState::Pending);
        else
            m_earlier = m_log->resume(*event.entry, RowState::Pending);
        break;
    case Kind::Pending:
        m_log->change(event.isOwn ? m_own : m_earlier,
                      [&](TransactionEntry& row) { row.problem = problemIn(event); });
        break;
    case Kind::Ended:
        showEnd(event.isOwn ? ownRow(title) : std::exchange(m_earlier, 0), event);
        if (event.isOwn && event.entry)
            m_own = 0;
        break;
    case Kind::Resting:
        m_log->change(m_own, [&event](TransactionEntry& row) {
            if (row.state == RowState::Preparing)
                row.problem = problemIn(event);
        });
        break;
    case Kind::Finished:
        m_log->change(m_own, [&](TransactionEntry& row) {
            if (row.hasEndedUnsent())
                return;
            row.state = row.hash ? RowState::Unknown : unsentAfter(event);
            row.problem = event.problem ? problemIn(event) : tr("There was nothing to send.");
        });
        break;
    }
}

void OrderRows::showBacklog(const Backlog& backlog)
{
    if (backlog.safeBlock)
        m_log->markSafe(*backlog.safeBlock);
    for (const JournalEntry& entry : backlog.dropped) {
        m_log->change(m_log->resume(entry, RowState::Dropped),
                      [&](TransactionEntry& row) { row.problem = errorText(whyNotSent(entry, m_network)); });
    }
    m_log->change(m_own, [&backlog](TransactionEntry& row) {
        if (row.state == RowState::Queued && backlog.pending.empty())
            row.state = RowState::Preparing;
    });
}

void OrderRows::showEnd(int row, const OrderEvent& event)
{
    m_log->change(row, [&](TransactionEntry& shown) {
        shown.state = stateAfter(event, m_network);
        shown.problem = problemIn(event);
        shown.receipt = event.receipt;
        if (event.receipt)
            shown.hash = event.receipt->transaction;
        if (event.receipt && event.entry->transaction.to)
            shown.reward = rewardIn(*event.entry->transaction.to, *event.receipt);
    });
    if (event.receipt)
        m_log->markReplaced(*event.entry);
}

void OrderRows::showReplacement(const Hash& hash)
{
    m_log->change(m_earlier != 0 ? m_earlier : m_own, [&hash](TransactionEntry& row) { row.hash = hash; });
}

void OrderRows::showDisconnection()
{
    for (const int id : {m_own, m_earlier}) {
        m_log->change(id, [](TransactionEntry& row) {
            if (row.hasEndedUnsent())
                return;
            const bool mayHaveLeft = row.state == RowState::Sending || row.state == RowState::Pending;
            row.state = mayHaveLeft ? RowState::Unknown : RowState::NotSent;
            row.problem = mayHaveLeft ? tr("The connection ended. It is looked for at the next one.")
                                      : tr("The connection ended before its turn.");
        });
    }
}

} // namespace lifechain
