#include "app/widgets/grid/FloatingPaste.h"

#include "app/pattern/model/PatternDocument.h"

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
    m_outline = Outline(m_stamp.area);
    moveTo(at);
}

void FloatingPaste::moveTo(const Point& cell)
{
    m_middle = cell;
    const Point corner{cell.x - area().width / 2, cell.y - area().height / 2};
    m_outline = m_outline.translated({corner.x - area().left, corner.y - area().top});
    m_stamp = m_stamp.movedTo(corner);
}

Result<> FloatingPaste::turn(Turn turn, const Frame& frame)
{
    // Text without a rule is meant for the tab's, and an empty tab takes on the rule of what is pasted.
    const Tiling tiling = m_voxels
                              ? Tiling::Square
                              : tilingOf((frame.rule.on({}) == Rule() ? m_rule : frame.rule).neighbourhood());
    const auto cells = m_outline.turnedContents(m_stamp.cells, turn, tiling);
    LIFECHAIN_CHECK(cells);
    if (m_voxels)
        m_voxels->turn(turn);
    m_outline = m_outline.turned(turn, tiling);
    m_stamp = {*cells, m_outline.bounds()};
    moveTo(m_middle);
    return {};
}

std::optional<Voxels> FloatingPaste::voxelsOn(const Frame& frame) const
{
    return m_voxels && frame.space ? m_voxels->placed(frame.space->atlas, m_middle) : std::nullopt;
}

bool FloatingPaste::landOn(Document& document, PasteMode mode) const
{
    const FramePtr frame = document.frame();
    if (!m_voxels) {
        const auto stamp = Editing::fitted(m_stamp, frame->rule.grid());
        if (stamp)
            Editing::pasteMadeFor(document, *stamp, mode, m_rule);
        else
            document.tell(Notice::of(stamp.error()));
        return stamp.has_value();
    }
    const auto voxels = voxelsOn(*frame);
    if (auto* local = qobject_cast<PatternDocument*>(&document); local && voxels)
        local->paste({m_spaceRule, *voxels}, mode);
    else if (frame->space && frame->space->atlas.cellAt(m_middle))
        document.tell(Notice::of(EditError::DoesNotFit));
    return voxels.has_value();
}

void FloatingPaste::paint(GridPainter& painter, const Frame& frame, PasteMode mode) const
{
    const Stamp shown = Editing::fitted(m_stamp, frame.rule.grid()).value_or(m_stamp);
    if (mode == PasteMode::Copy)
        painter.drawArea(shown.area, painter.theme().ground, 0.85);
    const auto voxels = voxelsOn(frame);
    painter.drawCells(voxels ? frame.space->atlas.laidOut(*voxels) : shown.cells, painter.theme().draft);
    painter.drawArea(shown.area, painter.theme().draft, 0.06, 1, Qt::DashLine);
}

} // namespace lifechain
