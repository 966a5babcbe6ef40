#include "app/arena/model/EvolutionModel.h"

#include "chain/arena/ResultsCsv.h"

#include <QFileInfo>
#include <QRandomGenerator>

namespace lifechain {

EvolutionModel::EvolutionModel(NetworkModel& network, Workspace& workspace)
    : m_network(network)
    , m_workspace(workspace)
{
}

/// Runs `work(payoffs, monitor)` as a job, in place of any other, and gives its result to `done`.
template <typename Work, typename Done>
void EvolutionModel::withPayoffs(const ChallengePtr& challenge, Work work, Done done)
{
    cancel();
    if (!m_network.link() || !challenge)
        return;
    m_work = {};
    m_progress = 0;
    const auto job = [this, challenge, work = std::move(work),
                      connection = m_network.link()->connection()](std::stop_token stop) {
        int reported = 0;
        const Monitor monitor{stop, [&](double fraction) {
                                  if (std::exchange(reported, static_cast<int>(fraction * 100)) ==
                                      static_cast<int>(fraction * 100))
                                      return;
                                  m_jobs.report([this, stop, fraction] {
                                      if (stop.stop_requested() || !m_progress)
                                          return;
                                      m_progress = fraction;
                                      emit changed();
                                  });
                              }};
        using Made = decltype(work(m_read.second, monitor));
        if (m_read.first != challenge) {
            auto payoffs = ChallengePayoffs::read(connection, challenge->contract, challenge->state, monitor);
            if (!payoffs)
                return Made(fail(payoffs.error()));
            m_read = {challenge, std::move(*payoffs)};
        }
        return work(m_read.second, monitor);
    };
    const auto take = [this, done = std::move(done), stop = m_work.get_token()](const auto& made) {
        if (stop.stop_requested())
            return;
        m_progress.reset();
        done(made);
        emit changed();
    };
    m_jobs.run(this, job, take, m_work);
    emit changed();
}

void EvolutionModel::cancel()
{
    m_work.request_stop();
    if (std::exchange(m_progress, {}) && !m_course)
        setNotice(Notice::info(tr("Stopped.")));
}

void EvolutionModel::show(const ChallengePtr& challenge, const Evolution& evolution)
{
    if (challenge == m_challenge && evolution == m_evolution)
        return;
    m_challenge = challenge;
    m_evolution = evolution;
    m_course.reset();
    const auto work = [evolution](const ChallengePayoffs& payoffs, const Monitor& monitor) -> Result<Course> {
        constexpr int mostPoints = 1'000;
        Course course;
        for (const std::string& name : payoffs.matrix.names)
            course.names << QString::fromStdString(name);
        const auto keep = [&](int generation, std::span<const double> shares) {
            if (generation % std::max(evolution.generations / mostPoints, 1) != 0 &&
                generation != evolution.generations)
                return;
            course.generations.push_back(generation);
            course.shares.emplace_back(shares.begin(), shares.end());
        };
        LIFECHAIN_CHECK(evolution.run(payoffs.matrix, keep, monitor));
        return course;
    };
    withPayoffs(challenge, work, [this](Result<Course> course) {
        m_course = course ? std::make_shared<Course>(std::move(*course)) : nullptr;
        setNotice(course ? std::nullopt : std::optional(Notice::info(errorText(course.error()))));
    });
}

void EvolutionModel::exportCsv(const QString& path)
{
    const auto work = [evolution = m_evolution, path](const ChallengePayoffs& payoffs,
                                                      const Monitor& monitor) {
        return writeSharesCsv(evolution, payoffs.matrix, path, monitor);
    };
    withPayoffs(m_challenge, work, [this, path](const Result<std::vector<double>>& written) {
        emit noticed(written ? Notice::info(tr("Exported %1.").arg(printable(QFileInfo(path).fileName())))
                             : Notice::of(written.error()));
    });
}

void EvolutionModel::openOnGrid(const ChallengePtr& challenge)
{
    const auto work = [seed = QRandomGenerator::global()->generate64()](const ChallengePayoffs& payoffs,
                                                                        const Monitor&) {
        return payoffs.onGrid(ChallengePayoffs::usualSide, seed);
    };
    withPayoffs(challenge, work, [this](Result<Pattern> pattern) {
        // This job may have taken the place of the chart's, which must then begin again.
        if (!m_course)
            m_challenge.reset();
        if (pattern)
            m_workspace.addPattern(std::move(*pattern));
        else
            emit noticed(Notice::of(pattern.error()));
    });
}

} // namespace lifechain
