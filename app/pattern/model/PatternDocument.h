#pragma once

#include "app/pattern/model/Simulation.h"
#include "app/workspace/Activities.h"
#include "app/workspace/Document.h"
#include "app/workspace/RecoveryData.h"
#include "core/pattern/Transforms.h"

namespace lifechain {

/// A pattern that runs on this computer. Its edits are in `PatternDocument.cpp`, its undo in
/// `PatternUndo.cpp`, its runs and journeys in time in `PatternTime.cpp`, and what differs in other
/// dimensions in `PatternSpace.cpp`.
class PatternDocument : public Document
{
    Q_OBJECT

public:
    /// `path` is the file it came from, or empty. Past `undoBytes` the oldest undo steps are forgotten.
    PatternDocument(Pattern pattern, const QString& path, Activities& activities,
                    std::size_t undoBytes = std::size_t{1} << 30);

    /// True for a new document in which nothing has been done.
    bool isBlank() const;
    /// For one that was recovered, and so is in no file.
    void markUnsaved();
    /// For one whose present cells the program put there, and can again.
    void markSaved();
    void setEngineOptions(const EngineOptions& options) { m_simulation.setEngineOptions(options); }

    QString title() const override;
    bool hasUnsavedWork() const override;
    void snapshot(std::function<void(const Pattern&, const Saved&)> receive) override;
    void snapshotForRecovery(std::function<void(const RecoveryData&)> receive);
    /// For one that was recovered at edits that had been dropped: leaves them to Undo, and goes on to `next`.
    void resumeAfterDroppedEdits(Pattern next);
    /// For one that was recovered at its start: goes on to where its run had got.
    void resumeAt(Pattern later, bool wasEdited);
    /// Tells apart the tabs that have no name. The first is 1.
    int untitledNumber() const { return m_untitledNumber; }
    void setUntitledNumber(int number) { m_untitledNumber = number; }
    bool isUntitled() const { return path().isEmpty() && m_name.isEmpty(); }
    /// The pattern at the start of the timeline, and after each edit on it.
    void snapshotEras(std::function<void(const std::vector<Pattern>&)> receive);

    FramePtr frame() const override { return m_simulation.frame(); }
    void setRegion(const Region& region) override { m_simulation.setRegion(region); }
    void setCloseLook(const CloseLook& look) override { m_simulation.setCloseLook(look); }
    void extent(std::function<void(const Rect&)> receive) override;

    void beginStroke(const Point& cell) override;
    void extendStroke(std::vector<Point> cells) override;
    void change(const QString& name, CellChange makeCells) override;
    /// One undo, after which Reset and the timeline start from `pattern`.
    void replace(const QString& name, Pattern pattern);
    void randomise(const Rect& visible, double density, std::uint64_t seed) override;
    void addGliders(const Rect& visible) override;
    void clear() override;
    bool canSetRule() const override { return true; }
    void setRule(const Rule& rule) override;
    /// Takes the pattern into that rule's dimensions.
    void setSpaceRule(const SpaceRule& rule);
    /// Into a pattern in other dimensions. Copying clears the box around the cells.
    void paste(const Volume& stamp, PasteMode mode);
    /// As `change`, for the whole of a pattern in other dimensions.
    using VolumeChange = std::function<Result<Voxels>(const Volume&, const Monitor&)>;
    void changeVolume(const QString& name, VolumeChange makeCells);
    const SpaceSight& sight() const { return m_sight; }
    void setSight(const SpaceSight& sight);
    void setMetadata(const Metadata& metadata);

    bool canRun() const override { return true; }
    bool isRunning() const override { return m_run.has_value(); }
    void setRunning(bool running) override;
    /// Makes the run under way end at that generation, and go back to it if it has passed.
    void stopAt(const BigInt& generation);
    bool canStep() const override { return true; }
    void step() override;
    /// As far as the speed goes between two frames.
    void stride();
    bool canStepBack() const override;
    void stepBack() override;
    /// Back or forth along the timeline, and past its end as a run that shows its progress.
    void goTo(const BigInt& generation);
    bool canReset() const override { return m_start.has_value(); }
    void reset() override;
    /// Whether it has edits that Reset would drop.
    bool isEditedSinceStart() const { return m_start && m_start->revision != m_revision; }
    /// Whether the frame is of a generation before the last edit.
    bool hasEditAhead() const;
    /// Stays where it is unless that edit lies ahead.
    void goToLastEdit();
    /// Whether Reset or an edit in the past has dropped edits that are in no file. Only Undo leads to them.
    bool hasDroppedEdits() const { return m_hasDroppedEdits; }
    std::span<const Speed> speeds() const override;
    int speedIndex() const override { return m_speedIndex; }
    void setSpeedIndex(int index) override;

    void tellLater(const Notice& notice) override;

