#include "app/pattern/model/PatternDocument.h"
#include "app/workspace/SwapCommand.h"
#include "core/platform/Threads.h"

#include <QScopedValueRollback>

namespace lifechain {

PatternDocument::Moment PatternDocument::capture()
{
    auto slot = makeFreedElsewhere<Slot>();
    m_simulation.post(
        [slot, floating = floatingSelection()](Universe& universe, std::stop_token) -> Result<> {
            const auto& volume = universe.pattern().volume;
            slot->bytes = volume ? volume->cells.bytes() : universe.pattern().cells.unsharedBytes();
            // A floating selection holds on to the cells, so none of them counts as unshared.
            if (floating && floating->layers)
                slot->bytes += floating->layers->bytes;
            slot->pattern = universe.pattern();
            slot->course = universe.course();
            return {};
        });
    return {slot, m_revision, m_name};
}

void PatternDocument::restore(const Moment& moment)
{
    m_seekStop.request_stop();
    m_revision = moment.revision;
    m_name = moment.name;
    m_simulation.post([slot = moment.slot](Universe& universe, std::stop_token) -> Result<> {
        universe.restore(slot->pattern, slot->course);
        return {};
    });
}

PatternDocument::UndoState PatternDocument::exchange(UndoState state)
{
    if (m_isRebuildingUndo)
        return state;
    setRunning(false);
    UndoState replaced{capture(),          std::exchange(m_start, std::move(state.start)),
                       selection(),        floatingSelection(),
                       selectsAllSlices(), std::exchange(m_hasDroppedEdits, state.hasDroppedEdits),
                       state.record};
    restore(state.now);
    restoreSelection(state.selection, state.floating, state.selectsAllSlices);
    emit changed();
    return replaced;
}

void PatternDocument::recordUndo(const QString& name)
{
    pushUndo(name, {capture(), m_start, selection(), floatingSelection(), selectsAllSlices(),
                    m_hasDroppedEdits, makeFreedElsewhere<StepRecord>(StepRecord{++m_lastStepNumber})});
    putSelectionDown();
    trimUndo();
}

void PatternDocument::pushUndo(const QString& name, UndoState state)
{
    undoStack()->push(new SwapCommand<UndoState>(
        name, std::move(state), [this](UndoState other) { return exchange(std::move(other)); }));
}

const PatternDocument::UndoState& PatternDocument::undoStateAt(int index) const
{
    return static_cast<const SwapCommand<UndoState>*>(m_undoSteps.command(index))->other();
}

const std::shared_ptr<PatternDocument::StepRecord>& PatternDocument::lastStep() const
{
    return undoStateAt(m_undoSteps.index() - 1).record;
}

std::vector<PatternDocument::UndoStep> PatternDocument::undoStepsFrom(int first) const
{
    std::vector<UndoStep> steps;
    for (int index = first; index < m_undoSteps.count(); ++index)
        steps.push_back({m_undoSteps.text(index), undoStateAt(index)});
    return steps;
}

/// A QUndoStack cannot drop a step of our choice, so the ones that stay are pushed again.
void PatternDocument::rebuildUndo(std::vector<UndoStep> steps, int index)
{
    const QScopedValueRollback rebuilding(m_isRebuildingUndo, true);
    undoStack()->clear();
    for (UndoStep& step : steps)
        pushUndo(step.name, std::move(step.state));
    undoStack()->setIndex(index);
}

void PatternDocument::trimUndo()
{
    int oldest = undoStack()->count() - 1;
    for (std::size_t bytes = 0; oldest > 0; --oldest) {
        bytes += undoStateAt(oldest - 1).now.slot->bytes;
        if (bytes > m_undoBytes)
            break;
    }
    if (oldest > 0)
        rebuildUndo(undoStepsFrom(oldest), undoStack()->count() - oldest);
}

void PatternDocument::withdrawUndo(const std::shared_ptr<StepRecord>& record,
                                   const std::vector<UndoStep>& undone)
{
    std::vector<UndoStep> steps = undoStepsFrom(0);
    const auto done = steps.begin() + undoStack()->index();
    const auto step = std::find_if(steps.begin(), done,
                                   [&record](const UndoStep& each) { return each.state.record == record; });
    if (step == done)
        return;
    const UndoState before = step->state;
    const bool isLast = std::next(step) == steps.end();
    if (std::next(step) < done)
        std::next(step)->state.now.revision = before.now.revision;
    steps.erase(step);
    if (isLast) {
        steps.insert(steps.end(), undone.begin(), undone.end());
        if (m_savedRevision == m_revision)
            m_savedRevision = before.now.revision;
        m_revision = before.now.revision;
        m_name = before.now.name;
        m_start = before.start;
        // A move or a turn has already taken the selection to where its cells did not go.
        if (floatingSelection())
            restoreSelection(before.selection, before.floating, before.selectsAllSlices);
    }
    rebuildUndo(std::move(steps), undoStack()->index() - 1);
    emit changed();
}

void PatternDocument::postEdit(const QString& name, Work work)
{
    const std::vector<UndoStep> undone = undoStepsFrom(undoStack()->index());
    recordEdit(name);
    const auto withdraw = [this, record = lastStep(), undone] { withdrawUndo(record, undone); };
    postWork(name, [this, withdraw, work = std::move(work)](Universe& universe, const Monitor& monitor) {
        Result<> outcome = work(universe, monitor);
        if (!outcome)
            m_simulation.reply(withdraw);
        return outcome;
    });
    watchForDroppedEdits();
}

void PatternDocument::recordEdit(const QString& name)
{
    recordUndo(name);
    m_wasUnsavedBeforeEdit = hasUnsavedWork();
    m_revision = ++m_lastRevision;
    emit changed();
}

void PatternDocument::watchForDroppedEdits()
{
    const auto note = [this, revision = m_revision, wereUnsaved = m_wasUnsavedBeforeEdit] {
        // The edit may have been undone, or marked as saved, while it was under way.
        if (m_revision >= revision && m_savedRevision != revision)
            noteDroppedEdits(wereUnsaved);
    };
    m_simulation.post([this, note, step = lastStep(), wereUnsaved = m_wasUnsavedBeforeEdit](
                          Universe& universe, std::stop_token) -> Result<> {
        auto dropped = universe.takeDroppedEdits();
        if (dropped)
            m_simulation.reply(note);
        if (wereUnsaved)
            step->droppedEdits = std::move(dropped);
        return {};
    });
}

void PatternDocument::keepDroppedEdits(const FloatingSelectionPtr& floating)
{
    m_simulation.post([step = lastStep(), floating](Universe& universe, std::stop_token) -> Result<> {
        const Pattern edited = universe.atLastEdit();
        step->droppedEdits = floating ? floating->withNoCellLost(edited) : edited;
        return {};
    });
}

void PatternDocument::noteDroppedEdits(bool wereUnsaved)
{
    m_hasDroppedEdits = m_hasDroppedEdits || wereUnsaved;
    emit changed();
    tell(Notice::warning(tr("The edits at later generations were dropped. Undo brings them back.")));
}

} // namespace lifechain
