#include "app/gallery/model/GalleryModel.h"

#include "app/gallery/model/GalleryDocument.h"
#include "app/gallery/model/ListingOrder.h"
#include "chain/arena/KnownArenas.h"

#include <QElapsedTimer>

namespace lifechain {

GalleryModel::GalleryModel(NetworkModel& network, Workspace& workspace)
    : m_network(network)
    , m_workspace(workspace)
{
    connect(&network, &NetworkModel::connected, this, &GalleryModel::changeChain);
    connect(&workspace, &Workspace::currentChanged, this, &GalleryModel::reload);
    connect(&m_run, &GalleryRun::changed, this, &PanelModel::changed);
    connect(&m_run, &GalleryRun::ended, this, &PanelModel::setNotice);
    // With the tab closed, nothing would show that coins are being spent, or offer to stop that.
    connect(&workspace, &Workspace::closing, this, [this](const Document* closing) {
        if (owns(closing))
            m_run.stop();
    });
    m_listRest.setSingleShot(true);
    connect(&m_listRest, &QTimer::timeout, this, [this] {
        if (m_isListStale)
            followBlock();
    });
}

void GalleryModel::show()
{
    if (m_document) {
        m_workspace.setCurrent(m_document);
        return;
    }
    auto document = std::make_unique<GalleryDocument>();
    m_document = document.get();
    m_workspace.add(std::move(document));
}

bool GalleryModel::isWatched() const
{
    return m_link && m_document && m_workspace.current() == m_document;
}

void GalleryModel::changeChain()
{
    std::exchange(m_stop, {}).request_stop();
    m_link = m_network.link();
    m_costs = std::make_shared<StepCosts>();
    m_hasRead = m_isReading = m_isPreviewing = false;
    m_rows.setWorlds({}, {});
    m_arenas.clear();
    m_unlistedArena.reset();
    if (m_link) {
        connect(m_link, &ChainLink::newBlock, this, &GalleryModel::followBlock);
        connect(
            m_link, &QObject::destroyed, this,
            [this] {
                // A new connection may have taken its place by then.
                if (!m_link)
                    changeChain();
            },
            Qt::QueuedConnection);
    }
    setNotice({});
    reload();
}

void GalleryModel::followBlock()
{
    m_isListStale = true;
    if (m_listRest.isActive() || m_isReading)
        preview();
    else
        reload();
}

void GalleryModel::reload()
{
    if (!isWatched() || m_isReading)
        return;
    m_isReading = true;
    m_isListStale = false;
    const auto work = [connection = m_link->connection(),
                       costs = m_costs](std::stop_token stop) -> Result<std::vector<ListedWorld>> {
        LIFECHAIN_TRY(worlds, readListedWorlds(connection.rpc(), {stop}));
        LIFECHAIN_CHECK(priceSteps(connection, *costs, worlds, stop));
        return worlds;
    };
    QElapsedTimer clock;
    clock.start();
    const auto finish = [this, clock, stop = m_stop](const Result<std::vector<ListedWorld>>& worlds) {
        if (stop.stop_requested() || !m_link)
            return;
        m_isReading = false;
        // A node on this computer charges nothing, but must have time for other work.
        const std::chrono::milliseconds nearRest(std::max<qint64>(2'000, 10 * clock.elapsed()));
        m_listRest.start(m_link->connection().isNear() ? nearRest : farListInterval);
        if (!worlds) {
            setNotice(Notice::of(worlds.error()));
            return;
        }
        m_hasRead = true;
        m_rows.setWorlds(*worlds, m_link->network().coin);
        preview();
        readArenas();
        emit changed();
    };
    m_jobs.run(this, work, finish, m_stop);
    emit changed();
}

void GalleryModel::readArenas()
{
    using Found = std::pair<std::vector<ListedArena>, std::optional<Address>>;
    const auto work = [connection = m_link->connection(),
                       checked = m_arenas](std::stop_token stop) -> Result<Found> {
        LIFECHAIN_TRY(arenas, readListedArenas(connection.rpc(), checked, stop));
        return Found(arenas, KnownArenas().find(connection.network()).value_or(std::nullopt));
    };
    const auto finish = [this, stop = m_stop](const Result<Found>& found) {
        if (stop.stop_requested())
            return;
        if (!found) {
            setNotice(Notice::of(found.error()));
            return;
        }
        std::tie(m_arenas, m_unlistedArena) = *found;
        if (m_unlistedArena && std::ranges::count(m_arenas, *m_unlistedArena, &ListedArena::address) > 0)
            m_unlistedArena.reset();
        emit changed();
    };
    m_jobs.run(this, work, finish, m_stop);
}

void GalleryModel::setRowsInSight(int first, int last)
{
    m_inSight = {first, last};
    preview();
}

void GalleryModel::preview()
{
    m_wantsPreview = m_isPreviewing;
    std::vector<ListedWorld> worlds;
    for (int row = m_inSight.first; row <= m_inSight.second && row < m_rows.rowCount(); ++row)
        worlds.push_back(m_rows.cardAt(row).world);
    if (!isWatched() || m_isPreviewing || worlds.empty())
        return;
    m_isPreviewing = true;
    const auto work = [rpc = m_link->connection().rpc(),
                       worlds](std::stop_token stop) -> Result<std::vector<GalleryCard>> {
        LIFECHAIN_TRY(previews, previewWorlds(rpc, worlds, stop));
        std::vector<GalleryCard> cards;
        std::ranges::transform(previews, std::back_inserter(cards), GalleryCard::of);
        return cards;
    };
    const auto finish = [this, stop = m_stop](const Result<std::vector<GalleryCard>>& cards) {
        if (stop.stop_requested())
            return;
        m_isPreviewing = false;
        if (cards)
            m_rows.update(*cards);
        else if (!isTransient(cards.error()))
            setNotice(Notice::of(cards.error()));
        if (m_wantsPreview)
            preview();
    };
    m_jobs.run(this, work, finish, m_stop);
}

void GalleryModel::listArena()
{
    if (!m_link || !m_unlistedArena)
        return;
    const QString arena = m_unlistedArena->toShortString();
    m_link->transactions().submit(this,
                                  listingOrder(tr("List %1").arg(arena),
                                               tr("List the arena %1 in the gallery.").arg(arena),
                                               ListingWorkflow::ofArena(*m_unlistedArena)),
                                  [this](const Result<Receipt>& outcome) {
                                      if (outcome)
                                          reload();
                                      else if (!outcome.error().is(CommonError::Cancelled))
                                          setNotice(Notice::of(outcome.error()));
                                  });
}

} // namespace lifechain
