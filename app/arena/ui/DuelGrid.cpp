#include "app/arena/ui/DuelGrid.h"

#include "app/arena/ui/Paint.h"
#include "app/widgets/Controls.h"

#include <QMouseEvent>

namespace lifechain {
namespace {

QRectF shrunk(const QRectF& box, double share)
{
    return box - QMarginsF(1, 1, 1, 1) * (box.width() * share);
}

} // namespace

DuelGrid::DuelGrid(const char* name)
{
    setObjectName(name);
    setAccessibleName(tr("The duel's board"));
    setMinimumSize(duelSide * 8, duelSide * 8);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void DuelGrid::setScene(Scene scene)
{
    m_scene = std::move(scene);
    update();
}

QRectF DuelGrid::placeOf(int cell) const
{
    // The coordinates are above the board and to its left.
    const int margin = fontMetrics().height() + 2;
    const int pitch = (std::min(width(), height()) - 8 - margin) / duelSide;
    const QPoint corner =
        QPoint(width() - pitch * duelSide + margin, height() - pitch * duelSide + margin) / 2;
    return QRect(corner + QPoint(cell % duelSide, cell / duelSide) * pitch, QSize(pitch, pitch));
}

void DuelGrid::mousePressEvent(QMouseEvent* event)
{
    m_cursor.reset();
    for (int cell = 0; cell < duelCellCount && event->button() == Qt::LeftButton; ++cell) {
        if (placeOf(cell).toRect().contains(event->pos()))
            emit picked(cell);
    }
}

void DuelGrid::keyPressEvent(QKeyEvent* event)
{
    if (const QPoint step = controls::arrowDirection(event->key()); !step.isNull()) {
        const QPoint to =
            m_cursor.value_or(QPoint(duelSide, duelSide) / 2) + step + QPoint(duelSide, duelSide);
        m_cursor = {to.x() % duelSide, to.y() % duelSide};
        update();
    } else if (event->key() == Qt::Key_Space && m_cursor) {
        emit picked(m_cursor->y() * duelSide + m_cursor->x());
    } else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && !event->isAutoRepeat()) {
        emit confirmed();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void DuelGrid::paintCell(QPainter& painter, int cell) const
{
    const auto sideOf = [this](int player) { return m_scene.isSwapped ? 1 - player : player; };
    const QRectF box = placeOf(cell);
    const auto owner = m_scene.board.ownerOf(cell);
    const auto heir = m_scene.next ? m_scene.next->ownerOf(cell) : owner;
    if (owner)
        paint::cell(painter, shrunk(box, 0.08), sideOf(*owner), paint::sideColour(sideOf(*owner)));
    if (owner && !heir)
        paint::cell(painter, shrunk(box, 0.33), sideOf(*owner), colours().field);
    else if (heir && !owner)
        paint::cell(painter, shrunk(box, 0.35), sideOf(*heir), paint::sideColour(sideOf(*heir)));
    else if (!owner)
        paint::cell(painter, shrunk(box, 0.46), 1, colours().border);
}

void DuelGrid::paintCoordinates(QPainter& painter) const
{
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.8);
    painter.setFont(small);
    painter.setPen(colours().muted);
    const int line = fontMetrics().height();
    for (int index = 0; index < duelSide; index += placeOf(0).width() < line ? 2 : 1) {
        const QPointF column = placeOf(index).center();
        const QPointF row = placeOf(index * duelSide).center();
        painter.drawText(QRectF(column.x() - line, placeOf(0).top() - line - 5, 2 * line, line),
                         Qt::AlignCenter, QString::number(index));
        painter.drawText(QRectF(placeOf(0).left() - 2 * line - 7, row.y() - line / 2.0, 2 * line, line),
                         Qt::AlignRight | Qt::AlignVCenter, QString::number(index));
    }
}

void DuelGrid::paintPicks(QPainter& painter) const
{
    for (const int cell : m_scene.picks) {
        const QRectF box = placeOf(cell);
        if (m_scene.board.ownerOf(cell)) {
            painter.fillRect(box, colours().field);
            painter.setOpacity(0.35);
            paintCell(painter, cell);
            painter.setOpacity(1);
            paint::move(painter, box, true, false);
        } else {
            const int side = m_scene.isSwapped ? 1 - m_scene.mover : m_scene.mover;
            paint::cell(painter, shrunk(box, 0.2), side, paint::sideColour(side));
        }
        painter.setPen(QPen(colours().warning, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(box, 4, 4);
    }
}

void DuelGrid::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? colours().faint : colours().line);
    painter.setBrush(colours().field);
    painter.drawRoundedRect(placeOf(0).united(placeOf(duelCellCount - 1)).adjusted(-3.5, -3.5, 3.5, 3.5), 8,
                            8);
    for (int cell = 0; cell < duelCellCount; ++cell)
        paintCell(painter, cell);
    paintCoordinates(painter);
    paintPicks(painter);
    if (m_cursor && hasFocus()) {
        painter.setPen(QPen(colours().text, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(placeOf(m_cursor->y() * duelSide + m_cursor->x()), 4, 4);
    }
}

} // namespace lifechain
