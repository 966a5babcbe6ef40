// The journal's record of transactions that no program has yet reported to its user.

#include "chain/sending/Ledger.h"
#include "chain/storage/Record.h"

#include <QDir>
#include <QLockFile>
#include <QUuid>

namespace lifechain {
namespace {

/// Held for as long as the program of that name runs, and so may yet report its own transactions.
class TellerLock
{
public:
    explicit TellerLock(const QString& teller)
        : m_lock(dataFolder() + "/locks/" + teller)
    {
        QDir().mkpath(dataFolder() + "/locks");
        m_lock.setStaleLockTime(0);
        m_lock.tryLock();
    }

    bool isHeldElsewhere() const { return m_lock.error() == QLockFile::LockFailedError; }

private:
    QLockFile m_lock;
};

QString thisTeller()
{
    static const QString name = QUuid::createUuid().toString(QUuid::Id128);
    static const TellerLock running(name);
    return name;
}

} // namespace

// Made on first use, so that a journal without it opens, and older programs can still share the file.
void Ledger::prepareUntold()
{
    run("CREATE TABLE IF NOT EXISTS untold (id INTEGER PRIMARY KEY, teller TEXT NOT NULL)");
}

void Ledger::markUntold(qint64 id)
{
    run("INSERT INTO untold (id, teller) VALUES (?, ?)", {id, thisTeller()});
}

void Ledger::markTold(const Address& account, std::uint64_t nonce)
{
    run("DELETE FROM untold WHERE id IN (SELECT id FROM transactions WHERE chain = ? AND account = ? AND "
        "nonce = ?)",
        {m_chain, account.toString(), qulonglong{nonce}});
}

Result<> Journal::markTold(const Address& account, std::uint64_t nonce) const
{
    Ledger ledger(m_file, m_network);
    ledger.prepareUntold();
    ledger.markTold(account, nonce);
    return ledger.commit();
}

Result<> Journal::disown(const JournalEntry& entry) const
{
    Ledger ledger(m_file, m_network);
    ledger.prepareUntold();
    ledger.run("UPDATE untold SET teller = 'nobody' WHERE id = ?", {entry.id});
    return ledger.commit();
}

Result<std::vector<JournalEntry>>
Journal::takeUntold(const Address& account, const std::function<bool(const JournalEntry&)>& matches) const
{
    return claimUntold(account, matches, false);
}

Result<std::vector<JournalEntry>>
Journal::adoptUntold(const Address& account, const std::function<bool(const JournalEntry&)>& matches) const
{
    return claimUntold(account, matches, true);
}

Result<std::vector<JournalEntry>>
Journal::claimUntold(const Address& account, const std::function<bool(const JournalEntry&)>& matches,
                     bool adopts) const
{
    Ledger ledger(m_file, m_network);
    ledger.prepareUntold();
    const auto untold =
        ledger.entries("+account = ? AND id IN (SELECT id FROM untold) ORDER BY id", {account.toString()});
    LIFECHAIN_CHECK(untold);
    std::vector<JournalEntry> mined;
    for (const JournalEntry& entry : *untold) {
        const QString teller = ledger.value("SELECT teller FROM untold WHERE id = ?", {entry.id}).toString();
        if (teller.isEmpty() || entry.state == JournalEntry::State::Undone || !matches(entry) ||
            TellerLock(teller).isHeldElsewhere())
            continue;
        // A faster rival may have run in its place.
        const auto all = ledger.rivalsOf(account, entry.transaction.nonce);
        LIFECHAIN_CHECK(all);
        const auto ran = std::ranges::find(*all, JournalEntry::State::Mined, &JournalEntry::state);
        if (ran == all->end())
            continue;
        // A refused entry can share its nonce with the next attempt, which then answers for itself.
        const bool isSame =
            ran->makes({entry.transaction.to, entry.transaction.data, entry.transaction.value});
        if (!isSame && ran->purpose == JournalEntry::Purpose::Original) {
            ledger.run("DELETE FROM untold WHERE id = ?", {entry.id});
            continue;
        }
        ledger.markTold(account, entry.transaction.nonce);
        if (isSame)
            mined.push_back(*ran);
        if (isSame && adopts)
            ledger.markUntold(entry.id);
    }
    return ledger.commit(std::move(mined));
}

} // namespace lifechain
