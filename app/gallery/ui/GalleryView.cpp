#include "app/gallery/ui/GalleryView.h"

#include "app/gallery/ui/GalleryDelegate.h"
#include "app/text/Language.h"
#include "app/text/NumberText.h"
#include "app/widgets/NoticeView.h"

#include <QCheckBox>
#include <QComboBox>
#include <QKeyEvent>
#include <QListView>
#include <QMenu>
#include <QScrollBar>

namespace lifechain {

GalleryView::GalleryView(GalleryModel& gallery, const GridOptions& options)
    : m_gallery(gallery)
    , m_cards(new QListView)
    , m_arenaMenu(new QMenu(this))
{
    setObjectName("gallery");
    setUpCards(options);
    m_reload = controls::iconButton("reloadGallery", "reset", tr("Read the gallery again"), [&gallery] {
        gallery.setNotice({});
        gallery.reload();
    });
    m_keep = controls::button("keepGallery", {}, [&gallery] {
        gallery.setNotice({});
        if (gallery.run().isRunning())
            gallery.run().stop();
        else
            gallery.run().start(*gallery.network().link());
    });
    m_arenas = controls::button("galleryArenas", {}, [this] {
        fillArenaMenu();
        m_arenaMenu->popup(m_arenas->mapToGlobal(m_arenas->rect().bottomLeft()));
    });
    m_arenaMenu->setObjectName("galleryArenaMenu");
    m_devnet = controls::primaryButton("galleryDevnet", tr("Start local devnet"),
                                       [&gallery] { gallery.network().startDevnet(); });
    m_empty->setAlignment(Qt::AlignHCenter);
    m_emptyPart = controls::column({nullptr, m_empty, controls::row({nullptr, m_devnet, nullptr}), nullptr},
                                   14, {60, 0, 60, 60});
    m_filters = makeFilters();
    auto* notice = new NoticeView("galleryNotice");
    connect(notice, &NoticeView::dismissed, &gallery, [&gallery] { gallery.setNotice({}); });
    connect(&gallery, &PanelModel::changed, notice,
            [notice, &gallery] { notice->setNotice(gallery.notice()); });
    notice->setNotice(gallery.notice());

    QWidget* header = controls::row(
        {controls::label("", "headline", tr("Gallery")), m_count, m_reload, nullptr, m_arenas, m_keep}, 10);
    controls::fillColumn(this,
                         {controls::column({header, m_filters, m_runSummary, notice}, 9, {12, 0, 18, 0}),
                          {m_cards, 1},
                          {m_emptyPart, 1}},
                         4, {10, 14, 0, 0});
    setFocusProxy(m_cards);
    connect(&gallery, &PanelModel::changed, this, &GalleryView::refresh);
    connect(&gallery.network(), &PanelModel::changed, this, &GalleryView::refresh);
    refresh();
}

QWidget* GalleryView::makeFilters()
{
    GalleryRows& rows = m_gallery.rows();
    QLineEdit* search =
        controls::field("gallerySearch", tr("Search the gallery"), tr("Name, rule or address"));
    search->setClearButtonEnabled(true);
    auto* paying = new QCheckBox(tr("Only those that pay"));
    paying->setObjectName("galleryPaying");
    const auto filter = [this, &rows, search, paying] {
        rows.setFilter(search->text(), paying->isChecked());
        m_cards->scrollToTop();
    };
    connect(search, &QLineEdit::textChanged, this, filter);
    connect(paying, &QCheckBox::toggled, this, filter);
    QComboBox* order = controls::choice("galleryOrder", tr("Which worlds come first"));
    // In the order of `GalleryRows::Order`.
    order->addItems({tr("Largest fund"), tr("Newest"), tr("Latest change"), tr("Most generations")});
    order->setMinimumWidth(fontMetrics().averageCharWidth() * 24);
    connect(order, &QComboBox::currentIndexChanged, this, [this, &rows](int index) {
        rows.setOrder(static_cast<GalleryRows::Order>(index));
        m_cards->scrollToTop();
    });
    // The rows outlive the tab, and must agree with its new controls.
    rows.setFilter({}, false);
    rows.setOrder(GalleryRows::Order::Fund);
    return controls::row({{search, 1}, order, paying}, 10);
}

void GalleryView::setUpCards(const GridOptions& options)
{
    GalleryRows& rows = m_gallery.rows();
    m_cards->setObjectName("galleryCards");
    m_cards->setAccessibleName(tr("Listed worlds"));
    m_cards->setProperty("role", "objects");
    m_cards->setModel(&rows);
    m_cards->setItemDelegate(new GalleryDelegate(rows, options, m_cards));
    m_cards->setFlow(QListView::LeftToRight);
    m_cards->setWrapping(true);
    m_cards->setResizeMode(QListView::Adjust);
    m_cards->setUniformItemSizes(true);
    m_cards->setSpacing(6);
    m_cards->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_cards->verticalScrollBar()->setSingleStep(24);
    m_cards->setMouseTracking(true);
    m_cards->installEventFilter(this);
    connect(m_cards, &QListView::clicked, this, [this, &rows](const QModelIndex& index) {
        emit worldChosen(rows.cardAt(index.row()).world.address);
    });

    m_settled.setSingleShot(true);
    m_settled.setInterval(120);
    connect(&m_settled, &QTimer::timeout, this, &GalleryView::reportRowsInSight);
    connect(m_cards->verticalScrollBar(), &QScrollBar::valueChanged, this, [this] { m_settled.start(); });
    connect(&rows, &QAbstractItemModel::modelAboutToBeReset, this, [this, &rows] {
        const QModelIndex current = m_cards->currentIndex();
        m_focused =
            current.isValid() ? std::optional(rows.cardAt(current.row()).world.address) : std::nullopt;
        m_scrolled = m_cards->verticalScrollBar()->value();
    });
    connect(&rows, &QAbstractItemModel::modelReset, this, [this, &rows] {
        for (int row = 0; m_focused && row < rows.rowCount(); ++row) {
            if (rows.cardAt(row).world.address == m_focused)
                m_cards->setCurrentIndex(rows.index(row));
        }
        m_cards->doItemsLayout();
        m_cards->verticalScrollBar()->setValue(m_scrolled);
        m_settled.start();
        refresh();
    });
}

bool GalleryView::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show)
        m_settled.start();
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if ((key != Qt::Key_Return && key != Qt::Key_Enter) || !m_cards->currentIndex().isValid())
        return false;
    emit worldChosen(m_gallery.rows().cardAt(m_cards->currentIndex().row()).world.address);
    return true;
}

