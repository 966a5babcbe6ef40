#pragma once

#include "app/widgets/Controls.h"
#include "app/widgets/Section.h"
#include "app/world/model/WorldsModel.h"

namespace lifechain {

class SecretField;

/// Creates or imports the key, and shows its address and balance.
class AccountSection : public Section
{
    Q_OBJECT

public:
    AccountSection(AccountModel& account, NetworkModel& network, WorldsModel& worlds);

    void askForKey();

private:
    void import();
    void offerAccounts();
    void refresh();

    AccountModel& m_account;
    NetworkModel& m_network;
    WorldsModel& m_worlds;
    QPushButton* m_create;
    QPushButton* m_fund;
    QPushButton* m_switch;
    QLabel* m_hint = controls::paragraph("accountHint");
    QWidget* m_summary = nullptr;
    QLabel* m_name = controls::label("accountName", "title");
    QLabel* m_address = controls::label("accountAddress", "value");
    QLabel* m_balance = controls::label("accountBalance", "value");
    QWidget* m_development = nullptr;
    QWidget* m_importForm = nullptr;
    SecretField* m_key;
    QLineEdit* m_path{controls::field("derivationPath", tr("Derivation path (optional)"),
                                      tr("Derivation path (optional)"))};
};

} // namespace lifechain
