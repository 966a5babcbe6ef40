#pragma once

#include "app/workspace/Workspace.h"

class QMainWindow;

namespace lifechain {

class ArenaModel;
class SidePanel;

/// Hides the side panel while the Arena tab is current. Asking for the side panel then switches to a tab with
/// a grid. The strategy editor also gets the room of the toolbar and the wallet.
class ArenaFront : public QObject
{
public:
    ArenaFront(QMainWindow& window, Workspace& workspace, ArenaModel& arena, SidePanel& side,
               const QList<QWidget*>& asideForEditor);

    /// Puts the side panel and the rest back as the user left them.
    void restoreSidePanel();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow();
    void followEditor();

    QMainWindow& m_window;
    Workspace& m_workspace;
    ArenaModel& m_arena;
    SidePanel& m_side;
    QList<QWidget*> m_asideForEditor;
    QList<QWidget*> m_foldedForEditor;
    QPointer<Document> m_lastGrid;
    bool m_isInFront = false;
    bool m_isEditing = false;
    bool m_foldedSide = false;
};

} // namespace lifechain
