#include "app/arena/model/LinkOpener.h"

#include "app/text/NetworkName.h"
#include "app/wallet/model/ChainName.h"
#include "app/world/model/WorldDocument.h"

namespace lifechain {

LinkOpener::LinkOpener(NetworkModel& network, Workspace& workspace, WorldsModel& worlds, ArenaModel& arena)
    : m_network(network)
    , m_workspace(workspace)
    , m_worlds(worlds)
    , m_arena(arena)
{
    // Queued, so that the link's world opens after the reopened ones and ends up in front.
    connect(&worlds, &WorldsModel::resumed, this, &LinkOpener::openWaiting, Qt::QueuedConnection);
    connect(&arena, &ArenaModel::worldWanted, this, [this](const Address& world) {
        emit walletWanted();
        m_worlds.open(world.toString());
    });
}

Result<> LinkOpener::open(const QString& text)
{
    LIFECHAIN_TRY(link, Link::parse(text));
    m_waiting = link;
    if (link.kind != Link::Kind::World)
        m_arena.show();
    openWaiting();
    return {};
}

void LinkOpener::openOrTell(const QString& text)
{
    if (const auto opened = open(text); !opened)
        m_workspace.current()->tell(Notice::of(opened.error()));
}

void LinkOpener::openWaiting()
{
    if (!m_waiting)
        return;
    if (const QPointer<Document> told = std::exchange(m_told, {}))
        emit told->noticeOutdated();
    const ChainLink* node = m_arena.reader() ? m_network.link() : nullptr;
    const bool isThere = node && node->network().chainId == m_waiting->chainId;
    if (!isThere || m_waiting->kind == Link::Kind::World)
        emit walletWanted();
    if (!isThere) {
        const QString wanted = chainName(m_waiting->chainId);
        m_told = m_workspace.current();
        m_told->tell(
            Notice::warning(node ? errorText(makeError(LinkError::OtherChain, field::Name{wanted},
                                                       field::OtherName{networkName(node->network())}))
                                 : tr("That link is for %1. It opens once you connect there.").arg(wanted)));
        return;
    }
    const Link link = *std::exchange(m_waiting, {});
    if (link.kind == Link::Kind::World)
        m_worlds.open(link.subject.toString());
    else
        m_arena.open(link);
}

std::optional<Link> LinkOpener::current() const
{
    if (const WorldDocument* world = m_worlds.current())
        return world->link();
    return m_arena.isInFront() ? m_arena.link() : std::nullopt;
}

} // namespace lifechain
