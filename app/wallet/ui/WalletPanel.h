#pragma once

#include "app/workspace/AppModel.h"

#include <QDockWidget>

namespace lifechain {

class AccountSection;
class NetworkSection;
class WorldSection;

/// The network, the account, the world and the transactions, one above the other.
class WalletPanel : public QDockWidget
{
    Q_OBJECT

public:
    explicit WalletPanel(AppModel& model, QWidget* parent = nullptr);

    /// Each shows the panel with one of its forms open.
    void askForNode();
    void askForKey();
    void askForWorld();
    /// Returns whether any form was open.
    bool closeForms();

private:
    NetworkSection* m_network;
    AccountSection* m_account;
    WorldSection* m_world;
};

} // namespace lifechain
