#include "app/wallet/ui/WalletPanel.h"
#include "app/wallet/ui/WalletSheets.h"
#include "app/widgets/Sheet.h"
#include "app/window/MenuActions.h"
#include "app/window/Menus.h"
#include "app/world/model/WorldDocument.h"
#include "app/world/ui/WorldMenu.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>

namespace lifechain {
namespace {

void addLinks(QMenu* menu, Actions& actions, AppModel& model, QWidget& parent)
{
    LinkOpener& links = model.links;
    addAction(menu, actions.openLink, [&links, &parent] {
        auto* sheet = new Sheet(&parent, "linkSheet", Menus::tr("Open a link"));
        sheet->addParagraph("", Menus::tr("It shows a world, or something in an arena. It sends nothing."));
        QLineEdit* field = sheet->addField(Menus::tr("Link"), "linkToOpen", "lifechain://…");
        sheet->offer(Menus::tr("Open"), [&links, field] { return links.open(field->text()); });
    });
    addAction(menu, actions.copyLink, [&model] {
        QGuiApplication::clipboard()->setText(model.links.current()->toString());
        model.workspace.current()->tell(Notice::info(Menus::tr("Copied the link.")));
    });
    const auto refresh = [&links, &actions] { actions.copyLink->setEnabled(links.current().has_value()); };
    QObject::connect(&model.workspace, &Workspace::currentChanged, menu, refresh);
    QObject::connect(&model.arena, &PanelModel::changed, menu, refresh);
}

} // namespace

void fillChainMenu(QMenu* menu, Actions& actions, AppModel& model, WalletPanel& wallet)
{
    NetworkModel& network = model.network;
    WorldsModel& worlds = model.worlds;
    // The panel is where these report progress and failure.
    const auto inPanel = [&wallet](auto act) {
        return [&wallet, act] {
            wallet.show();
            act();
        };
    };
    addAction(menu, actions.devnet, inPanel([&network] { network.startDevnet(); }));
    addAction(menu, actions.connect, [&wallet] { wallet.askForNode(); });
    addAction(menu, actions.disconnect, [&network] { network.disconnectNode(); });
    menu->addSeparator();
    addAction(menu, actions.import, [&wallet] { wallet.askForKey(); });
    WalletSheets::fillAccountMenu(menu->addMenu(Menus::tr("&Account")), &wallet, model.account, network);
    menu->addSeparator();
    addAction(menu, actions.deploy, inPanel([&worlds] { std::ignore = worlds.deploy(); }));
    addAction(menu, actions.openWorld, [&wallet] { wallet.askForWorld(); });
    addAction(menu, actions.gallery, [&model] { model.gallery.show(); });
    addAction(menu, actions.put, inPanel([&worlds] { worlds.takeCurrentPattern(); }));
    addAction(menu, actions.send, [&worlds] { worlds.current()->send(); });
    QMenu* thisWorld = menu->addMenu(Menus::tr("T&his World"));
    QAction* discuss = thisWorld->addAction(Menus::tr("&Discuss It"), thisWorld, [&model] {
        model.arena.discuss(model.worlds.current()->mirror().address());
    });
    discuss->setObjectName("discussWorldAction");
    WorldMenu::fill(thisWorld, &wallet, worlds);
    menu->addSeparator();
    addAction(menu, actions.arena, [&model] { model.arena.show(); });
    addLinks(menu, actions, model, wallet);
    menu->addSeparator();
    addAction(menu, actions.alwaysAsk, [] {});
    actions.alwaysAsk->setCheckable(true);
    QObject::connect(actions.alwaysAsk, &QAction::triggered, &network, &NetworkModel::setAlwaysAsks);

    const auto refresh = [&actions, &network, &worlds, discuss] {
        const bool offline = network.state() == NetworkModel::State::Offline;
        const bool ready = network.link() && worlds.task().isEmpty();
        ChainLink* link = network.link();
        actions.alwaysAsk->setEnabled(link && link->network().isPlayMoney());
        actions.alwaysAsk->setChecked(!link || link->transactions().approvals().asksFirst());
        actions.devnet->setEnabled(offline);
        actions.connect->setEnabled(offline);
        actions.disconnect->setEnabled(!offline);
        actions.deploy->setEnabled(ready);
        actions.openWorld->setEnabled(ready);
        actions.put->setEnabled(worlds.canTakeCurrentPattern());
        discuss->setEnabled(worlds.current() && worlds.current()->mirror().isOnline());
        actions.send->setEnabled(worlds.current() && worlds.current()->canSend());
    };
    QObject::connect(&network, &PanelModel::changed, menu, refresh);
    QObject::connect(&worlds, &PanelModel::changed, menu, refresh);
    refresh();
}

} // namespace lifechain
