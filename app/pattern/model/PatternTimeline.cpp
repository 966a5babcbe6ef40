#include "app/pattern/model/PatternTimeline.h"

#include "app/text/NumberText.h"
#include "core/formats/viewer/ViewerScript.h"

#include <limits>

namespace lifechain {
namespace {

constexpr auto patternSpeeds = std::to_array({
    Speed::paced(0.2),  Speed::paced(0.5),   Speed::paced(1),
    Speed::paced(2),    Speed::paced(3),     Speed::paced(5),
    Speed::paced(10),   Speed::paced(15),    Speed::paced(20),
    Speed::paced(30),   Speed::paced(60),    Speed::paced(120),
    Speed::paced(250),  Speed::paced(500),   Speed::paced(1000),
    Speed::paced(2500), Speed::paced(10000), Speed::paced(std::numeric_limits<double>::infinity()),
    Speed::steps(10),   Speed::steps(12),    Speed::steps(14),
    Speed::steps(16),   Speed::steps(20),    Speed::steps(24),
    Speed::steps(28),   Speed::steps(32),    Speed::steps(40),
    Speed::steps(48),   Speed::steps(64),    Speed::doubling(),
});

/// A long seek is made in 32 to 64 steps, each of which gives a frame and a point on the graph.
constexpr int longSeekStepsPower = 5;

int indexOfPace(double perSecond)
{
    return static_cast<int>(std::ranges::find(patternSpeeds, perSecond, &Speed::perSecond) -
                            patternSpeeds.begin());
}

} // namespace

PatternTimeline::PatternTimeline(Document& document, Simulation& simulation, EditHistory& history,
                                 Activities& activities)
    : m_document(document)
    , m_simulation(simulation)
    , m_history(history)
    , m_activities(activities)
    , m_speeds(patternSpeeds.begin(), patternSpeeds.end())
{
}

int PatternTimeline::defaultSpeedIndex()
{
    return indexOfPace(30);
}

int PatternTimeline::fullSpeedIndex()
{
    return indexOfPace(std::numeric_limits<double>::infinity());
}

void PatternTimeline::setSpeedIndex(int index)
{
    m_speedIndex = std::clamp(index, 0, static_cast<int>(patternSpeeds.size()) - 1);
    if (m_run && !m_longSeek)
        setRun(Run{speed(), m_run->until, m_step});
    emit m_document.changed();
}

void PatternTimeline::setStepSize(const BigInt& generations)
{
    m_step = generations;
    setSpeedIndex(m_speedIndex);
}

void PatternTimeline::setPace(double stepsPerSecond)
{
    const auto paces = std::span(m_speeds).first(fullSpeedIndex());
    const auto nearest = std::ranges::min_element(paces, {}, [stepsPerSecond](const Speed& pace) {
        return std::abs(std::log(pace.perSecond / stepsPerSecond));
    });
    *nearest = Speed::paced(stepsPerSecond);
    setSpeedIndex(static_cast<int>(nearest - paces.begin()));
}

void PatternTimeline::setRun(const std::optional<Run>& run)
{
    m_run = run;
    m_longSeek.reset();
    m_rate.reset();
    m_sinceRateFrame.invalidate();
    m_simulation.setRun(run);
    emit m_document.changed();
}

void PatternTimeline::setRunning(bool running)
{
    if (running == isRunning() || (running && !canRun()))
        return;
    m_goal.reset();
    m_isUnasked = false;
    if (!running)
        return setRun(std::nullopt);
    m_history.recordRun(tr("Run"));
    runFrom(frame()->generation);
}

void PatternTimeline::runFrom(const BigInt& from)
{
    std::optional<BigInt> until = m_goal;
    for (const auto& cue : {frame()->script->stop, frame()->script->loop}) {
        if (cue && *cue > from && (!until || *cue < *until))
            until = *cue;
    }
    setRun(Run{speed(), until, m_step});
}

void PatternTimeline::startUnasked()
{
    setRunning(true);
    m_document.undoStack()->clear();
    m_isUnasked = true;
}

void PatternTimeline::pauseIfUnasked()
{
    if (m_isUnasked)
        setRunning(false);
}

void PatternTimeline::stopAt(const BigInt& generation)
{
    if (!m_run || m_longSeek)
        return;
    m_goal = generation;
    runFrom(frame()->generation);
}

void PatternTimeline::arrive()
{
    const BigInt goal = *m_run->until;
    const FramePtr shown = frame();
    if (!m_longSeek && shown->script->loop == goal && shown->script->stop != goal && m_goal != goal &&
        shown->earliest < goal) {
        setRun(std::nullopt);
        seek(shown->earliest);
        return runFrom(shown->earliest);
    }
    setRunning(false);
    if (shown->generation > goal)
        seek(goal);
}

/// Consecutive moves of one kind share an undo step. Each would otherwise keep a copy of the pattern.
void PatternTimeline::recordSeek(const QString& name)
{
    setRunning(false);
    if (m_document.undoStack()->undoText() != name || m_document.undoStack()->canRedo())
        m_history.recordRun(name);
    emit m_document.changed();
}

void PatternTimeline::moveBy(const BigInt& generations)
{
    if (!canRun())
        return;
    recordSeek(generations < 0 ? tr("Step Back") : tr("Step"));
    postWork(generations < 0 ? tr("Going back") : tr("Stepping"),
             [generations](Session& session, const Monitor& monitor) {
                 return generations < 0 ? session.seek(session.generation() + generations, monitor)
                                        : session.advance(generations, monitor);
             });
}

void PatternTimeline::stride()
{
    if (m_longSeek || !canRun())
        return;
    const BigInt length = m_step << speed().stepPower();
    if (speed().kind != Speed::Kind::Steps)
        return moveBy(length);
    recordSeek(tr("Step"));
    fromPosition([this, length, power = speed().power](const Position& from) {
        if (!m_run)
            beginLongSeek(from.generation, from.generation + length, power);
    });
}

void PatternTimeline::fromPosition(std::function<void(const Position&)> act)
{
    m_simulation.send([this, halts = m_halts, act = std::move(act)](Session& session) {
        const Position position{session.generation(), session.earliest(), session.timeline()->furthest};
        m_simulation.reply([this, halts, act, position] {
            if (halts == m_halts)
                act(position);
        });
    });
}

void PatternTimeline::keepUpWith(const BigInt& generation)
{
    if (!canRun())
        return;
    recordSeek(tr("Step"));
    m_seekStop.request_stop();
    m_seekStop = postWork(tr("Stepping"), [generation](Session& session, const Monitor& monitor) {
        return generation < session.generation()
                   ? session.seek(generation, monitor)
                   : session.advance(generation - session.generation(), monitor);
    });
}

bool PatternTimeline::canStepBack() const
{
    // The frame may not show the last step yet.
    return canRun() &&
           (frame()->generation > frame()->earliest || m_document.undoStack()->undoText() == tr("Step"));
}

void PatternTimeline::goTo(const BigInt& generation)
{
    if (!canRun())
        return;
    recordSeek(tr("Go to Generation"));
    const FramePtr shown = frame();
    goFrom({shown->generation, shown->earliest, shown->timeline->furthest}, generation);
}

void PatternTimeline::goToCount(const BigInt& count, bool isRelative)
{
    if (!canRun())
        return;
    recordSeek(tr("Go to Generation"));
    if (!isRelative)
        m_seekStop.request_stop();
    fromPosition([this, count, isRelative](const Position& from) {
        setRunning(false);
        goFrom(from, isRelative ? from.generation + count : count);
    });
}

void PatternTimeline::goFrom(const Position& position, const BigInt& generation)
{
    const BigInt& end = position.furthest;
    seek(generation);
    if (generation > end)
        beginLongSeek(end, generation,
                      std::max(0, static_cast<int>(msb(generation - end)) - longSeekStepsPower));
    if (generation < position.earliest)
        m_document.tell(
            Notice::info(tr("The timeline begins at generation %1.").arg(numberText(position.earliest))));
}

bool PatternTimeline::hasEditAhead() const
{
    const FramePtr shown = frame();
    return shown->timeline->segments.back().first > shown->generation;
}

void PatternTimeline::goToLastEdit()
{
    if (!canRun())
        return;
    postWork(tr("Going to the last edit"), [](Session& session, const Monitor& monitor) {
        return session.hasEditAhead() ? session.seek(session.withEveryEdit().generation, monitor)
                                      : Result<>();
    });
}

void PatternTimeline::seek(const BigInt& generation)
{
    m_seekStop.request_stop();
    m_seekStop = postWork(
        tr("Going to generation %1").arg(numberText(generation)),
        [generation](Session& session, const Monitor& monitor) { return session.seek(generation, monitor); });
}

void PatternTimeline::beginLongSeek(const BigInt& from, const BigInt& to, int stepPower)
{
    setRun(Run{{Speed::Kind::Steps, std::numeric_limits<double>::infinity(), stepPower}, to, 1, true});
    const ActivityPtr activity = m_activities.begin(tr("Going to generation %1").arg(numberText(to)));
    // Queued, because ending the long seek destroys this very callback.
    const auto cancel = [this] { m_simulation.reply([this] { setRunning(false); }); };
    m_longSeek = std::make_unique<LongSeek>(activity, from, cancel);
}

void PatternTimeline::measureRate()
{
    const BigInt now = frame()->generation;
    const bool canCompare = m_sinceRateFrame.isValid() && now >= m_rateGeneration;
    if (canCompare && (m_sinceRateFrame.elapsed() < 1000 || now == m_rateGeneration))
        return;
    if (canCompare) {
        m_rate = static_cast<double>(now - m_rateGeneration) * 1000 /
                 static_cast<double>(m_sinceRateFrame.elapsed());
        emit m_document.changed();
    }
    m_rateGeneration = now;
    m_sinceRateFrame.start();
}

void PatternTimeline::showProgress()
{
    if (m_run)
        measureRate();
    if (m_longSeek)
        m_longSeek->activity->monitor().proceed(static_cast<double>(frame()->generation - m_longSeek->from) /
                                                static_cast<double>(*m_run->until - m_longSeek->from));
}

void PatternTimeline::halt()
{
    ++m_halts;
    setRunning(false);
    m_seekStop.request_stop();
}

std::stop_source PatternTimeline::postWork(const QString& label,
                                           std::function<Result<>(Session&, const Monitor&)> work)
{
    const ActivityPtr activity = m_activities.begin(label);
    m_simulation.post([activity, work = std::move(work)](Session& session, std::stop_token closing) {
        const std::stop_callback cancel(closing, [&activity] { activity->stopSource().request_stop(); });
        return work(session, activity->monitor());
    });
    return activity->stopSource();
}

} // namespace lifechain
