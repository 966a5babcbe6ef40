#include "app/model/Simulation.h"

#include "app/model/FreedElsewhere.h"
#include "app/model/Guarded.h"

namespace lifechain {

Simulation::Simulation(Pattern pattern, QObject* parent)
    : QObject(parent)
    , m_universe(makeFreedElsewhere<Universe>(std::move(pattern)))
    , m_frame(std::make_shared<Frame>(m_universe->frame({})))
    , m_thread([this](const std::stop_token& closing) { serve(closing); })
{
    m_impatience.setSingleShot(true);
    m_impatience.setTimerType(Qt::PreciseTimer);
    m_impatience.setInterval(std::chrono::milliseconds(14));
    connect(&m_impatience, &QTimer::timeout, this, &Simulation::hurryFrame);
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

void Simulation::reply(std::function<void()> action)
{
    QMetaObject::invokeMethod(this, std::move(action), Qt::QueuedConnection);
}

void Simulation::setRegion(const Region& region)
{
    const std::scoped_lock lock(m_mutex);
    m_region = region;
    m_woken = true;
    m_wake.notify_one();
    if (!m_impatience.isActive())
        m_impatience.start();
}

/// The view must follow the hand however long a generation takes. Engines take up where they were stopped.
void Simulation::hurryFrame()
{
    const std::scoped_lock lock(m_mutex);
    if (m_frame->sample.region != m_region)
        m_batchStop.request_stop();
}

void Simulation::setEngineOptions(const EngineOptions& options)
{
    post([options](Universe& universe, std::stop_token) -> Result<> {
        universe.setEngineOptions(options);
        return {};
    });
}

void Simulation::setSpeed(double speed)
{
    const std::scoped_lock lock(m_mutex);
    m_speed = speed;
    if (speed == 0)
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
    bool running = false;
    while (true) {
        std::unique_lock lock(m_mutex);
        const auto woken = [this] { return m_woken; };
        if (running)
            m_wake.wait_until(lock, closing, m_pacer.nextDue(), woken);
        else
            m_wake.wait(lock, closing, woken);
        if (closing.stop_requested())
            return;
        m_woken = false;
        m_batchStop = {};
        const std::stop_token interruption = m_batchStop.get_token();
        const double speed = m_speed;
        auto commands = std::exchange(m_commands, {});
        lock.unlock();

        for (; !commands.empty() && !closing.stop_requested(); commands.pop_front()) {
            check(guarded([&] { return commands.front()(*m_universe, closing); }));
            m_pacer.forgetCost();
        }
        if (speed > 0 && !running)
            m_pacer.start(speed, Pacer::Clock::now());
        running = speed > 0;
        if (running) {
            m_pacer.setSpeed(speed);
            runBatch(interruption);
        }
        publish();
    }
}

void Simulation::runBatch(std::stop_token interruption)
{
    const auto started = Pacer::Clock::now();
    const std::int64_t generations = m_pacer.takeBatch(started);
    if (generations == 0 || interruption.stop_requested())
        return;
    check(guarded([&] { return m_universe->advance(generations, interruption); }));
    m_pacer.batchTook(generations, Pacer::Clock::now() - started, interruption.stop_requested());
}

void Simulation::check(const Result<>& result)
{
    if (result || result.error().is(CommonError::Cancelled))
        return;
    setSpeed(0);
    reply([this, error = result.error()] { emit failed(error); });
}

void Simulation::publish()
{
    const Region region = [this] {
        const std::scoped_lock lock(m_mutex);
        return m_region;
    }();
    const auto started = Pacer::Clock::now();
    auto frame = std::make_shared<Frame>(m_universe->frame(region));
    m_pacer.frameTook(Pacer::Clock::now() - started);

    const std::scoped_lock lock(m_mutex);
    m_frame = std::move(frame);
    // One announcement at a time, so a busy window skips frames and never queues them.
    if (std::exchange(m_frameAnnounced, true))
        return;
    reply([this] {
        {
            const std::scoped_lock announced(m_mutex);
            m_frameAnnounced = false;
        }
        // A frame that is already out of date starts the wait afresh.
        if (this->frame()->sample.region == m_region)
            m_impatience.stop();
        else
            m_impatience.start();
        emit frameReady();
    });
}

} // namespace lifechain
