#include "app/wallet/ui/AccountSection.h"

#include "app/text/Language.h"
#include "app/wallet/ui/PhraseCard.h"
#include "app/wallet/ui/WalletSheets.h"
#include "app/widgets/SecretField.h"

#include <QMenu>
#include <QToolButton>

namespace lifechain {

AccountSection::AccountSection(AccountModel& account, NetworkModel& network, WorldsModel& worlds)
    : m_account(account)
    , m_network(network)
    , m_worlds(worlds)
    , m_create(controls::link("createKey", tr("Create"), [&account] { account.create(); }))
    , m_fund(controls::link("fundAccount", tr("Get funds"), [&worlds] { worlds.fund(); }))
    , m_switch(controls::link("switchAccount", tr("Switch"), [this] { offerAccounts(); }))
    , m_key(new SecretField("privateKey", tr("Private key or recovery phrase"), tr("Private key or phrase")))
{
    m_fund->setToolTip(tr("Take play money from one of the node's unlocked accounts"));
    const auto fullAddress = [&account] { return account.address().value_or(Address()).toString(); };
    QToolButton* more = iconButton("accountMenu", "more", tr("Send funds, back up, and more"));
    more->setMenu(new QMenu(more));
    more->setPopupMode(QToolButton::InstantPopup);
    WalletSheets::fillAccountMenu(more->menu(), this, account, network);
    m_summary = controls::row({m_address, copyButton("copyAccount", tr("Copy the address"), fullAddress),
                               more, nullptr, m_balance});
    m_development = controls::column({
        controls::row(
            {controls::label("developmentBadge", "warningBadge", tr("Development account")), nullptr}),
        controls::paragraph(
            "", tr("No key could be kept in a keychain. This account's key is public, so it works on "
                   "this devnet and nowhere else.")),
    });
    m_importForm = controls::column({
        controls::row({m_key, controls::button("importKey", tr("Import"), [this] { import(); })}),
        m_path,
        controls::paragraph("", tr("A phrase's second account is at m/44'/60'/0'/0/1 in most wallets, and at "
                                   "m/44'/60'/1'/0/0 in Ledger Live.")),
    });
    keepAsForm(m_importForm);
    const auto toggleForm = [this] {
        m_key->setText({});
        m_account.setNotice({});
        if (m_importForm->isVisible())
            m_importForm->hide();
        else
            askForKey();
    };

    setHeading(tr("Account"),
               {m_fund, m_switch, m_create, controls::link("showImport", tr("Import…"), toggleForm)});
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    add({m_name, m_summary, m_hint, m_development, new PhraseCard(account), m_importForm});
    addNoticeOf(account, "accountNotice");

    for (const QLineEdit* field : std::initializer_list<QLineEdit*>{m_key, m_path})
        connect(field, &QLineEdit::returnPressed, this, &AccountSection::import);
    connect(&account, &AccountModel::addressChanged, m_importForm, &QWidget::hide);
    for (const PanelModel* model : std::initializer_list<PanelModel*>{&account, &network, &worlds})
        connect(model, &PanelModel::changed, this, &AccountSection::refresh);
    refresh();
}

void AccountSection::askForKey()
{
    m_path->clear();
    m_importForm->show();
    m_key->setFocus();
}

void AccountSection::import()
{
    if (!m_account.isBusy())
        m_account.import(m_key->take(), m_path->text().trimmed());
}

void AccountSection::offerAccounts()
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Address& account : m_account.stored()) {
        const QString name = printable(m_account.nameOf(account)).replace('&', "&&");
        QAction* choice =
            menu->addAction(name.isEmpty() ? account.toString() : name + " · " + account.toShortString(),
                            this, [this, account] { m_account.choose(account); });
        choice->setCheckable(true);
        choice->setChecked(account == m_account.address());
    }
    menu->popup(m_switch->mapToGlobal(m_switch->rect().bottomLeft()));
}

void AccountSection::refresh()
{
    const auto address = m_account.address();
    const ChainLink* link = m_network.link();
    m_create->setVisible(!address || m_account.isDevelopmentAccount());
    m_create->setEnabled(!m_account.isBusy());
    m_fund->setVisible(address && link && link->network().kind == NetworkKind::Local);
    m_fund->setEnabled(m_worlds.task().isEmpty());
    m_switch->setVisible(m_account.stored().size() > 1 ||
                         (m_account.isDevelopmentAccount() && !m_account.stored().empty()));
    m_name->setText(address ? printable(m_account.nameOf(*address)) : QString());
    m_name->setVisible(!m_name->text().isEmpty());
    m_development->setVisible(m_account.isDevelopmentAccount());
    m_hint->setVisible((!address && !m_account.notice()) || m_account.isBusy());
    m_hint->setText(
        m_account.isBusy()
            ? m_account.task()
            : tr("None yet. The devnet makes one for you. Its key stays in your system's keychain."));

    m_summary->setVisible(address.has_value());
    m_address->setText(address ? address->toShortString() : QString());
    m_address->setToolTip(address ? address->toString() : QString());
    const auto balance = link ? link->balance() : std::nullopt;
    m_balance->setText(balance ? localDecimal(balance->toShortString()) + ' ' + link->network().coin
                               : QString());
    m_balance->setToolTip(balance ? localDecimal(balance->toString()) + ' ' + link->network().coin
                                  : QString());
}

} // namespace lifechain
