#pragma once

#include "app/analysis/model/AnalysisTask.h"
#include "core/analysis/learn/Learn.h"

namespace lifechain {

/// The frames that the user has gathered, and the rule that they show. It learns anew after each change.
class AnalysisLearning : public AnalysisTask
{
    Q_OBJECT

public:
    using AnalysisTask::AnalysisTask;

    const std::vector<Pattern>& frames() const { return m_frames; }
    const std::optional<analysis::LearntRule>& learnt() const { return m_learnt; }
    bool isNoisy() const { return m_isNoisy; }
    void setNoisy(bool noisy);

    /// The pattern in front, or its selection.
    void addCurrent();
    /// In the order of their names, with numbers in them counted as numbers.
    void addFiles(QStringList paths);
    void removeLast();
    void clear();

    // Each opens a tab.

    /// The first frame, running under the least rule.
    void runRule();
    /// Under the rule that the last frame came with, so that stepping it gives the next frame.
    void openExperiment();
    /// The first frame that has conflicts, with them marked until it is changed.
    void showConflicts();

private:
    void learn();

    std::vector<Pattern> m_frames;
    bool m_isNoisy = false;
    std::optional<analysis::LearntRule> m_learnt;
};

} // namespace lifechain
