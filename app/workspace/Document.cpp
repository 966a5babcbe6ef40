#include "app/workspace/Document.h"

#include "app/text/Language.h"
#include "app/text/NumberText.h"

#include <QScopedValueRollback>

namespace lifechain {

Document::Document()
{
    connect(&m_undoStack, &QUndoStack::indexChanged, this, &Document::noticeOutdated);
    connect(this, &Document::frameChanged, this, &Document::followSlices);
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

void Document::snapshotCopy(std::function<void(const Pattern&)> receive)
{
    if (!frame()->space || !m_selection) {
        snapshotSelection(std::move(receive));
        return;
    }
    // Snapshots arrive in the order in which they were asked for.
    const auto whole = std::make_shared<Pattern>();
    snapshot([whole](const Pattern& pattern, const Saved&) { *whole = pattern; });
    snapshotSelection([whole, all = m_selectsAllSlices, floating = m_floating,
                       receive = std::move(receive)](const Pattern& part) {
        const bool hidesCells = floating && floating->layers && floating->layers->lastWhole;
        receive(all || (!hidesCells && part.population() == whole->population()) ? *whole : part);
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
    if (!area || !floating)
        putSelectionDown();
    m_floating = area ? std::move(floating) : nullptr;
    const FramePtr shown = frame();
    m_selectsAllSlices = area && !m_floating && shown->space && area->contains(shown->space->atlas.bounds());
    if (area == m_selection)
        return;
    m_selection = std::move(area);
    emit changed();
}

void Document::restoreSelection(std::optional<Rect> area, FloatingSelectionPtr floating, bool allSlices)
{
    m_floating.reset();
    select(std::move(area), std::move(floating));
    m_selectsAllSlices = allSlices && m_selection;
}

void Document::followSlices()
{
    if (!m_selectsAllSlices)
        return;
    const FramePtr shown = frame();
    m_selectsAllSlices = shown->space.has_value();
    if (shown->space && m_selection != shown->space->atlas.bounds()) {
        m_selection = shown->space->atlas.bounds();
        emit changed();
    }
}

void Document::changeFloating(const QString& name, CellChange makeCells)
{
    const QScopedValueRollback changing(m_isChangingFloating, true);
    change(name, std::move(makeCells));
}

void Document::putSelectionDown()
{
    if (const auto floating = std::exchange(m_floating, {}); floating && !m_isChangingFloating)
        land(floating);
}

/// On the plane a selection stops at the edge, so it has no such cells.
void Document::land(const FloatingSelectionPtr& /*floating*/) {}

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
