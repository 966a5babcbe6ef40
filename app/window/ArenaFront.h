#pragma once

#include "app/workspace/Workspace.h"

class QMainWindow;

namespace lifechain {

class SidePanel;

/// Hides the side panel while the Arena tab is current. Asking for the side panel then switches to a tab with
/// a grid.
class ArenaFront : public QObject
{
public:
    ArenaFront(QMainWindow& window, Workspace& workspace, SidePanel& side);

    /// Puts the side panel back as the user left it.
    void restoreSidePanel();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow();

    Workspace& m_workspace;
    SidePanel& m_side;
    QPointer<Document> m_lastGrid;
    bool m_isInFront = false;
    bool m_foldedSide = false;
};

} // namespace lifechain
