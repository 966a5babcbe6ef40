#pragma once

#include "app/gallery/model/GalleryRows.h"
#include "app/workspace/GridOptions.h"

#include <QAbstractItemDelegate>

namespace lifechain {

/// Paints a world as a card: its board, and under that its name, generation, fund and whether a step pays.
class GalleryDelegate : public QAbstractItemDelegate
{
public:
    GalleryDelegate(const GalleryRows& rows, const GridOptions& options, QObject* parent);

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

private:
    void paintBoard(QPainter& painter, const QRect& tile, const GalleryCard& card) const;

    const GalleryRows& m_rows;
    const GridOptions& m_options;
};

} // namespace lifechain
