#include "app/cli/chain/ChainSubcommands.h"

#include "app/cli/chain/ChainSession.h"
#include "app/cli/chain/InWallet.h"
#include "app/cli/chain/Prompt.h"
#include "app/text/errors/AnalysisUsageError.h"
#include "app/text/errors/ChainCommandError.h"
#include "chain/wallet/Keystore.h"
#include "chain/wallet/Phrase.h"

#include <QJsonArray>

#include <iostream>

namespace lifechain::cli {
namespace {

Result<Address> accountArgument(const Arguments& arguments)
{
    LIFECHAIN_CHECK(linkArgument(arguments, "ACCOUNT"));
    LIFECHAIN_TRY(accounts, readAccounts(defaultAccountsFile()));
    return accounts.find(arguments.text("ACCOUNT"));
}

Result<> storeKey(const SecretKey& key, const Arguments& arguments, Console& console)
{
    if (arguments.has("--name")) {
        LIFECHAIN_TRY(accounts, readAccounts(defaultAccountsFile()));
        LIFECHAIN_CHECK(accounts.freeName(arguments.text("--name"), key.address()));
    }
    LIFECHAIN_CHECK(inWallet<Address>(console.stop(),
                                      [&](Wallet& wallet, const auto& done) { wallet.addKey(key, done); }));
    // The key is stored, so its phrase must be shown even if it cannot be named.
    if (const auto named = arguments.has("--name")
                               ? recordName(defaultAccountsFile(), key.address(), arguments.text("--name"))
                               : Result<>();
        !named)
        console.warn(named.error());
    return {};
}

Result<> printAddress(const Address& address, Console& console)
{
    Report report;
    report.add("address", tr("Account"), address.toString());
    console.print(report);
    return {};
}

Result<Secret> newPassword(const Arguments& arguments, Console& console)
{
    if (arguments.has("--password-file"))
        return readPasswordFile(arguments.text("--password-file"));
    if (!hasTerminal())
        return fail(ChainCommandError::NeedsPassword);
    auto first = askSecret(tr("A password for the keystore:"), console.stop());
    LIFECHAIN_CHECK(first);
    LIFECHAIN_TRY(second, askSecret(tr("The same again:"), console.stop()));
    if (*first != second)
        return fail(WalletError::PasswordsDiffer);
    return first;
}

Result<> saveKeystore(const SecretKey& key, const Arguments& arguments, Console& console)
{
    if (arguments.text("-o") == "-")
        return fail(ChainCommandError::KeystoreNeedsFile);
    LIFECHAIN_TRY(password, newPassword(arguments, console));
    return writeKeystore(arguments.text("-o"), key, password, console.stop());
}

Result<> createAccount(const Arguments& arguments, Console& console)
{
    if (arguments.has("--name") && arguments.has("-o"))
        return fail(AnalysisUsageError::NotWith, field::Option{"--name"}, field::OtherOption{"--output"});
    const Secret phrase = generatePhrase();
    LIFECHAIN_TRY(key, keyOfPhrase(phrase));
    if (arguments.has("-o"))
        LIFECHAIN_CHECK(saveKeystore(key, arguments, console));
    else
        LIFECHAIN_CHECK(storeKey(key, arguments, console));

    console.note(
        tr("Write the phrase down and keep it safe. It is stored nowhere, and whoever has it has the "
           "account."));
    // A Report would leave copies of the phrase that nothing wipes.
    const std::string address = key.address().toString().toStdString();
    if (arguments.has("--json"))
        std::cout << R"({"address":")" << address << R"(","phrase":")" << phrase.text() << "\"}\n";
    else
        std::cout << tr("Account").toStdString() << "  " << address << '\n'
                  << tr("Phrase ").toStdString() << "  " << phrase.text() << '\n';
    if (!Console::hasPrinted())
        console.note(tr("The account %1 was made, but its phrase could not be shown and is gone. Export "
                        "a keystore "
                        "of it, or remove it, before it is given any coins.")
                         .arg(key.address().toString()));
    return {};
}

Result<SecretKey> keyToImport(const Arguments& arguments, Console& console)
{
    if (arguments.has("--keystore") != arguments.has("--password-file"))
        return fail(ChainCommandError::KeystoreNeedsPassword);
    for (const char* other : {"--index", "--keystore"}) {
        if (arguments.has("--path") && arguments.has(other))
            return fail(AnalysisUsageError::NotWith, field::Option{"--path"}, field::OtherOption{other});
    }
    if (arguments.has("--keystore"))
        return readKeystore(arguments.text("--keystore"), arguments.text("--password-file"), console.stop());
    const BigInt index = arguments.number("--index");
    if (index >= hardenedStep)
        return fail(CommonError::CountTooBig, field::Text{index.str()}, field::LimitBits{31});
    const QString path = arguments.text("--path", usualPath(static_cast<std::uint32_t>(index)));
    LIFECHAIN_CHECK(parseDerivationPath(path));
    LIFECHAIN_TRY(passphrase, arguments.has("--passphrase-file")
                                  ? readPasswordFile(arguments.text("--passphrase-file"))
                                  : Secret());
    LIFECHAIN_TRY(typed, askSecret(tr("Private key or recovery phrase:"), console.stop()));
    const bool wantsPhrase =
        arguments.has("--index") || arguments.has("--path") || arguments.has("--passphrase-file");
    return keyOfTyped(typed, wantsPhrase ? path : QString(), passphrase);
}

Result<> importKey(const Arguments& arguments, Console& console)
{
    LIFECHAIN_TRY(key, keyToImport(arguments, console));
    LIFECHAIN_CHECK(storeKey(key, arguments, console));
    std::ignore = recordBackup(defaultAccountsFile(), key.address(), Backup::Made);
    return printAddress(key.address(), console);
}

Result<> exportKey(const Arguments& arguments, Console& console)
{
    LIFECHAIN_TRY(key, keychainKey(arguments, console.stop()));
    LIFECHAIN_CHECK(saveKeystore(key, arguments, console));
    std::ignore = recordBackup(defaultAccountsFile(), key.address(), Backup::Made);
    return printAddress(key.address(), console);
}

Result<> listAccounts(const Arguments& /*arguments*/, Console& console)
{
    LIFECHAIN_TRY(accounts, readAccounts(defaultAccountsFile()));
    QJsonArray all;
    QJsonObject names;
    for (const Address& account : accounts.all) {
        all.append(account.toString());
        if (!accounts.nameOf(account).isEmpty())
            names[account.toString()] = accounts.nameOf(account);
    }
    Report report;
    report.addKey("names", names);
    report.add("accounts", all, tr("Accounts"), QString::number(all.size()));
    for (const Address& account : accounts.all) {
        // The text output gets a line per account. In JSON, "current" is just set again each time.
        report.add("current", accounts.current->toString(),
                   account == accounts.current ? tr("Signs") : tr("Other"),
                   QString(account.toString() + "  " + accounts.nameOf(account)).trimmed());
    }
    console.print(report);
    return {};
}

Result<> useAccount(const Arguments& arguments, Console& console)
{
    LIFECHAIN_TRY(account, accountArgument(arguments));
    Keychain keychain;
    LIFECHAIN_CHECK(Wallet(keychain).chooseAccount(account));
    return printAddress(account, console);
}

Result<> nameAccount(const Arguments& arguments, Console& console)
{
    LIFECHAIN_TRY(account, accountArgument(arguments));
    LIFECHAIN_CHECK(recordName(defaultAccountsFile(), account, arguments.text("NAME")));
    return printAddress(account, console);
}

Result<> removeAccount(const Arguments& arguments, Console& console)
{
    LIFECHAIN_TRY(account, accountArgument(arguments));
    console.note(
        tr("Warning: without its recovery phrase or a keystore, the coins and worlds of %1 are lost for "
           "ever, on every network.")
            .arg(account.toString()));
    if (!arguments.has("--yes")) {
        LIFECHAIN_TRY(answer, hasTerminal() ? askLine(tr("Type “delete” to delete its key:"), console.stop())
                                            : QString());
        if (answer != tr("delete"))
            return fail(ChainCommandError::KeyKept);
    }
    LIFECHAIN_CHECK(inWallet<void>(
        console.stop(), [&](Wallet& wallet, const auto& done) { wallet.removeKey(account, done); }));
    return printAddress(account, console);
}

Result<> storeInfura(const Arguments& /*arguments*/, Console& console)
{
    LIFECHAIN_TRY(first, askSecret(tr("Infura API key:"), console.stop()));
    const std::string_view lines = first.trimmedText();
    const std::size_t end = std::min(lines.find('\n'), lines.size());
    LIFECHAIN_TRY(secret, hasTerminal() ? askSecret(tr("Its secret, or nothing:"), console.stop())
                                        : Secret(bytesOf(lines.substr(end))));
    const InfuraKey key{Secret(bytesOf(lines.substr(0, end))), std::move(secret)};
    LIFECHAIN_CHECK(Endpoint::infura(networkPresets().front(), key.key));
    LIFECHAIN_CHECK(inWallet<void>(
        console.stop(), [&](Wallet& wallet, const auto& done) { wallet.storeInfuraKey(key, done); }));
    Report report;
    const bool hasSecret = !key.secret.trimmedText().empty();
    report.add("with_secret", hasSecret, tr("Stored"),
               hasSecret ? tr("the key and its secret") : tr("the key"));
    console.print(report);
    return {};
}

} // namespace

