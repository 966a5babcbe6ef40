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

    /// Fails if the text is not a valid link.
    Result<> open(const QString& text);
    /// Like `open`, but shows a failure as a notice in the current tab.
    void openOrTell(const QString& text);
    /// The link to the current world or arena page, if there is one.
    std::optional<Link> current() const;

signals:
    /// Asks to show the wallet panel, where the user connects and where errors in opening a world appear.
    void walletWanted();

private:
    void openWaiting();

    NetworkModel& m_network;
    Workspace& m_workspace;
    WorldsModel& m_worlds;
    ArenaModel& m_arena;
    std::optional<Link> m_waiting;
    /// The tab showing the notice that a link is waiting for another chain.
    QPointer<Document> m_told;
};

} // namespace lifechain
