#pragma once

#include "core/platform/JobRunner.h"
#include "core/rules/Rule.h"
#include "core/rules/file/RuleFile.h"

#include <QTimer>

namespace lifechain {

class PatternDocument;

/// Reads the rule from `path`. If saved patterns carried it before, they still do. Blocks.
Result<RuleFilePtr> rereadRule(const RuleFile& before, const QString& path, const std::stop_token& stop);

/// Gives a pattern its rule anew when the rule's file has been edited, or when a missing one turns up. It
/// polls, because editors save in many ways, and the folder for a missing file may not exist yet.
class RuleFileWatch : public QObject
{
    Q_OBJECT

public:
    explicit RuleFileWatch(PatternDocument& document);

private:
    void poll();
    void take(const Rule& watched, const Result<std::optional<Rule>>& found);

    PatternDocument& m_document;
    QTimer m_timer;
    bool m_isPolling = false;
    /// The path and the version of the file as it was last read. The jobs use it, one at a time.
    std::pair<QString, QString> m_read;
    /// So that a broken file is reported once.
    QString m_lastFailure;
    JobRunner m_jobs;
};

} // namespace lifechain
