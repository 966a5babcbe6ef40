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
    /// The id of an order that still lasts, but will not send it again.
    QString withdrawnOrder;
    /// When the node is next asked whether it still holds the transaction.
    QDeadlineTimer nextCheck;
    QDeadlineTimer nextFeeBump;
    /// Set this to have `poll` keep the receipt back until its block is safe.
    bool waitsUntilSafe = false;
    /// Whether the last poll kept a receipt back.
    bool isIncluded = false;

    // For how many checks in a row each of these has been so.
    int checksWithoutReceipt = 0;
    int checksBehindGap = 0;
    int checksRefused = 0;
    /// Why the node last failed to take it.
    std::optional<Error> sendFailure;
};

/// Gets a transaction mined at most once, whatever fails on the way.
///
/// The signed bytes go into the journal before they go to the node. From then on the transaction is its
/// nonce. While its order lasts, the very same bytes are sent until there is a receipt, and they cannot run
/// twice. Once the order has ended they are only watched. If the node then turns out not to hold them, the
/// account's next transaction takes their nonce, so that again only one of the two can run.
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
    Result<std::uint64_t> safeBlock(std::stop_token stop = {}) const;

    /// `LostInReset` in place of `NoContract`, if the journal knew that contract before a local chain was
    /// reset.
    Error explainAbsence(const Error& error, const Address& contract) const;

    /// Takes the next nonce, signs, records and sends. After a failure the transaction is not on its way.
    Result<PendingTransaction> start(const PreparedTransaction& prepared, const SecretKey& key,
                                     const Memo& memo = {}, std::stop_token stop = {}) const;
    /// The same for one from `prepareReplacement`, which is paid from the same budget.
    Result<PendingTransaction> replace(const JournalEntry& entry, JournalEntry::Purpose purpose,
                                       const PreparedTransaction& prepared, const SecretKey& key,
                                       std::stop_token stop = {}) const;
    /// To poll an earlier transaction, without ever sending it.
    PendingTransaction watch(const JournalEntry& entry) const;
    /// To poll it and send it again. Call this only for the order that signed it, or at the user's request.
    Result<PendingTransaction> resume(const JournalEntry& entry) const;

    /// One short poll. A receipt may be of a revert, or of a replacement that does the same. A failure says
    /// nothing about the transaction unless it `endsPolling`.
    Result<std::optional<Receipt>> poll(PendingTransaction& pending, std::stop_token stop = {}) const;
    /// How long to wait before that many polls are followed by another.
    std::chrono::milliseconds pauseAfter(int polls) const;
    /// Polls until it is mined. Giving up, even on `stop`, is `Unconfirmed` or `NotMinedYet`.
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

/// Whether this failure of `poll` is the last word on the transaction.
bool endsPolling(const Error& error);
/// Whether a provider is only busy or behind, where a wrong URL or key would be a mistake.
bool isProviderBusy(const Error& error);
/// Whether a keeper should wait and try again: high fees, outages, rate limits and the like.
bool isTransient(const Error& error);

} // namespace lifechain
