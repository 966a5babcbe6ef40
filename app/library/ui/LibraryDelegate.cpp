#include "app/library/ui/LibraryDelegate.h"

#include "app/widgets/Icons.h"

#include <QPainter>

namespace lifechain {
namespace {

QFont scaledFont(QFont font, double scale, QFont::Weight weight)
{
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setWeight(weight);
    return font;
}

void drawElided(QPainter& painter, const QRect& line, Qt::Alignment alignment, const QString& text)
{
    painter.drawText(line, static_cast<int>(alignment),
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
}

} // namespace

LibraryDelegate::LibraryDelegate(const LibraryRows& rows, Previews& previews, QObject* parent)
    : QAbstractItemDelegate(parent)
    , m_rows(rows)
    , m_previews(previews)
{
}

QSize LibraryDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const int line = option.fontMetrics.height();
    return {0, m_rows.itemAt(index) ? std::max(thumbnailSide, 2 * line) + 3
                                    : line + (index.row() == 0 ? 6 : 16)};
}

void LibraryDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                            const QModelIndex& index) const
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (const LibraryItem* item = m_rows.itemAt(index))
        paintPattern(*painter, option, *item);
    else
        paintHeading(*painter, option, m_rows.shelfAt(index));
    painter->restore();
}

void LibraryDelegate::paintHeading(QPainter& painter, const QStyleOptionViewItem& option,
                                   const LibraryRows::Shelf& shelf)
{
    const QRect line = option.rect.adjusted(4, 0, -6, -4);
    painter.setPen(colours().muted);
    painter.setFont(scaledFont(option.font, 0.88, QFont::Normal));
    painter.drawText(line, Qt::AlignBottom | Qt::AlignRight, shelf.note);
    const int taken = painter.fontMetrics().horizontalAdvance(shelf.note) + 8;
    painter.setFont(scaledFont(option.font, 0.88, QFont::DemiBold));
    drawElided(painter, line.adjusted(0, 0, -taken, 0), Qt::AlignBottom, shelf.title.toUpper());
}

void LibraryDelegate::paintThumbnail(QPainter& painter, const QRect& tile, const Preview* preview) const
{
    const bool hasPicture = preview && !preview->thumbnail.isNull();
    painter.setPen(colours().line);
    painter.setBrush(hasPicture ? QColor(m_previews.theme().ground) : colours().raised);
    painter.drawRoundedRect(QRectF(tile).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    if (hasPicture)
        painter.drawImage(tile.marginsRemoved(QMargins() + thumbnailMargin), preview->thumbnail);
    else if (preview)
        lineIcon(preview->isUnreadable ? "warning" : "open", &Colours::muted)
            .paint(&painter, tile.marginsRemoved({10, 10, 10, 10}));
}

void LibraryDelegate::paintPattern(QPainter& painter, const QStyleOptionViewItem& option,
                                   const LibraryItem& item) const
{
    const Colours& set = colours();
    const bool chosen = option.state.testFlag(QStyle::State_Selected);
    const bool focused = option.state.testFlag(QStyle::State_HasFocus);
    if (chosen || focused || option.state.testFlag(QStyle::State_MouseOver)) {
        painter.setPen(focused ? QPen(set.accent) : QPen(Qt::NoPen));
        painter.setBrush(chosen ? set.accentWash : set.hover);
        painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
    }
    const Preview* preview = m_previews.of(item);
    const QRect tile(option.rect.left() + 2,
                     option.rect.top() + (option.rect.height() - thumbnailSide + 1) / 2, thumbnailSide,
                     thumbnailSide);
    paintThumbnail(painter, tile, preview);

    QStringList facts{item.detail};
    if (!item.entry && preview)
        facts.prepend(preview->summary);
    facts.removeAll(QString());
    const int half = option.rect.height() / 2;
    const QRect text = option.rect.adjusted(thumbnailSide + 11, 0, -4, 0);
    painter.setFont(scaledFont(option.font, 1, chosen ? QFont::DemiBold : QFont::Medium));
    painter.setPen(chosen ? set.accent : set.text);
    drawElided(painter, text.adjusted(0, 0, 0, -half), Qt::AlignBottom, item.name);
    painter.setFont(scaledFont(option.font, 0.9, QFont::Normal));
    painter.setPen(set.muted);
    drawElided(painter, text.adjusted(0, half + 1, 0, 0), Qt::AlignTop, facts.join(" · "));
}

} // namespace lifechain
