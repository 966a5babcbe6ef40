#pragma once

#include "app/cli/chain/CostReport.h"
#include "app/cli/chain/OrderProgress.h"
#include "app/cli/framework/Command.h"
#include "chain/sending/orders/OrderRunner.h"
#include "chain/world/World.h"

namespace lifechain::cli {

/// An amount that an option gives, in coins or with so many decimals. Nothing if it was not given.
Result<std::optional<Wei>> amountOption(const Arguments& arguments, const QString& name,
                                        int decimals = coinDecimals);

/// The keychain's account that `--account` names, or else its current one, and that account's key.
Result<Address> keychainAccount(const Arguments& arguments);
Result<SecretKey> keychainKey(const Arguments& arguments, std::stop_token stop);

/// What a command says of an order, and what it allows.
struct OrderRequest {
    /// A whole sentence, for the confirmation and the journal.
    QString action;
    /// In place of `action` in the confirmation, for words that depend on the quote. It may refuse the quote.
    std::function<Result<QString>(const OrderQuote&)> question;
    Terms terms;
    std::set<qint64> resends;
    std::function<void(const OrderEvent&)> observe;
};

/// What the commands that use a chain share: the options that choose a node and an account, the
/// confirmation, and the sending. For the main thread. It must not outlive the arguments or the console.
class ChainSession
{
    Q_DECLARE_TR_FUNCTIONS(ChainSession)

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

    /// The one that the argument WORLD names.
    Result<World> openWorld() const;
    /// The key, found once. On the devnet its account is funded.
    Result<const SecretKey*> signer();
    /// Waits for what earlier commands left with the node. It sends nothing.
    Result<> finishBacklog();
    /// Squares the journal with the chain, and tells of what the node does not hold.
    Result<Backlog> review();

    /// Has the order confirmed, and carries it out.
    Result<> run(std::shared_ptr<Workflow> workflow, const OrderRequest& request);
    /// The same for one call.
    Result<Receipt> transact(const Call& call, const QString& action);
    /// The fees of all that the last order signed.
    Result<Wei> feesPaid() const { return m_orders.back()->feesPaid(); }

    /// Whether a person is there to confirm, and has not said `--yes`.
    bool asks() const;
    /// Shows the action, the network and the cost, and asks. `limit` replaces the quote's greatest cost.
    /// Fails unless the answer is yes.
    Result<> confirm(const QString& action, const OrderQuote& quote, const std::optional<Wei>& limit = {});

    /// Prints the result. Until then, what the command has sent counts as cut short.
    void conclude(const Report& report);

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
