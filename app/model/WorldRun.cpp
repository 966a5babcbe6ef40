#include "app/model/WorldRun.h"

namespace lifechain {

WorldRun::WorldRun(WorldMirror& mirror)
    : m_mirror(mirror)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &WorldRun::beat);
    connect(&mirror, &WorldMirror::stepEnded, this, &WorldRun::stepEnded);
    connect(&mirror, &WorldMirror::changed, this, [this] {
        if (!m_mirror.isOnline())
            stop();
    });
}

void WorldRun::start()
{
    if (isRunning() || m_proposing || !m_mirror.isOnline())
        return;
    if (!m_mirror.asksFirst()) {
        begin({});
        return;
    }
    m_proposing = true;
    const int seconds = m_timer.interval() / 1000;
    const QString pace = seconds >= 60  ? tr("every %1 min").arg(seconds / 60)
                         : seconds >= 1 ? tr("every %1 s").arg(seconds)
                                        : tr("%1 times a second").arg(1000 / m_timer.interval());
    m_mirror.proposeRun(pace, [this](const Result<RunTerms>& terms) {
        if (!std::exchange(m_proposing, false))
            return;
        if (terms)
            begin(*terms);
        else
            emit failed(terms.error());
    });
}

void WorldRun::begin(const std::optional<RunTerms>& terms)
{
    m_terms = terms;
    m_rest = {};
    m_timer.start();
    beat();
    emit changed();
}

void WorldRun::stop()
{
    m_timer.stop();
    m_proposing = false;
    m_holdUp.reset();
    emit changed();
}

void WorldRun::setInterval(std::chrono::milliseconds interval)
{
    m_timer.setInterval(interval);
}

std::optional<std::chrono::milliseconds> WorldRun::timeToNextStep() const
{
    return isRunning() ? std::optional(m_timer.remainingTimeAsDuration()) : std::nullopt;
}

void WorldRun::beat()
{
    // A run that began unasked must not turn into a question for each step.
    if (!m_terms && m_mirror.asksFirst())
        stop();
    // A slow chain skips a beat; steps must not pile up behind it.
    else if (!m_mirror.isBusy() && m_rest.hasExpired())
        m_mirror.step(m_terms);
}

void WorldRun::stepEnded(const std::optional<Error>& error)
{
    m_holdUp.reset();
    if (error && isRunning() && m_mirror.isOnline() && isPassing(*error)) {
        m_holdUp = error;
        m_rest.setRemainingTime(std::chrono::seconds(m_mirror.link()->connection().isNear() ? 2 : 20));
    } else if (error) {
        stop();
        emit failed(*error);
    }
    emit changed();
}

} // namespace lifechain
