#pragma once

#include "core/engines/Engine.h"
#include "core/session/Timeline.h"
#include "core/session/VolumeScene.h"

#include <chrono>

namespace lifechain {

/// A pattern that can be edited, run and taken back in time, for one thread at a time. It makes an engine
/// only when it first advances, and copies cells out of it only when asked, so edits to a pattern at rest
/// share their memory with the undo history, and a pattern that no engine can run still shows.
class Universe
{
public:
    using TimelinePtr = std::shared_ptr<const Timeline>;

    /// Without a timeline it only runs forwards, and spends nothing on checkpoints or counting cells.
    explicit Universe(Pattern pattern, bool keepsTimeline = true);

    void setEngineOptions(const EngineOptions& options);

    const Pattern& pattern();
    BigInt generation() const;
    TimelinePtr timeline() const { return m_timeline; }
    State at(const Point& cell);
    /// The population as last counted for the timeline.
    const BigInt& population() const { return m_population; }
    /// The population now, which takes time in a large pattern.
    BigInt countCells() const;
    bool isEmpty() const { return m_engineAhead ? m_runner->isEmpty() : m_pattern.population() == 0; }
    /// The first generation on the timeline that can still be reached.
    BigInt earliest() const { return std::min(m_checkpoints.earliest(*m_timeline), generation()); }
    /// The rule of a plane pattern, or Life for a volume.
    Rule planeRule() const { return m_pattern.volume() ? Rule() : m_pattern.rule(); }
    /// These two are only for a pattern of the plane.
    Sample sample(const Region& region) const;
    std::optional<Rect> bounds() const;
    /// What a view must cover to show everything.
    std::optional<Rect> extent();

    /// In other dimensions, places on the plane are those of this scene's atlas. Null for a pattern of the
    /// plane.
    const VolumeScene* scene();
    void setVolumeView(const VolumeView& volumeView) { m_scene.setVolumeView(volumeView); }

    /// Both end the timeline at the current generation. Edits outside a bounded grid are ignored.
    Result<> edit(std::vector<CellEdit> edits);
    void rewrite(Pattern pattern);
    /// From now on, a pattern of the past that has an older reading of this rule's file, or lacked the file,
    /// runs under this one. Otherwise Reset would bring back a table that the user has edited.
    void noteRuleFile(const FileRule& newest);
    /// Like `rewrite`, but the timeline begins again.
    void restart(Pattern pattern);
    const Metadata& metadata() const { return m_pattern.metadata; }
    void setMetadata(Metadata metadata) { m_pattern.metadata = std::move(metadata); }
    /// Restores earlier results of `pattern()` and `timeline()`.
    void restore(Pattern pattern, TimelinePtr timeline);

    /// Edits further on in the timeline take effect again as they are reached.
    Result<> advance(const BigInt& generations, const Monitor& monitor);
    /// Goes to the nearest generation that is on the timeline.
    Result<> seek(BigInt target, const Monitor& monitor);
    /// See `Engine::leastFastRun`.
    int leastFastRun() const { return m_runner && engine() ? engine()->leastFastRun() : 1; }
    /// Keeps a checkpoint if enough run time has passed since the last; far more while the view `isMoving`.
    void checkpointIfDue(bool isMoving);
    /// Whether the timeline has an edit at a later generation than this.
    bool hasEditAhead() const { return m_keepsTimeline && m_timeline->segments.back().first > generation(); }
    /// The pattern after the last edit if that lies ahead, and otherwise the present one.
    Pattern withEveryEdit();
    /// The pattern just after the last edit, wherever on the timeline that lies.
    Pattern atLastEdit();
    /// If an edit has discarded later edits since the last call, returns the pattern that had them.
    std::optional<Pattern> takeDroppedEdits() { return std::exchange(m_droppedEdits, std::nullopt); }
    /// For each reachable segment, the pattern at its first reachable generation.
    std::vector<Pattern> segmentStarts();

private:
    using Clock = std::chrono::steady_clock;

    void load(Pattern pattern);
    void useNewestRuleFile(Pattern& pattern) const;
    Pattern withRemarks(Pattern checkpoint) const;
    void resumeFrom(const Pattern& checkpoint);
    Engine* engine() const { return m_runner->asEngine(); }
    void updateScene(bool wasEdited);
    Result<> runLine(const BigInt& generations, const Monitor& monitor);
    BigInt countForTimeline() const { return m_keepsTimeline ? countCells() : 0; }
    void beginSegment();
    void checkpointSegment();
    void keepCheckpoint();
    Result<> run(const BigInt& generations, const Monitor& monitor);

    Pattern m_pattern;
    std::optional<FileRule> m_newestRuleFile;
    bool m_keepsTimeline;
    EngineOptions m_options;
    std::unique_ptr<Runner> m_runner;
    /// True while the engine's cells and generation are newer than m_pattern's.
    bool m_engineAhead = false;
    /// Counted once for each change, because that is slow in a large pattern.
    BigInt m_population;
    VolumeScene m_scene;
    bool m_sceneIsBehind = true;

    /// Frames and undo steps share it, so it is copied before it is changed.
    TimelinePtr m_timeline = std::make_shared<Timeline>();
    int m_lastSegment = 0;
    std::optional<Pattern> m_droppedEdits;
    Checkpoints m_checkpoints;
    Clock::duration m_runSinceCheckpoint{};
    Clock::duration m_checkpointCost{};
};

} // namespace lifechain
