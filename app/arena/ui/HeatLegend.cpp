#include "app/arena/ui/HeatLegend.h"

#include "app/arena/ui/Paint.h"
#include "app/text/NumberText.h"

namespace lifechain {

HeatLegend::HeatLegend()
{
    setObjectName("heatLegend");
    setAccessibleName(tr("The heat map's legend"));
    setFixedHeight(fontMetrics().height());
}

void HeatLegend::setRange(const std::optional<std::pair<std::int64_t, std::int64_t>>& range)
{
    m_range = range;
    setAccessibleDescription(range ? numberText(range->first) + " … " + numberText(range->second)
                                   : QString());
    update();
}

void HeatLegend::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_range)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    double x = 0;
    const auto write = [&](const QString& text, double gap) {
        const int advance = fontMetrics().horizontalAdvance(text) + 2;
        paint::line(painter, QRectF(x, 0, advance, height()), text, colours().muted);
        x += advance + gap;
    };
    const auto swatch = [&](double length) {
        return QRectF(std::exchange(x, x + length + 5), 2, length, height() - 4);
    };
    write(tr("Score"), 8);
    write(numberText(m_range->first), 4);
    const QRectF ramp = swatch(110);
    QLinearGradient colouring(ramp.topLeft(), ramp.topRight());
    colouring.setStops({{0, paint::heat(0)}, {1, paint::heat(1)}});
    painter.fillRect(ramp, colouring);
    write(numberText(m_range->second), 20);
    const QRectF faulty = swatch(height() - 4);
    painter.fillRect(faulty, paint::heat(0));
    paint::faultCorner(painter, faulty);
    write(tr("It had faults"), 20);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours().faint);
    painter.drawEllipse(swatch(4).center(), 1.5, 1.5);
    write(tr("Not played yet"), 0);
}

} // namespace lifechain
