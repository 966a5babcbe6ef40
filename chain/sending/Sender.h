#pragma once

#include "chain/sending/Broadcast.h"
#include "chain/sending/journal/Journal.h"

#include <QDeadlineTimer>

namespace lifechain {

class SafeBlock;

/// A transaction on its way, with all that `Sender::poll` remembers between polls.
struct PendingTransaction {
    JournalEntry entry;
    /// Without it the transaction is only watched, and never sent.
    std::optional<Consent> consent;
    /// The id of an order that is still running, but will not resend this transaction.
    QString withdrawnOrder;
    /// When the node is next asked whether it still holds the transaction.
    QDeadlineTimer nextCheck;
    QDeadlineTimer nextFeeBump;
    /// Set this to have `poll` withhold the receipt until its block is safe.
    bool waitsUntilSafe = false;
    /// Whether the last poll withheld a receipt.
    bool isIncluded = false;

    // How many checks in a row have found each of these conditions.
    int checksWithoutReceipt = 0;
    int checksBehindGap = 0;
    int checksRefused = 0;
    /// The error from the last failed attempt to send it.
    std::optional<Error> sendFailure;
};

/// Gets a transaction mined at most once, whatever fails on the way.
///
/// The signed bytes go into the journal before they go to the node. From then on the transaction is tracked
/// by its nonce. While its order lasts, the very same bytes are sent until there is a receipt, and they
/// cannot run twice. Once the order has ended they are only watched. If the node then turns out not to hold
/// them, the account's next transaction takes their nonce, so that again only one of the two can run.
///
/// Calls block and end promptly on `stop`. It is immutable and cheap to copy.
class Sender
{
public:
    explicit Sender(Connection connection, const QString& journalFile = Journal::defaultFile());

    const Connection& connection() const { return m_connection; }
    const Journal& journal() const { return m_journal; }
    /// A copy whose budgets are limited to `cap`, for the transactions of one confirmed run.
    Sender within(const RunCap& cap) const;
    Result<std::uint64_t> safeBlock(std::stop_token stop = {}) const;

    /// `LostInReset` in place of `NoContract`, if the journal knew that contract before a local chain was
    /// reset.
    Error explainAbsence(const Error& error, const Address& contract) const;

    /// Takes the next nonce, signs, records and sends. After a failure the transaction is not on its way.
    Result<PendingTransaction> start(const PreparedTransaction& prepared, const SecretKey& key,
                                     const Memo& memo = {}, std::stop_token stop = {}) const;
    /// Like `start`, for a transaction from `prepareReplacement`. It is paid from the original's budget.
    Result<PendingTransaction> replace(const JournalEntry& entry, JournalEntry::Purpose purpose,
                                       const PreparedTransaction& prepared, const SecretKey& key,
                                       std::stop_token stop = {}) const;
    /// Prepares to poll an earlier transaction without ever sending it.
    PendingTransaction watch(const JournalEntry& entry) const;
    /// Prepares to poll and resend it. Call this only for the order that signed it, or if the user asks.
    Result<PendingTransaction> resume(const JournalEntry& entry) const;

    /// One short poll. A receipt may be of a revert, or of a replacement that does the same. A failure says
    /// nothing about the transaction unless it `endsPolling`.
    Result<std::optional<Receipt>> poll(PendingTransaction& pending, std::stop_token stop = {}) const;
    /// How long to wait before the next poll, after this many polls.
    std::chrono::milliseconds pauseAfter(int polls) const;
    /// Polls until it is mined. On a timeout or on `stop`, it fails with `Unconfirmed` or `NotMinedYet`.
    Result<Receipt> wait(PendingTransaction& pending, std::stop_token stop = {},
                         std::chrono::seconds patience = std::chrono::minutes(10)) const;

private:
    Result<std::uint64_t> chooseNonce(const Address& account, std::stop_token stop) const;
    Result<PendingTransaction> signAndSend(const PreparedTransaction& prepared, const SecretKey& key,
                                           const Memo& memo, JournalEntry::Purpose purpose,
                                           std::stop_token stop) const;

    Connection m_connection;
    Journal m_journal;
    std::shared_ptr<SafeBlock> m_safeBlock;
};

/// Whether this failure of `poll` is final, so that polling should stop.
bool endsPolling(const Error& error);
/// Whether a provider is only busy or behind, as opposed to misconfigured with a wrong URL or key.
bool isProviderBusy(const Error& error);
/// Whether a keeper should wait and try again: high fees, outages, rate limits and the like.
bool isTransient(const Error& error);

} // namespace lifechain
