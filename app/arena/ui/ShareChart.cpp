#include "app/arena/ui/ShareChart.h"

#include "app/arena/model/ArenaText.h"
#include "app/arena/ui/Axes.h"
#include "app/arena/ui/Paint.h"
#include "app/text/Language.h"
#include "core/games/SpatialGame.h"

namespace lifechain {
namespace {

/// The colours are the grid's, where that of the first strategy is a dark ground.
QColor lineColour(int strategy)
{
    const QColor colour = QColor::fromRgb(strategyColour(strategy));
    const bool isDark = colours().window.lightness() < 128;
    return strategy == 0 ? colour.lighter(isDark ? 170 : 100) : colour.darker(isDark ? 100 : 125);
}

} // namespace

ShareChart::ShareChart()
{
    setObjectName("shareChart");
    setAccessibleName(tr("Share of the population"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void ShareChart::setCourse(std::shared_ptr<const EvolutionModel::Course> course)
{
    if (m_course == course)
        return;
    m_course = std::move(course);
    QStringList labels;
    for (const int strategy : m_course ? ranking() : std::vector<int>())
        labels << labelOf(strategy);
    setAccessibleDescription(ArenaText::joined(labels));
    update();
}

std::vector<int> ShareChart::ranking() const
{
    std::vector<int> order(m_course->names.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(),
                             [this](int strategy) { return m_course->shares.back()[strategy]; });
    return order;
}

QString ShareChart::labelOf(int strategy) const
{
    return localDecimal(QString::number(100 * m_course->shares.back()[strategy], 'f', 1)) + "% " +
           ArenaText::name(m_course->names[strategy]);
}

void ShareChart::paintEvent(QPaintEvent* /*event*/)
{
    constexpr double leaderLength = 26;
    if (!m_course)
        return;
    double most = 0;
    for (const std::vector<double>& shares : m_course->shares)
        most = std::max(most, 100 * std::ranges::max(shares));
    const int line = fontMetrics().height();
    const int legend = std::min(fontMetrics().averageCharWidth() * 30, width() * 2 / 5);
    const Axes axes(rect().adjusted(0, 0, -legend, 0), fontMetrics(),
                    {0, static_cast<double>(m_course->generations.back()), tr("Generation")},
                    {0, std::min(most * 1.05, 100.0), accessibleName(), "%"});
    QPainter painter(this);
    axes.paint(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    const std::vector<int> order = ranking();
    const int named =
        std::min(static_cast<int>(order.size()), static_cast<int>(axes.plot().height()) / line + 1);
    double top = axes.plot().top() - line;
    for (int place = 0; place < std::ssize(order); ++place) {
        const int strategy = order[place];
        QPolygonF course;
        for (std::size_t at = 0; at < m_course->shares.size(); ++at)
            course << axes.pointAt(m_course->generations[at], 100 * m_course->shares[at][strategy]);
        // Thin lines draw far faster, which matters only with very many.
        painter.setPen(QPen(lineColour(strategy), place < named ? 1.8 : 0));
        painter.drawPolyline(course);
        if (place >= named)
            continue;
        // Each name is as near to its line as leaves room for the others.
        top = std::max(top + line,
                       std::min(course.back().y(), axes.plot().bottom() - (named - 1 - place) * line));
        const QPointF end(axes.plot().right() + leaderLength, top);
        painter.setPen(QPen(lineColour(strategy), 1, Qt::DotLine));
        painter.drawLine(course.back(), end);
        paint::cell(painter, {end - QPointF(0, 4), QSizeF(8, 8)}, 0, lineColour(strategy));
        paint::line(painter, QRectF(end.x() + 13, top - line / 2.0, width() - end.x() - 13, line),
                    labelOf(strategy), colours().text);
    }
}

} // namespace lifechain
