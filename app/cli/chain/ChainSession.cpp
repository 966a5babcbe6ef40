#include "app/cli/chain/ChainSession.h"

#include "app/cli/chain/Confirmation.h"
#include "app/text/errors/ChainCommandError.h"
#include "app/wallet/model/RememberedNode.h"
#include "chain/devnet/Devnet.h"
#include "chain/devnet/Funding.h"
#include "chain/sending/orders/CallWorkflow.h"
#include "chain/sending/orders/RunOrder.h"
#include "chain/wallet/Keystore.h"

#include "app/cli/chain/InWallet.h"

namespace lifechain::cli {
namespace {

Result<KnownNode> chosenNode(const Arguments& arguments)
{
    LIFECHAIN_TRY(nodes, rememberedNodes());
    return findNode(nodes, arguments.text("--node"));
}

Result<Endpoint> chosenEndpoint(const Arguments& arguments, std::stop_token stop)
{
    if (arguments.has("--rpc"))
        return Endpoint::parse(arguments.text("--rpc"));
    if (arguments.has("--rpc-file")) {
        const auto url = readPasswordFile(arguments.text("--rpc-file"));
        if (!url)
            return fail(ChainCommandError::UrlFileUnreadable);
        return Endpoint::parse(QString::fromUtf8(charsOf(url->bytes())));
    }
    if (arguments.has("--node")) {
        LIFECHAIN_TRY(node, chosenNode(arguments));
        return inWallet<Endpoint>(stop,
                                  [&](Wallet& wallet, const auto& done) { wallet.loadNode(node, done); });
    }
    LIFECHAIN_TRY(preset, findNetwork(arguments.text("--network")));
    const auto apiKey =
        inWallet<InfuraKey>(stop, [](Wallet& wallet, const auto& done) { wallet.loadInfuraKey(done); });
    LIFECHAIN_CHECK(apiKey);
    return Endpoint::infura(preset, apiKey->key, apiKey->secret);
}

} // namespace

Result<std::optional<Wei>> amountOption(const Arguments& arguments, const QString& name, int decimals)
{
    if (!arguments.has(name))
        return std::optional<Wei>();
    LIFECHAIN_TRY(amount, parseAmount(arguments.text(name), decimals));
    return std::optional(amount);
}

Result<Address> keychainAccount(const Arguments& arguments)
{
    LIFECHAIN_TRY(accounts, readAccounts(defaultAccountsFile()));
    if (!arguments.has("--account"))
        return accounts.current ? Result<Address>(*accounts.current) : fail(ChainCommandError::NoSigner);
    LIFECHAIN_CHECK(linkArgument(arguments, "--account"));
    return accounts.find(arguments.text("--account"));
}

Result<SecretKey> keychainKey(const Arguments& arguments, std::stop_token stop)
{
    LIFECHAIN_TRY(account, keychainAccount(arguments));
    return inWallet<SecretKey>(stop,
                               [&](Wallet& wallet, const auto& done) { wallet.loadKey(account, done); });
}

Result<Address> recipientOf(const Arguments& arguments)
{
    if (Link::resembles(arguments.text("TO")))
        return addressArgument(arguments, "TO");
    return readAccounts(defaultAccountsFile()).value_or(Accounts()).recipient(arguments.text("TO"));
}

ChainSession::ChainSession(const Arguments& arguments, Console& console, Connection connection,
                           std::optional<DevnetAccess> devnet)
    : m_arguments(arguments)
    , m_console(console)
    , m_sender(std::move(connection))
    , m_devnet(std::move(devnet))
    , m_costs(m_sender, {}, console.stop())
    , m_progress(console, network())
{
}

std::vector<Option> ChainSession::withOptions(std::vector<Option> own)
{
    QStringList networks{"devnet"};
    for (const NetworkPreset& preset : networkPresets())
        networks << preset.id;
    own.insert(
        own.end(),
        {
            {"--rpc", "URL", tr("The node to use")},
            {"--rpc-file", "FILE", tr("The file whose first line is the node's URL, for one with a key")},
            {"--node", "NAME", tr("A node that “wallet add-node” or the window has remembered")},
            {.names = "--network",
             .valueName = "NAME",
             .help = tr("devnet (the default), or an Infura network such as sepolia"),
             .suggestions = networks},
            {"--dir", "DIR", tr("The devnet's folder, if it was started with --dir")},
            {"--ca-file", "FILE", tr("Also trust the certificate authorities in this PEM file")},
            {"--account", "ACCOUNT", tr("Sign with this account of the keychain's, by its name or address")},
            {"--keystore", "FILE", tr("Sign with this V3 keystore, not the keychain's account")},
            {"--password-file", "FILE", tr("The file whose first line is the keystore's password")},
            {"-y,--yes", {}, tr("Send without asking"), Option::Kind::Flag},
        });
    return own;
}

Result<ChainSession> ChainSession::open(const Arguments& arguments, Console& console)
{
    LIFECHAIN_TRY(feeCeiling, amountOption(arguments, "--max-fee", gweiDecimals));
    LIFECHAIN_TRY(transactionCeiling, amountOption(arguments, "--max-tx-fee"));
    LIFECHAIN_TRY(tip, amountOption(arguments, "--tip", gweiDecimals));
    LIFECHAIN_TRY(coinPrice, amountOption(arguments, "--price"));
    LIFECHAIN_TRY(links, linkArguments(arguments));
    auto session = connect(arguments, console);
    LIFECHAIN_CHECK(session);
    LIFECHAIN_CHECK(checkChainOf(links, session->network()));
    session->m_feeLimits = {feeCeiling, transactionCeiling.value_or(FeeLimits().perTransaction), tip};
    session->m_costs = CostReport(session->m_sender, coinPrice, console.stop());
    return session;
}

Result<ChainSession> ChainSession::connect(const Arguments& arguments, Console& console)
{
    if (arguments.has("--keystore") && arguments.has("--account"))
        return fail(ChainCommandError::TwoAccounts);
    const auto nodes = std::ranges::count_if(std::array{"--rpc", "--rpc-file", "--node"},
                                             [&](const char* name) { return arguments.has(name); });
    const bool hasUrl = nodes > 0;
    if (nodes > 1 || (hasUrl && arguments.has("--network")))
        return fail(ChainCommandError::TwoNetworks);
    if (arguments.has("--keystore") != arguments.has("--password-file"))
        return fail(ChainCommandError::KeystoreNeedsPassword);

    if (!hasUrl && arguments.text("--network", "devnet").trimmed().toLower() == "devnet") {
        LIFECHAIN_TRY(devnet, Devnet::findRunning(arguments.text("--dir", Devnet::defaultFolder())));
        LIFECHAIN_TRY(connection, Connection::open(devnet, console.stop()));
        return ChainSession(arguments, console, connection, devnet);
    }
    if (arguments.has("--dir"))
        return fail(ChainCommandError::FolderWithoutDevnet);
    LIFECHAIN_TRY(endpoint, chosenEndpoint(arguments, console.stop()));
    if (arguments.has("--ca-file"))
        LIFECHAIN_CHECK(endpoint.trust(arguments.text("--ca-file")));
    LIFECHAIN_TRY(connection, Connection::open(endpoint, console.stop()));
    if (arguments.has("--node")) {
        LIFECHAIN_TRY(node, chosenNode(arguments));
        LIFECHAIN_CHECK(checkStillOnItsChain(node, connection.network()));
    }
    return ChainSession(arguments, console, connection, std::nullopt);
}

ChainSession ChainSession::on(Connection connection) const
{
    ChainSession other(m_arguments, m_console, std::move(connection), std::nullopt);
    other.m_key = m_key;
    other.m_feeLimits = m_feeLimits;
    return other;
}

Result<World> ChainSession::openWorld() const
{
    LIFECHAIN_TRY(address, addressArgument(m_arguments, "WORLD"));
    auto world = World::open(connection(), address, m_console.stop());
    if (!world)
        return fail(m_sender.explainAbsence(world.error(), address));
    if (const auto caveat = world->caveat())
        m_console.warn(*caveat);
    return world;
}

Result<const SecretKey*> ChainSession::signer()
{
    if (!m_key) {
        LIFECHAIN_TRY(key, findKey());
        if (m_devnet)
            LIFECHAIN_CHECK(ensureFunded(connection(), key.address(), m_console.stop()));
        m_key = std::make_shared<SecretKey>(std::move(key));
    }
    return m_key.get();
}

Result<SecretKey> ChainSession::findKey()
{
    if (m_arguments.has("--keystore"))
        return readKeystore(m_arguments.text("--keystore"), m_arguments.text("--password-file"),
                            m_console.stop());
    auto key = keychainKey(m_arguments, m_console.stop());
    if (key && !network().isPlayMoney())
        std::ignore = recordBackup(defaultAccountsFile(), key->address(), Backup::Urgent);
    // A locked keyring does not count as having no key: its owner expects their own account.
    const bool hasNone =
        !key && (key.error().is(ChainCommandError::NoSigner) || key.error().is(WalletError::NoKeychain));
    if (!hasNone || !m_devnet || m_arguments.has("--account"))
        return key;
    m_console.note(tr("Using the development account %1, whose key is public. It works only on this devnet.")
                       .arg(DevnetAccess::developmentAddress().toString()));
    return m_devnet->developmentKey();
}

Command ChainSession::sending(const QString& name, const QString& help, std::vector<Option> own,
                              std::function<Result<>(const Arguments&, Console&)> run)
{
    own.insert(
        own.end(),
        {
            {"--max-fee", "GWEI", tr("The most that a unit of gas may cost")},
            {"--max-tx-fee", "ETH", tr("The most that one transaction's fee may be (default 1)")},
            {"--tip", "GWEI", tr("The tip to offer for a unit of gas, in place of the node's suggestion")},
            {"--wait-safe", {}, tr("Wait until each transaction's block is safe"), Option::Kind::Flag},
            {"--price", "AMOUNT", tr("What one coin is worth, to show costs in money too")},
            {"--dry-run", {}, tr("Show the gas and the cost, and send nothing"), Option::Kind::Flag},
        });
    return {name, help, withOptions(std::move(own)),
            [run = std::move(run)](const Arguments& arguments, Console& console) {
                const Result<> outcome = run(arguments, console);
                return !outcome && outcome.error().is(ChainCommandError::DryRun) ? Result<>() : outcome;
            }};
}

Result<> ChainSession::finishBacklog()
{
    return run(CallWorkflow::nothing(), {});
}

Result<Backlog> ChainSession::review()
{
    LIFECHAIN_TRY(key, signer());
    auto backlog = reviewAccount(m_sender, key->address(), m_console.stop());
    if (backlog)
        m_progress.showBacklog(*backlog);
    return backlog;
}

Result<> ChainSession::run(std::shared_ptr<Workflow> workflow, const OrderRequest& request)
{
    LIFECHAIN_TRY(key, signer());
    const bool announces = !network().isLocal() && !workflow->isOpenEnded();
    const auto runner =
        std::make_shared<OrderRunner>(m_sender, key->address(), std::move(workflow),
                                      OrderOptions{.action = request.action,
                                                   .fees = m_feeLimits,
                                                   .isDryRun = m_arguments.has("--dry-run"),
                                                   .blocks = true,
                                                   .waitsUntilSafe = m_arguments.has("--wait-safe"),
                                                   .resends = request.resends});
    m_orders.push_back(runner);
    const auto answer = [&](const OrderQuote& quote) -> Result<Terms> {
        LIFECHAIN_TRY(question, request.question ? request.question(quote) : request.action);
        std::optional<Wei> limit = request.terms.limit;
        if (limit)
            limit = quote.allowanceUnder(*limit, request.terms.leastSpent);
        LIFECHAIN_CHECK(confirm(question, quote, limit));
        Terms terms = request.terms;
        terms.wasAsked = asks();
        return terms;
    };
    const auto observe = [&](const OrderEvent& event) {
        m_progress.showEvent(event);
        if (request.partTitle && event.kind == OrderEvent::Kind::NeedsKey)
            runner->setAction(request.partTitle());
        if (announces && event.kind == OrderEvent::Kind::NeedsKey)
            m_console.note(tr("Sending, and waiting for the transaction to be mined…"));
        if (request.observe)
            request.observe(event);
    };
    return runOrder(*runner, *key, answer, observe, m_console.stop());
}

Result<Receipt> ChainSession::transact(const Call& call, const QString& action,
                                       const std::function<void()>& advise)
{
    const auto workflow = CallWorkflow::of(call);
    const auto question = [&](const OrderQuote&) {
        if (advise)
            advise();
        return action;
    };
    LIFECHAIN_CHECK(run(workflow, {action, question}));
    return *workflow->receipt();
}

void ChainSession::conclude(const Report& report)
{
    m_console.print(report);
    if (!Console::hasPrinted() && std::ranges::any_of(m_orders, &OrderRunner::hasSent)) {
        m_console.note(tr("The transaction was mined, though its report is lost. “wallet status” lists it."));
        return;
    }
    markReported();
}

void ChainSession::markReported()
{
    // If this fails, the only harm is that repeating the command sends nothing the first time.
    for (const auto& order : m_orders)
        std::ignore = order->markReported();
}

void ChainSession::conclude(Report report, const Receipt& receipt)
{
    m_costs.addReceipt(report, receipt);
    conclude(report);
}

bool ChainSession::asks() const
{
    return mayPrompt(m_arguments);
}

Result<> ChainSession::confirm(const QString& action, const OrderQuote& quote,
                               const std::optional<Wei>& limit)
{
    const bool isCapped = quote.whole.isCostCapped && (quote.isBounded || limit);
    LIFECHAIN_TRY(agreed, askConsent(action, quote.whole, limit.value_or(quote.allowance()), isCapped,
                                     m_costs, m_arguments, m_console));
    if (agreed)
        return {};
    const bool hasSent = std::ranges::any_of(m_orders, &OrderRunner::hasSent);
    return hasSent ? fail(ChainCommandError::RestDeclined) : fail(ChainCommandError::Declined);
}

} // namespace lifechain::cli
