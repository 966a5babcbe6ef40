#include "app/look/Look.h"
#include "app/panels/WalletPanel.h"
#include "app/window/DocumentTabs.h"
#include "app/window/MenuActions.h"
#include "app/window/Menus.h"

#include <QActionGroup>

namespace lifechain {

void Menus::fillView(QMenu* menu, Settings& settings, DocumentTabs& tabs, WalletPanel& wallet)
{
    QAction* zoomIn =
        addAction(menu, {"zoomIn", tr("Zoom &In"), {Qt::Key_BracketRight, QKeySequence::ZoomIn}},
                  [&tabs] { tabs.page().grid().zoom(2); });
    QAction* zoomOut =
        addAction(menu, {"zoomOut", tr("Zoom &Out"), {Qt::Key_BracketLeft, QKeySequence::ZoomOut}},
                  [&tabs] { tabs.page().grid().zoom(-2); });
    QAction* fit =
        addAction(menu, {"fit", tr("&Fit Pattern"), {Qt::Key_F}}, [&tabs] { tabs.page().grid().fit(); });
    confineKeys(&tabs, {zoomIn, zoomOut, fit});

    menu->addSeparator();
    wallet.toggleViewAction()->setShortcut(Qt::Key_F9);
    menu->addAction(wallet.toggleViewAction());

    QMenu* appearances = menu->addMenu(tr("&Appearance"));
    auto* group = new QActionGroup(appearances);
    const auto offer = [&](const char* name, const QString& text, Settings::Appearance appearance) {
        QAction* action = addAction(appearances, {name, text}, [&settings, appearance] {
            settings.setAppearance(appearance);
            applyLook(appearance);
        });
        group->addAction(action)->setCheckable(true);
        action->setChecked(settings.appearance() == appearance);
    };
    offer("systemLook", tr("As the &System"), Settings::Appearance::System);
    offer("lightLook", tr("&Light"), Settings::Appearance::Light);
    offer("darkLook", tr("&Dark"), Settings::Appearance::Dark);
}

} // namespace lifechain
