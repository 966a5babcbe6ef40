#pragma once

#include "app/analysis/model/AnalysisTask.h"
#include "core/analysis/predecessor/Predecessor.h"

namespace lifechain {

/// The search for what turns into the pattern in front, its selection, or a word. What it finds for a world
/// becomes that world's draft, and anything else opens in a tab.
class AnalysisPredecessor : public AnalysisTask
{
    Q_OBJECT

public:
    struct Answer {
        analysis::Predecessor found;
        Cells target;
        std::int64_t generations;
        bool isInDraft = false;
    };

    using AnalysisTask::AnalysisTask;

    const std::optional<Answer>& answer() const { return m_answer; }
    /// Unless `word` is empty, it is the target, under the rule and on the grid of the tab in front.
    void find(const QString& word, const analysis::PredecessorOptions& options);

private:
    void deliver(GridDocument* asker);

    std::optional<Answer> m_answer;
};

} // namespace lifechain
