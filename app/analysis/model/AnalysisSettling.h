#pragma once

#include "app/analysis/model/AnalysisTask.h"
#include "app/workspace/Settings.h"

namespace lifechain {

class PatternDocument;

/// Stops a run at the generation where the pattern settles. That generation is computed in the background,
/// and a run that has already passed it seeks back.
class AnalysisSettling : public AnalysisTask
{
    Q_OBJECT

public:
    AnalysisSettling(Workspace& workspace, Settings& settings);

    bool isOn() const { return m_isOn; }
    void setOn(bool on);

private:
    void followRun();
    /// `runFrom` is the generation at which the run began, or nullopt just after an edit.
    void lookFromEdit(const std::optional<BigInt>& runFrom);
    void lookAhead(const Pattern& pattern, const BigInt& runFrom);
    void forgetGoal();
    void noteFrame();

    Settings& m_settings;
    bool m_isOn;
    /// The generation at which the current document was last paused.
    std::optional<BigInt> m_pausedAt;
    /// The document whose run is being watched.
    QPointer<PatternDocument> m_running;
    /// The generation at which that run will stop, and the notice to show then.
    std::optional<BigInt> m_goal;
    QString m_arrival;
    /// After an inconclusive analysis, the generation at which to analyse again.
    std::optional<BigInt> m_horizon;
};

} // namespace lifechain
