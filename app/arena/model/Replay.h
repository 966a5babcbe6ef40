#pragma once

#include "app/workspace/Speed.h"

#include <QTimer>

#include <span>

namespace lifechain {

/// Where the replay of a battle stands. The toolbar and the battle's own controls both drive it.
class Replay : public QObject
{
    Q_OBJECT

public:
    Replay();

    /// 0 while no battle is shown.
    int length() const { return m_length; }
    /// How many turns have been shown.
    int position() const { return m_position; }
    bool isRunning() const { return m_timer.isActive(); }

    /// Begins with the whole battle shown.
    void load(int length);
    /// Also stops it.
    void seek(int position);
    /// At the end it starts again from the beginning.
    void setRunning(bool running);

    static std::span<const Speed> speeds();
    int speedIndex() const { return m_speedIndex; }
    void setSpeedIndex(int index);

signals:
    void changed();

private:
    QTimer m_timer;
    int m_length = 0;
    int m_position = 0;
    int m_speedIndex = 0;
};

} // namespace lifechain
