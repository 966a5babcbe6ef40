#pragma once

#include "app/cli/Command.h"
#include "chain/clients/World.h"
#include "chain/sending/Sender.h"

namespace lifechain::cli {

/// An amount that an option gives, in coins or with so many decimals. Nothing if it was not given.
Result<std::optional<Wei>> amountOption(const Arguments& arguments, const QString& name,
                                        int decimals = coinDecimals);

/// The keychain's account that `--account` names, or else its current one, and that account's key.
Result<Address> keychainAccount(const Arguments& arguments);
Result<SecretKey> keychainKey(const Arguments& arguments, std::stop_token stop);

/// What the commands that use a chain share: the options that choose a node and an account, the
/// confirmation, and the sending. For the main thread. It must not outlive the arguments or the console.
class ChainSession
{
    Q_DECLARE_TR_FUNCTIONS(ChainSession)

public:
    /// A command's own options, followed by the shared ones.
    static std::vector<Option> withOptions(std::vector<Option> own);
    /// A command that sends. It also gets `--max-fee`, `--price` and `--dry-run`.
    static Command sending(const QString& name, const QString& help, std::vector<Option> own,
                           std::function<Result<>(const Arguments&, Console&)> run);

    static Result<ChainSession> open(const Arguments& arguments, Console& console);

    const Connection& connection() const { return m_sender.connection(); }
    const Network& network() const { return connection().network(); }
    const Sender& sender() const { return m_sender; }
    const std::optional<Wei>& feeCeiling() const { return m_feeCeiling; }

    /// The one that the argument WORLD names.
    Result<World> openWorld() const;
    /// The key, found once. On the devnet its account is funded.
    Result<const SecretKey*> signer();
    /// Sees through what earlier commands left under way, and gives those that then ran.
    Result<std::vector<JournalEntry>> finishBacklog();
    /// Finishes the backlog, and takes over what the same action had mined before it was cut short.
    Result<std::vector<JournalEntry>> resume(const QString& action);

    /// Finishes the backlog, then simulates and prices the call. It refuses, once, to repeat a command that
    /// was cut short, which it knows by the call or, where that varies, by `action`.
    Result<PreparedTransaction> prepare(const Call& call, const QString& action = {});
    /// Shows the action, the network and the cost, and asks.
    /// `greatest` replaces the greatest cost. Fails unless the answer is yes.
    Result<> confirm(const QString& action, const PreparedTransaction& prepared,
                     const std::optional<Wei>& greatest = {});
    /// Sends what has been confirmed, and waits until it is mined.
    Result<Receipt> submit(const Call& call, PreparedTransaction prepared, const QString& action);
    /// All three.
    Result<Receipt> transact(const Call& call, const QString& action);

    /// Prints the result. Until then, what the command has sent counts as cut short.
    void conclude(const Report& report);

    void addReceipt(Report& report, const Receipt& receipt) const;
    /// As wei for scripts, and for people in coins and at `--price`.
    void addAmount(Report& report, const QString& key, const QString& label, const Wei& amount) const;
    QString amountText(const Wei& amount) const;

private:
    ChainSession(const Arguments& arguments, Console& console, Connection connection,
                 std::optional<DevnetAccess> devnet);

    static Result<ChainSession> connect(const Arguments& arguments, Console& console);
    Result<SecretKey> findKey();
    Result<> refuseRepeat(const Call& call, const QString& action, const std::vector<JournalEntry>& justRan);

    const Arguments& m_arguments;
    Console& m_console;
    Sender m_sender;
    std::optional<DevnetAccess> m_devnet;
    std::shared_ptr<SecretKey> m_key;
    /// Of the transactions that this command has seen mined.
    std::vector<std::uint64_t> m_nonces;
    std::optional<Wei> m_feeCeiling;
    std::optional<Wei> m_coinPrice;
};

} // namespace lifechain::cli