void GalleryView::reportRowsInSight()
{
    const GalleryRows& rows = m_gallery.rows();
    // One row more at either end, so that a short scroll shows no blank board.
    const int margin = m_cards->visualRect(rows.index(0)).height();
    const QRect sight = m_cards->viewport()->rect().adjusted(0, -margin, 0, margin);
    int first = 0;
    while (first < rows.rowCount() && m_cards->visualRect(rows.index(first)).bottom() < sight.top())
        ++first;
    int end = first;
    while (end < rows.rowCount() && m_cards->visualRect(rows.index(end)).top() <= sight.bottom())
        ++end;
    m_gallery.setRowsInSight(first, end - 1);
}

void GalleryView::fillArenaMenu()
{
    m_arenaMenu->clear();
    for (const ListedArena& arena : m_gallery.arenas()) {
        m_arenaMenu->addAction(tr("Join %1, with %2 challenge(s)", "", pluralOf(arena.challenges))
                                   .arg(arena.address.toShortString(), numberText(arena.challenges)),
                               this, [this, address = arena.address] { emit arenaChosen(address); });
    }
    if (const auto& own = m_gallery.unlistedArena()) {
        m_arenaMenu->addSeparator();
        m_arenaMenu
            ->addAction(tr("List My Arena, %1").arg(own->toShortString()), &m_gallery,
                        &GalleryModel::listArena)
            ->setObjectName("listArena");
    }
}

void GalleryView::refresh()
{
    const NetworkModel& network = m_gallery.network();
    const GalleryRows& rows = m_gallery.rows();
    const bool isOnline = network.link() != nullptr;
    const bool isOffline = network.state() == NetworkModel::State::Offline;
    m_count->setText(m_gallery.hasRead() ? tr("%1 world(s)", "", rows.total()).arg(numberText(rows.total()))
                                         : QString());
    m_reload->setVisible(isOnline);
    m_filters->setVisible(rows.total() > 0);
    m_cards->setVisible(rows.rowCount() > 0);
    m_emptyPart->setVisible(rows.rowCount() == 0);
    m_devnet->setVisible(isOffline);
    m_empty->setText(isOffline ? tr("The gallery shows the worlds that people have named on a chain. Connect "
                                    "to one in the wallet, or start your own.")
                     : !isOnline            ? tr("Connecting…")
                     : !m_gallery.hasRead() ? (m_gallery.isReading() ? tr("Reading the chain…") : QString())
                     : rows.total() > 0     ? tr("No listed world matches.")
                                            : tr("No world is listed on this chain yet. Give one of yours a "
                                                     "name, and it appears here for everyone."));
    m_arenas->setText(tr("Arenas (%1)").arg(m_gallery.arenas().size()));
    m_arenas->setVisible(!m_gallery.arenas().empty() || m_gallery.unlistedArena());
    const bool isKeeping = m_gallery.run().isRunning();
    m_keep->setText(isKeeping ? tr("Stop keeping") : tr("Keep all that pay"));
    m_keep->setToolTip(tr("Step every listed world whose reward is more than the step costs."));
    m_keep->setVisible(isOnline && (rows.total() > 0 || isKeeping));
    m_runSummary->setText(m_gallery.run().summary());
    m_runSummary->setVisible(!m_runSummary->text().isEmpty());
}

} // namespace lifechain
