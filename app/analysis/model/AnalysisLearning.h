#pragma once

#include "app/analysis/model/AnalysisTask.h"
#include "core/analysis/learn/Learn.h"

namespace lifechain {

/// Infers a rule from the frames that the user has gathered, again after each change.
class AnalysisLearning : public AnalysisTask
{
    Q_OBJECT

public:
    using AnalysisTask::AnalysisTask;

    const std::vector<Pattern>& frames() const { return m_frames; }
    const std::optional<analysis::LearntRule>& learnt() const { return m_learnt; }
    bool isNoisy() const { return m_isNoisy; }
    void setNoisy(bool noisy);

    /// Adds the current pattern, or its selection, as a frame.
    void addCurrent();
    /// Adds the files in natural order of their names, so "2" comes before "10".
    void addFiles(QStringList paths);
    void removeLast();
    void clear();

    /// Runs the first frame in a new tab, under the smallest rule that fits the frames.
    void runRule();
    /// Opens a pattern with every case in a new tab, under the last frame's rule, for the user to step.
    void openExperiment();
    /// Opens the first frame that has conflicts in a new tab. They stay marked until it is changed.
    void showConflicts();

private:
    void learn();

    std::vector<Pattern> m_frames;
    bool m_isNoisy = false;
    std::optional<analysis::LearntRule> m_learnt;
};

} // namespace lifechain
