#include "app/model/Document.h"

#include "app/common/Language.h"
#include "app/model/NumberText.h"

namespace lifechain {

Document::Document()
{
    connect(&m_undoStack, &QUndoStack::indexChanged, this, &Document::noticeOutdated);
}

Document::~Document()
{
    m_undoStack.disconnect(this);
}

void Document::snapshotSelection(std::function<void(const Pattern&)> receive)
{
    snapshot([area = m_selection, floating = m_floating, shown = frame(),
              receive = std::move(receive)](const Pattern& pattern, const Saved&) {
        if (!area) {
            receive(pattern);
            return;
        }
        const Cells all = pattern.volume && shown->space ? shown->space->atlas.laidOut(pattern.volume->cells)
                                                         : pattern.cells;
        const auto* layers = floating ? floating->layersOf(all) : nullptr;
        const Cells selected = (layers ? layers->lifted : all).clipped(*area);
        receive({pattern.rule, selected, pattern.generation,
                 selected.population() == all.population() ? pattern.metadata : Metadata()});
    });
}

void Document::snapshotSubject(std::function<void(const Pattern&)> receive)
{
    const FramePtr shown = frame();
    if (!shown->space || !m_selection) {
        snapshotSelection(std::move(receive));
        return;
    }
    snapshot([area = *m_selection, shown, receive = std::move(receive)](Pattern pattern, const Saved&) {
        const Atlas& atlas = shown->space->atlas;
        if (pattern.volume && atlas.isSliced())
            pattern.volume->cells = atlas.gathered(atlas.laidOut(pattern.volume->cells).clipped(area));
        receive(pattern);
    });
}

void Document::setMarks(const QString& layer, std::vector<Mark> marks)
{
    if (marks.empty() && !m_marks.contains(layer))
        return;
    if (marks.empty())
        m_marks.remove(layer);
    else
        m_marks[layer] = std::move(marks);
    emit marksChanged();
}

void Document::select(std::optional<Rect> area, FloatingSelectionPtr floating)
{
    if (const auto extent = frame()->rule.grid().extent(); area && extent)
        area = area->intersected(*extent);
    if (area && (area->width <= 0 || area->height <= 0))
        area.reset();
    m_floating = area ? std::move(floating) : nullptr;
    if (area == m_selection)
        return;
    m_selection = std::move(area);
    emit changed();
}

std::optional<Notice> Document::dropMisfits(Pattern& pattern)
{
    const BigInt before = pattern.cells.population();
    pattern.cells = pattern.cells.withStatesBelow(pattern.rule.states());
    const BigInt inStates = pattern.cells.population();
    if (const auto extent = pattern.rule.grid().extent())
        pattern.cells = pattern.cells.clipped(*extent);
    QStringList losses;
    if (const BigInt lost = inStates - pattern.cells.population(); lost > 0)
        losses << tr("Cells beyond the edge of the grid were dropped: %1.").arg(numberText(lost));
    if (before > inStates)
        losses << tr("Cells in states that this rule lacks were dropped: %1.")
                      .arg(numberText(before - inStates));
    return losses.isEmpty() ? std::nullopt : std::optional(Notice::warning(joinSentences(losses)));
}

} // namespace lifechain
