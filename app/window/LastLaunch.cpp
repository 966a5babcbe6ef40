#include "app/window/LastLaunch.h"

#include "app/pattern/model/PatternDocument.h"
#include "app/text/NetworkName.h"
#include "app/window/DocumentTabs.h"
#include "app/world/model/WorldDocument.h"

#include <QTabBar>

namespace lifechain {

using Node = LaunchRecord::Node;

LastLaunch::LastLaunch(AppModel& model, DocumentTabs& tabs, QObject* parent)
    : QObject(parent)
    , m_model(model)
    , m_tabs(tabs)
{
}

bool LastLaunch::restore(bool choosesFront)
{
    const LaunchRecord& last = m_model.lastLaunch.last();
    if (!m_model.settings.restoresTabs() || last.tabs.empty())
        return false;
    m_choosesFront = choosesFront;
    m_placeholder = m_model.workspace.addBlank();
    std::vector<Address> worlds;
    bool needsChain = false;
    for (int place = 0; place < std::ssize(last.tabs); ++place) {
        const Tab& tab = last.tabs[place];
        const bool isPattern = !tab.path.isEmpty() || !tab.snapshot.isEmpty();
        const auto world = Address::parse(tab.world);
        needsChain = needsChain || !isPattern;
        if (isPattern || world)
            m_awaited[place] = tab;
        if (isPattern) {
            reopenPattern(place);
        } else if (world) {
            worlds.push_back(*world);
        } else {
            tab.isGallery ? m_model.gallery.show() : m_model.arena.show();
            m_restored[place] = m_model.workspace.current();
            m_model.workspace.setCurrent(m_placeholder);
        }
    }
    arrange();
    if (needsChain)
        reconnect(std::move(worlds));
    return true;
}

void LastLaunch::reopenPattern(int place)
{
    const Tab tab = m_awaited[place];
    const auto readSnapshot = [name = tab.snapshot](const Monitor& monitor) -> Result<LoadedPattern> {
        auto pattern = LaunchStore::readSnapshotOf(name, monitor);
        LIFECHAIN_CHECK(pattern);
        return LoadedPattern{std::move(*pattern)};
    };
    m_model.exchange.reopen(printable(tab.title), tab.path,
                            tab.path.isEmpty()
                                ? readSnapshot
                                : PatternExchange::readerOf(tab.path, tab.archiveEntry.toStdString()),
                            [this, place](PatternDocument* document) { receive(place, document); });
}

void LastLaunch::receive(int place, GridDocument* document)
{
    const Tab tab = m_awaited.take(place);
    if (document) {
        m_restored[place] = document;
        dress(*document, tab);
    }
    arrange();
    if (m_afterPatterns && !isReading())
        std::exchange(m_afterPatterns, {})();
}

bool LastLaunch::isReading() const
{
    return std::ranges::any_of(m_awaited, [](const Tab& tab) { return tab.world.isEmpty(); });
}

void LastLaunch::afterPatterns(std::function<void()> act)
{
    if (isReading())
        m_afterPatterns = std::move(act);
    else
        act();
}

/// Tabs arrive in any order, and a world only once its node answers.
void LastLaunch::arrange()
{
    Workspace& workspace = m_model.workspace;
    const std::vector<Tab>& tabs = m_model.lastLaunch.last().tabs;
    // Each pattern comes to the front as it opens, so the choice waits for the last.
    const bool mayChoose = !isReading();
    const bool isUserBusy = workspace.isUserTyping() || workspace.current()->hasUnsavedWork();
    int index = 0;
    for (const auto& [place, document] : m_restored.asKeyValueRange()) {
        if (!document)
            continue;
        m_tabs.tabBar()->moveTab(m_tabs.indexOf(&m_tabs.pageOf(*document)), index++);
        if (tabs[place].isInFront && mayChoose && std::exchange(m_choosesFront, false) && !isUserBusy)
            workspace.setCurrent(document);
    }
    if (index > 0 && m_placeholder && m_placeholder->isBlank() && m_placeholder != workspace.current())
        workspace.close(m_placeholder);
}

void LastLaunch::dress(GridDocument& document, const Tab& tab)
{
    if (PatternDocument* local = m_model.workspace.patternOf(&document);
        local && tab.path.isEmpty() && local->title() != tab.title)
        local->setTitle(tab.title);
    if (document.path().isEmpty())
        m_model.bookmarks.setEntries(document, tab.bookmarks);
    if (!tab.view)
        return;
    GridView* grid = m_tabs.pageOf(document).grid();
    grid->setView(*tab.view);
    // The pattern is back at its start, and the view may have followed a spaceship far from there.
    document.extent([grid = QPointer(grid), view = *tab.view](const Rect& area) {
        constexpr double screen = 1000;
        const BigInt reach(std::ceil(screen / view.cellPixels));
        if (grid && !area.grown(reach).contains(view.middle))
            grid->setView({{area.left + area.width / 2, area.top + area.height / 2}, view.cellPixels});
    });
}

/// A node on another machine is contacted only when the user asks.
void LastLaunch::reconnect(std::vector<Address> worlds)
{
    const LaunchRecord& last = m_model.lastLaunch.last();
    m_model.worlds.restoreOnConnecting(std::move(worlds));
    connect(&m_model.worlds, &WorldsModel::restored, this,
            [this](GridDocument* world, const Address& address) {
                const auto tab = std::ranges::find(m_awaited, address.toString(), &Tab::world);
                if (tab != m_awaited.end())
                    receive(tab.key(), world);
            });
    if (last.node == Node::Devnet)
        m_model.network.startDevnet();
    else if (last.node == Node::Local)
        m_model.network.connectToUrl(m_model.settings.nodeUrl());
    else if (last.node == Node::Remote)
        m_model.workspace.tell(
            Notice::info(tr("Connect to %1 again to bring back its worlds and transactions.")
                             .arg(printable(last.network))));
}

std::optional<LaunchRecord::Tab> LastLaunch::describe(Document& document) const
{
    Tab tab{.title = document.title(),
            .isInFront = &document == m_model.workspace.current(),
            .isGallery = m_model.gallery.owns(&document)};
    if (const PatternDocument* local = m_model.workspace.patternOf(&document)) {
        tab.path = local->path();
        tab.archiveEntry = QString::fromStdString(m_model.exchange.archiveEntryOf(local));
        tab.pattern =
            tab.path.isEmpty() && !local->hasUnsavedWork() ? local->untouchedPattern() : std::nullopt;
        // With nothing else open, the next launch makes the welcome anew.
        const bool isOnlyWelcome = m_model.workspace.isWelcome(local) && m_tabs.count() == 1;
        if (tab.path.isEmpty() && (!tab.pattern || tab.pattern->population() == 0 || isOnlyWelcome))
            return std::nullopt;
    } else if (WorldDocument* world = m_model.worlds.worldOf(&document)) {
        if (!world->mirror().isOnline())
            return std::nullopt;
        tab.world = world->mirror().address().toString();
    }
    if (const GridView* grid = m_tabs.pageOf(document).grid();
        grid && grid->hasView() && !grid->frame().volume)
        tab.view = grid->view();
    if (tab.path.isEmpty())
        tab.bookmarks = m_model.bookmarks.entriesOf(document);
    return tab;
}

void LastLaunch::remember()
{
    LaunchRecord record;
    for (Document* document : m_tabs.tabOrder()) {
        if (auto tab = describe(*document))
            record.tabs.push_back(std::move(*tab));
    }
    const ChainLink* link = m_model.network.link();
    // Worlds that never came back are kept for the next launch, unless another chain has taken their place.
    std::ranges::copy_if(m_awaited, std::back_inserter(record.tabs),
                         [link](const Tab& tab) { return tab.world.isEmpty() || !link; });
    if (!link && !m_awaited.empty()) {
        record.node = m_model.lastLaunch.last().node;
        record.network = m_model.lastLaunch.last().network;
    } else if (link) {
        const Network& network = link->network();
        const bool isStored = link->connection().rpc().endpoint().storableUrl() == m_model.settings.nodeUrl();
        record.node = network.kind == NetworkKind::Devnet              ? Node::Devnet
                      : network.kind == NetworkKind::Local && isStored ? Node::Local
                                                                       : Node::Remote;
        record.network = networkName(network);
    }
    m_model.lastLaunch.keep(m_model.settings.restoresTabs() ? std::move(record) : LaunchRecord());
}

} // namespace lifechain
