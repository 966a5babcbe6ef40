#pragma once

#include "app/model/WorldMirror.h"

namespace lifechain {

/// Steps a world on a timer. Off the devnet it first has a budget confirmed, and then waits out high
/// fees, outages and rate limits until that is spent.
class WorldRun : public QObject
{
    Q_OBJECT

public:
    explicit WorldRun(WorldMirror& mirror);

    bool isRunning() const { return m_timer.isActive(); }
    void start();
    void stop();
    void setInterval(std::chrono::milliseconds interval);

    /// Nothing unless it is running.
    std::optional<std::chrono::milliseconds> timeToNextStep() const;
    /// Why the last step was left out, while it goes on trying.
    const std::optional<Error>& holdUp() const { return m_holdUp; }

signals:
    void changed();
    /// It has stopped, or a single step has failed, or a run could not start.
    void failed(const lifechain::Error& error);

private:
    void begin(const std::optional<RunTerms>& terms);
    void beat();
    void stepEnded(const std::optional<Error>& error);

    WorldMirror& m_mirror;
    QTimer m_timer;
    std::optional<RunTerms> m_terms;
    bool m_proposing = false;
    std::optional<Error> m_holdUp;
    /// Keeps a quick timer from hammering a node that is in trouble.
    QDeadlineTimer m_rest;
};

} // namespace lifechain
