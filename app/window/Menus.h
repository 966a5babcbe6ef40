#pragma once

#include "app/workspace/AppModel.h"

#include <QCoreApplication>

class QAction;
class QMenu;

namespace lifechain {

class DocumentTabs;
class FileActions;
class SidePanel;
class SidePanel;
class WalletPanel;

/// Each fills one menu with actions that keep themselves up to date. The toolbar finds them by name.
class Menus
{
    Q_DECLARE_TR_FUNCTIONS(Menus)

public:
    static void fillEdit(QMenu* menu, AppModel& model, DocumentTabs& tabs, FileActions& files);
    static void fillView(QMenu* menu, AppModel& model, DocumentTabs& tabs, const QList<QAction*>& panels);
    static void fillRun(QMenu* menu, Workspace& workspace, Settings& settings, DocumentTabs& tabs);
    static void fillAnalyse(QMenu* menu, Analyses& analyses, SidePanel& side);
    static void fillChain(QMenu* menu, AppModel& model, WalletPanel& wallet);
    static void fillHelp(QMenu* menu, QWidget* window, SidePanel& side);

private:
    static void enableWithSelection(Workspace& workspace, const QList<QAction*>& actions);
    static void addHistory(QMenu* menu, Workspace& workspace);
    static void addClipboard(QMenu* menu, AppModel& model, DocumentTabs& tabs, FileActions& files);
    static void addSelecting(QMenu* menu, Workspace& workspace, DocumentTabs& tabs);
    static void addFilling(QMenu* menu, AppModel& model, DocumentTabs& tabs);
    static void addZooming(QMenu* menu, Workspace& workspace, DocumentTabs& tabs);
    static void fillTheme(QMenu* menu, GridOptions& options, DocumentTabs& tabs);
    static void fillAppearance(QMenu* menu, Settings& settings);
    static void fillLanguage(QMenu* menu, Settings& settings, Workspace& workspace);
    static void addTravel(QMenu* menu, Workspace& workspace, DocumentTabs& tabs);
    static void addLinks(QMenu* menu, AppModel& model, QWidget& parent);
    static void fillMemory(QMenu* menu, Workspace& workspace, Settings& settings);
};

} // namespace lifechain
