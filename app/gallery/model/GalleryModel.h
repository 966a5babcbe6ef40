#pragma once

#include "app/gallery/model/GalleryRows.h"
#include "app/gallery/model/GalleryRun.h"
#include "app/wallet/model/NetworkModel.h"
#include "app/workspace/Workspace.h"

namespace lifechain {

/// The Gallery tab's state: what is listed on the connected chain. Nothing is read while another tab is in
/// front.
///
/// The whole list is read when the tab comes to the front, and rarely after that. Only the worlds in sight
/// are read with their boards, and again at each new block, in one request.
class GalleryModel : public PanelModel
{
    Q_OBJECT

public:
    /// How often a remote node is asked for the whole list.
    static constexpr std::chrono::minutes farListInterval{5};

    GalleryModel(NetworkModel& network, Workspace& workspace);

    NetworkModel& network() const { return m_network; }
    GalleryRows& rows() { return m_rows; }
    GalleryRun& run() { return m_run; }
    const std::vector<ListedArena>& arenas() const { return m_arenas; }
    /// The arena that this computer uses on the chain, if it is not listed.
    const std::optional<Address>& unlistedArena() const { return m_unlistedArena; }
    /// Whether the connected chain's list has been read at least once.
    bool hasRead() const { return m_hasRead; }
    bool isReading() const { return m_isReading; }

    /// Makes the Gallery tab current, opening it if needed.
    void show();
    bool owns(const Document* document) const { return document == m_document; }
    void reload();
    /// The rows that the view shows, both included.
    void setRowsInSight(int first, int last);
    void listArena();

private:
    bool isWatched() const;
    void changeChain();
    void followBlock();
    void readArenas();
    void preview();

    NetworkModel& m_network;
    Workspace& m_workspace;
    QPointer<Document> m_document;
    QPointer<ChainLink> m_link;
    GalleryRows m_rows;
    GalleryRun m_run;
    std::vector<ListedArena> m_arenas;
    std::optional<Address> m_unlistedArena;
    bool m_hasRead = false;
    bool m_isReading = false;
    /// Runs while it is too early to read the list again.
    QTimer m_listRest;
    bool m_isListStale = false;
    std::pair<int, int> m_inSight{0, -1};
    bool m_isPreviewing = false;
    bool m_wantsPreview = false;
    /// Only jobs use it.
    std::shared_ptr<StepCosts> m_costs;
    /// Cancels the jobs for a chain that is no longer connected.
    std::stop_source m_stop;
    JobRunner m_jobs;
};

} // namespace lifechain
