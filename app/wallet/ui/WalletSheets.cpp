#include "app/wallet/ui/WalletSheets.h"

#include "app/text/Language.h"
#include "app/widgets/Controls.h"
#include "app/widgets/SecretField.h"
#include "app/widgets/Sheet.h"

#include <QCheckBox>
#include <QDesktopServices>
#include <QFileDialog>
#include <QMenu>

namespace lifechain {
namespace {

/// Shows a save dialog that suggests `newName`, or an open dialog if that is empty.
void chooseKeystore(QWidget* parent, const QString& title, const QString& newName,
                    std::function<void(const QString&)> chosen)
{
    QFileDialog* dialog = controls::fileDialog(parent->window(), title);
    if (newName.isEmpty()) {
        dialog->setFileMode(QFileDialog::ExistingFile);
    } else {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        // Asking to overwrite would mislead, because a keystore is never replaced.
        dialog->setOption(QFileDialog::DontConfirmOverwrite);
        dialog->selectFile(newName);
    }
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [dialog, chosen = std::move(chosen)] { chosen(dialog->selectedFiles().value(0)); });
    dialog->open();
}

/// Gives nullopt if "all" is ticked.
Result<std::optional<Wei>> amountOrAll(const QLineEdit& field, const QCheckBox& all)
{
    if (all.isChecked())
        return std::optional<Wei>();
    LIFECHAIN_TRY(amount, parseAmount(field.text()));
    if (amount == Wei())
        return fail(CodecError::AmountZero);
    return std::optional(amount);
}

QCheckBox* addTick(Sheet& sheet, const char* name, const QString& text)
{
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    sheet.add(box);
    return box;
}

} // namespace

void WalletSheets::fillAccountMenu(QMenu* menu, QWidget* panel, AccountModel& account, NetworkModel& network)
{
    const auto add = [menu, panel](const char* name, const QString& text, auto act) {
        QAction* action = menu->addAction(text, panel, [panel, act] {
            panel->show();
            act();
        });
        action->setObjectName(name);
        return action;
    };
    const auto page = [&account, &network] {
        return network.link() && account.address() ? network.link()->network().pageOf(*account.address())
                                                   : std::nullopt;
    };
    QAction* send = add("payAction", tr("Send &Funds…"), [panel, &network] { pay(panel, network); });
    QAction* explore = add("exploreAccountAction", tr("&View in the Block Explorer"),
                           [page] { QDesktopServices::openUrl(*page()); });
    menu->addSeparator();
    QAction* name =
        add("nameAccountAction", tr("N&ame This Account…"), [panel, &account] { rename(panel, account); });
    QAction* phrase =
        add("showPhraseAction", tr("Show Its Recovery &Phrase"), [&account] { emit account.phraseWanted(); });
    QAction* create = add("newAccountAction", tr("&New Account"), [&account] { account.create(); });
    QAction* import = add("importKeystoreAction", tr("Import a &Keystore…"),
                          [panel, &account] { importKeystore(panel, account); });
    QAction* save = add("exportKeystoreAction", tr("&Export a Keystore…"),
                        [panel, &account] { exportKeystore(panel, account); });
    menu->addSeparator();
    QAction* forget = add("removeAccountAction", tr("&Remove This Account…"),
                          [panel, &account, &network] { remove(panel, account, network); });

    const auto refresh = [=, &account, &network] {
        const bool hasOwn = account.address() && !account.isDevelopmentAccount() && !account.isBusy();
        send->setEnabled(account.address() && network.link());
        explore->setEnabled(page().has_value());
        // A second phrase would take the place of one that is not written down yet.
        const bool awaitsWriting = account.newPhrase() && account.needsBackup();
        create->setEnabled(!account.isBusy() && !awaitsWriting);
        create->setText(account.isBusy() ? tr("&New Account (the wallet is busy)")
                        : awaitsWriting  ? tr("&New Account (write down this one's phrase first)")
                                         : tr("&New Account"));
        import->setEnabled(!account.isBusy());
        name->setEnabled(hasOwn);
        phrase->setEnabled(account.newPhrase() != nullptr);
        save->setEnabled(hasOwn);
        forget->setEnabled(hasOwn);
    };
    QObject::connect(&account, &PanelModel::changed, menu, refresh);
    QObject::connect(&network, &PanelModel::changed, menu, refresh);
    refresh();
}

