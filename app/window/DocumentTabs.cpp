#include "app/window/DocumentTabs.h"

#include "app/text/ToolTip.h"
#include "app/widgets/Controls.h"
#include "app/widgets/Icons.h"

#include <QTabBar>

namespace lifechain {
namespace {

/// A tab bar that scrolls before its titles become too short to tell apart.
class LegibleTabBar : public QTabBar
{
protected:
    QSize minimumTabSizeHint(int index) const override
    {
        const QSize whole = tabSizeHint(index);
        const int icon = tabIcon(index).isNull() ? 0 : iconSize().width();
        return {std::min(whole.width(), icon + fontMetrics().averageCharWidth() * 21), whole.height()};
    }
};

} // namespace

DocumentTabs::DocumentTabs(Workspace& workspace, GridOptions& options, MakePage makePage)
    : m_options(options)
    , m_makePage(std::move(makePage))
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
    connect(&workspace, &Workspace::closing, this,
            [this](Document* document) { delete m_pages.take(document); });
    connect(&workspace, &Workspace::currentChanged, this, [this, &workspace] {
        setCurrentWidget(m_pages.value(workspace.current()));
        // Keep the focus while the user types, or the remaining letters would trigger grid shortcuts.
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
    // Otherwise removing each page would activate the next while the window is being destroyed.
    disconnect(this, &QTabWidget::currentChanged, nullptr, nullptr);
}

DocumentPage& DocumentTabs::page() const
{
    return *pageAt(currentIndex());
}

void DocumentTabs::askForGeneration()
{
    m_options.setShowsTimeline(true);
    if (auto* field = page().findChild<QLineEdit*>("goToGeneration")) {
        field->setFocus();
        field->selectAll();
    }
}

QList<Document*> DocumentTabs::tabOrder() const
{
    QList<Document*> documents;
    for (int index = 0; index < count(); ++index)
        documents << &pageAt(index)->document();
    return documents;
}

void DocumentTabs::arrange(const QList<Document*>& order)
{
    QList<Document*> wanted = tabOrder();
    auto next = order.begin();
    for (Document*& document : wanted) {
        if (order.contains(document))
            document = *next++;
    }
    for (int index = 0; index < wanted.size(); ++index)
        tabBar()->moveTab(indexOf(m_pages.value(wanted[index])), index);
}

void DocumentTabs::setShown(const Document& document, bool isShown)
{
    if (const int index = indexOf(m_pages.value(&document)); isTabVisible(index) != isShown)
        setTabVisible(index, isShown);
}

Viewport DocumentTabs::viewportOf(const GridDocument& document) const
{
    return m_pages.value(&document)->grid()->viewport();
}

void DocumentTabs::setViewport(const GridDocument& document, const Viewport& viewport)
{
    m_pages.value(&document)->grid()->setViewport(viewport);
}

void DocumentTabs::addDocument(Document* document)
{
    DocumentPage* added = m_pages[document] = m_makePage(*document);
    const QString icon = document->icon();
    addTab(added, icon.isEmpty() ? QIcon() : lineIcon(icon, &Colours::accent), {});
    label(document);
    connect(document, &Document::changed, added, [this, document] { label(document); });
    if (added->grid())
        connect(added->grid(), &GridView::moved, this, &DocumentTabs::gridMoved);
}

DocumentPage* DocumentTabs::pageAt(int index) const
{
    const auto found = std::find(m_pages.begin(), m_pages.end(), widget(index));
    return found == m_pages.end() ? nullptr : *found;
}

void DocumentTabs::label(const Document* document)
{
    const int index = indexOf(m_pages.value(document));
    const QString text = document->title().replace('&', "&&") + (document->hasUnsavedWork() ? " •" : "");
    if (text != tabText(index))
        setTabText(index, text);
    setTabToolTip(index,
                  plainToolTip(document->path().isEmpty() ? document->title() : printable(document->path())));
}

} // namespace lifechain
