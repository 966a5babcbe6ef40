#pragma once

#include "app/grid/GridPainter.h"
#include "app/model/Editing.h"

namespace lifechain {

/// A pattern that is held by its middle over the grid, until it is put down.
class FloatingPaste
{
public:
    FloatingPaste(const Pattern& pattern, const Point& at)
        : m_stamp(Stamp::of(pattern.cells))
        , m_rule(pattern.rule)
    {
        moveTo(at);
    }

    const Rect& area() const { return m_stamp.area; }

    void moveTo(const Point& cell)
    {
        m_middle = cell;
        m_stamp = m_stamp.movedTo({cell.x - area().width / 2, cell.y - area().height / 2});
    }

    void turn(Turn turn)
    {
        m_stamp = m_stamp.turned(turn);
        moveTo(m_middle);
    }

    void landOn(Document& document, PasteMode mode) const
    {
        Editing::pasteMadeFor(document, m_stamp, mode, m_rule);
    }

    void paint(GridPainter& painter, PasteMode mode) const
    {
        if (mode == PasteMode::Copy)
            painter.drawArea(area(), painter.theme().ground, 0.85);
        painter.drawCells(m_stamp.cells, painter.theme().draft);
        painter.drawArea(area(), painter.theme().draft, 0.06, 1, Qt::DashLine);
    }

private:
    Stamp m_stamp;
    Rule m_rule;
    Point m_middle;
};

} // namespace lifechain
