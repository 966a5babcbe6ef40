#include "app/cli/ChainSession.h"

#include "app/cli/Await.h"
#include "app/common/ChainCommandError.h"
#include "app/common/NetworkName.h"
#include "chain/clients/Funding.h"
#include "chain/devnet/Devnet.h"
#include "chain/wallet/Keychain.h"
#include "chain/wallet/Keystore.h"
#include "chain/wallet/Wallet.h"

#include <iostream>

#include <poll.h>
#include <unistd.h>

namespace lifechain::cli {
namespace {

Result<Endpoint> chosenEndpoint(const Arguments& arguments, std::stop_token stop)
{
    if (arguments.has("--rpc"))
        return Endpoint::parse(arguments.text("--rpc"));
    const auto preset = findNetwork(arguments.text("--network"));
    LIFECHAIN_CHECK(preset);
    Keychain keychain;
    Wallet wallet(keychain);
    const auto apiKey = awaitAnswer<Secret>(stop, [&](const auto& done) { wallet.loadInfuraKey(done); });
    LIFECHAIN_CHECK(apiKey);
    return Endpoint::infura(*preset, *apiKey);
}

Result<SecretKey> keychainKey(std::stop_token stop)
{
    Keychain keychain;
    Wallet wallet(keychain);
    const auto accounts = wallet.accounts();
    LIFECHAIN_CHECK(accounts);
    if (!accounts->current)
        return fail(ChainCommandError::NoSigner);
    return awaitAnswer<SecretKey>(stop, [&](const auto& done) { wallet.loadKey(*accounts->current, done); });
}

/// Polls, because a plain read would sleep through Ctrl+C.
Result<QString> readTypedLine(std::stop_token stop)
{
    constexpr int glanceMs = 100;
    for (pollfd input{STDIN_FILENO, POLLIN, 0}; ::poll(&input, 1, glanceMs) <= 0;) {
        if (stop.stop_requested())
            return fail(CommonError::Cancelled);
    }
    std::string line;
    std::getline(std::cin, line);
    return QString::fromStdString(line).trimmed().toLower();
}

} // namespace

ChainSession::ChainSession(const Arguments& arguments, Console& console, Connection connection,
                           std::optional<DevnetAccess> devnet)
    : m_arguments(arguments)
    , m_console(console)
    , m_connection(std::move(connection))
    , m_devnet(std::move(devnet))
{
}

std::vector<Option> ChainSession::withOptions(std::vector<Option> own)
{
    own.insert(own.end(),
               {
                   {"--rpc", "URL", tr("The node to use")},
                   {"--network", "NAME", tr("devnet (the default), or an Infura network such as sepolia")},
                   {"--dir", "DIR", tr("The devnet's folder, if it was started with --dir")},
                   {"--keystore", "FILE", tr("Sign with this V3 keystore, not the keychain's account")},
                   {"--password-file", "FILE", tr("The file whose first line is the keystore's password")},
                   {"-y,--yes", {}, tr("Send without asking"), Option::Kind::Flag},
               });
    return own;
}

Result<ChainSession> ChainSession::open(const Arguments& arguments, Console& console)
{
    if (arguments.has("--rpc") && arguments.has("--network"))
        return fail(ChainCommandError::TwoNetworks);
    if (arguments.has("--keystore") != arguments.has("--password-file"))
        return fail(ChainCommandError::KeystoreNeedsPassword);

    if (!arguments.has("--rpc") && arguments.text("--network", "devnet").trimmed().toLower() == "devnet") {
        const auto devnet = Devnet::findRunning(arguments.text("--dir", Devnet::defaultFolder()));
        LIFECHAIN_CHECK(devnet);
        const auto connection = Connection::open(*devnet, console.stop());
        LIFECHAIN_CHECK(connection);
        return ChainSession(arguments, console, *connection, *devnet);
    }
    if (arguments.has("--dir"))
        return fail(ChainCommandError::FolderWithoutDevnet);
    const auto endpoint = chosenEndpoint(arguments, console.stop());
    LIFECHAIN_CHECK(endpoint);
    const auto connection = Connection::open(*endpoint, console.stop());
    LIFECHAIN_CHECK(connection);
    return ChainSession(arguments, console, *connection, std::nullopt);
}

Result<Receipt> ChainSession::transact(const Call& call, const QString& action)
{
    const std::stop_token stop = m_console.stop();
    const auto key = findKey();
    LIFECHAIN_CHECK(key);
    if (m_devnet)
        LIFECHAIN_CHECK(ensureFunded(m_connection, key->address(), stop));
    const auto prepared = m_connection.prepare(call, key->address(), stop);
    LIFECHAIN_CHECK(prepared);
    LIFECHAIN_CHECK(confirm(*prepared, action));
    if (!m_connection.network().isLocal())
        m_console.note(tr("Sending, and waiting for the transaction to be mined…"));
    return m_connection.submit(call, *prepared, *key, stop);
}

void ChainSession::addReceipt(Report& report, const Receipt& receipt) const
{
    report.add("transaction", tr("Transaction"), toHex(receipt.transaction));
    report.add("block", static_cast<qint64>(receipt.block), tr("Block"), QString::number(receipt.block));
    report.add("gas_used", static_cast<qint64>(receipt.gasUsed), tr("Gas used"),
               QString::number(receipt.gasUsed));
    report.add("cost_wei", QString::fromStdString(receipt.cost.amount.str()), tr("Cost"),
               receipt.cost.toString() + ' ' + m_connection.network().coin);
}

Result<SecretKey> ChainSession::findKey()
{
    if (m_arguments.has("--keystore"))
        return readKeystore(m_arguments.text("--keystore"), m_arguments.text("--password-file"),
                            m_console.stop());
    auto key = keychainKey(m_console.stop());
    // A locked keyring is not one of these: its owner expects their own account.
    const bool hasNone =
        !key && (key.error().is(ChainCommandError::NoSigner) || key.error().is(WalletError::NoKeychain));
    if (!hasNone || !m_devnet)
        return key;
    m_console.note(tr("Using the development account %1, whose key is public. It works only on this devnet.")
                       .arg(DevnetAccess::developmentAddress().toString()));
    return m_devnet->developmentKey();
}

Result<> ChainSession::confirm(const PreparedTransaction& prepared, const QString& action)
{
    if (m_arguments.has("--yes"))
        return {};
    // A script must neither hang on a question nor spend unasked. On the devnet there is nothing to spend.
    if (::isatty(STDIN_FILENO) == 0)
        return m_devnet ? Result<>() : fail(ChainCommandError::NeedsYes);

    const Network& network = m_connection.network();
    m_console.note(action);
    m_console.note(tr("Network: %1, at %2").arg(networkName(network), network.host));
    m_console.note(tr("Account: %1").arg(prepared.from.toString()));
    m_console.note(tr("Cost: about %1 gas, and at most %2 %3")
                       .arg(QString::number(prepared.estimatedGas),
                            prepared.transaction.greatestCost().toString(), network.coin));
    std::cerr << tr("Send it? [y/N] ").toStdString();
    const auto answer = readTypedLine(m_console.stop());
    LIFECHAIN_CHECK(answer);
    return *answer == tr("y") || *answer == tr("yes") ? Result<>() : fail(ChainCommandError::Declined);
}

} // namespace lifechain::cli
