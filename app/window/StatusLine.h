#pragma once

#include "app/workspace/Workspace.h"

#include <QStatusBar>
#include <QTimer>

class QLabel;
class QProgressBar;

namespace lifechain {

class DocumentTabs;

/// Generation, population, the pointed cell and the zoom; and long work, with a way to cancel it.
class StatusLine : public QStatusBar
{
    Q_OBJECT

public:
    StatusLine(Workspace& workspace, DocumentTabs& tabs);

private:
    QLabel* addReading(const char* name, const QString& caption);
    void showFrame();
    void showView();
    void showActivity();

    Workspace& m_workspace;
    DocumentTabs& m_tabs;
    QLabel* m_generation;
    QLabel* m_population;
    QLabel* m_selection;
    QLabel* m_position;
    QLabel* m_zoom;
    QWidget* m_activity = nullptr;
    QLabel* m_activityLabel;
    QProgressBar* m_progress;
    /// Work that ends before the first tick is never shown.
    QTimer m_activityPoll;
};

} // namespace lifechain
