#pragma once

#include "app/library/model/LibraryRows.h"
#include "app/library/model/Previews.h"

#include <QAbstractItemDelegate>

namespace lifechain {

/// Draws a row of the library: a heading, or a thumbnail with a name and a line of facts.
class LibraryDelegate : public QAbstractItemDelegate
{
public:
    /// In logical pixels. The side includes the margins.
    static constexpr int thumbnailSide = 38;
    static constexpr int thumbnailMargin = 2;

    LibraryDelegate(const LibraryRows& rows, Previews& previews, QObject* parent);

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

private:
    static void paintHeading(QPainter& painter, const QStyleOptionViewItem& option,
                             const LibraryRows::Shelf& shelf);
    void paintThumbnail(QPainter& painter, const QRect& tile, const Preview* preview) const;
    void paintPattern(QPainter& painter, const QStyleOptionViewItem& option, const LibraryItem& item) const;

    const LibraryRows& m_rows;
    Previews& m_previews;
};

} // namespace lifechain
