#pragma once

#include "app/gallery/model/GalleryModel.h"
#include "app/widgets/Controls.h"
#include "app/workspace/GridOptions.h"

class QCheckBox;
class QListView;
class QMenu;

namespace lifechain {

/// The Gallery tab: the listed worlds as cards, the listed arenas, and the keeper of all that pay.
class GalleryView : public QWidget
{
    Q_OBJECT

public:
    GalleryView(GalleryModel& gallery, const GridOptions& options);

signals:
    void worldChosen(const lifechain::Address& world);
    void arenaChosen(const lifechain::Address& arena);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeFilters();
    void setUpCards(const GridOptions& options);
    void fillArenaMenu();
    void reportRowsInSight();
    void refresh();

    GalleryModel& m_gallery;
    QListView* m_cards;
    QLabel* m_count = controls::label("galleryCount", "muted");
    QLabel* m_empty = controls::paragraph("galleryHint");
    QLabel* m_runSummary = controls::paragraph("galleryRun");
    QWidget* m_filters = nullptr;
    QWidget* m_emptyPart = nullptr;
    QPushButton* m_devnet = nullptr;
    QPushButton* m_arenas = nullptr;
    QMenu* m_arenaMenu;
    QPushButton* m_keep = nullptr;
    QToolButton* m_reload = nullptr;
    /// Boards are fetched once a scroll has come to rest.
    QTimer m_settled;
    /// The world with the keyboard's focus, and the scroll position, while the rows are replaced.
    std::optional<Address> m_focused;
    int m_scrolled = 0;
};

} // namespace lifechain
