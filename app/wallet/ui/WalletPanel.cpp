#include "app/wallet/ui/WalletPanel.h"

#include "app/wallet/ui/AccountSection.h"
#include "app/wallet/ui/Confirmation.h"
#include "app/wallet/ui/NetworkSection.h"
#include "app/wallet/ui/TransactionSection.h"
#include "app/widgets/Controls.h"
#include "app/world/model/WorldDocument.h"
#include "app/world/ui/WorldSection.h"

#include <QScrollArea>

namespace lifechain {
namespace {

class ArenaSection : public Section
{
public:
    ArenaSection(ArenaModel& arena, WorldsModel& worlds)
    {
        QPushButton* open =
            controls::link("openArena", WalletPanel::tr("Open the arena"), [&arena] { arena.show(); });
        QPushButton* discuss =
            controls::link("discussWorld", WalletPanel::tr("Discuss the world"),
                           [&arena, &worlds] { arena.discuss(worlds.current()->mirror().address()); });
        discuss->setToolTip(WalletPanel::tr("Its comments, its followers and its posts on Lens"));
        discuss->hide();
        connect(&worlds, &PanelModel::changed, discuss, [discuss, &worlds] {
            discuss->setVisible(worlds.current() && worlds.current()->mirror().isOnline());
        });
        setHeading(WalletPanel::tr("Arena"), {discuss, open});
        layout()->setContentsMargins(16, 3, 16, 3);
    }
};

} // namespace

WalletPanel::WalletPanel(AppModel& model, QWidget* parent)
    : QDockWidget(tr("&Wallet"), parent)
    , m_network(new NetworkSection(model.network, model.settings))
    , m_account(new AccountSection(model.account, model.network, model.worlds))
    , m_world(new WorldSection(model.worlds, model.network, model.account, model.gallery))
{
    setObjectName("wallet");
    setAccessibleName(tr("Wallet"));
    setFeatures(QDockWidget::DockWidgetClosable);
    setTitleBarWidget(new QWidget);

    auto* sections = new QWidget;
    controls::fillColumn(sections,
                         {m_network,
                          m_account,
                          m_world,
                          new ArenaSection(model.arena, model.worlds),
                          {new TransactionSection(model.transactions, model.network), 1}},
                         0);

    auto* scroller = new QScrollArea;
    scroller->setWidget(sections);
    scroller->setWidgetResizable(true);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setMinimumWidth(fontMetrics().averageCharWidth() * 42);
    setWidget(scroller);

    connect(m_world, &WorldSection::galleryWanted, &model.gallery, &GalleryModel::show);
    connect(&model.network, &NetworkModel::proposed, this, [this, &model](Proposal* proposal) {
        new Confirmation(this, *proposal, model.settings, model.network);
    });
}

void WalletPanel::askForNode()
{
    show();
    m_network->askForNode();
}

void WalletPanel::askForKey()
{
    show();
    m_account->askForKey();
}

void WalletPanel::askForWorld()
{
    show();
    m_world->askForAddress();
}

bool WalletPanel::closeForms()
{
    return std::ranges::count_if(findChildren<Section*>(), &Section::closeForms) > 0;
}

} // namespace lifechain
