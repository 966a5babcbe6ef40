#pragma once

#include "chain/sending/journal/Journal.h"
#include "chain/storage/Database.h"

namespace lifechain {

/// One SQLite transaction on the journal's file, for one chain. Only `Journal` uses it. The `Network` must
/// outlive it.
class JournalTransaction : public Database
{
public:
    JournalTransaction(const QString& file, const Network& network);

    static QString weiColumn(const Wei& wei);
    static Wei weiIn(const QVariant& column);
    /// An SQL condition such as "state IN (0, 1)".
    static QString stateIn(std::initializer_list<JournalEntry::State> states);

    const QVariant& chain() const { return m_chain; }
    Result<Journal::Entries> entries(const QString& condition, const QVariantList& values);
    Result<Journal::Entries> withNonce(const Address& account, std::uint64_t nonce);
    Budget budget(const QString& name);
    /// Gives the new entry's id, or 0 after a failure.
    qint64 insert(const JournalEntry& entry);
    /// Writes the entry's new state, and moves its budget's totals by the difference.
    void change(const JournalEntry& before, const JournalEntry& after);

private:
    QString m_file;
    const Network& m_network;
    QVariant m_chain;
};

} // namespace lifechain
