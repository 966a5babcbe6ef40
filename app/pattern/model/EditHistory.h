#pragma once

#include "app/pattern/model/Simulation.h"
#include "app/workspace/Document.h"
#include "app/workspace/RecoveryData.h"
#include "app/workspace/Styling.h"

namespace lifechain {

/// A local pattern's undo steps, the start of its run, and which of its edits are saved.
///
/// Undo never waits for the engine. A step holds an empty slot, and a command in the simulation's queue fills
/// it with the session as it stands at that place in the queue.
class EditHistory
{
    Q_DECLARE_TR_FUNCTIONS(EditHistory)

public:
    /// `onUndo` is called before and `afterUndo` after each undo or redo. Past `mostBytes` the oldest steps
    /// are forgotten.
    EditHistory(Document& document, Simulation& simulation, std::size_t mostBytes,
                std::function<void()> onUndo, std::function<void()> afterUndo);

    /// The pattern's own name, which Undo brings back with it.
    const QString& name() const { return m_name; }
    void setName(const QString& name) { m_name = name; }
    /// Undo brings this back too.
    const Styling& styling() const { return m_styling; }
    void setStyling(const Styling& styling) { m_styling = styling; }
    void forgetTitle() { m_styling.title.clear(); }

    /// Each edit makes a new revision. Running does not, because a run can be made again.
    int revision() const { return m_revision; }
    int nextRevision() const { return m_lastRevision + 1; }
    bool wasEverEdited() const { return m_lastRevision > 0; }
    bool hasUnsavedWork() const { return m_revision != m_savedRevision || m_hasDroppedEdits; }
    /// Whether Reset or an edit in the past has dropped unsaved edits, which only Undo can restore.
    bool hasDroppedEdits() const { return m_hasDroppedEdits; }
    void markUnsaved() { m_revision = ++m_lastRevision; }
    /// Records that `revision` was saved. `lacksEdits` means that the file omits edits at later generations.
    void markSaved(int revision, bool lacksEdits = false);

    /// Call just before queueing an edit. The returned function removes the undo step if the edit fails.
    std::function<void()> recordEdit(const QString& name);
    /// Call just after queueing an edit. Warns the user if it drops edits at later generations.
    void watchForDroppedEdits();
    /// Copies the timeline's unsaved edits into the newest undo step, which is about to drop them.
    void keepDroppedEdits();
    void recordRun(const QString& name);

    /// Whether the pattern has run, so that Reset has a state to return to.
    bool hasStart() const { return m_start.has_value(); }
    /// Whether it has edits that Reset would drop.
    bool isEditedSinceStart() const { return m_start && m_start->revision != m_revision; }
    /// Whether the start has every edit, and no later generation of this run has been saved in its place.
    bool savesStart() const { return m_start && !isEditedSinceStart() && m_savedRun != m_start->number; }
    void noteSavedGeneration(bool isStart) { m_savedRun = m_start && !isStart ? m_start->number : 0; }
    /// Call just after queueing an edit of the name or comments. They belong to no one generation.
    void carryRemarksToStart();
    /// Call the returned function on the simulation's thread. There must be a start.
    std::function<Pattern(Session&)> start() const
    {
        return [slot = m_start->slot](Session&) { return slot->state.pattern; };
    }
    /// Call after replacing the pattern. If it is running, the new pattern becomes the start.
    void forgetStart(bool isRunning) { m_start = isRunning ? std::optional(capture()) : std::nullopt; }
    /// Makes the pattern before the newest undo step the start, unless there is one already.
    void startBeforeLastStep();
    void reset();

    /// Call the returned function on the simulation's thread, as the next command in its queue.
    std::function<RecoveryData(Session&)> recovery() const;

private:
    /// Only the simulation's thread fills or reads its state.
    struct Slot {
        Session::Snapshot state;
        /// The memory that this slot added to the history. Any thread may read it.
        std::atomic<std::size_t> bytes = 0;
    };
    struct Moment {
        std::shared_ptr<Slot> slot;
        int revision = 0;
        QString name;
        Styling styling;
        /// Tells it from every other moment.
        int number = 0;
    };
    /// What belongs to an undo step itself, and so stays with it through undo and redo.
    struct StepRecord {
        /// Increases with each undo step.
        int number = 0;
        /// The pattern with the unsaved edits that this step dropped. Only the simulation's thread uses it.
        std::optional<Pattern> droppedEdits;
    };
    struct UndoState {
        Moment now;
        std::optional<Moment> start;
        bool hasDroppedEdits = false;
        std::shared_ptr<StepRecord> record;
    };
    struct UndoStep {
        QString name;
        UndoState state;
    };

    QUndoStack* undoStack() const { return m_document.undoStack(); }
    Moment capture();
    void restore(const Moment& moment, bool keepsSelection);
    UndoState exchange(UndoState state);
    void recordUndo(const QString& name);
    void pushUndo(const QString& name, UndoState state);
    const UndoState& undoStateAt(int index) const;
    std::vector<UndoStep> undoStepsFrom(int first) const;
    /// Replaces the undo steps without changing the pattern. Those from `index` on count as undone.
    void rebuildUndo(std::vector<UndoStep> steps, int index);
    void trimUndo();
    /// Removes a failed edit's undo step. `undone` holds the redo steps to restore.
    void withdrawUndo(const std::shared_ptr<StepRecord>& record, const std::vector<UndoStep>& undone);
    const std::shared_ptr<StepRecord>& lastStep() const;
    void noteDroppedEdits(bool wereUnsaved);

    Document& m_document;
    Simulation& m_simulation;
    std::size_t m_undoBytes;
    std::function<void()> m_onUndo;
    std::function<void()> m_afterUndo;
    QString m_name;
    Styling m_styling;
    /// Where Reset leads: the pattern before its first run.
    std::optional<Moment> m_start;
    /// The number of the start whose later generation the file holds, if it does.
    int m_savedRun = 0;
    int m_lastMomentNumber = 0;
    int m_revision = 0;
    int m_lastRevision = 0;
    /// -1 if the file lacks the last edit, and so holds no revision.
    int m_savedRevision = 0;
    bool m_wasUnsavedBeforeEdit = false;
    bool m_hasDroppedEdits = false;
    int m_lastStepNumber = 0;
    bool m_isRebuildingUndo = false;
};

} // namespace lifechain
