#pragma once

#include "app/arena/model/ArenaOrders.h"
#include "app/arena/model/EvolutionModel.h"
#include "app/arena/model/LensPoster.h"
#include "app/arena/model/Replay.h"
#include "app/wallet/model/NetworkModel.h"
#include "app/workspace/Workspace.h"
#include "chain/arena/Link.h"

namespace lifechain {

/// The Arena tab's state: the current route, and the connected chain's arena. Nothing is read from the chain
/// while another tab is current.
class ArenaModel : public PanelModel
{
    Q_OBJECT

public:
    ArenaModel(NetworkModel& network, Workspace& workspace, Settings& settings, const QString& lensUrl);
    ~ArenaModel() override;

    NetworkModel& network() const { return m_network; }
    Settings& settings() const { return m_settings; }
    Workspace& workspace() const { return m_workspace; }
    LensModel& lens() { return m_lens; }
    LensPoster& poster() { return m_poster; }
    EvolutionModel& evolution() { return m_evolution; }
    Replay& replay() { return m_replay; }
    /// Both are null while there is no connection.
    ArenaReader* reader() const;
    ArenaOrders* orders() const;
    /// Never null; empty without a connection.
    PageDataPtr pageData() const;
    /// Whether the page data belongs to the current route and is complete.
    bool seesPlace() const;
    /// Whether a task may begin.
    bool isIdle() const;
    /// The user's own task while there is one, and otherwise the tournament's. Null if neither is under way.
    ArenaTask* busyTask() const;

    /// Makes the Arena tab current, opening it if needed.
    void show();
    bool isInFront() const { return m_document && m_workspace.current() == m_document; }
    const Route& route() const { return m_route; }
    void go(const Route& place);
    bool canGoBack() const { return !m_trail.empty(); }
    void goBack();

    /// The link to the current page, or nullopt if it has none.
    std::optional<Link> link() const;
    /// Opens a link into an arena on the connected chain, without saving that arena as the chain's default.
    void open(const Link& link);

    /// Shows the comments on a world of the connected chain.
    void discuss(const Address& world);

    /// Whether a local chain is connected, or the devnet could be started.
    bool mayUseLocalChain() const;
    /// Calls `then` once there is a connection, starting the devnet if there is none.
    void whenConnected(std::function<void()> then);
    void runTournament();

    enum class Table { Standings, Matches };
    /// Whether a challenge or one of its battles is shown.
    bool canExport() const;
    void exportCsv(Table table, const QString& path);

signals:
    /// The route has changed.
    void moved();
    void worldWanted(const lifechain::Address& world);

private:
    struct Session;

    void connected();
    void arrive(const Route& place);
    void watch();

    NetworkModel& m_network;
    Workspace& m_workspace;
    Settings& m_settings;
    LensModel m_lens;
    LensPoster m_poster;
    EvolutionModel m_evolution;
    Replay m_replay;
    QPointer<Document> m_document;
    Route m_route;
    std::vector<Route> m_trail;
    /// The chain that the current route and the back history refer to.
    std::optional<Network> m_chain;
    std::function<void()> m_whenConnected;
    /// A child of the `ChainLink`, so it is destroyed with the connection.
    QPointer<Session> m_session;
    JobRunner m_fileJobs;
};

} // namespace lifechain
