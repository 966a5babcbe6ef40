#pragma once

#include "app/pattern/model/EditHistory.h"
#include "app/workspace/Activities.h"

#include <QElapsedTimer>

namespace lifechain {

/// Runs a local pattern, and takes it back and forth in time.
class PatternTimeline : public Playback
{
    Q_DECLARE_TR_FUNCTIONS(PatternTimeline)

public:
    PatternTimeline(Document& document, Simulation& simulation, EditHistory& history, Activities& activities);

    static int defaultSpeedIndex();
    /// The index of the fastest speed at which the picture still moves smoothly.
    static int fullSpeedIndex();

    bool canRun() const override { return !m_document.isLocked(); }
    bool isRunning() const override { return m_run.has_value(); }
    void setRunning(bool running) override;
    bool canStep() const override { return canRun(); }
    void step() override { moveBy(m_step); }
    BigInt stepSize() const override { return m_step; }
    bool canStepBack() const override;
    void stepBack() override { moveBy(-m_step); }
    bool canReset() const override { return canRun() && m_history.hasStart(); }
    void reset() override { m_history.reset(); }
    std::span<const Speed> speeds() const override { return m_speeds; }
    int speedIndex() const override { return m_speedIndex; }
    void setSpeedIndex(int index) override;
    std::optional<double> measuredRate() const override { return m_rate; }

    const EditHistory& history() const { return m_history; }
    void carryRemarksToStart() { m_history.carryRemarksToStart(); }
    /// It is at least 1.
    void setStepSize(const BigInt& generations);
    /// Puts this pace on offer in place of the nearest, and chooses it.
    void setPace(double stepsPerSecond);
    /// Starts a run that the user did not ask for, and that `pauseIfUnasked` ends.
    void startUnasked();
    void pauseIfUnasked();
    /// Goes forwards, or back if the number is negative.
    void moveBy(const BigInt& generations);
    /// Goes to that generation on or beyond the timeline, and abandons the last such move.
    void keepUpWith(const BigInt& generation);
    /// Makes the run under way end at that generation, and go back to it if it has passed.
    void stopAt(const BigInt& generation);
    /// Advances by as many generations as the current speed covers between two frames.
    void stride();
    /// Seeks along the timeline. Past its end, runs to `generation` and shows progress.
    void goTo(const BigInt& generation);
    /// Like `goTo`, once the queued work is done. A relative count is from where that leaves the pattern.
    void goToCount(const BigInt& count, bool isRelative);
    /// Whether the frame is of a generation before the last edit.
    bool hasEditAhead() const;
    /// Does nothing unless the last edit is at a later generation.
    void goToLastEdit();
    /// Ends any run or seek.
    void halt();

    /// Queues work that shows its progress if it lasts, and can be cancelled.
    std::stop_source postWork(const QString& label, std::function<Result<>(Session&, const Monitor&)> work);
    /// Handlers for the simulation's `arrived` and `frameReady` signals.
    void arrive();
    void showProgress();

private:
    /// A run towards a generation beyond the timeline.
    struct LongSeek {
        LongSeek(ActivityPtr shown, BigInt start, std::function<void()> cancel)
            : activity(std::move(shown))
            , from(std::move(start))
            , onCancel(activity->stopSource().get_token(), std::move(cancel))
        {
        }

        ActivityPtr activity;
        BigInt from;
        std::stop_callback<std::function<void()>> onCancel;
    };

    struct Position {
        BigInt generation;
        BigInt earliest;
        BigInt furthest;
    };

    FramePtr frame() const { return m_simulation.frame(); }
    void measureRate();
    void recordSeek(const QString& name);
    void setRun(const std::optional<Run>& run);
    /// Runs from the generation `from` to the goal, or to a STOP or LOOP of the viewer commands before it.
    void runFrom(const BigInt& from);
    /// Gives `act` the session's position after the queued work, unless an edit or an undo comes first.
    void fromPosition(std::function<void(const Position&)> act);
    void goFrom(const Position& position, const BigInt& generation);
    void seek(const BigInt& generation);
    void beginLongSeek(const BigInt& from, const BigInt& to, int stepPower);

    Document& m_document;
    Simulation& m_simulation;
    EditHistory& m_history;
    Activities& m_activities;
    std::optional<Run> m_run;
    std::optional<BigInt> m_goal;
    bool m_isUnasked = false;
    std::unique_ptr<LongSeek> m_longSeek;
    /// Cancels the previous seek when a new one starts.
    std::stop_source m_seekStop;
    /// Counts the calls of `halt`.
    int m_halts = 0;
    /// The rate is measured from one frame to another at least a second later.
    std::optional<double> m_rate;
    QElapsedTimer m_sinceRateFrame;
    BigInt m_rateGeneration;
    std::vector<Speed> m_speeds;
    int m_speedIndex = defaultSpeedIndex();
    BigInt m_step = 1;
};

} // namespace lifechain
