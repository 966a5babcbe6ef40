#pragma once

#include "app/library/model/LibraryOpener.h"
#include "app/library/model/LibraryRows.h"
#include "app/library/model/Previews.h"
#include "app/workspace/GridOptions.h"

#include <QListView>

namespace lifechain {

class StampData;

/// The library's rows. A click or Enter opens a pattern; a drag or Shift+Enter stamps it.
class LibraryList : public QListView
{
    Q_OBJECT

public:
    LibraryList(LibraryRows& rows, Previews& previews, LibraryOpener& opener, const GridOptions& options);

    /// Null if no pattern is chosen.
    const LibraryItem* chosen() const;
    /// Acts on the chosen pattern as Enter would with those modifiers.
    void activate(Qt::KeyboardModifiers modifiers);
    /// What a drag of the chosen pattern carries. The caller owns it.
    StampData* dragData();

signals:
    void chosenChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    void keepPlaceThroughResets();
    void drag();

    LibraryRows& m_rows;
    Previews& m_previews;
    LibraryOpener& m_opener;
    const GridOptions& m_options;
    /// Where a button went down on a pattern, until that turns out to be a click or a drag.
    std::optional<QPoint> m_pressed;

    struct Place {
        QString shelf;
        QString search;
        QString chosenKey;
        int scrolled = 0;
    };
    Place m_place;
};

} // namespace lifechain
