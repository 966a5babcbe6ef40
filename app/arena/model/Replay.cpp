#include "app/arena/model/Replay.h"

namespace lifechain {

Replay::Replay()
{
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (++m_position == m_length)
            m_timer.stop();
        emit changed();
    });
    setSpeedIndex(2);
}

void Replay::load(int length)
{
    m_length = length;
    seek(length);
}

void Replay::seek(int position)
{
    m_timer.stop();
    m_position = std::clamp(position, 0, m_length);
    emit changed();
}

void Replay::setRunning(bool running)
{
    m_timer.stop();
    if (running && m_length > 0) {
        m_position %= m_length;
        m_timer.start();
    }
    emit changed();
}

std::span<const Speed> Replay::speeds() const
{
    static constexpr std::array all{Speed::paced(1),  Speed::paced(2),  Speed::paced(5),
                                    Speed::paced(10), Speed::paced(30), Speed::paced(60)};
    return all;
}

void Replay::setSpeedIndex(int index)
{
    m_speedIndex = std::clamp(index, 0, static_cast<int>(speeds().size()) - 1);
    m_timer.setInterval(static_cast<int>(1000 / speeds()[m_speedIndex].perSecond));
    emit changed();
}

} // namespace lifechain
