#include "app/analysis/ui/CellsPicture.h"

#include "app/widgets/Look.h"
#include "core/pattern/Sampler.h"

#include <QPainter>

namespace lifechain {

void paintCellsPicture(QPainter& painter, const QRect& tile, const Cells& cells)
{
    constexpr int inset = 4;
    constexpr int largestCell = 7;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colours().line);
    painter.setBrush(colours().field);
    painter.drawRoundedRect(QRectF(tile).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (const auto bounds = cells.bounds()) {
        // Work in device pixels, so that every cell is the same size.
        const double ratio = painter.device()->devicePixelRatioF();
        const QSize room = (tile.size() - QSize(2 * inset, 2 * inset)) * ratio;
        Region region{bounds->topLeft()};
        while (bounds->width > BigInt(room.width()) << region.shift || bounds->height > BigInt(room.height())
                                                                                            << region.shift)
            ++region.shift;
        region.width = static_cast<int>(saturate((bounds->width - 1) >> region.shift)) + 1;
        region.height = static_cast<int>(saturate((bounds->height - 1) >> region.shift)) + 1;
        const Sample sample = Sampler::sample(cells, region);
        const int pitch = std::min({room.width() / region.width, room.height() / region.height,
                                    static_cast<int>(largestCell * ratio)});
        const double side = (pitch - (pitch > 3 ? 1 : 0)) / ratio;
        const QPoint corner =
            (QRectF(tile).center() * ratio - QPointF(region.width, region.height) * pitch / 2).toPoint();
        for (int y = 0; y < region.height; ++y) {
            for (int x = 0; x < region.width; ++x) {
                if (sample.at(x, y) != 0)
                    painter.fillRect(
                        QRectF(QPointF(corner + QPoint(x, y) * pitch) / ratio, QSizeF(side, side)),
                        colours().accent);
            }
        }
    }
    painter.restore();
}

CellsPictures::CellsPictures(const char* name, const QString& accessibleName, int side)
    : m_side(side)
{
    setObjectName(name);
    setAccessibleName(accessibleName);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void CellsPictures::setPictures(std::vector<Cells> pictures)
{
    m_pictures = std::move(pictures);
    update();
}

void CellsPictures::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int gap = 18;
    const int count =
        std::min(static_cast<int>(m_pictures.size()), std::max(1, (width() + gap) / (m_side + gap)));
    if (count == 0)
        return;
    // Two pictures share the whole width, which suits wide patterns such as words.
    const int tileWidth = m_pictures.size() == 2 ? (width() - gap) / 2 : m_side;
    QPainter painter(this);
    painter.setPen(colours().muted);
    for (int index = 0; index < count; ++index) {
        const QRect tile(index * (tileWidth + gap), 0, tileWidth, m_side);
        paintCellsPicture(painter, tile, m_pictures[m_pictures.size() - count + index]);
        if (index > 0)
            painter.drawText(QRect(tile.left() - gap, 0, gap, m_side), Qt::AlignCenter, "›");
    }
}

} // namespace lifechain
