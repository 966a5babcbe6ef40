#include "app/grid/FloatingPaste.h"

#include "app/model/PatternDocument.h"

namespace lifechain {

FloatingPaste::FloatingPaste(const Pattern& pattern, const std::optional<Rect>& margin, const Point& at)
    : m_rule(pattern.rule)
{
    if (pattern.volume) {
        m_voxels.emplace(pattern.volume->cells);
        m_spaceRule = pattern.volume->rule;
    }
    m_stamp = Stamp::of(m_voxels ? m_voxels->shadow() : pattern.cells);
    m_stamp.area = margin.value_or(m_stamp.area);
    moveTo(at);
}

void FloatingPaste::moveTo(const Point& cell)
{
    m_middle = cell;
    m_stamp = m_stamp.movedTo({cell.x - area().width / 2, cell.y - area().height / 2});
}

void FloatingPaste::turn(Turn turn)
{
    if (m_voxels)
        m_voxels->turn(turn);
    m_stamp = m_stamp.turned(turn);
    moveTo(m_middle);
}

std::optional<Voxels> FloatingPaste::voxelsOn(const Frame& frame) const
{
    return m_voxels && frame.space ? m_voxels->placed(frame.space->atlas, m_middle) : std::nullopt;
}

bool FloatingPaste::landOn(Document& document, PasteMode mode) const
{
    if (!m_voxels) {
        Editing::pasteMadeFor(document, m_stamp, mode, m_rule);
        return true;
    }
    const auto voxels = voxelsOn(*document.frame());
    if (auto* local = qobject_cast<PatternDocument*>(&document); local && voxels)
        local->paste({m_spaceRule, *voxels}, mode);
    return voxels.has_value();
}

void FloatingPaste::paint(GridPainter& painter, const Frame& frame, PasteMode mode) const
{
    if (mode == PasteMode::Copy)
        painter.drawArea(area(), painter.theme().ground, 0.85);
    const auto voxels = voxelsOn(frame);
    painter.drawCells(voxels ? frame.space->atlas.laidOut(*voxels) : m_stamp.cells, painter.theme().draft);
    painter.drawArea(area(), painter.theme().draft, 0.06, 1, Qt::DashLine);
}

} // namespace lifechain
