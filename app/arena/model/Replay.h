#pragma once

#include "app/workspace/Playback.h"

#include <QTimer>

namespace lifechain {

/// Where the replay of a battle stands. The toolbar and the battle's own controls both drive it.
class Replay final : public QObject, public Playback
{
    Q_OBJECT

public:
    Replay();

    /// 0 while no battle is shown.
    int length() const { return m_length; }
    /// How many turns have been shown.
    int position() const { return m_position; }
    bool isRunning() const override { return m_timer.isActive(); }

    /// Sets the battle's length and seeks to its end.
    void load(int length);
    /// Also pauses the replay.
    void seek(int position);
    /// Starting at the end replays from the beginning.
    void setRunning(bool running) override;
    bool canRun() const override { return m_length > 0; }
    bool canStep() const override { return m_position < m_length; }
    void step() override { seek(m_position + 1); }
    bool canStepBack() const override { return m_position > 0; }
    void stepBack() override { seek(m_position - 1); }
    bool canReset() const override { return canStepBack(); }
    void reset() override { seek(0); }

    std::span<const Speed> speeds() const override;
    int speedIndex() const override { return m_speedIndex; }
    void setSpeedIndex(int index) override;

signals:
    void changed();

private:
    QTimer m_timer;
    int m_length = 0;
    int m_position = 0;
    int m_speedIndex = 0;
};

} // namespace lifechain
