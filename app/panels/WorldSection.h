#pragma once

#include "app/model/WorldsModel.h"
#include "app/panels/Section.h"

#include <QTimer>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;

namespace lifechain {

/// Deploys and opens worlds, and shows the one in front with its draft and its next step.
class WorldSection : public Section
{
    Q_OBJECT

public:
    WorldSection(WorldsModel& worlds, NetworkModel& network, AccountModel& account);

    void askForAddress();

private:
    QWidget* makeWorldPart();
    void addForms();
    void refresh();
    void showWorld(WorldDocument& world);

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
    QWidget* m_draft = nullptr;
    QLabel* m_edited;
    QPushButton* m_send;
    QWidget* m_deployForm = nullptr;
    QCheckBox* m_openToAll = nullptr;
    QWidget* m_openForm = nullptr;
    QComboBox* m_addressBox = nullptr;
    QTimer m_countdown;
};

} // namespace lifechain