void WalletSheets::rename(QWidget* parent, AccountModel& account)
{
    const Address address = *account.address();
    auto* sheet = new Sheet(parent, "accountNaming", tr("Name this account"));
    sheet->addFact(tr("Account"), "", address.toString());
    QLineEdit* name = sheet->addField(tr("Name"), "newAccountName", tr("Seen only on this computer"));
    name->setText(account.nameOf(address));
    name->selectAll();
    sheet->offer(tr("Save"), [&account, address, name] { return account.rename(address, name->text()); });
}

void WalletSheets::importKeystore(QWidget* parent, AccountModel& account)
{
    chooseKeystore(parent, tr("Import a Keystore"), {}, [parent, &account](const QString& path) {
        auto* sheet = new Sheet(parent, "importKeystore", tr("Import a keystore"));
        sheet->addParagraph("", tr("The key in %1 goes into your system's keychain. The file stays as it is.")
                                    .arg(printable(QFileInfo(path).fileName())));
        SecretField* password = sheet->addSecretField(tr("Its password"), "keystorePassword");
        sheet->offer(tr("Import"), [&account, path, password] {
            account.importKeystore(path, password->take());
            return Result<>();
        });
    });
}

void WalletSheets::exportKeystore(QWidget* parent, AccountModel& account)
{
    const Address address = *account.address();
    const auto askForPassword = [parent, &account, address](const QString& path) {
        auto* sheet = new Sheet(parent, "exportKeystore", tr("Export a keystore"));
        sheet->addParagraph(
            "", tr("Whoever has this file and its password has the account %1. A password that is "
                   "forgotten cannot be recovered.")
                    .arg(address.toShortString()));
        SecretField* first = sheet->addSecretField(tr("Password"), "keystorePassword");
        SecretField* second = sheet->addSecretField(tr("The same again"), "keystorePasswordAgain");
        sheet->offer(tr("Export"), [&account, address, path, first, second]() -> Result<> {
            Secret password = first->take();
            first->setFocus();
            if (password != second->take())
                return fail(WalletError::PasswordsDiffer);
            if (password.bytes().empty())
                return fail(WalletError::PasswordEmpty);
            account.exportKeystore(address, path, std::move(password));
            return {};
        });
    };
    chooseKeystore(parent, tr("Export a Keystore"), address.toString() + ".json", askForPassword);
}

void WalletSheets::pay(QWidget* parent, NetworkModel& network)
{
    const ChainLink& link = *network.link();
    auto* sheet = new Sheet(parent, "payment", tr("Send funds"));
    sheet->addFact(tr("From"), "", link.account().address()->toString());
    if (link.balance())
        sheet->addFact(tr("Balance"), "",
                       localDecimal(link.balance()->toString()) + ' ' + link.network().coin);
    QLineEdit* recipient = sheet->addField(tr("To"), "payTo", tr("Address, or an account's name"));
    QLineEdit* amount = sheet->addField(tr("Amount"), "payAmount", {}, link.network().coin);
    QCheckBox* all = addTick(*sheet, "payAll", tr("Everything, less the fee"));
    QObject::connect(all, &QCheckBox::toggled, amount, &QWidget::setDisabled);
    QObject::connect(&link, &QObject::destroyed, sheet, &QDialog::reject);
    sheet->offer(tr("Continue"), [&network, recipient, amount, all]() -> Result<> {
        LIFECHAIN_TRY(to, network.account().recipient(recipient->text()));
        LIFECHAIN_TRY(value, amountOrAll(*amount, *all));
        return network.pay(to, value);
    });
}

void WalletSheets::remove(QWidget* parent, AccountModel& account, const NetworkModel& network)
{
    const Address address = *account.address();
    auto* sheet = new Sheet(parent, "removal", tr("Remove this account?"));
    sheet->addFact(tr("Account"), "", address.toString());
    if (const ChainLink* link = network.link(); link && link->balance())
        sheet->addFact(tr("Balance here"), "removalBalance",
                       localDecimal(link->balance()->toString()) + ' ' + link->network().coin);
    sheet->addParagraph(
        "removalWarning",
        tr("Its key is deleted from the keychain. Without its recovery phrase or a keystore, its coins "
           "and its worlds are lost for ever, on every network."));
    QCheckBox* sure = addTick(*sheet, "removalSure", tr("I have a backup, or need none"));
    QPushButton* button = sheet->offer(
        tr("Remove"),
        [&account, address] {
            account.remove(address);
            return Result<>();
        },
        "danger");
    button->setEnabled(false);
    QObject::connect(sure, &QCheckBox::toggled, button, &QWidget::setEnabled);
}

} // namespace lifechain
