#pragma once

#include "app/arena/model/ArenaTask.h"

namespace lifechain {

class DemonstrationWorkflow;

/// The arena's long series of transactions: a challenge's outstanding matches, and a local chain's
/// tournament.
class ArenaMatches
{
    Q_DECLARE_TR_FUNCTIONS(ArenaMatches)

public:
    ArenaMatches(ChainLink& link, ArenaTask& task, ArenaTask& background)
        : m_link(link)
        , m_task(task)
        , m_background(background)
    {
    }

    /// Plays all outstanding matches on a local chain; elsewhere the account's own, in a confirmed budget.
    void play(const Address& challenge);
    /// Like `play`, but as the last step of the task that is already running.
    void playNext(const Address& challenge);
    /// Fills a local chain with a challenge of each game, played out by the built-in strategies.
    void runTournament();
    void forgetTournament() { m_tournament.reset(); }

private:
    ChainLink& m_link;
    ArenaTask& m_task;
    /// The tournament's, so that the user can do other things while it plays.
    ArenaTask& m_background;
    /// Kept until the tournament is complete, so that a stopped one can resume.
    std::shared_ptr<DemonstrationWorkflow> m_tournament;
    std::optional<Address> m_tournamentsDilemma;
};

} // namespace lifechain
