#include "app/arena/ui/ScoreChart.h"

#include "app/arena/ui/Paint.h"

#include <QMouseEvent>

namespace lifechain {

ScoreChart::ScoreChart(const char* name)
{
    setObjectName(name);
    setMinimumHeight(90);
}

void ScoreChart::setPoints(const QString& caption, const QString& unit, std::vector<Point> points, int first)
{
    setAccessibleName(caption);
    m_unit = unit;
    m_first = first;
    m_points = std::move(points);
    update();
}

void ScoreChart::setPosition(int position)
{
    m_position = position;
    update();
}

Axes ScoreChart::axes() const
{
    std::int64_t least = 0;
    std::int64_t most = 0;
    for (const Point& point : m_points) {
        least = std::min({least, point[0], point[1]});
        most = std::max({most, point[0], point[1]});
    }
    return {rect(),
            fontMetrics(),
            {static_cast<double>(m_first), static_cast<double>(m_first + std::ssize(m_points) - 1), m_unit},
            {static_cast<double>(least), static_cast<double>(most), accessibleName()}};
}

void ScoreChart::mouseMoveEvent(QMouseEvent* event)
{
    emit sought(qRound(axes().valueAcrossAt(event->position().x())));
}

void ScoreChart::paintEvent(QPaintEvent* /*event*/)
{
    const auto last = static_cast<int>(m_points.size()) - 1;
    if (last < 0)
        return;
    const Axes scales = axes();
    QPainter painter(this);
    scales.paint(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    const int now = std::clamp(m_position - m_first, 0, last);
    for (int side = 0; side < 2; ++side) {
        QPolygonF course;
        for (int at = 0; at <= last; ++at)
            course << scales.pointAt(m_first + at, static_cast<double>(m_points[at][side]));
        const QColor colour = paint::sideColour(side);
        // The second line is dashed, so that the first shows through where they run together.
        const Qt::PenStyle style = side == 0 ? Qt::SolidLine : Qt::DashLine;
        painter.setPen(QPen(paint::blend(colours().window, colour, 0.25), 1, style));
        painter.drawPolyline(course);
        painter.setPen(QPen(colour, 2, style, Qt::FlatCap, Qt::RoundJoin));
        painter.drawPolyline(course.constData(), now + 1);
        const double radius = side == 0 ? 5 : 4;
        paint::cell(painter, {course[now] - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)}, side,
                    colour);
    }
}

} // namespace lifechain
