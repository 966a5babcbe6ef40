#pragma once

#include "app/model/WorldMirror.h"
#include "chain/history/History.h"

namespace lifechain {

/// A world's past, kept up to date and checked as the mirror moves, and the generation being looked at.
/// It has a thread of its own, so that a long history holds up no transaction.
class WorldHistory : public QObject
{
    Q_OBJECT

public:
    explicit WorldHistory(WorldMirror& mirror);

    /// Nothing until it has been read once, and never for the original contract.
    const std::optional<Timeline>& timeline() const { return m_timeline; }
    /// Why the last update failed or stopped, if it did.
    const std::optional<Error>& problem() const { return m_problem; }
    /// From 0 to 1 while an update is under way.
    std::optional<double> progress() const;
    /// No update starts after this, until `resume`.
    void cancel();
    void resume();

    /// The past board that is being looked at; nothing for the present.
    const std::optional<Pattern>& viewed() const { return m_viewed; }
    /// The generation last asked for, which `viewed` is about to show.
    const std::optional<BigInt>& wanted() const { return m_wanted; }
    /// The present generation, or a later one, goes back to the present.
    void view(const BigInt& generation);
    void viewPresent();

signals:
    void changed();
    void viewChanged();

private:
    void update();
    void fetchWanted();

    WorldMirror& m_mirror;
    std::optional<Timeline> m_timeline;
    std::optional<Error> m_problem;
    /// The board that the last update was for.
    std::optional<Pattern> m_followed;
    std::shared_ptr<std::atomic<double>> m_progress;
    std::stop_source m_stop;
    std::optional<Pattern> m_viewed;
    std::optional<BigInt> m_wanted;
    bool m_fetching = false;
    JobRunner m_jobs;
};

} // namespace lifechain
