#pragma once

#include "chain/sending/Journal.h"

#include <QDeadlineTimer>

namespace lifechain {

/// What the journal notes beside a transaction.
struct Memo {
    QString action;
    /// A budget's name. Setting up a budget is the user's confirmation of all that it pays for.
    QString budget;
    /// Whether a repeat must be caught if this program ends before it calls `Journal::markTold`.
    bool guarded = false;
};

/// A transaction on its way, with all that `Sender::look` remembers between looks.
struct Watch {
    JournalEntry entry;
    QDeadlineTimer nextResend;
    QDeadlineTimer nextHurry;
    /// For how many looks in a row its nonce has been spent, with no receipt to show for it.
    int looksWithoutReceipt = 0;
};

/// What earlier runs left unfinished on an account.
struct Backlog {
    /// Lowest nonce first.
    std::vector<Watch> pending;
    /// How many transactions a local chain has lost by being rolled back.
    int undone = 0;
};

/// Gets a transaction mined exactly once, whatever fails on the way.
///
/// The signed bytes go into the journal before they go to the node. From then on the transaction is
/// its nonce: whoever next uses the account looks for a receipt, and until there is one sends the
/// very same bytes, which cannot run twice. Nothing is ever signed anew for want of an answer.
///
/// Calls block and end promptly on `stop`. It never changes, and is cheap to copy.
class Sender
{
public:
    explicit Sender(Connection connection, const QString& journalFile = Journal::defaultFile());

    const Connection& connection() const { return m_connection; }
    const Journal& journal() const { return m_journal; }
    /// For the transactions of one confirmed run.
    Sender within(const RunCap& cap) const;

    /// Squares the journal with the chain. See the backlog through before preparing anything new, or the
    /// simulation misses what it does.
    Result<Backlog> review(const Address& account, std::stop_token stop = {}) const;
    /// `LostInReset` in place of `NoContract`, if the journal knew that contract before a local chain was
    /// reset.
    Error explainAbsence(const Error& error, const Address& contract) const;

    /// `Connection::prepare` for a budgeted run. If only a spike in fees is beyond the account, it fails with
    /// `FeeBeyondFunds`, which passes.
    Result<PreparedTransaction> prepareInRun(const Call& call, const Address& from, const QString& budget,
                                             const std::optional<Wei>& feeCeiling,
                                             std::stop_token stop = {}) const;
    /// The call at the present price, to confirm a run with. A price that the run would wait out is no
    /// failure.
    Result<PreparedTransaction> sampleRun(const Call& call, const Address& from, const QString& budget,
                                          const std::optional<Wei>& feeCeiling,
                                          std::stop_token stop = {}) const;

    /// Fails if the call would now revert, as it may after a confirmation has been open for a while.
    Result<> recheck(const Call& call, const Address& from, std::stop_token stop = {}) const;
    /// Takes the next nonce, signs, records and sends. After a failure the transaction is not on its way.
    Result<Watch> start(const PreparedTransaction& prepared, const SecretKey& key, const Memo& memo = {},
                        std::stop_token stop = {}) const;
    /// One short look, which resends if that is due. A receipt may be of a revert or of a faster rival.
    /// `CalledOff` and `NonceUsed` are final (see `endsWatch`); any other failure says nothing about it.
    Result<std::optional<Receipt>> look(Watch& watch, std::stop_token stop = {}) const;
    /// How long to wait before that many looks are followed by another.
    std::chrono::milliseconds pauseAfter(int looks) const;
    /// Looks until it is mined. Giving up, even on `stop`, is `Unconfirmed` or `NotMinedYet`.
    Result<Receipt> wait(Watch& watch, std::stop_token stop = {},
                         std::chrono::seconds patience = std::chrono::minutes(10)) const;

    /// A rival that outbids a pending transaction: the same again (`Faster`), or nothing sent to oneself.
    Result<PreparedTransaction> prepareRival(const JournalEntry& entry, JournalEntry::Purpose purpose,
                                             std::stop_token stop = {},
                                             const std::optional<Wei>& feeCeiling = {}) const;
    /// The original's Watch covers the rival too. It is paid from the same budget.
    Result<JournalEntry> startRival(const JournalEntry& entry, JournalEntry::Purpose purpose,
                                    const PreparedTransaction& prepared, const SecretKey& key,
                                    std::stop_token stop = {}) const;
    /// Speeds up a budgeted transaction that has waited long and that the market has left behind, if the
    /// ceiling and the budget allow. Says whether it did.
    Result<bool> hurry(Watch& watch, const SecretKey& key, const std::optional<Wei>& feeCeiling,
                       std::stop_token stop = {}) const;

    /// `start` and `wait`. A revert is an error, with its reason.
    Result<Receipt> submit(const Call& call, const PreparedTransaction& prepared, const SecretKey& key,
                           const Memo& memo = {}, std::stop_token stop = {}) const;
    /// The whole way with no confirmation, and so only where coins are free.
    Result<Receipt> transact(const Call& call, const SecretKey& key, std::stop_token stop = {}) const;

private:
    Watch watchOf(const JournalEntry& entry) const;
    Result<> checkRunFunds(const Quote& quote, const QString& budget,
                           const std::optional<Wei>& feeCeiling) const;
    Result<JournalEntry> dispatch(const PreparedTransaction& prepared, const SecretKey& key, const Memo& memo,
                                  JournalEntry::Purpose purpose, std::stop_token stop) const;
    Result<> resend(const Address& account, std::uint64_t nonce, std::stop_token stop) const;
    Result<bool> oneHasRun(const std::vector<JournalEntry>& rivals, std::stop_token stop) const;
    Result<> recheckLost(const Address& account, std::stop_token stop) const;
    Result<int> recheckMined(const Address& account, std::stop_token stop) const;
    Result<int> undoIfRolledBack(const JournalEntry& missing, std::stop_token stop) const;

    Connection m_connection;
    Journal m_journal;
};

/// Whether this failure of `look` means that the transaction will never run.
bool endsWatch(const Error& error);
/// Whether this outcome of `look` leaves it pending, or refused by the node, as one that offers too little
/// is.
bool mayNeedHurry(const Result<std::optional<Receipt>>& looked);
/// Whether a budgeted run should wait and try again: high fees, outages, rate limits and the like.
bool isPassing(const Error& error);

} // namespace lifechain
