#pragma once

#include "app/analysis/model/AnalysisTask.h"
#include "app/workspace/Settings.h"

namespace lifechain {

class PatternDocument;

/// Makes a run stop by itself where the pattern settles. It works that generation out beside the run, which
/// goes back to it if it was the faster of the two.
class AnalysisSettling : public AnalysisTask
{
    Q_OBJECT

public:
    AnalysisSettling(Workspace& workspace, Settings& settings);

    bool isOn() const { return m_isOn; }
    void setOn(bool on);

private:
    void followRun();
    /// `runFrom` is where the run began, unless it has just been edited.
    void lookFromEdit(const std::optional<BigInt>& runFrom);
    void lookAhead(const Pattern& pattern, const BigInt& runFrom);
    void forgetGoal();
    void noteFrame();

    Settings& m_settings;
    bool m_isOn;
    /// Where the document in front last stood still.
    std::optional<BigInt> m_pausedAt;
    /// The document whose run is being watched.
    QPointer<PatternDocument> m_running;
    /// Where that run will stop, and what to say there.
    std::optional<BigInt> m_goal;
    QString m_arrival;
    /// Where to look again, after a look that saw no end.
    std::optional<BigInt> m_horizon;
};

} // namespace lifechain
