#include "app/analysis/ui/TransitionChart.h"

#include "app/text/AnalysisLesson.h"
#include "app/text/Language.h"
#include "app/text/ToolTip.h"
#include "app/widgets/Look.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace lifechain {

using analysis::Transition;

TransitionChart::TransitionChart()
{
    setObjectName("transitionChart");
    setAccessibleName(tr("Transitions"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void TransitionChart::setTransitions(std::vector<Transition> transitions)
{
    m_transitions = std::move(transitions);
    QStringList verdicts;
    for (const Transition& transition : m_transitions)
        verdicts << AnalysisLesson::notation(transition) + ' ' + AnalysisLesson::name(transition.verdict);
    setAccessibleDescription(verdicts.join(", "));
    update();
}

QString TransitionChart::key() const
{
    QStringList sentences{tr("The numbers count a cell's live neighbours. With that many, B says whether a "
                             "dead cell is born, and S whether a live one survives.")};
    if (std::ranges::any_of(m_transitions, [](const Transition& each) { return each.arrangement != 0; }))
        sentences << tr("A number in a box says in how many arrangements of those neighbours it must. Point "
                        "at it for their letters.");
    return joinSentences(sentences);
}

QSize TransitionChart::sizeHint() const
{
    return {0, static_cast<int>(cellAt(5, 0).top()) - 4};
}

QRectF TransitionChart::cellAt(int row, int column) const
{
    constexpr double nameWidth = 16;
    const double pitch = (width() - nameWidth) / 9;
    const double height = fontMetrics().height() + 6;
    return column < 0 ? QRectF(0, row * height, nameWidth, height)
                      : QRectF(nameWidth + column * pitch, row * height, pitch, height);
}

std::vector<Transition> TransitionChart::transitionsAt(int row, int column) const
{
    std::vector<Transition> found;
    std::ranges::copy_if(m_transitions, std::back_inserter(found), [&](const Transition& transition) {
        return transition.alive == (row == 2) && transition.neighbours == column;
    });
    return found;
}

bool TransitionChart::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QStringList lines;
    for (int index = 0; index < 2 * columnCount(); ++index) {
        if (!cellAt(1 + index % 2, index / 2).contains(help->pos()))
            continue;
        for (const Transition& transition : transitionsAt(1 + index % 2, index / 2))
            lines << AnalysisLesson::observation(transition);
    }
    QToolTip::showText(help->globalPos(), plainToolTip(lines.join('\n')), this);
    return true;
}

void TransitionChart::paintSign(QPainter& painter, const QRectF& box, Transition::Verdict verdict)
{
    const bool isRequired = verdict == Transition::Verdict::Required;
    const bool isWrong = verdict == Transition::Verdict::Contradictory;
    const bool isUnseen = verdict == Transition::Verdict::Unseen;
    painter.setPen(isUnseen ? QPen(colours().faint, 1, Qt::DotLine) : Qt::NoPen);
    painter.setBrush(
        isUnseen ? Qt::NoBrush
                 : QBrush(isRequired ? colours().accent : (isWrong ? colours().failure : colours().hover)));
    painter.drawRoundedRect(box, 4, 4);
    const QPointF middle = box.center();
    const double reach = box.height() / 5;
    painter.setPen(QPen(isRequired || isWrong ? colours().onAccent : colours().muted, 1.5, Qt::SolidLine,
                        Qt::RoundCap, Qt::RoundJoin));
    if (isRequired)
        painter.drawPolyline(
            QPolygonF({middle + QPointF(-reach, 0), middle + QPointF(-reach / 3, reach * 0.7),
                       middle + QPointF(reach, -reach * 0.7)}));
    else if (isWrong || isUnseen)
        painter.drawText(box, Qt::AlignCenter, isWrong ? "!" : "?");
    else
        painter.drawLine(middle - QPointF(reach * 0.7, 0), middle + QPointF(reach * 0.7, 0));
}

void TransitionChart::paintCell(QPainter& painter, int row, int column) const
{
    const QRectF box = cellAt(row, column).adjusted(1.5, 1.5, -1.5, -1.5);
    const std::vector<Transition> all = transitionsAt(row, column);
    if (std::ranges::count(all, all.front().verdict, &Transition::verdict) == std::ssize(all)) {
        paintSign(painter, box, all.front().verdict);
        return;
    }
    painter.setPen(colours().accent);
    painter.setBrush(colours().accentWash);
    painter.drawRoundedRect(box, 4, 4);
    painter.drawText(
        box, Qt::AlignCenter,
        QString::number(std::ranges::count(all, Transition::Verdict::Required, &Transition::verdict)));
}

void TransitionChart::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colours().muted);
    painter.drawText(cellAt(1, -1), Qt::AlignVCenter, "B");
    painter.drawText(cellAt(2, -1), Qt::AlignVCenter, "S");
    for (int column = 0; column < columnCount(); ++column) {
        painter.setPen(colours().muted);
        painter.drawText(cellAt(0, column), Qt::AlignCenter, QString::number(column));
        paintCell(painter, 1, column);
        paintCell(painter, 2, column);
    }
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.88);
    painter.setFont(small);
    for (int index = 0; index < 4; ++index) {
        const auto verdict = static_cast<Transition::Verdict>(index);
        const int line = index / 2;
        const QRectF cell = cellAt(3 + line, index % 2 * 4);
        const QRectF sign(cell.left() + 1.5, cell.top() + 7 - line * 4, 14, 14);
        paintSign(painter, sign, verdict);
        painter.setPen(colours().muted);
        painter.drawText(sign.adjusted(19, -3, 200, 3), Qt::AlignVCenter, AnalysisLesson::name(verdict));
    }
}

} // namespace lifechain
