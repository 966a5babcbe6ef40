#include "app/world/model/WorldRun.h"

namespace lifechain {

WorldRun::WorldRun(WorldMirror& mirror)
    : m_mirror(mirror)
{
    connect(&mirror, &WorldMirror::changed, this, [this] {
        if (!m_mirror.isOnline())
            stop();
    });
}

QString WorldRun::paceText() const
{
    const auto seconds = m_interval.count() / 1000;
    return seconds >= 60  ? tr("every %1 min").arg(seconds / 60)
           : seconds >= 1 ? tr("every %1 s").arg(seconds)
                          : tr("%1 times a second").arg(1000 / m_interval.count());
}

void WorldRun::start()
{
    if (m_isRunning || !m_mirror.isOnline())
        return;
    // An earlier run may still be waiting for its confirmation.
    stop();
    // `checks` is off because WorldHistory already verifies each step against the local engine.
    const auto keeper = m_keeper = std::make_shared<KeeperWorkflow>(
        m_mirror.world(),
        KeeperPlan{.interval = m_interval, .budget = defaultBudgetName(m_mirror.address()), .checks = false});
    const auto watch = [this, keeper](const OrderEvent& event) {
        if (keeper->report().budget)
            m_budget = keeper->report().budget;
        if (keeper == m_keeper)
            observe(event);
        emit changed();
    };
    const auto ended = [this, keeper](const std::optional<Error>& error) {
        if (keeper != m_keeper)
            return;
        stop();
        if (error)
            emit failed(*error);
        else
            emit budgetSpent();
    };
    const QString world = m_mirror.address().toShortString();
    m_ticket = m_mirror.submit(
        {.title = tr("Step %1").arg(m_mirror.label()),
         .action =
             tr("Step the world %1 %2, until you stop it or its budget is spent.").arg(world, paceText()),
         .workflow = keeper,
         .observe = watch},
        ended);
    m_isRunning = !m_mirror.asksFirst();
    emit changed();
}

void WorldRun::observe(const OrderEvent& event)
{
    m_isRunning = m_isRunning || m_keeper->report().budget;
    if (event.kind == OrderEvent::Kind::Started)
        m_holdUp.reset();
    if (event.kind != OrderEvent::Kind::Resting)
        return;
    m_holdUp = event.problem;
    // Stop a run that has no confirmed budget but needs one: its proposal failed, or the setting changed.
    if (!m_keeper->report().budget && m_mirror.asksFirst()) {
        stop();
        if (event.problem)
            emit failed(*event.problem);
    }
}

void WorldRun::stop()
{
    m_isRunning = false;
    m_holdUp.reset();
    if (std::exchange(m_keeper, nullptr) && m_mirror.isOnline())
        m_mirror.link()->transactions().stop(m_ticket);
    emit changed();
}

void WorldRun::setInterval(std::chrono::milliseconds interval)
{
    m_interval = interval;
    if (!m_keeper)
        return;
    m_keeper->setInterval(interval);
    m_mirror.link()->transactions().reschedule(m_ticket);
}

std::optional<std::chrono::milliseconds> WorldRun::timeToNextStep() const
{
    if (!m_isRunning || !m_mirror.isOnline())
        return std::nullopt;
    return m_mirror.link()->transactions().timeToNextTurn(m_ticket).value_or(std::chrono::milliseconds());
}

} // namespace lifechain
