#pragma once

#include "app/widgets/Section.h"
#include "app/world/model/WorldsModel.h"

#include <QTimer>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;

namespace lifechain {

/// Deploys and opens worlds, and shows the one in front with its draft, its run, its check and its fund.
class WorldSection : public Section
{
    Q_OBJECT

public:
    WorldSection(WorldsModel& worlds, NetworkModel& network, AccountModel& account);

    void askForAddress();

private:
    QWidget* makeWorldPart();
    QWidget* makeJumpPart();
    void showJump(WorldDocument& world);
    void addForms();
    void refresh();
    void showWorld(WorldDocument& world);
    void showCheck(WorldDocument& world);
    void showMoney(WorldDocument& world);

    WorldsModel& m_worlds;
    NetworkModel& m_network;
    AccountModel& m_account;
    QPushButton* m_new = nullptr;
    QPushButton* m_open = nullptr;
    QLabel* m_hint;
    QPushButton* m_put;
    QWidget* m_world = nullptr;
    QLabel* m_address;
    QLabel* m_generation;
    QLabel* m_status;
    QLabel* m_checkIcon = nullptr;
    QLabel* m_check = nullptr;
    QWidget* m_jumpForm = nullptr;
    QPushButton* m_jump = nullptr;
    QWidget* m_jumping = nullptr;
    QLabel* m_jumpProgress = nullptr;
    QPushButton* m_stopJump = nullptr;
    QPushButton* m_resumeJump = nullptr;
    QWidget* m_budget = nullptr;
    QLabel* m_spent = nullptr;
    QProgressBar* m_budgetBar = nullptr;
    QWidget* m_endowment = nullptr;
    QLabel* m_fund = nullptr;
    QPushButton* m_withdraw = nullptr;
    QLabel* m_stale = nullptr;
    QWidget* m_draft = nullptr;
    QLabel* m_edited;
    QPushButton* m_send;
    QWidget* m_deployForm = nullptr;
    QCheckBox* m_openToAll = nullptr;
    QComboBox* m_size = nullptr;
    QLineEdit* m_rule = nullptr;
    QWidget* m_openForm = nullptr;
    QComboBox* m_addressBox = nullptr;
    QTimer m_countdown;
};

} // namespace lifechain
