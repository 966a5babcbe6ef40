#pragma once

#include "app/arena/model/ArenaOrders.h"
#include "app/arena/model/LensModel.h"
#include "app/arena/model/Replay.h"
#include "app/wallet/model/NetworkModel.h"
#include "app/workspace/Workspace.h"
#include "chain/arena/Link.h"

namespace lifechain {

/// The Arena tab: where the user is in it, and the arena of the connected chain. Nothing is read while the
/// tab is not in front.
class ArenaModel : public PanelModel
{
    Q_OBJECT

public:
    ArenaModel(NetworkModel& network, Workspace& workspace, Settings& settings, const QString& lensUrl);
    ~ArenaModel() override;

    NetworkModel& network() const { return m_network; }
    Settings& settings() const { return m_settings; }
    LensModel& lens() { return m_lens; }
    Replay& replay() { return m_replay; }
    /// Both are null while there is no connection.
    ArenaReader* reader() const;
    ArenaOrders* orders() const;
    /// Never null; empty without a connection.
    PageDataPtr pageData() const;
    /// Whether the page data is of the present place, and whole.
    bool seesPlace() const;
    /// Whether a task may begin.
    bool isIdle() const;

    /// Brings the tab to the front, opening it if need be.
    void show();
    const Route& route() const { return m_route; }
    void go(const Route& place);
    bool canGoBack() const { return !m_trail.empty(); }
    void goBack();

    /// The present place's, if it can have one.
    std::optional<Link> link() const;
    /// A link to something in an arena on the connected chain. That arena is visited, and not remembered.
    void open(const Link& link);

    /// Whether the devnet is connected, or could be started.
    bool mayUseDevnet() const;
    /// Starts the devnet if nothing is connected. `then` follows once something is.
    void whenConnected(std::function<void()> then);
    void runTournament();

    enum class Table { Standings, Matches };
    /// Whether a challenge or one of its battles is shown.
    bool canExport() const;
    void exportCsv(Table table, const QString& path);

signals:
    /// To another place.
    void moved();

private:
    struct Session;

    void connected();
    void arrive(const Route& place);
    void watch();

    NetworkModel& m_network;
    Workspace& m_workspace;
    Settings& m_settings;
    LensModel m_lens;
    Replay m_replay;
    QPointer<Document> m_document;
    Route m_route;
    std::vector<Route> m_trail;
    /// The chain that the places are on.
    std::optional<Network> m_chain;
    std::function<void()> m_whenConnected;
    /// A child of the link, so that it goes with it.
    QPointer<Session> m_session;
    std::unique_ptr<JobRunner> m_fileJobs;
};

} // namespace lifechain
