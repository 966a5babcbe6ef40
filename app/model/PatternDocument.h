#pragma once

#include "app/model/Activities.h"
#include "app/model/Document.h"
#include "app/model/Simulation.h"

namespace lifechain {

/// A pattern that runs on this computer.
class PatternDocument : public Document
{
    Q_OBJECT

public:
    /// `path` is the file it came from, or empty. Past `undoBytes` the oldest undo steps are forgotten.
    PatternDocument(Pattern pattern, const QString& path, Activities& activities,
                    std::size_t undoBytes = std::size_t{1} << 30);

    /// True for a new document in which nothing has been done.
    bool isBlank() const;
    void setEngineOptions(const EngineOptions& options) { m_simulation.setEngineOptions(options); }

    QString title() const override;
    bool hasUnsavedWork() const override;
    void snapshot(std::function<void(const Pattern&, const Saved&)> receive) override;

    FramePtr frame() const override { return m_simulation.frame(); }
    void setRegion(const Region& region) override { m_simulation.setRegion(region); }
    void extent(std::function<void(const Rect&)> receive) override;

    void beginStroke(const Point& cell) override;
    void extendStroke(std::vector<Point> cells) override;
    void randomise(const Rect& visible) override;
    void addGliders(const Rect& visible) override;
    void clear() override;
    bool canSetRule() const override { return true; }
    void setRule(const Rule& rule) override;

    bool canRun() const override { return true; }
    bool isRunning() const override { return m_running; }
    void setRunning(bool running) override;
    bool canStep() const override { return true; }
    void step() override;
    bool canReset() const override { return m_start.has_value(); }
    void reset() override;
    std::span<const double> speeds() const override;
    int speedIndex() const override { return m_speedIndex; }
    void setSpeedIndex(int index) override;

private:
    /// A pattern as it stands at one place in the simulation's queue. Only that thread fills or
    /// reads it, so the GUI thread can undo and reset without waiting for it.
    struct Slot {
        Pattern pattern;
        /// The memory that it added to the history. Any thread may read this.
        std::atomic<std::size_t> bytes = 0;
    };
    struct Moment {
        std::shared_ptr<Slot> slot;
        int revision = 0;
        QString name;
    };
    struct UndoState {
        Moment now;
        std::optional<Moment> start;
    };
    using Rewrite = std::function<Result<>(Pattern&, const Monitor&)>;

    Moment capture();
    void restore(const Moment& moment);
    UndoState exchange(UndoState state);
    void recordUndo(const QString& name);
    void pushUndo(const QString& name, UndoState state);
    void trimUndo();
    void recordEdit(const QString& name);
    void recordRun(const QString& name);
    void rewrite(const QString& name, Rewrite change);
    void startAfresh();
    void tellLater(const Notice& notice);

    Activities& m_activities;
    std::size_t m_undoBytes;
    QString m_name;
    bool m_startedEmpty;
    bool m_running = false;
    int m_speedIndex;
    /// Where Reset leads: the pattern before its first run. Nothing until it has run.
    std::optional<Moment> m_start;
    /// Each edit makes a new revision; running does not, because a run can be made again.
    int m_revision = 0;
    int m_lastRevision = 0;
    int m_savedRevision = 0;
    /// The state that the present stroke paints. It belongs to the simulation's thread.
    State m_ink = 0;
    /// Last, so that its thread ends before what its commands use.
    Simulation m_simulation;
};

} // namespace lifechain
