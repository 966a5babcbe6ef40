#include "app/widgets/grid/Explanation.h"

#include "app/text/NextStateText.h"

namespace lifechain {

void paintComingChanges(GridPainter& painter, const Pattern& pattern)
{
    const GridTheme& theme = painter.theme();
    const Rect seen = painter.view().visibleCells();
    for (const CellEdit& change :
         comingChanges(pattern, {seen.left, seen.top, seen.width + 1, seen.height + 1})) {
        const QRectF box = painter.boxOf(change.at);
        const double reach = box.height() * 0.22;
        const QRectF middle(box.center() - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach));
        if (change.state == 1) {
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(QPen(QColor(theme.live), std::max(1.0, reach / 2)));
            painter.setBrush(Qt::NoBrush);
            painter.drawEllipse(middle);
        } else if (pattern.cells().at(change.at) == 1) {
            painter.drawCross(middle, theme.ground);
        }
    }
}

void paintNextState(GridPainter& painter, const Pattern& pattern, const Point& cell)
{
    const GridTheme& theme = painter.theme();
    const NextState nextState = nextStateOf(pattern, cell);
    const unsigned counted = pattern.rule().table().elementaryNumber()
                                 ? square::NW | square::N | square::NE
                                 : neighbourBits(pattern.rule().table().neighbourhood());
    const auto ring = [&painter](const Point& place, QRgb colour, double wash, double width) {
        const QRectF box = painter.boxOf(place);
        const double radius = box.height() / (painter.view().isHexagonal() ? 2 : 7);
        QColor fill(colour);
        fill.setAlphaF(static_cast<float>(wash));
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(width > 0 ? QPen(QColor(colour), width * painter.ratio()) : QPen(Qt::NoPen));
        painter.setBrush(fill);
        painter.drawRoundedRect(box, radius, radius);
    };
    for (int index = 0; index < 9; ++index) {
        const unsigned bit = square::NW >> index;
        const auto place =
            cellSeenAt(pattern.rule().grid(), {cell.x + index % 3 - 1, cell.y + index / 3 - 1});
        if (place && (counted & bit) != 0)
            ring(*place, theme.selection, 0.25, (nextState.neighbours & bit) != 0 ? 2 : 0);
    }
    const QRgb colour = nextState.next == 1 ? theme.live : nextState.state == 1 ? theme.alarm : theme.pointer;
    ring(cell, nextState.next == 1 ? theme.pointer : colour, 0, 2.5);
    painter.drawCallout(painter.outlineOf({cell.x - 1, cell.y - 1, 3, 3}).boundingRect(),
                        NextStateText::verdict(pattern, nextState), NextStateText::reason(pattern, nextState),
                        colour);
}

} // namespace lifechain
