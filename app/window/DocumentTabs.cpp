#include "app/window/DocumentTabs.h"

#include "app/pattern/ui/TimeBar.h"
#include "app/widgets/Controls.h"
#include "app/widgets/Icons.h"
#include "app/world/ui/TimelineBar.h"

#include <QAction>
#include <QTabBar>

namespace lifechain {
namespace {

/// It scrolls before its titles become too short to tell apart.
class LegibleTabBar : public QTabBar
{
protected:
    QSize minimumTabSizeHint(int index) const override
    {
        const QSize whole = tabSizeHint(index);
        // Only worlds and the arena have icons, and every letter of their short titles counts.
        if (!tabIcon(index).isNull())
            return whole;
        return {std::min(whole.width(), fontMetrics().averageCharWidth() * 21), whole.height()};
    }
};

} // namespace

DocumentTabs::DocumentTabs(Workspace& workspace, GridOptions& options, std::function<QWidget*()> makeArena)
    : m_options(options)
    , m_makeArena(std::move(makeArena))
{
    setTabBar(new LegibleTabBar);
    setObjectName("tabs");
    setAccessibleName(tr("Open patterns and worlds"));
    setDocumentMode(true);
    setTabsClosable(true);
    setMovable(true);
    setElideMode(Qt::ElideMiddle);
    tabBar()->setDrawBase(false);

    for (Document* document : workspace.documents())
        addDocument(document);
    connect(&workspace, &Workspace::added, this, &DocumentTabs::addDocument);
    connect(&workspace, &Workspace::closing, this, [this](Document* document) { delete pageOf(document); });
    connect(&workspace, &Workspace::currentChanged, this, [this, &workspace] {
        setCurrentWidget(pageOf(workspace.current()));
        // The rest of a word would otherwise go to the grid, where letters are commands.
        if (!tabBar()->hasFocus() && !workspace.isUserTyping())
            page().setFocus();
    });
    connect(this, &QTabWidget::currentChanged, &workspace, [this, &workspace](int index) {
        if (DocumentPage* chosen = pageAt(index))
            workspace.setCurrent(&chosen->document());
    });
    connect(this, &QTabWidget::tabCloseRequested, this,
            [this](int index) { emit closeRequested(&pageAt(index)->document()); });
}

DocumentTabs::~DocumentTabs()
{
    // Each page that goes would otherwise bring the next to the front, in a window half gone.
    disconnect(this, &QTabWidget::currentChanged, nullptr, nullptr);
}

DocumentPage& DocumentTabs::page() const
{
    return *pageAt(currentIndex());
}

void DocumentTabs::confineToGrids(const QList<QAction*>& actions)
{
    for (QAction* action : actions)
        action->setShortcutContext(Qt::WidgetShortcut);
    m_gridActions += actions;
}

void DocumentTabs::askForGeneration()
{
    m_options.setShowsTimeline(true);
    if (auto* field = page().findChild<QLineEdit*>("goToGeneration")) {
        field->setFocus();
        field->selectAll();
    }
}

void DocumentTabs::addDocument(Document* document)
{
    auto* added = new DocumentPage(*document, m_options);
    added->grid().addActions(m_gridActions);
    auto* world = qobject_cast<WorldDocument*>(document);
    if (world && world->mirror().world().features().history)
        added->setTimeline(new TimelineBar(*world));
    if (auto* local = qobject_cast<PatternDocument*>(document)) {
        auto* bar = new TimeBar(*local);
        added->setTimeline(bar);
        connect(bar, &TimeBar::finished, added, qOverload<>(&QWidget::setFocus));
    }
    if (!document->hasGrid())
        added->setContent(m_makeArena());
    addTab(added,
           world || !document->hasGrid() ? lineIcon(world ? "world" : "arena", &Colours::accent) : QIcon(),
           {});
    label(document);
    connect(document, &Document::changed, added, [this, document] { label(document); });
    connect(&added->grid(), &GridView::moved, this, &DocumentTabs::gridMoved);
}

DocumentPage* DocumentTabs::pageAt(int index) const
{
    return qobject_cast<DocumentPage*>(widget(index));
}

DocumentPage* DocumentTabs::pageOf(const Document* document) const
{
    for (int index = 0; index < count(); ++index) {
        if (&pageAt(index)->document() == document)
            return pageAt(index);
    }
    return nullptr;
}

void DocumentTabs::label(const Document* document)
{
    const int index = indexOf(pageOf(document));
    const QString text = document->title().replace('&', "&&") + (document->hasUnsavedWork() ? " •" : "");
    if (text != tabText(index))
        setTabText(index, text);
    setTabToolTip(index, controls::plainToolTip(document->path().isEmpty() ? document->title()
                                                                           : printable(document->path())));
}

} // namespace lifechain
