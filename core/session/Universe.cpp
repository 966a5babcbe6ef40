#include "core/session/Universe.h"

#include "core/rules/file/RuleFile.h"

namespace lifechain {

using namespace std::chrono_literals;

Universe::Universe(Pattern pattern, bool keepsTimeline)
    : m_pattern(std::move(pattern))
    , m_keepsTimeline(keepsTimeline)
{
    beginSegment();
}

void Universe::noteRuleFile(const FileRule& newest)
{
    if (newest.file().source.path.empty())
        return;
    m_newestRuleFile = newest;
    m_checkpoints.keepOnlyFirstOfEachSegment();
}

void Universe::useNewestRuleFile(Pattern& pattern) const
{
    if (!m_newestRuleFile || pattern.volume() || pattern.cells().highestState() >= m_newestRuleFile->states())
        return;
    const auto* missing = pattern.rule().as<MissingRule>();
    const auto* fromFile = pattern.rule().as<FileRule>();
    if (missing ? missing->name == m_newestRuleFile->name()
                : fromFile && fromFile->file().source.path == m_newestRuleFile->file().source.path)
        pattern.rule() = Rule(*m_newestRuleFile, pattern.rule().grid());
}

void Universe::load(Pattern pattern)
{
    useNewestRuleFile(pattern);
    m_pattern = std::move(pattern);
    m_runner.reset();
    m_engineAhead = false;
    m_sceneIsBehind = true;
}

void Universe::setEngineOptions(const EngineOptions& options)
{
    load(pattern());
    m_options = options;
    m_checkpoints.setMemory(options.memoryBytes / 4);
}

const Pattern& Universe::pattern()
{
    if (m_engineAhead) {
        m_runner->update(m_pattern);
        m_engineAhead = false;
    }
    return m_pattern;
}

BigInt Universe::generation() const
{
    return m_engineAhead ? m_runner->generation() : m_pattern.generation;
}

BigInt Universe::countCells() const
{
    return m_engineAhead ? m_runner->population() : m_pattern.population();
}

Sample Universe::sample(const Region& region) const
{
    return m_engineAhead ? engine()->sample(region) : Sampler::sample(m_pattern.cells(), region);
}

std::optional<Rect> Universe::bounds() const
{
    return m_engineAhead ? engine()->bounds() : m_pattern.cells().bounds();
}

State Universe::at(const Point& cell)
{
    if (const VolumeScene* shown = scene()) {
        const auto voxel = shown->atlas().cellAt(cell);
        return voxel && m_pattern.volume()->cells.at(*voxel) ? 1 : 0;
    }
    return sample({cell, 1, 1, 0}).at(0, 0);
}

const VolumeScene* Universe::scene()
{
    if (m_sceneIsBehind)
        updateScene(false);
    return m_pattern.volume() ? &m_scene : nullptr;
}

void Universe::updateScene(bool wasEdited)
{
    if (m_pattern.volume())
        m_scene.see(*pattern().volume(), generation(), wasEdited);
    m_sceneIsBehind = false;
}

std::optional<Rect> Universe::extent()
{
    Sample none;
    return scene() ? m_scene.frame(none).atlas.bounds() : areaToShow(pattern());
}

Result<> Universe::edit(std::vector<CellEdit> edits)
{
    if (const VolumeScene* shown = scene()) {
        std::array<std::vector<Voxel>, 2> byState;
        for (const CellEdit& edit : edits) {
            if (const auto voxel = shown->atlas().cellAt(edit.at))
                byState[edit.state != 0 ? 1 : 0].push_back(*voxel);
        }
        Pattern edited = m_pattern;
        edited.volume()->cells =
            edited.volume()->cells.changed(Voxels::of(byState[0]), Voxels::of(byState[1]));
        rewrite(std::move(edited));
        return {};
    }
    if (const auto area = m_pattern.rule().grid().extent())
        std::erase_if(edits, [&area](const CellEdit& edit) { return !area->contains(edit.at); });
    if (m_runner)
        LIFECHAIN_CHECK(engine()->edit(edits));
    if (!m_engineAhead)
        m_pattern.cells() = m_pattern.cells().edited(edits);
    if (hasEditAhead())
        m_droppedEdits = atLastEdit();
    beginSegment();
    return {};
}

void Universe::rewrite(Pattern pattern)
{
    if (hasEditAhead())
        m_droppedEdits = atLastEdit();
    load(std::move(pattern));
    updateScene(true);
    beginSegment();
}

void Universe::restart(Pattern pattern)
{
    rewrite(std::move(pattern));
    Timeline timeline{{m_timeline->segments.back()}};
    timeline.note(generation(), static_cast<double>(m_population));
    m_timeline = std::make_shared<Timeline>(std::move(timeline));
}

void Universe::restore(Pattern pattern, TimelinePtr timeline)
{
    const Rule earlier = pattern.volume() ? Rule() : pattern.rule();
    load(std::move(pattern));
    m_timeline = std::move(timeline);
    m_population = countForTimeline();
    // The timeline no longer leads to cells that an older table computed.
    if (planeRule() != earlier && generation() > m_timeline->segmentAt(generation()).first)
        beginSegment();
}

void Universe::beginSegment()
{
    if (!m_keepsTimeline && m_lastSegment > 0)
        return;
    const BigInt now = generation();
    m_population = countForTimeline();
    Timeline timeline = *m_timeline;
    const BigInt earliest = m_checkpoints.earliest(timeline);
    timeline.forgetAfter(now);
    std::erase_if(timeline.segments, [&](const Timeline::Segment& segment) {
        return segment.first == now ||
               (segment.id != m_timeline->segmentAt(earliest).id && segment.first < earliest);
    });
    timeline.segments.push_back({++m_lastSegment, now});
    timeline.note(now, static_cast<double>(m_population));
    m_timeline = std::make_shared<Timeline>(std::move(timeline));
}

/// A segment's first checkpoint is deferred until the pattern runs, because a stroke is many edits.
void Universe::checkpointSegment()
{
    if (m_keepsTimeline && !m_checkpoints.before(*m_timeline, generation()))
        keepCheckpoint();
}

void Universe::keepCheckpoint()
{
    const auto started = Clock::now();
    m_checkpoints.keep(*m_timeline, pattern());
    m_checkpointCost = Clock::now() - started;
    m_runSinceCheckpoint = {};
}

void Universe::checkpointIfDue(bool isMoving)
{
    // Checkpoints take a twentieth of a run's time at most.
    const Clock::duration enough = std::max<Clock::duration>(20ms, 20 * m_checkpointCost);
    if (m_runSinceCheckpoint > (isMoving ? enough + 10s : enough))
        keepCheckpoint();
}

/// A 1D pattern's diagram needs every generation, but of a long jump only the last 4,096.
Result<> Universe::runLine(const BigInt& generations, const Monitor& monitor)
{
    const BigInt drawn = std::min<BigInt>(generations, 4096);
    scene();
    LIFECHAIN_CHECK(m_runner->run(generations - drawn, monitor));
    for (BigInt done = 0; done < drawn; ++done) {
        LIFECHAIN_CHECK(m_runner->advance(1, monitor.stop));
        m_engineAhead = true;
        updateScene(false);
    }
    return {};
}

Result<> Universe::run(const BigInt& generations, const Monitor& monitor)
{
    if (!m_runner) {
        auto runner = makeRunner(m_pattern, m_options, monitor.stop);
        LIFECHAIN_CHECK(runner);
        m_runner = std::move(*runner);
        // The engine has its own copy, and a large pattern should not be held twice.
        if (!m_keepsTimeline && engine())
            m_pattern.cells() = {};
    }
    if (!m_keepsTimeline) {
        m_engineAhead = m_sceneIsBehind = true;
        return m_runner->run(generations, monitor);
    }
    const auto started = Clock::now();
    const bool isLine = m_pattern.volume() && m_pattern.volume()->rule.dimensions == 1;
    Result<> outcome = isLine ? runLine(generations, monitor) : m_runner->run(generations, monitor);
    m_engineAhead = m_sceneIsBehind = true;
    m_runSinceCheckpoint += Clock::now() - started;

    m_population = countForTimeline();
    Timeline timeline = *m_timeline;
    timeline.note(generation(), static_cast<double>(m_population));
    m_timeline = std::make_shared<Timeline>(std::move(timeline));
    return outcome;
}

/// The name and the comments are not part of the timeline, so the current ones are kept.
Pattern Universe::withRemarks(Pattern checkpoint) const
{
    checkpoint.metadata = m_pattern.metadata;
    return checkpoint;
}

void Universe::resumeFrom(const Pattern& checkpoint)
{
    load(withRemarks(checkpoint));
    m_population = countForTimeline();
    m_runSinceCheckpoint = {};
}

Result<> Universe::advance(const BigInt& generations, const Monitor& monitor)
{
    if (!m_keepsTimeline)
        return run(generations, monitor);
    checkpointSegment();
    const BigInt target = generation() + generations;
    if (m_timeline->segmentAt(target).first > generation()) {
        if (const Pattern* const edited = m_checkpoints.before(*m_timeline, target)) {
            resumeFrom(*edited);
            return target > generation() ? run(target - generation(), monitor) : Result<>();
        }
        // The edit's checkpoint was dropped to save memory, so only Undo and Redo still lead there.
        Timeline timeline = *m_timeline;
        timeline.forgetAfter(generation());
        m_timeline = std::make_shared<Timeline>(std::move(timeline));
    }
    return run(generations, monitor);
}

Result<> Universe::seek(BigInt target, const Monitor& monitor)
{
    checkpointSegment();
    target =
        std::clamp(target, std::min(m_checkpoints.earliest(*m_timeline), generation()), m_timeline->furthest);
    const Pattern* const from = m_checkpoints.before(*m_timeline, target);
    if (!from)
        return {};
    // The engine keeps all that it has learnt if it can go back by itself.
    if (generation() > target && m_runner && engine() && engine()->rewind(from->generation, target)) {
        m_engineAhead = true;
        m_population = countForTimeline();
        return target > generation() ? run(target - generation(), monitor) : Result<>();
    }
    if (generation() < from->generation || generation() > target)
        resumeFrom(*from);
    // Checkpoints just short of the target make the next steps back cheap.
    for (const int shortBy : {64, 8}) {
        if (target - shortBy <= generation())
            continue;
        LIFECHAIN_CHECK(run(target - shortBy - generation(), monitor));
        if (m_runSinceCheckpoint > 5ms)
            keepCheckpoint();
    }
    return target > generation() ? run(target - generation(), monitor) : Result<>();
}

Pattern Universe::withEveryEdit()
{
    return hasEditAhead() ? atLastEdit() : pattern();
}

Pattern Universe::atLastEdit()
{
    for (const BigInt& generation : {m_timeline->segments.back().first, m_timeline->furthest}) {
        if (const Pattern* edited = m_checkpoints.before(*m_timeline, generation))
            return withRemarks(*edited);
    }
    return pattern();
}

std::vector<Pattern> Universe::segmentStarts()
{
    checkpointSegment();
    const BigInt earliest = m_checkpoints.earliest(*m_timeline);
    std::vector<Pattern> starts;
    for (const Timeline::Segment& segment : m_timeline->segments) {
        const BigInt first = std::max(segment.first, earliest);
        if (const Pattern* start = m_checkpoints.before(*m_timeline, first);
            start && m_timeline->segmentAt(first).id == segment.id)
            starts.push_back(*start);
    }
    return starts;
}

} // namespace lifechain
