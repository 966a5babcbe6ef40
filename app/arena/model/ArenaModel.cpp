#include "app/arena/model/ArenaModel.h"

#include "app/arena/model/ArenaDocument.h"
#include "chain/arena/ResultsCsv.h"
#include "core/platform/PatternFile.h"

#include <QFileInfo>

namespace lifechain {
namespace {

constexpr std::array<std::pair<Route::Kind, Link::Kind>, 5> linkedPlaces{{
    {Route::Kind::World, Link::Kind::World},
    {Route::Kind::Challenge, Link::Kind::Challenge},
    {Route::Kind::Strategy, Link::Kind::Strategy},
    {Route::Kind::Battle, Link::Kind::Battle},
    {Route::Kind::Profile, Link::Kind::Profile},
}};

auto findLinked(Route::Kind kind)
{
    return std::ranges::find(linkedPlaces, kind, &std::pair<Route::Kind, Link::Kind>::first);
}

} // namespace

struct ArenaModel::Session : QObject {
    Session(ChainLink& link, Settings& settings)
        : QObject(&link)
        , reader(link, settings)
        , orders(link, reader)
    {
    }

    ArenaReader reader;
    ArenaOrders orders;
};

ArenaModel::ArenaModel(NetworkModel& network, Workspace& workspace, Settings& settings,
                       const QString& lensUrl)
    : m_network(network)
    , m_workspace(workspace)
    , m_settings(settings)
    , m_lens(settings, lensUrl)
    , m_poster(network, m_lens)
    , m_evolution(network, workspace)
{
    connect(&network, &NetworkModel::connected, this, &ArenaModel::connected);
    connect(&network, &PanelModel::changed, this, [this, state = network.state()]() mutable {
        // The signal also fires at every poll. Only a change of state matters here.
        if (std::exchange(state, m_network.state()) == m_network.state())
            return;
        // What was asked for still stands if the devnet only has to be installed first. Installing also
        // passes through Offline, but without emitting this signal.
        if (state == NetworkModel::State::Offline && !m_network.offersInstall())
            m_whenConnected = {};
        emit changed();
    });
    connect(&workspace, &Workspace::currentChanged, this, &ArenaModel::watch);
    connect(&m_evolution, &PanelModel::changed, this, &PanelModel::changed);
    connect(&m_evolution, &EvolutionModel::noticed, this, &PanelModel::setNotice);
    connect(&m_lens, &PanelModel::changed, this, &PanelModel::changed);
    connect(&m_lens, &LensModel::noticed, this, &PanelModel::setNotice);
    connect(&m_poster, &PanelModel::changed, this, &PanelModel::changed);
    connect(&m_poster, &LensPoster::noticed, this, &PanelModel::setNotice);
}

ArenaModel::~ArenaModel()
{
    delete m_session;
}

void ArenaModel::connected()
{
    ChainLink& link = *m_network.link();
    delete m_session;
    m_session = new Session(link, m_settings);
    connect(reader(), &ArenaReader::changed, this, &PanelModel::changed);
    for (const ArenaTask* task : {&orders()->task(), &orders()->background()}) {
        connect(task, &ArenaTask::changed, this, &PanelModel::changed);
        connect(task, &ArenaTask::noticed, this, &PanelModel::setNotice);
        connect(task, &ArenaTask::made, this, [this](const Route& place, const Route& from) {
            if (m_route == from)
                go(place);
        });
    }
    if (const auto earlier = std::exchange(m_chain, link.network());
        earlier && !earlier->isSameChain(*m_chain)) {
        m_trail.clear();
        if (findLinked(m_route.kind) != linkedPlaces.end())
            arrive({});
    }
    watch();
    setNotice({});
    if (const auto then = std::exchange(m_whenConnected, {}))
        then();
}

ArenaReader* ArenaModel::reader() const
{
    return m_session ? &m_session->reader : nullptr;
}

ArenaOrders* ArenaModel::orders() const
{
    return m_session ? &m_session->orders : nullptr;
}

PageDataPtr ArenaModel::pageData() const
{
    static const PageDataPtr nothing = std::make_shared<ArenaPageData>();
    return m_session ? reader()->pageData() : nothing;
}

bool ArenaModel::seesPlace() const
{
    return (pageData()->arena || m_route.kind == Route::Kind::World) && pageData()->place == m_route &&
           !pageData()->problem;
}

bool ArenaModel::isIdle() const
{
    return m_session && reader()->hasRead() && !orders()->task().isBusy();
}

ArenaTask* ArenaModel::busyTask() const
{
    if (!m_session)
        return nullptr;
    return orders()->task().isBusy()         ? &orders()->task()
           : orders()->background().isBusy() ? &orders()->background()
                                             : nullptr;
}

void ArenaModel::show()
{
    if (m_document) {
        m_workspace.setCurrent(m_document);
        return;
    }
    auto document = std::make_unique<ArenaDocument>(m_replay);
    m_document = document.get();
    m_workspace.add(std::move(document));
}

void ArenaModel::watch()
{
    if (!isInFront() && m_replay.isRunning())
        m_replay.setRunning(false);
    if (m_session)
        reader()->look(isInFront() ? std::optional(m_route) : std::nullopt);
}

void ArenaModel::go(const Route& place)
{
    if (place == m_route)
        return;
    m_trail.push_back(m_route);
    arrive(place);
}

void ArenaModel::goBack()
{
    if (!canGoBack())
        return;
    const Route earlier = m_trail.back();
    m_trail.pop_back();
    arrive(earlier);
}

void ArenaModel::arrive(const Route& place)
{
    m_route = place;
    m_replay.load(0);
    watch();
    emit moved();
    setNotice({});
}

std::optional<Link> ArenaModel::link() const
{
    const auto* linked = findLinked(m_route.kind);
    if (linked == linkedPlaces.end() || !seesPlace())
        return std::nullopt;
    const Address arena = m_route.kind == Route::Kind::World ? Address() : pageData()->arena->address();
    return Link{linked->second, m_chain->chainId, arena, m_route.subject, m_route.rivals, m_route.profile};
}

void ArenaModel::open(const Link& link)
{
    show();
    const auto* linked =
        std::ranges::find(linkedPlaces, link.kind, &std::pair<Route::Kind, Link::Kind>::second);
    if (!m_session || linked == linkedPlaces.end())
        return;
    if (link.profile > std::numeric_limits<ProfileId>::max()) {
        setNotice(Notice::of(makeError(ProfileError::UnknownProfile, field::Id{link.profile})));
        return;
    }
    if (!pageData()->arena || pageData()->arena->address() != link.arena) {
        // A task must end in the arena where it began.
        if (busyTask()) {
            setNotice(
                Notice::warning(tr("That link leads to another arena. Open it once this task has ended.")));
            return;
        }
        reader()->visit(link.arena);
    }
    go({linked->first, link.subject, link.rivals, static_cast<ProfileId>(link.profile)});
}

void ArenaModel::discuss(const Address& world)
{
    go(Route::ofWorld(world));
    show();
}

bool ArenaModel::mayUseLocalChain() const
{
    const ChainLink* link = m_network.link();
    return link ? link->network().isLocal() : m_network.state() == NetworkModel::State::Offline;
}

void ArenaModel::whenConnected(std::function<void()> then)
{
    if (m_session) {
        then();
        return;
    }
    m_network.offersInstall() ? m_network.installNode() : m_network.startDevnet();
    m_whenConnected = std::move(then);
}

void ArenaModel::runTournament()
{
    whenConnected([this] {
        if (!mayUseLocalChain())
            return;
        reader()->visit({});
        orders()->matches().runTournament();
    });
}

bool ArenaModel::canExport() const
{
    return seesPlace() && (m_route.kind == Route::Kind::Challenge || m_route.kind == Route::Kind::Battle);
}

void ArenaModel::exportCsv(Table table, const QString& path)
{
    if (!canExport())
        return;
    const auto write = [challenge = pageData()->challenges.front(), table, path](std::stop_token) {
        const QByteArray csv = (table == Table::Standings ? standingsCsv : matchesCsv)(challenge->state);
        return replaceFile(path, csv);
    };
    m_fileJobs.run(this, write, [this, path](const Result<>& written) {
        setNotice(written ? Notice::info(tr("Exported %1.").arg(printable(QFileInfo(path).fileName())))
                          : Notice::of(written.error()));
    });
}

} // namespace lifechain
