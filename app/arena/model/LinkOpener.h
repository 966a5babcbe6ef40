#pragma once

#include "app/arena/model/ArenaModel.h"
#include "app/world/model/WorldsModel.h"

namespace lifechain {

/// Opens links on the chain that the user has connected to, and makes them. It never connects and never
/// sends: a link for another chain waits until the user goes there.
class LinkOpener : public QObject
{
    Q_OBJECT

public:
    LinkOpener(NetworkModel& network, Workspace& workspace, WorldsModel& worlds, ArenaModel& arena);

    /// Fails if the text is no sound link.
    Result<> open(const QString& text);
    /// The same, with a failure told in the tab in front.
    void openOrTell(const QString& text);
    /// To the world or the arena's page in front.
    std::optional<Link> current() const;

signals:
    /// The wallet's panel is where the user connects, and where a world that does not open says why.
    void walletWanted();

private:
    void openWaiting();

    NetworkModel& m_network;
    Workspace& m_workspace;
    WorldsModel& m_worlds;
    ArenaModel& m_arena;
    std::optional<Link> m_waiting;
    /// The tab that says so.
    QPointer<Document> m_told;
};

} // namespace lifechain
