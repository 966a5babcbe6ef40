#include "app/world/ui/WorldMenu.h"

#include "app/world/model/WorldDocument.h"
#include "app/world/ui/EndowSheet.h"
#include "app/world/ui/WorldSheets.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace lifechain {

void WorldMenu::fill(QMenu* menu, QWidget* panel, WorldsModel& worlds)
{
    using Applies = bool (*)(const WorldMirror&);
    const auto add = [menu, panel, &worlds](const char* name, const QString& text, Applies applies,
                                            auto act) {
        QAction* action = menu->addAction(text, panel, [&worlds, act] { act(*worlds.current()); });
        action->setObjectName(name);
        const auto refresh = [action, &worlds, applies] {
            action->setEnabled(worlds.current() && applies(worlds.current()->mirror()));
        };
        QObject::connect(&worlds, &PanelModel::changed, action, refresh);
        QObject::connect(menu, &QMenu::aboutToShow, action, refresh);
        refresh();
    };
    static constexpr Applies isInOwnHands = [](const WorldMirror& mirror) {
        return mirror.isOwn() && mirror.world().version() >= 3;
    };

    add(
        "jumpWorldAction", tr("&Jump…"), [](const WorldMirror& mirror) { return mirror.isOnline(); },
        [panel](WorldDocument&) {
            panel->show();
            panel->findChild<QWidget*>("jumpCount")->setFocus();
        });
    add(
        "endowWorldAction", tr("&Endow…"),
        [](const WorldMirror& mirror) { return mirror.isOnline() && mirror.endowment(); },
        [panel](WorldDocument& world) { new EndowSheet(panel, world.mirror()); });
    add(
        "withdrawFundAction", tr("&Take Back from Its Fund…"),
        [](const WorldMirror& mirror) { return mirror.canWithdraw(); },
        [panel](WorldDocument& world) { WorldSheets::withdraw(panel, world); });
    menu->addSeparator();
    add("nameWorldAction", tr("&Name It, and List It in the Gallery…"), isInOwnHands,
        [panel](WorldDocument& world) { WorldSheets::rename(panel, world); });
    add(
        "copyToNewWorldAction", tr("Copy It to a New &World…"),
        [](const WorldMirror& mirror) { return mirror.isOnline(); },
        [](WorldDocument& world) { world.copyToNewWorld(); });
    add(
        "copyAbiAction", tr("Copy Its &ABI"), [](const WorldMirror&) { return true; },
        [](WorldDocument& world) {
            QGuiApplication::clipboard()->setText(QString::fromUtf8(world.mirror().world().abi()));
            world.tell(Notice::info(tr("Copied the contract's ABI.")));
        });
    add(
        "worldPageAction", tr("Export a Web &Page to Share…"), [](const WorldMirror&) { return true; },
        [&worlds](WorldDocument&) { emit worlds.workspace().webPageWanted(); });
    menu->addSeparator();
    add(
        "lockFundAction", tr("&Lock Its Fund for Good…"),
        [](const WorldMirror& mirror) {
            return isInOwnHands(mirror) && mirror.endowment() && !mirror.endowment()->isLocked;
        },
        [](WorldDocument& world) { world.mirror().lockFund(); });
    add("transferWorldAction", tr("&Give It Away…"), isInOwnHands,
        [panel](WorldDocument& world) { WorldSheets::transfer(panel, world); });
    add(
        "withdrawOfferAction", tr("Withdraw the &Offer"),
        [](const WorldMirror& mirror) {
            return isInOwnHands(mirror) && mirror.state().pendingOwner != Address();
        },
        [](WorldDocument& world) { world.mirror().offerTo({}); });
    add("renounceWorldAction", tr("Give It &Up for Good…"), isInOwnHands,
        [](WorldDocument& world) { world.mirror().renounce(); });
}

} // namespace lifechain
