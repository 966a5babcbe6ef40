#include "app/cli/chain/OrderProgress.h"

#include "app/text/errors/ErrorText.h"

namespace lifechain::cli {

void OrderProgress::showBacklog(const Backlog& backlog)
{
    if (backlog.warning)
        m_console.warn(*backlog.warning);
    // A long rehearsal on a fork can leave many similar dropped transactions.
    constexpr int mostListed = 3;
    int unlisted = -mostListed;
    for (const JournalEntry& entry : backlog.dropped) {
        if (!m_shown.insert(entry.id).second || ++unlisted > 0)
            continue;
        m_console.note(tr("An earlier transaction is not mined: %1").arg(actionOf(entry)));
        m_console.warn(whyNotSent(entry, m_network));
    }
    if (unlisted > 0)
        m_console.note(tr("The node does not hold %1 more. “wallet status” lists the latest.").arg(unlisted));
}

void OrderProgress::showEvent(const OrderEvent& event)
{
    using Kind = OrderEvent::Kind;
    if (event.kind == Kind::Reviewed)
        showBacklog(event.backlog);
    if (event.problem &&
        (event.problem->is(OrderError::SameOrderRunning) ||
         event.problem->is(OrderError::AwaitingSafeBlock)) &&
        !std::exchange(m_hasToldOfWait, true))
        m_console.note(errorText(*event.problem));
    if (event.isOwn || !event.entry)
        return;
    if (event.kind == Kind::Started)
        m_console.note(tr("Waiting for an earlier transaction: %1 (%2)")
                           .arg(actionOf(*event.entry), toHex(event.entry->signedForm.hash)));
    if (event.kind != Kind::Ended)
        return;
    if (event.problem && !event.problem->is(OrderError::Dropped) &&
        (event.receipt || endsPolling(*event.problem)))
        m_console.warn(*event.problem);
    else if (event.receipt && event.receipt->deployed)
        m_console.note(tr("It deployed %1.").arg(event.receipt->deployed->toString()));
}

QString OrderProgress::actionOf(const JournalEntry& entry)
{
    return entry.purpose == JournalEntry::Purpose::Cancel ? tr("Cancel: %1").arg(entry.memo.action)
                                                          : entry.memo.action;
}

} // namespace lifechain::cli
