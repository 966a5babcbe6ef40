#include "app/window/ArenaFront.h"

#include "app/window/SidePanel.h"

#include <QEvent>
#include <QMainWindow>

namespace lifechain {

ArenaFront::ArenaFront(QMainWindow& window, Workspace& workspace, SidePanel& side)
    : QObject(&window)
    , m_workspace(workspace)
    , m_side(side)
{
    connect(&workspace, &Workspace::currentChanged, this, &ArenaFront::follow);
    side.installEventFilter(this);
}

void ArenaFront::follow()
{
    const bool hasGrid = m_workspace.currentGrid() != nullptr;
    if (hasGrid)
        m_lastGrid = m_workspace.current();
    if (std::exchange(m_isInFront, !hasGrid) == !hasGrid)
        return;

    if (hasGrid) {
        restoreSidePanel();
    } else {
        m_foldedSide = !m_side.isHidden();
        m_side.hide();
    }
}

void ArenaFront::restoreSidePanel()
{
    m_isInFront = false;
    if (std::exchange(m_foldedSide, false))
        m_side.show();
}

bool ArenaFront::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::ShowToParent || !m_isInFront)
        return false;
    const auto documents = m_workspace.documents();
    if (const auto grid = std::ranges::find_if(documents, &Document::grid); grid == documents.end())
        m_workspace.addBlank();
    else
        m_workspace.setCurrent(m_lastGrid ? m_lastGrid.get() : *grid);
    return false;
}

} // namespace lifechain
