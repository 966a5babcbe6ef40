#include "app/arena/ui/Axes.h"

#include "app/arena/ui/Paint.h"
#include "app/text/NumberText.h"

#include <cmath>

namespace lifechain {
namespace {

/// Whole multiples of 1, 2 or 5 times a power of ten, of which there are at most about `most`.
std::vector<std::int64_t> ticksOf(const Axes::Scale& scale, double most)
{
    const double least = (scale.most - scale.least) / std::max(most, 2.0);
    std::int64_t step = 1;
    for (int round = 0; static_cast<double>(step) < least; ++round)
        step = round % 3 == 1 ? step / 2 * 5 : step * 2;
    std::vector<std::int64_t> ticks;
    for (auto tick = std::llround(std::ceil(scale.least / static_cast<double>(step))) * step;
         static_cast<double>(tick) <= scale.most; tick += step)
        ticks.push_back(tick);
    return ticks;
}

} // namespace

Axes::Axes(const QRectF& box, const QFontMetrics& metrics, Scale across, Scale up)
    : m_across(std::move(across))
    , m_up(std::move(up))
    , m_box(box)
    , m_line(metrics.height())
{
    for (Scale* scale : {&m_across, &m_up})
        scale->most = std::max(scale->most, scale->least + 1);
    const auto widthOf = [&](double value) {
        return metrics.horizontalAdvance(numberText(std::llround(value)) + m_up.unit);
    };
    m_plot = box.adjusted(std::max(widthOf(m_up.least), widthOf(m_up.most)) + 10, m_line * 1.5 + 2, -14,
                          -m_line - 4);
}

QPointF Axes::pointAt(double x, double y) const
{
    return {m_plot.left() + m_plot.width() * (x - m_across.least) / (m_across.most - m_across.least),
            m_plot.bottom() - m_plot.height() * (y - m_up.least) / (m_up.most - m_up.least)};
}

double Axes::valueAcrossAt(double x) const
{
    return m_across.least + (m_across.most - m_across.least) * (x - m_plot.left()) / m_plot.width();
}

void Axes::paint(QPainter& painter) const
{
    const QColor ink = colours().muted;
    paint::line(painter, {m_box.topLeft(), QSizeF(m_box.width(), m_line)}, m_up.title, ink);
    for (const std::int64_t tick : ticksOf(m_up, m_plot.height() / (2 * m_line))) {
        const double y = pointAt(0, static_cast<double>(tick)).y();
        painter.setPen(colours().line);
        painter.drawLine(QLineF(m_plot.left() - 3, y, m_plot.right(), y));
        paint::line(painter, QRectF(m_box.left(), y - m_line / 2.0, m_plot.left() - m_box.left() - 6, m_line),
                    numberText(tick) + m_up.unit, ink, Qt::AlignRight);
    }
    const QRectF below(m_box.left(), m_plot.bottom() + 4, m_box.width(), m_line);
    paint::line(painter, below, m_across.title, ink, Qt::AlignRight);
    const double room = below.right() - painter.fontMetrics().horizontalAdvance(m_across.title) - 6;
    for (const std::int64_t tick : ticksOf(m_across, m_plot.width() / (5 * m_line))) {
        const double x = pointAt(static_cast<double>(tick), 0).x();
        const QString text = numberText(tick) + m_across.unit;
        const double half = painter.fontMetrics().horizontalAdvance(text) / 2.0 + 2;
        painter.setPen(colours().border);
        painter.drawLine(QLineF(x, m_plot.bottom(), x, m_plot.bottom() + 3));
        if (x + half < room)
            paint::line(painter, QRectF(x - half, below.top(), 2 * half, m_line), text, ink,
                        Qt::AlignHCenter);
    }
    painter.setPen(colours().border);
    painter.drawPolyline(QPolygonF({m_plot.topLeft(), m_plot.bottomLeft(), m_plot.bottomRight()}));
}

} // namespace lifechain
