#pragma once

#include "app/arena/model/ArenaPageData.h"
#include "app/wallet/model/NetworkModel.h"
#include "app/workspace/Workspace.h"
#include "chain/arena/ChallengePayoffs.h"
#include "core/games/Evolution.h"

namespace lifechain {

/// The evolution of one challenge's strategies, for its chart, a CSV file and the grid.
class EvolutionModel : public PanelModel
{
    Q_OBJECT

public:
    /// The shares at up to about a thousand generations, evenly spread, and at the last.
    struct Course {
        QStringList names;
        std::vector<int> generations;
        std::vector<std::vector<double>> shares;
    };
    using ChallengePtr = std::shared_ptr<const ReadChallenge>;

    EvolutionModel(NetworkModel& network, Workspace& workspace);

    /// Starts to work out the course, unless that is the one which it has or is working on.
    void show(const ChallengePtr& challenge, const Evolution& evolution);
    /// Null while it is being worked out, and if that failed. The model's notice then says why.
    const std::shared_ptr<const Course>& course() const { return m_course; }
    /// From 0 to 1 while it is working.
    std::optional<double> progress() const { return m_progress; }
    void cancel();

    /// Writes every generation of the course that is shown.
    void exportCsv(const QString& path);
    /// Opens a tab in which the challenge's strategies play their neighbours.
    void openOnGrid(const ChallengePtr& challenge);

signals:
    /// How an export or the opening of a grid went.
    void noticed(const lifechain::Notice& notice);

private:
    template <typename Work, typename Done>
    void withPayoffs(const ChallengePtr& challenge, Work work, Done done);

    NetworkModel& m_network;
    Workspace& m_workspace;
    ChallengePtr m_challenge;
    Evolution m_evolution;
    std::shared_ptr<const Course> m_course;
    std::optional<double> m_progress;
    std::stop_source m_work;
    /// The payoffs that were read last, and their challenge. Only jobs touch it.
    std::pair<ChallengePtr, ChallengePayoffs> m_read;
    JobRunner m_jobs;
};

} // namespace lifechain
