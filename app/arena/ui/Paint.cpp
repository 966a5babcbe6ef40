#include "app/arena/ui/Paint.h"

#include "app/widgets/Icons.h"

#include <QCryptographicHash>

namespace lifechain::paint {
namespace {

bool isDarkLook()
{
    return colours().window.lightness() < 128;
}

} // namespace

QColor sideColour(int side)
{
    if (side == 0)
        return colours().accent;
    return isDarkLook() ? QColor(0xb4, 0x9c, 0xff) : QColor(0x6a, 0x45, 0xd1);
}

QColor blend(const QColor& from, const QColor& to, double share)
{
    const auto mix = [share](int a, int b) { return static_cast<int>(a + (b - a) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QFont bold(QFont font, double scale)
{
    font.setWeight(QFont::DemiBold);
    font.setPointSizeF(font.pointSizeF() * scale);
    return font;
}

void avatar(QPainter& painter, const QRectF& box, const QByteArray& seed)
{
    constexpr int side = 5;
    const QByteArray hash = QCryptographicHash::hash(seed, QCryptographicHash::Sha256);
    const QColor ink =
        QColor::fromHsl(static_cast<std::uint8_t>(hash[31]) * 360 / 256, 170, isDarkLook() ? 170 : 100);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(blend(colours().window, ink, 0.16));
    painter.drawRoundedRect(box, box.width() / 4.5, box.width() / 4.5);
    painter.setBrush(ink);
    const double pitch = box.width() / (side + 2);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const QRectF dot(box.x() + (x + 1) * pitch, box.y() + (y + 1) * pitch, pitch, pitch);
            if ((hash[y * 3 + std::min(x, side - 1 - x)] & 1) != 0)
                painter.drawRoundedRect(dot - QMarginsF(1, 1, 1, 1) * (pitch / 16), pitch / 5, pitch / 5);
        }
    }
    painter.restore();
}

void emblem(QPainter& painter, const QRectF& box, const QString& icon)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours().accentWash);
    painter.drawRoundedRect(box, box.width() / 4.5, box.width() / 4.5);
    lineIcon(icon, &Colours::accent)
        .paint(&painter, (box - QMarginsF(1, 1, 1, 1) * (box.width() / 8)).toRect());
}

void cell(QPainter& painter, const QRectF& box, int side, const QColor& colour)
{
    const double radius = box.width() / (side == 0 ? 6 : 2);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(box, radius, radius);
}

void move(QPainter& painter, const QRectF& box, bool defects, bool isFault)
{
    const QRectF mark = box - QMarginsF(1, 1, 1, 1) * (box.width() / (defects && !isFault ? 3.8 : 5.5));
    painter.setPen(Qt::NoPen);
    if (isFault) {
        painter.setBrush(colours().warning);
        painter.drawPolygon(
            QPolygonF({mark.bottomLeft(), mark.bottomRight(), {mark.center().x(), mark.top()}}));
    } else if (defects) {
        painter.setPen(QPen(colours().failure, box.width() / 7, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(mark.topLeft(), mark.bottomRight());
        painter.drawLine(mark.topRight(), mark.bottomLeft());
    } else {
        painter.setBrush(colours().accent);
        painter.drawEllipse(mark);
    }
}

QColor heat(double share)
{
    return blend(blend(colours().window, sideColour(1), 0.2), colours().accent, share);
}

void faultCorner(QPainter& painter, const QRectF& box)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours().warning);
    painter.drawPolygon(
        QPolygonF({box.topRight(), box.topRight() - QPointF(7, 0), box.topRight() + QPointF(0, 7)}));
}

void line(QPainter& painter, const QRectF& box, const QString& text, const QColor& colour,
          Qt::Alignment alignment)
{
    painter.setPen(colour);
    painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(box.width())));
}

} // namespace lifechain::paint
