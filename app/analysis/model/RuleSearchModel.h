#pragma once

#include "app/analysis/model/AnalysisTask.h"
#include "core/analysis/rulespace/RuleSearch.h"

namespace lifechain {

/// Searches rule space with the current pattern or its selection. The finds stay when the tab changes, so
/// that one after another can be opened.
class RuleSearchModel : public AnalysisTask
{
    Q_OBJECT

public:
    struct Findings {
        analysis::RuleRange range;
        std::int64_t rulesTried = 0;
        std::size_t findCount = 0;
        /// In order of rank. While the search runs, these are only the first `mostListed`.
        std::vector<analysis::RuleFind> best;
    };

    static constexpr std::size_t mostListed = 200;

    using AnalysisTask::AnalysisTask;

    /// Null if there is no search. While one runs, these are recent.
    const Findings* findings() const { return m_findings.get(); }
    bool hasUnsavedFinds() const { return m_findings && m_findings->findCount > 0 && m_findings != m_saved; }

    /// `cancel` stops it, and keeps what it has found.
    void begin(const analysis::RuleSearchOptions& options);
    void clear();
    /// Runs one of the `best` under its rule, in the tab of the last find unless that was edited.
    void open(std::size_t index);
    /// Writes every find as a row of CSV.
    void saveFile(const QString& path);

private:
    using FindingsPtr = std::shared_ptr<const Findings>;

    void search(const Pattern& pattern, const analysis::RuleSearchOptions& options);

    FindingsPtr m_findings;
    FindingsPtr m_saved;
};

} // namespace lifechain
