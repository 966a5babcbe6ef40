#include "app/pattern/model/PatternDocument.h"
#include "app/text/NumberText.h"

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

/// A journey is made in 32 to 64 steps, each of which gives a frame and a point on the graph.
constexpr int journeyStepsPower = 5;

int indexOfPace(double perSecond)
{
    return static_cast<int>(std::ranges::find(patternSpeeds, perSecond, &Speed::perSecond) -
                            patternSpeeds.begin());
}

} // namespace

int PatternDocument::defaultSpeedIndex()
{
    return indexOfPace(30);
}

int PatternDocument::fullSpeedIndex()
{
    return indexOfPace(std::numeric_limits<double>::infinity());
}

std::span<const Speed> PatternDocument::speeds() const
{
    return patternSpeeds;
}

void PatternDocument::setSpeedIndex(int index)
{
    m_speedIndex = std::clamp(index, 0, static_cast<int>(patternSpeeds.size()) - 1);
    if (m_run && !m_journey)
        setRun(Run{patternSpeeds[m_speedIndex], m_run->until});
    emit changed();
}

void PatternDocument::setRun(const std::optional<Run>& run)
{
    m_run = run;
    m_journey.reset();
    m_simulation.setRun(run);
    emit changed();
}

void PatternDocument::setRunning(bool running)
{
    if (running == isRunning())
        return;
    if (running)
        recordRun(tr("Run"));
    setRun(running ? std::optional(Run{patternSpeeds[m_speedIndex]}) : std::nullopt);
}

void PatternDocument::stopAt(const BigInt& generation)
{
    if (m_run && !m_journey)
        setRun(Run{m_run->speed, generation});
}

void PatternDocument::arrive()
{
    const BigInt goal = *m_run->until;
    setRun(std::nullopt);
    if (frame()->generation > goal)
        seek(goal);
}

void PatternDocument::recordRun(const QString& name)
{
    recordUndo(name);
    if (!m_start)
        m_start = capture();
}

/// Moves of one kind in a row are one undo, as a run is; each would otherwise keep a copy of the pattern.
void PatternDocument::recordTravel(const QString& name)
{
    setRunning(false);
    if (undoStack()->undoText() != name || undoStack()->canRedo())
        recordRun(name);
    emit changed();
}

void PatternDocument::step()
{
    recordTravel(tr("Step"));
    m_simulation.post(
        [](Universe& universe, std::stop_token closing) { return universe.advance(1, {closing}); });
}

void PatternDocument::stride()
{
    if (m_journey)
        return;
    recordTravel(tr("Step"));
    const Speed& speed = patternSpeeds[m_speedIndex];
    const BigInt length = BigInt(1) << speed.stepPower();
    if (speed.kind == Speed::Kind::Steps)
        setOut(frame()->generation, frame()->generation + length, speed.power);
    else
        postWork(tr("Stepping"), [length](Universe& universe, const Monitor& monitor) {
            return universe.advance(length, monitor);
        });
}

bool PatternDocument::canStepBack() const
{
    return frame()->generation > frame()->earliest;
}

void PatternDocument::stepBack()
{
    recordTravel(tr("Step Back"));
    postWork(tr("Going back"), [](Universe& universe, const Monitor& monitor) {
        return universe.seek(universe.generation() - 1, monitor);
    });
}

void PatternDocument::goTo(const BigInt& generation)
{
    recordTravel(tr("Go to Generation"));
    const FramePtr shown = frame();
    const BigInt& end = shown->course->furthest;
    seek(generation);
    if (generation > end)
        setOut(end, generation, std::max(0, static_cast<int>(msb(generation - end)) - journeyStepsPower));
    if (generation < shown->earliest)
        tell(Notice::info(tr("The timeline begins at generation %1.").arg(numberText(shown->earliest))));
}

bool PatternDocument::hasEditAhead() const
{
    const FramePtr shown = frame();
    return shown->course->eras.back().first > shown->generation;
}

void PatternDocument::goToLastEdit()
{
    postWork(tr("Going to the last edit"), [](Universe& universe, const Monitor& monitor) {
        return universe.hasEditAhead() ? universe.seek(universe.withEveryEdit().generation, monitor)
                                       : Result<>();
    });
}

void PatternDocument::seek(const BigInt& generation)
{
    m_seekStop.request_stop();
    m_seekStop = postWork(tr("Going to generation %1").arg(numberText(generation)),
                          [generation](Universe& universe, const Monitor& monitor) {
                              return universe.seek(generation, monitor);
                          });
}

void PatternDocument::setOut(const BigInt& from, const BigInt& to, int stepPower)
{
    setRun(Run{{Speed::Kind::Steps, std::numeric_limits<double>::infinity(), stepPower}, to});
    const ActivityPtr activity = m_activities.begin(tr("Going to generation %1").arg(numberText(to)));
    // Queued, because ending the journey destroys this very callback.
    const auto cancel = [this] { m_simulation.reply([this] { setRunning(false); }); };
    m_journey = std::make_unique<Journey>(activity, from, cancel);
}

void PatternDocument::showProgress()
{
    if (m_journey)
        m_journey->activity->monitor().proceed(static_cast<double>(frame()->generation - m_journey->from) /
                                               static_cast<double>(*m_run->until - m_journey->from));
}

void PatternDocument::reset()
{
    if (!m_start)
        return;
    setRunning(false);
    const FloatingSelectionPtr floating = floatingSelection();
    recordUndo(tr("Reset"));
    const bool dropsEdits = isEditedSinceStart();
    const bool wasUnsaved = hasUnsavedWork();
    if (dropsEdits && wasUnsaved)
        keepDroppedEdits(floating);
    restore(*std::exchange(m_start, std::nullopt));
    if (dropsEdits)
        noteDroppedEdits(wasUnsaved);
    else
        emit changed();
}

} // namespace lifechain
