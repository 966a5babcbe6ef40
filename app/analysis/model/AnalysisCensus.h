#pragma once

#include "app/analysis/model/AnalysisTask.h"
#include "core/analysis/Census.h"

namespace lifechain {

/// The objects of the pattern in front, or of its selection. They are labelled on the grid for as long as it
/// shows just the cells that were counted.
class AnalysisCensus : public AnalysisTask
{
    Q_OBJECT

public:
    explicit AnalysisCensus(Workspace& workspace);

    const std::optional<analysis::Census>& census() const { return m_census; }
    bool isOnGrid() const { return m_isOnGrid; }

    void take();
    void clear();
    /// Goes to the generation that was counted: in a new tab, unless the pattern's own timeline leads there.
    void showOnGrid();
    /// Brings an object of one entry to the middle of the view, and each time the next.
    void jumpTo(std::size_t entry);

private:
    void watch(GridDocument* document);
    void checkGrid();
    void setOnGrid(bool isOnGrid);
    void mark();

    Subject m_subject;
    std::optional<analysis::Census> m_census;
    bool m_isOnGrid = false;
    /// Nothing has been done to the document since it was counted.
    bool m_isUntouched = false;
    bool m_isOpeningTab = false;
    BigInt m_generationSeen;
    /// An entry, and one of its places.
    std::optional<std::pair<std::size_t, std::size_t>> m_chosen;
};

} // namespace lifechain
