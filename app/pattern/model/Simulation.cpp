#include "app/pattern/model/Simulation.h"

#include "app/render/RuleLook.h"
#include "app/render/volume/Solid.h"
#include "core/formats/viewer/ViewerScript.h"
#include "core/pattern/StateCounts.h"
#include "core/platform/Guarded.h"
#include "core/platform/Threads.h"

namespace lifechain {
namespace {

constexpr std::chrono::milliseconds usualHeartbeat(400);

Frame frameOf(Session& session, const Region& region, std::shared_ptr<const viewer::Script> script)
{
    const VolumeScene* scene = session.scene();
    Frame made{.sample = scene ? Sample{region} : session.sample(regionToDraw(region, session.planeRule())),
               .rule = session.planeRule(),
               .generation = session.generation(),
               .population = session.population(),
               .timeline = session.timeline(),
               .earliest = session.earliest(),
               .script = std::move(script)};
    if (scene)
        made.volume = scene->frame(made.sample);
    return made;
}

/// Rules are equal if they run alike, but a file that is read again may have other colours.
bool hasSameFile(const std::optional<Rule>& first, const Rule& second)
{
    const auto* fromFile = second.as<FileRule>();
    return first == second && (!fromFile || &fromFile->file() == &first->as<FileRule>()->file());
}

} // namespace

Simulation::Simulation(Pattern pattern, QObject* parent)
    : QObject(parent)
    , m_session(makeFreedElsewhere<Session>(std::move(pattern)))
    , m_frame(std::make_shared<Frame>(frameOf(*m_session, {}, readScript())))
    , m_thread([this](const std::stop_token& closing) { serve(closing); })
{
    m_frameDeadline.setSingleShot(true);
    m_frameDeadline.setTimerType(Qt::PreciseTimer);
    m_frameDeadline.setInterval(std::chrono::milliseconds(14));
    connect(&m_frameDeadline, &QTimer::timeout, this, &Simulation::interruptForFrame);
    connect(&m_heartbeat, &QTimer::timeout, this, &Simulation::showProgress);
}

Simulation::~Simulation()
{
    const std::scoped_lock lock(m_mutex);
    m_thread.request_stop();
    m_batchStop.request_stop();
}

void Simulation::post(Command command)
{
    const std::scoped_lock lock(m_mutex);
    m_commands.push_back(std::move(command));
    m_batchStop.request_stop();
    m_woken = true;
    m_wake.notify_one();
}

void Simulation::send(std::function<void(Session&)> work)
{
    post([work = std::move(work)](Session& session, std::stop_token) -> Result<> {
        work(session);
        return {};
    });
}

void Simulation::reply(std::function<void()> action)
{
    postTo(this, std::move(action));
}

void Simulation::setView(const Region& region, const FrameOptions& options)
{
    const std::scoped_lock lock(m_mutex);
    m_region = region;
    m_frameOptions = options;
    m_regionSet = Pacer::Clock::now();
    m_woken = true;
    m_wake.notify_one();
    if (!m_frameDeadline.isActive())
        m_frameDeadline.start();
}

void Simulation::setPreview(std::shared_ptr<const Pattern> pattern)
{
    const std::scoped_lock lock(m_mutex);
    m_preview = std::move(pattern);
    m_woken = true;
    m_wake.notify_one();
}

void Simulation::takePreview(std::shared_ptr<const Pattern> pattern)
{
    if (pattern == m_shownPreview)
        return;
    m_shown = pattern ? makeFreedElsewhere<Session>(*pattern) : m_session;
    m_shownPreview = std::move(pattern);
}

/// Panning must stay responsive however long a generation takes. Engines resume an interrupted step.
void Simulation::interruptForFrame()
{
    const std::scoped_lock lock(m_mutex);
    if (m_frame->sample.region != m_region)
        m_batchStop.request_stop();
}

/// A step of 2^40 can take minutes, so it is interrupted to publish a frame. If it has not advanced by even
/// one generation, the interval doubles.
void Simulation::showProgress()
{
    const std::scoped_lock lock(m_mutex);
    const FramePtr last = std::exchange(m_lastHeard, m_run ? m_frame : nullptr);
    if (!m_run) {
        m_heartbeat.stop();
        return;
    }
    if (std::exchange(m_interruptedForFrame, last == m_frame) && last &&
        last->generation == m_frame->generation)
        m_heartbeat.setInterval(std::min(2 * m_heartbeat.interval(), 1 << 29));
    if (m_interruptedForFrame)
        m_batchStop.request_stop();
}

void Simulation::setRun(const std::optional<Run>& run)
{
    const std::scoped_lock lock(m_mutex);
    m_run = run;
    // Only the GUI thread passes a run, so it is safe to start the timer here.
    if (run)
        m_heartbeat.start(usualHeartbeat);
    ++m_runNumber;
    m_batchStop.request_stop();
    m_woken = true;
    m_wake.notify_one();
}

FramePtr Simulation::frame() const
{
    const std::scoped_lock lock(m_mutex);
    return m_frame;
}

void Simulation::serve(const std::stop_token& closing)
{
    // Checkpoints are taken less often until the view has been still for this long.
    constexpr std::chrono::milliseconds handAtRest(400);
    int runNumber = 0;
    while (true) {
        std::unique_lock lock(m_mutex);
        const auto woken = [this] { return m_woken; };
        if (m_scheduler.isRunning())
            m_wake.wait_until(lock, closing, m_scheduler.pacer().nextDue(), woken);
        else
            m_wake.wait(lock, closing, woken);
        if (closing.stop_requested())
            return;
        m_woken = false;
        m_batchStop = {};
        const std::stop_token interruption = m_batchStop.get_token();
        const auto wholeStep = m_run ? std::nullopt : m_scheduler.lastWholeStep(m_session->generation());
        if (std::exchange(runNumber, m_runNumber) != m_runNumber)
            m_scheduler.setRun(m_run, Pacer::Clock::now());
        const bool isViewMoving = !m_frameOptions.track && Pacer::Clock::now() - m_regionSet < handAtRest;
        auto commands = std::exchange(m_commands, {});
        auto preview = m_preview;
        lock.unlock();

        if (wholeStep)
            check(guarded([&] { return m_session->seek(*wholeStep, {closing}); }));
        const bool mayBeEdited = !commands.empty();
        for (; !commands.empty() && !closing.stop_requested(); commands.pop_front()) {
            check(guarded([&] { return commands.front()(*m_session, closing); }));
            m_scheduler.pacer().forgetCost();
        }
        if (mayBeEdited)
            readScript();
        if (m_scheduler.isRunning())
            runBatch(interruption);
        takePreview(std::move(preview));
        publish();
        if (m_scheduler.hasArrived(m_session->generation()))
            arrive(runNumber);
        check(guarded([&]() -> Result<> {
            m_session->checkpointIfDue(isViewMoving);
            return {};
        }));
    }
}

void Simulation::runBatch(std::stop_token interruption)
{
    const auto started = Pacer::Clock::now();
    m_scheduler.setLeastFastBatch(m_session->leastFastRun());
    const BigInt generations = m_scheduler.takeBatch(m_session->generation(), started);
    if (generations == 0 || interruption.stop_requested())
        return;
    check(guarded([&] { return m_session->advance(generations, {interruption}); }));
    m_scheduler.batchTook(generations, Pacer::Clock::now() - started, interruption.stop_requested());
}

void Simulation::arrive(int runNumber)
{
    m_scheduler.setRun(std::nullopt, Pacer::Clock::now());
    reply([this, runNumber] {
        std::unique_lock lock(m_mutex);
        const bool stillWanted = runNumber == m_runNumber;
        lock.unlock();
        if (stillWanted)
            emit arrived();
    });
}

void Simulation::check(const Result<>& result)
{
    if (result || result.error().is(CommonError::Cancelled))
        return;
    setRun(std::nullopt);
    reply([this, error = result.error()] { emit failed(error); });
}

std::shared_ptr<const viewer::Script> Simulation::readScript()
{
    if (!m_script || m_comments != m_session->metadata().comments) {
        m_comments = m_session->metadata().comments;
        m_script = std::make_shared<viewer::Script>(viewer::Script::of(m_comments));
    }
    return m_script;
}

void Simulation::publish()
{
    std::unique_lock asked(m_mutex);
    Region region = m_region;
    const FrameOptions options = m_frameOptions;
    asked.unlock();

    const auto started = Pacer::Clock::now();
    const auto cells =
        options.wantsCells && !m_shown->scene() ? std::optional(m_shown->pattern().cells()) : std::nullopt;
    const auto bounds = !options.track     ? std::nullopt
                        : m_shown->scene() ? m_shown->extent()
                                           : cells->bounds();
    if ((bounds || options.drift) && region.width > 0) {
        const Region tracked = bounds ? options.track(*bounds) : options.drift(m_shown->generation());
        const std::scoped_lock lock(m_mutex);
        if (m_region == region)
            m_region = tracked;
        region = m_region;
    }
    auto frame = std::make_shared<Frame>(frameOf(*m_shown, region, m_script));
    frame->cells = cells;
    if (!hasSameFile(std::exchange(m_styledRule, frame->rule), frame->rule))
        m_style = findStyle(frame->rule);
    frame->style = m_style;
    if (options.wantsPopulationsByState && frame->rule.states() > 2)
        frame->populationsByState = populationsByState(m_shown->pattern().cells());
    if (frame->isSolid())
        frame->solid = renderSolid(*frame->volume, options.canvas, options.theme);
    m_scheduler.pacer().frameTook(Pacer::Clock::now() - started);

    const std::scoped_lock lock(m_mutex);
    m_frame = std::move(frame);
    // Queue one signal at a time, so that a busy window skips frames instead of falling behind.
    if (std::exchange(m_frameAnnounced, true))
        return;
    reply([this] {
        std::unique_lock announced(m_mutex);
        m_frameAnnounced = false;
        const bool isCurrent = m_frame->sample.region == m_region;
        announced.unlock();
        // If the view has moved since this frame was made, restart the deadline.
        if (isCurrent)
            m_frameDeadline.stop();
        else
            m_frameDeadline.start();
        emit frameReady();
    });
}

} // namespace lifechain
