#include "app/gallery/ui/GalleryDelegate.h"

#include "app/widgets/Icons.h"

#include <QPainter>
#include <QPixmapCache>

namespace lifechain {
namespace {

constexpr int worldCardPadding = 9;
constexpr int worldCardLines = 5;

int boardSideFor(const QFontMetrics& metrics)
{
    return std::max(160, metrics.averageCharWidth() * 24);
}

} // namespace

GalleryDelegate::GalleryDelegate(const GalleryRows& rows, const GridOptions& options, QObject* parent)
    : QAbstractItemDelegate(parent)
    , m_rows(rows)
    , m_options(options)
{
}

QSize GalleryDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const
{
    const int side = boardSideFor(option.fontMetrics) + 2 * worldCardPadding;
    return {side, side + worldCardLines * (option.fontMetrics.height() + 1) + 4};
}

void GalleryDelegate::paintBoard(QPainter& painter, const QRect& tile, const GalleryCard& card) const
{
    const GridTheme& theme = m_options.theme();
    painter.fillRect(tile, QColor(theme.ground));
    if (card.thumbnail.isNull())
        return;
    // Scaling takes longer than all the rest of a card, so it is done once and not at each step of a scroll.
    const int pixels = qRound(tile.width() * painter.device()->devicePixelRatio());
    const QString key = QString("gallery/%1/%2/%3/%4")
                            .arg(card.thumbnail.cacheKey())
                            .arg(pixels)
                            .arg(theme.ground)
                            .arg(theme.live);
    QPixmap scaled;
    if (!QPixmapCache::find(key, &scaled)) {
        QImage coloured = card.thumbnail;
        coloured.setColorTable({theme.ground, theme.live});
        scaled =
            QPixmap::fromImage(coloured.convertToFormat(QImage::Format_RGB32)
                                   .scaled(pixels, pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        QPixmapCache::insert(key, scaled);
    }
    painter.drawPixmap(tile, scaled);
}

void GalleryDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                            const QModelIndex& index) const
{
    const Colours& set = colours();
    const GalleryCard& card = m_rows.cardAt(index.row());
    const ListedWorld& world = card.world;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? set.accent : set.line);
    painter->setBrush(option.state.testFlag(QStyle::State_MouseOver) ? set.hover : set.raised);
    painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 9, 9);
    const int side = boardSideFor(option.fontMetrics);
    const QRect tile(option.rect.topLeft() + QPoint(worldCardPadding, worldCardPadding), QSize(side, side));
    paintBoard(*painter, tile, card);

    QRect line(tile.left(), tile.bottom() + 7, side, option.fontMetrics.height() + 1);
    const auto write = [&](const QString& text, const QColor& colour, int indent = 0) {
        const QRect box = line.adjusted(indent, 0, 0, 0);
        painter->setPen(colour);
        painter->drawText(box, Qt::AlignLeft | Qt::AlignVCenter,
                          painter->fontMetrics().elidedText(text, Qt::ElideRight, box.width()));
        line.translate(0, line.height());
    };
    QFont font = option.font;
    font.setWeight(QFont::DemiBold);
    painter->setFont(font);
    write(world.name, set.text);
    font.setWeight(QFont::Normal);
    font.setPointSizeF(font.pointSizeF() * 0.9);
    painter->setFont(font);
    write(GalleryRows::ruleText(world), set.muted);
    write(m_rows.generationText(world), set.muted);
    write(m_rows.fundText(world), set.muted);
    const int iconSide = world.pays() ? line.height() - 3 : 0;
    if (world.pays())
        lineIcon("done", &Colours::accent).paint(painter, {line.left(), line.top() + 2, iconSide, iconSide});
    write(m_rows.verdictText(world), world.pays() ? set.accent : set.muted, world.pays() ? iconSide + 3 : 0);
    painter->restore();
}

} // namespace lifechain
