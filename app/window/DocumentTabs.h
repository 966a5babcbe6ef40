#pragma once

#include "app/widgets/grid/DocumentPage.h"
#include "app/workspace/Workspace.h"

#include <QTabWidget>

namespace lifechain {

/// One tab for each of the workspace's documents.
class DocumentTabs : public QTabWidget
{
    Q_OBJECT

public:
    DocumentTabs(Workspace& workspace, GridOptions& options, std::function<QWidget*()> makeArena);
    ~DocumentTabs() override;

    /// The page in front. There is one as soon as the workspace has a document.
    DocumentPage& page() const;
    /// Makes the actions' keys work only while a grid has the focus, so that Space, Enter and Tab still press
    /// buttons, end lines and move on elsewhere. It is for before there is any grid.
    void confineToGrids(const QList<QAction*>& actions);
    void askForGeneration();

signals:
    void closeRequested(lifechain::Document* document);
    /// The grid in front has panned, zoomed or been pointed at.
    void gridMoved();

private:
    void addDocument(Document* document);
    DocumentPage* pageAt(int index) const;
    DocumentPage* pageOf(const Document* document) const;
    void label(const Document* document);

    GridOptions& m_options;
    std::function<QWidget*()> m_makeArena;
    QList<QAction*> m_gridActions;
};

} // namespace lifechain
