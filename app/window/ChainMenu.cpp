#include "app/wallet/ui/WalletPanel.h"
#include "app/wallet/ui/WalletSheets.h"
#include "app/widgets/Sheet.h"
#include "app/window/MenuActions.h"
#include "app/window/Menus.h"
#include "app/world/model/WorldDocument.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>

namespace lifechain {

void Menus::addLinks(QMenu* menu, AppModel& model, QWidget& parent)
{
    LinkOpener& links = model.links;
    addAction(menu, {"openLinkAction", tr("Open a &Link…")}, [&links, &parent] {
        auto* sheet = new Sheet(&parent, "linkSheet", tr("Open a link"));
        sheet->addParagraph("", tr("It shows a world, or something in an arena. It sends nothing."));
        QLineEdit* field = sheet->addField(tr("Link"), "linkToOpen", "lifechain://…");
        sheet->offer(tr("Open"), [&links, field] { return links.open(field->text()); });
    });
    QAction* copy =
        addAction(menu, {"copyLinkAction", tr("Copy Lin&k"), {QKeySequence("Ctrl+Shift+L")}}, [&model] {
            QGuiApplication::clipboard()->setText(model.links.current()->toString());
            model.workspace.current()->tell(Notice::info(tr("Copied the link.")));
        });
    const auto refresh = [&links, copy] { copy->setEnabled(links.current().has_value()); };
    QObject::connect(&model.workspace, &Workspace::currentChanged, copy, refresh);
    QObject::connect(&model.arena, &PanelModel::changed, copy, refresh);
}

void Menus::fillChain(QMenu* menu, AppModel& model, WalletPanel& wallet)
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
    QAction* start = addAction(menu, {"devnetAction", tr("Start Local &Devnet")},
                               inPanel([&network] { network.startDevnet(); }));
    QAction* connect =
        addAction(menu, {"connectAction", tr("&Connect to a Node…")}, [&wallet] { wallet.askForNode(); });
    QAction* disconnect =
        addAction(menu, {"disconnectAction", tr("Disco&nnect")}, [&network] { network.disconnectNode(); });
    menu->addSeparator();
    addAction(menu, {"importAction", tr("&Import a Key or Phrase…")}, [&wallet] { wallet.askForKey(); });
    WalletSheets::fillAccountMenu(menu->addMenu(tr("&Account")), &wallet, model.account, network);
    menu->addSeparator();
    QAction* deploy =
        addAction(menu, {"deployAction", tr("Deploy a New &World")}, inPanel([&worlds] { worlds.deploy(); }));
    QAction* open =
        addAction(menu, {"openWorldAction", tr("&Open a World…")}, [&wallet] { wallet.askForWorld(); });
    QAction* put = addAction(menu, {"putAction", tr("&Put This Pattern in the World")},
                             inPanel([&worlds] { worlds.takeCurrentPattern(); }));
    QAction* send = addAction(menu, {"sendAction", tr("&Send Edits"), {QKeySequence("Ctrl+Return")}},
                              [&worlds] { worlds.current()->send(); });
    menu->addSeparator();
    addAction(menu, {"arenaAction", tr("A&rena"), {QKeySequence("Ctrl+Shift+R")}},
              [&model] { model.arena.show(); });
    addLinks(menu, model, wallet);
    menu->addSeparator();
    QAction* alwaysAsk = addAction(menu, {"alwaysAskAction", tr("Confirm on the Devnet &Too")}, [] {});
    alwaysAsk->setCheckable(true);
    QObject::connect(alwaysAsk, &QAction::toggled, &network, &NetworkModel::setAlwaysAsks);

    const auto refresh = [=, &network, &worlds] {
        const bool offline = network.state() == NetworkModel::State::Offline;
        const bool ready = network.link() && worlds.task().isEmpty();
        start->setEnabled(offline);
        connect->setEnabled(offline);
        disconnect->setEnabled(!offline);
        deploy->setEnabled(ready);
        open->setEnabled(ready);
        put->setEnabled(worlds.canTakeCurrentPattern());
        send->setEnabled(worlds.current() && worlds.current()->canSend());
    };
    QObject::connect(&network, &PanelModel::changed, menu, refresh);
    QObject::connect(&worlds, &PanelModel::changed, menu, refresh);
    refresh();
}

} // namespace lifechain
