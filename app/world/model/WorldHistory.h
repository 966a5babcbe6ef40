#pragma once

#include "app/world/model/WorldMirror.h"
#include "chain/world/history/History.h"

namespace lifechain {

/// A world's past, kept up to date and checked as the mirror moves, and the generation being looked at.
/// Only the newest events are fetched unasked. It has threads of its own, so that a long history holds up no
/// transaction, nor a look at what is already there.
class WorldHistory : public QObject
{
    Q_OBJECT

public:
    explicit WorldHistory(WorldMirror& mirror);

    /// Nothing until it has been read once, and never for the original contract.
    const std::optional<WorldTimeline>& timeline() const { return m_timeline; }
    /// Why the last update failed or stopped, if it did.
    const std::optional<Error>& problem() const { return m_problem; }
    /// From 0 to 1 while an update is under way.
    std::optional<double> progress() const;
    /// Fetches all that the timeline lacks.
    void loadEarlier();
    /// Stops the fetching of earlier events. If it stops that of the newest, none starts until `resume`.
    void cancel();
    void resume();

    /// The past board that is being looked at; nothing for the present.
    const std::optional<Pattern>& viewed() const { return m_viewed; }
    /// The generation last asked for, which `viewed` is about to show.
    const std::optional<BigInt>& wanted() const { return m_wanted; }
    /// The present generation, or a later one, goes back to the present. One that the timeline lacks is
    /// fetched.
    void view(const BigInt& generation);
    void viewPresent();

signals:
    void changed();
    void viewChanged();

private:
    /// How far back an update goes.
    enum class Reach { Newest, Wanted, All };

    void update();
    void finishUpdate(Reach reach, const Result<>& outcome);
    void fetchWanted(bool mayLoad);
    void dropWanted();

    WorldMirror& m_mirror;
    std::optional<WorldTimeline> m_timeline;
    std::optional<Error> m_problem;
    /// The board that the last update was for.
    std::optional<Pattern> m_followed;
    /// Of the next update.
    Reach m_reach = Reach::Newest;
    std::shared_ptr<std::atomic<double>> m_progress;
    std::stop_source m_stop;
    std::optional<Pattern> m_viewed;
    std::optional<BigInt> m_wanted;
    /// The generation that the last update went back to, if it was for one.
    std::optional<BigInt> m_loadedFor;
    bool m_fetching = false;
    JobRunner m_updates;
    JobRunner m_views;
};

} // namespace lifechain
