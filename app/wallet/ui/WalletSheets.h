#pragma once

#include "app/wallet/model/NetworkModel.h"

#include <QCoreApplication>

class QMenu;
class QWidget;

namespace lifechain {

/// The dialogs that ask about an account. Each returns at once.
class WalletSheets
{
    Q_DECLARE_TR_FUNCTIONS(WalletSheets)

public:
    /// Adds an action for each account dialog, enabled only when it applies.
    static void fillAccountMenu(QMenu* menu, QWidget* panel, AccountModel& account, NetworkModel& network);

private:
    static void rename(QWidget* parent, AccountModel& account);
    static void importKeystore(QWidget* parent, AccountModel& account);
    static void exportKeystore(QWidget* parent, AccountModel& account);
    static void pay(QWidget* parent, NetworkModel& network);
    static void remove(QWidget* parent, AccountModel& account, const NetworkModel& network);
};

} // namespace lifechain
