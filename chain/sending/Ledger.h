#pragma once

#include "chain/sending/Journal.h"
#include "chain/storage/Database.h"

namespace lifechain {

/// One visit to the journal's file, on one chain. Only `Journal` uses it.
class Ledger : public Database
{
public:
    Ledger(const QString& file, const Network& network);

    static QString weiColumn(const Wei& wei);
    /// As in "state IN (0, 1)".
    static QString stateIn(std::initializer_list<JournalEntry::State> states);

    const QVariant& chain() const { return m_chain; }
    Result<std::vector<JournalEntry>> entries(const QString& condition, const QVariantList& values);
    Result<std::vector<JournalEntry>> rivalsOf(const Address& account, std::uint64_t nonce);
    Budget standing(const QString& name);
    /// Writes the entry's new state, and moves its budget's totals by the difference.
    void change(const JournalEntry& before, const JournalEntry& after);

    /// Notes that this program has yet to report the entry to its user.
    void markUntold(qint64 id);
    void markTold(const Address& account, std::uint64_t nonce);
    /// Goes before any other use of the table `untold`.
    void prepareUntold();

private:
    QString m_file;
    QVariant m_chain;
};

} // namespace lifechain
