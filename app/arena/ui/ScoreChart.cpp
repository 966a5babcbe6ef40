#include "app/arena/ui/ScoreChart.h"

#include "app/arena/ui/Paint.h"

#include <QMouseEvent>

namespace lifechain {

ScoreChart::ScoreChart()
{
    setObjectName("scoreChart");
    setMinimumHeight(64);
}

void ScoreChart::setPoints(const QString& caption, std::vector<Point> points)
{
    setAccessibleName(caption);
    m_points = std::move(points);
    update();
}

void ScoreChart::setPosition(int position)
{
    m_position = position;
    update();
}

QRectF ScoreChart::plot() const
{
    return QRectF(rect()).adjusted(6, fontMetrics().height() + 6, -6, -6);
}

void ScoreChart::mouseMoveEvent(QMouseEvent* event)
{
    emit sought(qRound((event->position().x() - plot().left()) / plot().width() *
                       static_cast<double>(std::ssize(m_points) - 1)));
}

void ScoreChart::paintEvent(QPaintEvent* /*event*/)
{
    const auto last = static_cast<int>(m_points.size()) - 1;
    if (last < 1)
        return;
    std::int64_t least = 0;
    std::int64_t most = 0;
    for (const Point& point : m_points) {
        least = std::min({least, point[0], point[1]});
        most = std::max({most, point[0], point[1]});
    }
    const QRectF area = plot();
    const auto heightOf = [&](std::int64_t value) {
        return area.bottom() - area.height() * static_cast<double>(value - least) /
                                   std::max(static_cast<double>(most - least), 1.0);
    };
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paint::line(painter, QRectF(0, 0, width(), fontMetrics().height()), accessibleName(), colours().muted);
    painter.setPen(colours().line);
    painter.drawLine(QLineF(area.left(), heightOf(0), area.right(), heightOf(0)));
    const int now = std::clamp(m_position, 0, last);
    for (int side = 0; side < 2; ++side) {
        QPolygonF course;
        for (int at = 0; at <= last; ++at)
            course << QPointF(area.left() + area.width() * at / last, heightOf(m_points[at][side]));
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
