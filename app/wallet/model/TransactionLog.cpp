#include "app/wallet/model/TransactionLog.h"

#include "app/text/Language.h"
#include "app/text/NetworkName.h"
#include "app/text/NumberText.h"
#include "app/text/ToolTip.h"
#include "app/text/errors/ErrorText.h"

#include <ranges>

namespace lifechain {

void TransactionLog::setNetwork(const Network& network)
{
    beginResetModel();
    m_network = network;
    endResetModel();
}

void TransactionLog::setAccount(const std::optional<Address>& account)
{
    beginResetModel();
    m_account = account;
    endResetModel();
}

bool TransactionLog::isShown(int row) const
{
    const TransactionEntry& listed = entry(row);
    return !listed.account || listed.account == m_account || listed.state <= TransactionEntry::State::Pending;
}

int TransactionLog::add(const QString& action)
{
    if (rowCount() == mostEntries) {
        beginRemoveRows({}, mostEntries - 1, mostEntries - 1);
        m_entries.pop_back();
        endRemoveRows();
    }
    beginInsertRows({}, 0, 0);
    m_entries.push_front({.id = ++m_lastId, .action = action, .network = m_network, .account = m_account});
    endInsertRows();
    return m_lastId;
}

int TransactionLog::resume(const JournalEntry& earlier, TransactionEntry::State state)
{
    const Hash& hash = earlier.signedForm.hash;
    const auto known = std::ranges::find(m_entries, hash, &TransactionEntry::hash);
    const int id = known == m_entries.end() ? add(actionOf(earlier)) : known->id;
    change(id, [&](TransactionEntry& entry) {
        entry.state = state;
        entry.receipt.reset();
        entry.hash = hash;
        entry.slot = {earlier.from, earlier.nonce()};
        entry.problem.clear();
    });
    return id;
}

QString TransactionLog::actionOf(const JournalEntry& entry)
{
    const QString action = printable(entry.memo.action);
    return entry.purpose == JournalEntry::Purpose::Cancel ? tr("Cancel: %1").arg(action) : action;
}

std::optional<TransactionEntry> TransactionLog::unlistedRow(const JournalEntry& entry, int id) const
{
    const Hash& hash = entry.signedForm.hash;
    if (!entry.hasRun() || std::ranges::find(m_entries, hash, &TransactionEntry::hash) != m_entries.end())
        return std::nullopt;
    const bool succeeded = entry.state == JournalEntry::State::Mined;
    const auto state = !succeeded                              ? TransactionEntry::State::Reverted
                       : entry.isSafe || m_network.isSandbox() ? TransactionEntry::State::Mined
                                                               : TransactionEntry::State::Included;
    return TransactionEntry{.id = id,
                            .action = actionOf(entry),
                            .network = m_network,
                            .state = state,
                            .hash = hash,
                            .receipt = Receipt{hash, succeeded, entry.block, entry.gasUsed, entry.fee},
                            .account = entry.from};
}

void TransactionLog::addEarlier(const std::vector<JournalEntry>& newestFirst)
{
    const auto listed = std::ranges::find_if(newestFirst, [this](const JournalEntry& entry) {
        return std::ranges::count(m_entries, entry.signedForm.hash, &TransactionEntry::hash) > 0 &&
               entry.hasRun();
    });
    if (listed != newestFirst.end())
        addLater({newestFirst.begin(), listed});
    for (const JournalEntry& earlier : newestFirst) {
        const auto row = unlistedRow(earlier, m_lastId - rowCount());
        if (!row || rowCount() == mostEntries)
            continue;
        beginInsertRows({}, rowCount(), rowCount());
        m_entries.push_back(*row);
        endInsertRows();
    }
}

void TransactionLog::addLater(const std::vector<JournalEntry>& newestFirst)
{
    for (const JournalEntry& later : std::views::reverse(newestFirst)) {
        if (const auto row = unlistedRow(later, m_lastId + 1))
            change(add(row->action), [&row](TransactionEntry& added) { added = *row; });
    }
}

void TransactionLog::markReplaced(const JournalEntry& ran)
{
    for (const TransactionEntry& listed : m_entries) {
        if (listed.state != TransactionEntry::State::Dropped ||
            listed.slot != std::pair(ran.from, ran.nonce()) || !listed.network.isSameChain(m_network))
            continue;
        change(listed.id, [](TransactionEntry& entry) {
            entry.state = TransactionEntry::State::Replaced;
            entry.problem.clear();
        });
    }
}

void TransactionLog::markSafe(std::uint64_t block)
{
    for (const TransactionEntry& listed : m_entries) {
        if (listed.state == TransactionEntry::State::Included && listed.receipt->block <= block &&
            listed.network.isSameChain(m_network))
            change(listed.id, [](TransactionEntry& entry) { entry.state = TransactionEntry::State::Mined; });
    }
}

void TransactionLog::change(int id, const std::function<void(TransactionEntry&)>& edit)
{
    const int row = m_lastId - id;
    if (row >= rowCount())
        return;
    edit(m_entries[row]);
    emit dataChanged(index(row), index(row));
}

QString TransactionLog::titleText(const TransactionEntry& entry) const
{
    return entry.network.isSameChain(m_network) ? entry.action
                                                : entry.action + " · " + networkName(entry.network);
}

QString TransactionLog::stateText(const TransactionEntry& entry)
{
    switch (entry.state) {
    case TransactionEntry::State::Queued:
        return tr("Queued");
    case TransactionEntry::State::Preparing:
        return tr("Preparing");
    case TransactionEntry::State::Confirming:
        return tr("Confirm");
    case TransactionEntry::State::Sending:
        return tr("Sending");
    case TransactionEntry::State::Cancelled:
        return tr("Cancelled");
    case TransactionEntry::State::Pending:
        return tr("Pending");
    case TransactionEntry::State::Included:
        return tr("Included");
    case TransactionEntry::State::Refused:
        return tr("Refused");
    case TransactionEntry::State::Dropped:
        return tr("Dropped");
    case TransactionEntry::State::Replaced:
        return tr("Replaced");
    case TransactionEntry::State::Mined:
        return tr("Mined");
    case TransactionEntry::State::Reverted:
        return tr("Reverted");
    case TransactionEntry::State::NotSent:
    case TransactionEntry::State::Declined:
        return tr("Not sent");
    case TransactionEntry::State::Unknown:
        return tr("Unknown");
    }
    return {};
}

QString TransactionLog::detailText(const TransactionEntry& entry)
{
    if (entry.receipt && entry.reward != Wei())
        return tr("Earned %1 · fee %2 %3")
            .arg(localDecimal(entry.reward.toShortString(6)),
                 localDecimal(entry.receipt->cost.toShortString(6)), entry.network.coin);
    if (entry.receipt)
        return tr("%1 gas · %2 %3")
            .arg(numberText(entry.receipt->gasUsed), localDecimal(entry.receipt->cost.toShortString(6)),
                 entry.network.coin);
    if (entry.state == TransactionEntry::State::Queued)
        return tr("Waits for the one before it");
    if (entry.problem.isEmpty() && entry.hash)
        return toHex(*entry.hash);
    return entry.problem;
}

int TransactionLog::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

QVariant TransactionLog::data(const QModelIndex& index, int role) const
{
    const TransactionEntry& shown = entry(index.row());
    QStringList lines{titleText(shown), stateText(shown), detailText(shown)};
    if (role == Qt::DisplayRole)
        return lines.join(", ");
    if (role != Qt::ToolTipRole)
        return {};
    if (shown.receipt)
        lines << tr("Block %1").arg(numberText(shown.receipt->block));
    lines << shown.problem << (shown.hash ? toHex(*shown.hash) : QString());
    lines.removeAll(QString());
    lines.removeDuplicates();
    return wrappedToolTip(lines.join('\n'));
}

} // namespace lifechain
