#pragma once

#include "app/analysis/model/AnalysisTask.h"
#include "core/analysis/predecessor/Predecessor.h"

namespace lifechain {

/// Searches for a predecessor of the current pattern, its selection, or a word. For a world the result
/// becomes its draft; otherwise it opens in a new tab.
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
    /// A non-empty `word` is drawn as the target, with the current tab's rule and grid.
    void find(const QString& word, const analysis::PredecessorOptions& options);

private:
    void deliver(GridDocument* asker);

    std::optional<Answer> m_answer;
};

} // namespace lifechain
