#include "app/model/WorldHistory.h"

namespace lifechain {

WorldHistory::WorldHistory(WorldMirror& mirror)
    : m_mirror(mirror)
{
    connect(&mirror, &WorldMirror::changed, this, &WorldHistory::update);
    update();
}

std::optional<double> WorldHistory::progress() const
{
    return m_progress ? std::optional<double>(*m_progress) : std::nullopt;
}

void WorldHistory::cancel()
{
    m_stop.request_stop();
}

void WorldHistory::resume()
{
    m_followed.reset();
    m_stop = {};
    update();
}

void WorldHistory::update()
{
    const WorldState& state = m_mirror.state();
    if (!m_mirror.isOnline())
        m_followed.reset();
    if (m_mirror.world().isOriginal() || !m_mirror.isOnline() || m_progress || m_stop.stop_requested() ||
        m_followed == state.pattern)
        return;
    m_followed = state.pattern;
    m_progress = std::make_shared<std::atomic<double>>(0);
    const auto work = [history = History(m_mirror.world(), m_mirror.network()), state,
                       progress = m_progress](std::stop_token stop) -> Result<Timeline> {
        LIFECHAIN_CHECK(
            history.update(state, {stop, [&progress](double fraction) { *progress = fraction; }}));
        return history.timeline();
    };
    const auto finish = [this](const Result<Timeline>& timeline) {
        m_progress.reset();
        m_problem = timeline ? std::nullopt : std::optional(timeline.error());
        if (timeline)
            m_timeline = *timeline;
        update();
        emit changed();
    };
    m_jobs.run(this, work, finish, m_stop);
    emit changed();
}

void WorldHistory::view(const BigInt& generation)
{
    if (generation >= m_mirror.state().pattern.generation) {
        viewPresent();
        return;
    }
    m_wanted = std::max(generation, BigInt(0));
    fetchWanted();
}

void WorldHistory::viewPresent()
{
    m_wanted.reset();
    if (std::exchange(m_viewed, std::nullopt))
        emit viewChanged();
}

/// One at a time, so that a drag along the timeline skips what it has already passed.
void WorldHistory::fetchWanted()
{
    if (std::exchange(m_fetching, true))
        return;
    const auto work = [history = History(m_mirror.world(), m_mirror.network()), generation = *m_wanted](
                          std::stop_token stop) { return history.boardAt(generation, stop); };
    m_jobs.run(this, work, [this, asked = *m_wanted](const Result<Pattern>& board) {
        m_fetching = false;
        if (!m_wanted)
            return;
        if (board)
            m_viewed = *board;
        else
            m_problem = board.error();
        if (*m_wanted != asked)
            fetchWanted();
        emit viewChanged();
        emit changed();
    });
}

} // namespace lifechain
