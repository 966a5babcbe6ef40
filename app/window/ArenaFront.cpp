#include "app/window/ArenaFront.h"

#include "app/arena/model/ArenaModel.h"
#include "app/window/SidePanel.h"

#include <QEvent>
#include <QMainWindow>

namespace lifechain {

ArenaFront::ArenaFront(QMainWindow& window, Workspace& workspace, ArenaModel& arena, SidePanel& side,
                       const QList<QWidget*>& asideForEditor)
    : QObject(&window)
    , m_window(window)
    , m_workspace(workspace)
    , m_arena(arena)
    , m_side(side)
    , m_asideForEditor(asideForEditor)
{
    connect(&workspace, &Workspace::currentChanged, this, &ArenaFront::follow);
    connect(&arena, &ArenaModel::moved, this, &ArenaFront::followEditor);
    side.installEventFilter(this);
    window.installEventFilter(this);
}

void ArenaFront::follow()
{
    const bool hasGrid = m_workspace.currentGrid() != nullptr;
    if (hasGrid)
        m_lastGrid = m_workspace.current();
    if (std::exchange(m_isInFront, !hasGrid) == !hasGrid) {
        followEditor();
        return;
    }

    if (hasGrid) {
        restoreSidePanel();
    } else {
        m_foldedSide = !m_side.isHidden();
        m_side.hide();
        followEditor();
    }
}

void ArenaFront::followEditor()
{
    // The full screen hides these too, and shows them again when it ends.
    const bool isEditing =
        m_isInFront && m_arena.isInFront() &&
        (m_arena.route().kind == Route::Kind::Editor || m_arena.route().kind == Route::Kind::Sparring);
    if (m_window.isFullScreen() || std::exchange(m_isEditing, isEditing) == isEditing)
        return;
    for (QWidget* part : std::exchange(m_foldedForEditor, {}))
        part->show();
    for (QWidget* part : std::as_const(m_asideForEditor)) {
        if (isEditing && !part->isHidden()) {
            part->hide();
            m_foldedForEditor << part;
        }
    }
}

void ArenaFront::restoreSidePanel()
{
    m_isInFront = false;
    if (std::exchange(m_foldedSide, false))
        m_side.show();
    followEditor();
}

bool ArenaFront::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::WindowStateChange)
        followEditor();
    if (watched != &m_side || event->type() != QEvent::ShowToParent || !m_isInFront)
        return false;
    const auto documents = m_workspace.documents();
    if (const auto grid = std::ranges::find_if(documents, &Document::grid); grid == documents.end())
        m_workspace.addBlank();
    else
        m_workspace.setCurrent(m_lastGrid ? m_lastGrid.get() : *grid);
    return false;
}

} // namespace lifechain
