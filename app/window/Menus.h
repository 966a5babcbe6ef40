#pragma once

#include "app/model/AppModel.h"

#include <QCoreApplication>

class QMenu;

namespace lifechain {

class DocumentTabs;
class FileActions;
class WalletPanel;

/// Each fills one menu with actions that keep themselves up to date. The toolbar finds them by name.
class Menus
{
    Q_DECLARE_TR_FUNCTIONS(Menus)

public:
    static void fillEdit(QMenu* menu, AppModel& model, DocumentTabs& tabs, FileActions& files);
    static void fillView(QMenu* menu, Settings& settings, DocumentTabs& tabs, WalletPanel& wallet);
    static void fillRun(QMenu* menu, Workspace& workspace, Settings& settings, DocumentTabs& tabs);
    static void fillChain(QMenu* menu, AppModel& model, WalletPanel& wallet);
    static void fillHelp(QMenu* menu, QWidget* window);

private:
    static void fillMemory(QMenu* menu, Workspace& workspace, Settings& settings);
};

} // namespace lifechain
