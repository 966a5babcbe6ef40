#include "app/panels/TimelineChart.h"

#include "app/look/Look.h"

#include <QKeyEvent>
#include <QPainter>

namespace lifechain {

TimelineChart::TimelineChart(WorldHistory& history, const WorldMirror& mirror)
    : m_history(history)
    , m_mirror(mirror)
{
    setObjectName("timeline");
    setAccessibleName(tr("Population over time"));
    setAccessibleDescription(
        tr("The arrow keys go back and forth, Home to the start and End to the present."));
    setFixedHeight(44);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::SizeHorCursor);
    for (const auto signal : {&WorldHistory::changed, &WorldHistory::viewChanged})
        connect(&history, signal, this, qOverload<>(&QWidget::update));
}

QRectF TimelineChart::plot() const
{
    return QRectF(rect()).adjusted(6, 4, -6, -7);
}

double TimelineChart::present() const
{
    return static_cast<double>(m_mirror.state().pattern.generation);
}

double TimelineChart::xOf(double generation) const
{
    return plot().left() + plot().width() * (present() == 0 ? 1 : std::min(1.0, generation / present()));
}

void TimelineChart::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? colours().accent : colours().border);
    painter.drawLine(plot().bottomLeft() + QPointF(0, 0.5), plot().bottomRight() + QPointF(0, 0.5));
    if (const auto& timeline = m_history.timeline(); timeline && !timeline->points.empty())
        paintPopulation(painter, *timeline);

    const auto& viewed = m_history.viewed();
    const double x = xOf(viewed ? static_cast<double>(viewed->generation) : present());
    painter.setPen(QPen(colours().text, 1.5));
    painter.setBrush(colours().text);
    painter.drawLine(QPointF(x, 1), QPointF(x, plot().bottom()));
    painter.drawEllipse(QPointF(x, plot().bottom() + 0.5), 4, 4);
}

void TimelineChart::paintPopulation(QPainter& painter, const Timeline& timeline) const
{
    const QRectF area = plot();
    const int most = std::ranges::max(timeline.points, {}, &Timeline::Point::population).population;
    const auto yOf = [&](int population) {
        return area.bottom() - area.height() * 0.9 * population / std::max(most, 1);
    };
    QPolygonF line{{area.left(), yOf(timeline.points.front().population)}};
    for (const Timeline::Point& point : timeline.points)
        line << QPointF(xOf(static_cast<double>(point.generation)), yOf(point.population));
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours().accentWash);
    painter.drawPolygon(QPolygonF(line) << QPointF(line.last().x(), area.bottom()) << area.bottomLeft());
    painter.setPen(QPen(colours().accent, 1.5));
    painter.drawPolyline(line);

    // Edits are diamonds and disputed steps crosses, so that neither is told by colour alone.
    for (const Timeline::Point& point : timeline.points) {
        const QPointF at(xOf(static_cast<double>(point.generation)), yOf(point.population));
        if (point.disputed) {
            painter.setPen(QPen(colours().failure, 2));
            painter.drawLines({QLineF(at + QPointF(-4, -4), at + QPointF(4, 4)),
                               QLineF(at + QPointF(-4, 4), at + QPointF(4, -4))});
        } else if (point.edited) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(colours().warning);
            painter.drawPolygon(QPolygonF{{-4, 0}, {0, -4}, {4, 0}, {0, 4}}.translated(at));
        }
    }
}

void TimelineChart::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void TimelineChart::mouseMoveEvent(QMouseEvent* event)
{
    const double share = std::clamp((event->position().x() - plot().left()) / plot().width(), 0.0, 1.0);
    if (event->buttons().testFlag(Qt::LeftButton) && m_history.timeline())
        m_history.view(BigInt(std::round(share * present())));
}

void TimelineChart::keyPressEvent(QKeyEvent* event)
{
    const BigInt now = m_mirror.state().pattern.generation;
    const BigInt at = m_history.wanted().value_or(now);
    const BigInt page = now / 10 + 1;
    const std::map<int, BigInt> moves{{Qt::Key_Left, at - 1},      {Qt::Key_Right, at + 1},
                                      {Qt::Key_PageUp, at - page}, {Qt::Key_PageDown, at + page},
                                      {Qt::Key_Home, 0},           {Qt::Key_End, now}};
    if (const auto move = moves.find(event->key()); move != moves.end() && m_history.timeline())
        m_history.view(move->second);
    else
        event->ignore();
}

} // namespace lifechain