std::vector<Command> accountCommands()
{
    using Kind = Option::Kind;
    const Option address{"ACCOUNT", {}, tr("The account's name or address")};
    const Option name{"--name", "NAME", tr("What to call the account")};
    const Option password{"--password-file", "FILE",
                          tr("The file whose first line is the keystore's password")};
    return {
        {"new",
         tr("Create an account, and print its recovery phrase"),
         {{"-o,--output", "FILE", tr("Write a keystore, and leave the keychain alone")}, password, name},
         createAccount},
        {"import",
         tr("Import a key or a recovery phrase from standard input, or a keystore"),
         {
             {"--keystore", "FILE", tr("A V3 keystore")},
             password,
             name,
             {"--index", "N", tr("Which of a phrase's accounts, from 0"), Kind::Count},
             {"--path", "PATH",
              tr("Another derivation path, such as m/44h/60h/1h/0/0 for Ledger Live's second account")},
             {"--passphrase-file", "FILE", tr("The file whose first line is a phrase's passphrase")},
         },
         importKey},
        {"export",
         tr("Write an account's key as a V3 keystore"),
         {
             {"-o,--output", "FILE", tr("The keystore, which must not exist"), Kind::Text, true},
             password,
             {"--account", "ACCOUNT", tr("Another account than the current one")},
         },
         exportKey},
        {"list", tr("List the keychain's accounts"), {}, listAccounts},
        {"use", tr("Choose the account that signs"), {address}, useAccount},
        {"name",
         tr("Give an account a name"),
         {address, {"NAME", {}, tr("The name, or nothing to remove it")}},
         nameAccount},
        {"remove",
         tr("Delete an account's key for good"),
         {address, {"-y,--yes", {}, tr("Delete without asking"), Kind::Flag}},
         removeAccount},
        {"infura",
         tr("Store an Infura API key, and its secret if it needs one, from standard input"),
         {},
         storeInfura},
    };
}

} // namespace lifechain::cli