    static int defaultSpeedIndex();
    /// The fastest at which the picture still moves smoothly.
    static int fullSpeedIndex();

protected:
    void land(const FloatingSelectionPtr& floating) override;

private:
    /// A pattern as it stands at one place in the simulation's queue. Only that thread fills or
    /// reads it, so the GUI thread can undo and reset without waiting for it.
    struct Slot {
        Pattern pattern;
        Universe::CoursePtr course;
        /// The memory that it added to the history. Any thread may read this.
        std::atomic<std::size_t> bytes = 0;
    };
    struct Moment {
        std::shared_ptr<Slot> slot;
        int revision = 0;
        QString name;
    };
    /// What belongs to an undo step itself, and so stays with it through undo and redo.
    struct StepRecord {
        /// It grows from step to step.
        int number = 0;
        /// The pattern that had the unsaved edits which the step dropped. Only the simulation's thread uses
        /// it.
        std::optional<Pattern> droppedEdits;
    };
    struct UndoState {
        Moment now;
        std::optional<Moment> start;
        std::optional<Rect> selection;
        FloatingSelectionPtr floating;
        bool selectsAllSlices = false;
        bool hasDroppedEdits = false;
        std::shared_ptr<StepRecord> record;
    };
    struct UndoStep {
        QString name;
        UndoState state;
    };
    /// A run towards a generation beyond the timeline.
    struct Journey {
        Journey(ActivityPtr shown, BigInt start, std::function<void()> cancel)
            : activity(std::move(shown))
            , from(std::move(start))
            , onCancel(activity->stopSource().get_token(), std::move(cancel))
        {
        }

        ActivityPtr activity;
        BigInt from;
        std::stop_callback<std::function<void()>> onCancel;
    };
    using Rewrite = std::function<Result<>(Pattern&, const Monitor&)>;
    using Work = std::function<Result<>(Universe&, const Monitor&)>;

    Moment capture();
    void restore(const Moment& moment);
    UndoState exchange(UndoState state);
    void recordUndo(const QString& name);
    void pushUndo(const QString& name, UndoState state);
    const UndoState& undoStateAt(int index) const;
    std::vector<UndoStep> undoStepsFrom(int first) const;
    /// Replaces the undo steps without changing the pattern. Those from `index` on count as undone.
    void rebuildUndo(std::vector<UndoStep> steps, int index);
    void trimUndo();
    /// Takes back the step of an edit that changed nothing. `undone` are the steps that Redo had before it.
    void withdrawUndo(const std::shared_ptr<StepRecord>& record, const std::vector<UndoStep>& undone);
    const std::shared_ptr<StepRecord>& lastStep() const;
    void recordEdit(const QString& name);
    /// Follows the edit that was recorded last, and says if that has dropped later ones.
    void watchForDroppedEdits();
    /// For the step that was recorded last, which is about to drop the unsaved edits on the timeline.
    void keepDroppedEdits(const FloatingSelectionPtr& floating = {});
    void noteDroppedEdits(bool wereUnsaved);
    /// One undo, or none if `work` fails, which must then have changed nothing.
    void postEdit(const QString& name, Work work);
    void rewrite(const QString& name, Rewrite rewriter);
    /// Shows its progress if it lasts, and can be cancelled.
    std::stop_source postWork(const QString& label, Work work);
    void startAfresh();
    void changeSlices(const QString& name, CellChange makeCells);
    static Voxels randomVoxels(const SpaceRule& rule, double density, std::uint64_t seed);
    void leaveSpace(Pattern& pattern);

    void recordRun(const QString& name);
    void recordTravel(const QString& name);
    void setRun(const std::optional<Run>& run);
    void seek(const BigInt& generation);
    void setOut(const BigInt& from, const BigInt& to, int stepPower);
    void arrive();
    void showProgress();

    Activities& m_activities;
    /// `undoStack()`, for the functions that only read it.
    const QUndoStack& m_undoSteps = *undoStack();
    std::size_t m_undoBytes;
    QString m_name;
    int m_untitledNumber = 1;
    bool m_startedEmpty;
    SpaceSight m_sight;
    std::optional<Run> m_run;
    std::unique_ptr<Journey> m_journey;
    /// Stops the last seek, which the next makes pointless.
    std::stop_source m_seekStop;
    int m_speedIndex = defaultSpeedIndex();
    /// Where Reset leads: the pattern before its first run. Nothing until it has run.
    std::optional<Moment> m_start;
    /// Each edit makes a new revision; running does not, because a run can be made again.
    int m_revision = 0;
    int m_lastRevision = 0;
    /// -1 if the file lacks the last edit, and so holds no revision.
    int m_savedRevision = 0;
    bool m_wasUnsavedBeforeEdit = false;
    bool m_hasDroppedEdits = false;
    int m_lastStepNumber = 0;
    bool m_isRebuildingUndo = false;
    /// The state that the present stroke paints. It belongs to the simulation's thread.
    State m_ink = 0;
    /// Last, so that its thread ends before what its commands use.
    Simulation m_simulation;
};

} // namespace lifechain
