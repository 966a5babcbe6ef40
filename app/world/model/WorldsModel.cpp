#include "app/world/model/WorldsModel.h"

#include "app/gallery/model/ListingOrder.h"
#include "app/pattern/model/PatternDocument.h"
#include "app/text/Language.h"
#include "app/world/model/WorldDocument.h"
#include "chain/arena/Link.h"
#include "chain/devnet/Funding.h"
#include "chain/sending/ChainError.h"
#include "chain/world/Board.h"
#include "chain/world/WorldName.h"

namespace lifechain {
namespace {

Result<Address> linkedWorld(const QString& text, const ChainLink* node)
{
    LIFECHAIN_TRY(link, Link::parse(text));
    if (node && node->network().chainId != link.chainId)
        return fail(ChainError::WrongChain, field::Host{node->network().host},
                    field::Id{node->network().chainId}, field::Expected{link.chainId});
    return link.subject;
}

} // namespace

WorldsModel::WorldsModel(NetworkModel& network, AccountModel& account, Workspace& workspace,
                         Settings& settings)
    : m_network(network)
    , m_account(account)
    , m_workspace(workspace)
    , m_settings(settings)
{
    connect(&network, &NetworkModel::connected, this, &WorldsModel::resume);
    connect(&network, &PanelModel::changed, this, [this] {
        if (!m_network.link()) {
            m_task.clear();
            setNotice({});
        }
    });
    connect(&account, &AccountModel::addressChanged, this, [this] { topUp([] {}); });
    connect(&workspace, &Workspace::currentStateChanged, this, &PanelModel::changed);
    connect(&workspace, &Workspace::currentChanged, this, [this] {
        if (current() && std::exchange(m_lastInFront, current()) != current())
            setNotice({});
    });
    connect(&workspace, &Workspace::closing, this,
            [this](const Document* closing) { m_worlds.removeAll(worldOf(closing)); });
    connect(&workspace, &Workspace::closing, this, &PanelModel::changed, Qt::QueuedConnection);
}

WorldDocument* WorldsModel::current() const
{
    return worldOf(m_workspace.current());
}

WorldDocument* WorldsModel::worldOf(const Document* document) const
{
    const auto found =
        std::ranges::find_if(m_worlds, [document](const WorldDocument* world) { return world == document; });
    return found == m_worlds.end() ? nullptr : *found;
}

WorldDocument* WorldsModel::target() const
{
    const auto worlds = documentsOnThisChain();
    return worlds.contains(m_lastInFront) ? m_lastInFront.get() : worlds.value(0);
}

std::vector<Address> WorldsModel::known() const
{
    return m_network.link() ? m_settings.worlds(m_network.link()->network()) : std::vector<Address>();
}

void WorldsModel::resume()
{
    connect(&m_network.link()->transactions(), &TransactionQueue::deployedEarlier, this,
            [this](const Address& contract) { load(contract, Reason::Resumed); });
    topUp([this] {
        emit resumed();
        const auto alreadyOpen = documentsOnThisChain();
        for (WorldDocument* document : alreadyOpen)
            load(document->mirror().address(), Reason::Resumed);
        if (const auto earlier = std::exchange(m_toRestore, std::nullopt); earlier && restore(*earlier))
            return;
        // Open no world for a user who connected from the Arena tab.
        if (!alreadyOpen.empty() || (m_workspace.current() && !m_workspace.currentGrid()))
            return;
        if (const auto worlds = known(); !worlds.empty())
            load(worlds.front(), Reason::Resumed);
        else if (m_network.link()->network().kind == NetworkKind::Devnet)
            std::ignore = deploy();
    });
}

bool WorldsModel::restore(const std::vector<Address>& worlds)
{
    bool isTheirChain = worlds.empty();
    for (const Address& address : worlds) {
        if (std::ranges::count(known(), address) == 0)
            continue;
        isTheirChain = true;
        load(address, Reason::Restored);
    }
    return isTheirChain;
}

/// Funds the account automatically on the devnet, then calls `then`.
void WorldsModel::topUp(std::function<void()> then)
{
    ChainLink* link = m_network.link();
    const auto address = m_account.address();
    if (!link)
        return;
    if (link->network().kind != NetworkKind::Devnet || !address) {
        then();
        return;
    }
    setTask(tr("Funding the account…"));
    const auto work = [connection = link->connection(), address](std::stop_token stop) {
        return ensureFunded(connection, *address, stop);
    };
    link->jobs().run(this, work, [this, link, then = std::move(then)](const Result<>& funded) {
        if (!funded) {
            conclude(funded.error());
            return;
        }
        setTask({});
        link->refresh();
        then();
    });
}

void WorldsModel::fund()
{
    ChainLink* link = m_network.link();
    const auto address = m_account.address();
    if (!link || !address)
        return;
    setTask(tr("Funding the account…"));
    const auto work = [connection = link->connection(), address](std::stop_token stop) {
        return fundAccount(connection, *address, stop);
    };
    link->jobs().run(this, work, [this, link](const Result<Receipt>& funded) {
        setTask({});
        m_account.setNotice(funded ? std::nullopt : std::optional(Notice::of(funded.error())));
        link->refresh();
    });
}

Result<> WorldsModel::deploy(const NewWorld& world)
{
    LIFECHAIN_TRY(call, World::deployment(world.rule, world.side, world.openToAll));
    LIFECHAIN_TRY(name, cleanWorldName(world.name));
    LIFECHAIN_TRY(listing, ListingWorkflow::ofNewWorld(call, name));
    if (!m_network.link())
        return {};
    setTask(tr("Deploying a world…"));
    const auto finish = [this, workflow = listing, pattern = world.pattern](const Result<Receipt>& outcome) {
        const auto address = workflow->contract();
        if (!address) {
            conclude(outcome.error());
            return;
        }
        // The deployment is paid for, so save its address even if listing or opening it fails.
        m_settings.rememberWorld(m_network.link()->network(), *address);
        load(*address, Reason::Asked,
             [this, pattern, problem = outcome ? workflow->warning() : outcome.error()](WorldDocument& made) {
                 if (problem)
                     conclude(*problem);
                 if (pattern) {
                     made.take(*pattern);
                     made.send();
                 }
             });
    };
    const QString action = world.openToAll ? tr("Deploy a %1×%1 world of %2 that anyone may edit.")
                                           : tr("Deploy a %1×%1 world of %2 that only you may edit.");
    const QString sentences =
        joinSentences({action.arg(world.side).arg(world.rule.on({}).toString().c_str()),
                       name.isEmpty() ? QString() : tr("List it in the gallery as “%1”.").arg(name)});
    m_network.link()->transactions().submit(this, listingOrder(tr("Deploy a world"), sentences, listing),
                                            finish);
    return {};
}

void WorldsModel::open(const QString& address)
{
    const auto parsed =
        Link::resembles(address) ? linkedWorld(address, m_network.link()) : Address::parse(address);
    if (!parsed)
        conclude(parsed.error());
    else if (m_network.link())
        load(*parsed, Reason::Asked);
}

void WorldsModel::load(const Address& address, Reason reason, std::function<void(WorldDocument&)> then)
{
    using Loaded = std::pair<World, WorldState>;
    ChainLink* link = m_network.link();
    setTask(tr("Opening the world…"));
    const auto work = [sender = link->transactions().sender(),
                       address](std::stop_token stop) -> Result<Loaded> {
        const auto world = World::open(sender.connection(), address, stop);
        if (!world)
            return fail(sender.explainAbsence(world.error(), address));
        LIFECHAIN_TRY(state, world->read(stop));
        return Loaded(*world, state);
    };
    link->jobs().run(
        this, work, [this, link, address, reason, then = std::move(then)](const Result<Loaded>& loaded) {
            if (!loaded) {
                conclude(loaded.error());
                return;
            }
            setTask({});
            m_settings.rememberWorld(link->network(), address);
            WorldDocument* document = find(address);
            const bool isNew = !document;
            if (isNew) {
                auto added = std::make_unique<WorldDocument>(*link, loaded->first, loaded->second);
                connect(added.get(), &WorldDocument::copyWanted, this,
                        [this](const Pattern& pattern) { m_workspace.addPattern(pattern); });
                connect(added.get(), &WorldDocument::newWorldWanted, this,
                        [this](const Pattern& pattern, const std::optional<Error>& why) {
                            offerNewWorld({pattern}, {why});
                        });
                document = added.get();
                m_worlds << document;
                m_workspace.addBehind(std::move(added));
            } else if (!document->mirror().isOnline()) {
                document->mirror().attach(*link, loaded->first, loaded->second);
            }
            const bool strandedInFront = current() && !documentsOnThisChain().contains(current());
            // The last world does not cover the arena or the gallery, where a link may have led meanwhile.
            const bool isWanted =
                reason == Reason::Asked || (m_workspace.currentGrid() && (isNew || strandedInFront));
            // Loading can take many seconds, so do not switch tabs while the user is typing.
            if (reason == Reason::Restored)
                emit restored(document, address);
            else if (isWanted && !m_workspace.isUserTyping())
                m_workspace.setCurrent(document);
            emit changed();
            if (reason == Reason::Asked)
                emit opened();
            if (then)
                then(*document);
        });
}

void WorldsModel::takeCurrentPattern()
{
    PatternDocument* local = m_workspace.currentPattern();
    local->snapshot([this, local](const Pattern& present, const GridDocument::Saved&) {
        // A gun that has run for a minute is too large for any world, but the gun itself is not.
        if (local->playback()->canReset())
            local->snapshotOfStart([this, present](const Pattern& start, const GridDocument::Saved&) {
                place({present, start});
            });
        else
            place({present});
    });
}

void WorldsModel::place(const std::vector<Pattern>& versions)
{
    setNotice({});
    if (versions.front().population() == 0) {
        refuse(Notice::info(tr("This tab is empty. Draw a pattern first, or open one.")));
        return;
    }
    WorldDocument* world = target();
    if (!world) {
        offerNewWorld(versions, {});
        return;
    }
    const auto put = [this, world = QPointer(world), pattern = versions.front()] {
        if (!world)
            return;
        m_workspace.setCurrent(world);
        world->take(pattern);
    };
    const auto fitted = fitToWorld(versions.front(), world->mirror().world().rule());
    if (!fitted)
        offerNewWorld(versions, {fitted.error()});
    else if (const auto refusal = world->whyNotEditable())
        offerNewWorld(versions, {refusal});
    else if (const auto other = std::ranges::find_if(
                 fitted->warnings, [](const Error& each) { return each.is(WorldError::OtherRule); });
             other != fitted->warnings.end())
        offerNewWorld(versions, {.reason = *other, .putAnyway = put});
    else
        put();
}

void WorldsModel::offerNewWorld(const std::vector<Pattern>& versions, NewWorldOffer offer)
{
    for (const Pattern& pattern : versions) {
        if (const auto rule = worldRuleFor(pattern))
            offer.choices.push_back(
                {.side = static_cast<int>(rule->grid().width), .rule = *rule, .pattern = pattern});
    }
    std::ranges::stable_sort(offer.choices, {}, &NewWorld::side);
    if (offer.choices.empty())
        refuse(Notice::of(worldRuleFor(versions.front()).error()));
    else
        emit newWorldOffered(offer);
}

void WorldsModel::refuse(const Notice& why)
{
    setNotice(why);
    const auto withdraw = [this, text = why.text] {
        if (notice() && notice()->text == text)
            setNotice({});
    };
    connect(&m_workspace, &Workspace::currentChanged, this, withdraw, Qt::SingleShotConnection);
}

WorldDocument* WorldsModel::find(const Address& address) const
{
    for (WorldDocument* document : documentsOnThisChain()) {
        if (document->mirror().address() == address)
            return document;
    }
    return nullptr;
}

QList<WorldDocument*> WorldsModel::documentsOnThisChain() const
{
    QList<WorldDocument*> worlds;
    const ChainLink* link = m_network.link();
    for (WorldDocument* world : m_worlds) {
        if (link && world->mirror().network().isSameChain(link->network()))
            worlds << world;
    }
    return worlds;
}

void WorldsModel::setTask(const QString& task)
{
    m_task = task;
    setNotice({});
}

void WorldsModel::conclude(const Error& error)
{
    m_task.clear();
    setNotice(Notice::of(error));
}

} // namespace lifechain
