#pragma once

#include "app/cli/chain/CostReport.h"
#include "app/cli/chain/LinkArguments.h"
#include "app/cli/chain/OrderProgress.h"
#include "app/cli/framework/Command.h"
#include "chain/sending/orders/OrderRunner.h"
#include "chain/world/World.h"

namespace lifechain::cli {

/// Parses an option's amount, in coins unless `decimals` says otherwise. Gives nullopt if it is absent.
Result<std::optional<Wei>> amountOption(const Arguments& arguments, const QString& name,
                                        int decimals = coinDecimals);

/// The keychain's account that `--account` names, or else its current one, and that account's key.
Result<Address> keychainAccount(const Arguments& arguments);
Result<SecretKey> keychainKey(const Arguments& arguments, std::stop_token stop);

/// The argument TO: an address, a link, or the name of one of the keychain's accounts.
Result<Address> recipientOf(const Arguments& arguments);

/// How a command describes an order to the user, and the limits that it sets.
struct OrderRequest {
    /// A whole sentence, for the confirmation and the journal.
    QString action;
    /// Replaces `action` in the confirmation if the wording depends on the quote. An error ends the order.
    std::function<Result<QString>(const OrderQuote&)> question;
    /// Replaces `action` in the journal, for an order whose transactions differ in purpose.
    std::function<QString()> partTitle;
    Terms terms;
    std::set<qint64> resends;
    std::function<void(const OrderEvent&)> observe;
};

/// What the commands that use a chain share: the options that choose a node and an account, the
/// confirmation, and the sending. For the main thread. It must not outlive the arguments or the console.
class ChainSession
{
public:
    /// A command's own options, followed by the shared ones.
    static std::vector<Option> withOptions(std::vector<Option> own);
    /// A command that sends. It also gets the options about fees, `--wait-safe` and `--dry-run`.
    static Command sending(const QString& name, const QString& help, std::vector<Option> own,
                           std::function<Result<>(const Arguments&, Console&)> run);

    static Result<ChainSession> open(const Arguments& arguments, Console& console);

    const Connection& connection() const { return m_sender.connection(); }
    const Network& network() const { return connection().network(); }
    const Sender& sender() const { return m_sender; }
    const CostReport& costs() const { return m_costs; }
    const FeeLimits& feeLimits() const { return m_feeLimits; }

    /// Opens the world that the argument WORLD names.
    Result<World> openWorld() const;
    /// Loads the signing key on first use. On the devnet it also funds the account.
    Result<const SecretKey*> signer();
    /// Null until `signer` has succeeded.
    std::shared_ptr<const SecretKey> sharedKey() const { return m_key; }
    /// A session on another chain, with the same account and options.
    ChainSession on(Connection connection) const;

    /// Waits for the transactions that earlier commands left pending. Sends nothing.
    Result<> finishBacklog();
    /// Reconciles the journal with the chain, and reports transactions that the node has dropped.
    Result<Backlog> review();

    /// Asks for confirmation of the order, and carries it out.
    Result<> run(std::shared_ptr<Workflow> workflow, const OrderRequest& request);
    /// Like `run`, for a single call. `advise` is called before the confirmation, unless the call would
    /// revert.
    Result<Receipt> transact(const Call& call, const QString& action,
                             const std::function<void()>& advise = {});
    /// The total fees of the last order's transactions.
    Result<Wei> feesPaid() const { return m_orders.back()->feesPaid(); }

    /// Whether to prompt: there is a terminal, and `--yes` was not given.
    bool asks() const;
    /// Shows the action, the network and the cost, and asks. `limit` replaces the quote's greatest cost.
    /// Fails unless the answer is yes.
    Result<> confirm(const QString& action, const OrderQuote& quote, const std::optional<Wei>& limit = {});

    /// Prints the result and marks the transactions as reported. Until then they count as interrupted.
    void conclude(const Report& report);
    /// The same, with the transaction and its cost at the end of the report.
    void conclude(Report report, const Receipt& receipt);
    /// For a session whose transactions another one reports.
    void markReported();

private:
    ChainSession(const Arguments& arguments, Console& console, Connection connection,
                 std::optional<DevnetAccess> devnet);

    static Result<ChainSession> connect(const Arguments& arguments, Console& console);
    Result<SecretKey> findKey();

    const Arguments& m_arguments;
    Console& m_console;
    Sender m_sender;
    std::optional<DevnetAccess> m_devnet;
    CostReport m_costs;
    OrderProgress m_progress;
    std::shared_ptr<SecretKey> m_key;
    /// Kept until `conclude` has reported them.
    std::vector<std::shared_ptr<OrderRunner>> m_orders;
    FeeLimits m_feeLimits;
};

} // namespace lifechain::cli
