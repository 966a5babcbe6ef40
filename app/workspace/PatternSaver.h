#pragma once

#include "app/workspace/Workspace.h"
#include "core/platform/JobRunner.h"

namespace lifechain {

/// Writes documents to pattern files, off the GUI thread, and tells the user which generation it wrote.
class PatternSaver : public QObject
{
    Q_OBJECT

public:
    enum class Purpose {
        /// The generation that is shown. The file becomes the tab's own, and the tab counts as saved.
        Save,
        /// The same with the start of a local pattern's run.
        SaveStart,
        /// A copy of the generation that is shown.
        Export,
    };

    /// Files are read on `jobs` too, so one that is opened just after it is saved is the new one.
    PatternSaver(Workspace& workspace, JobRunner& jobs)
        : m_workspace(workspace)
        , m_jobs(jobs)
    {
    }

    /// Whether Save can write to the document's own file without asking for a name.
    static bool canSaveInPlace(const GridDocument& document);

    /// If the format, or replacing the file, would lose anything, it emits `wouldLose` first. `done` is
    /// called only once the file is written. `mayWrite` sees the very pattern that would be, and can refuse
    /// it.
    void write(GridDocument& document, const QString& path, Purpose purpose = Purpose::Save,
               std::function<void()> done = {}, std::function<bool(const Pattern&)> mayWrite = {});

    /// Whether RLE gets the file of its rule, even if the rule did not come with the pattern.
    bool includesRuleFiles() const { return m_includesRuleFiles; }
    void setIncludesRuleFiles(bool includes) { m_includesRuleFiles = includes; }
    Pattern forExport(Pattern pattern) const;

signals:
    void written(const QString& path);
    /// Each loss is a sentence. Nothing is written unless `proceed` is called.
    void wouldLose(const QString& fileName, const QStringList& losses, const std::function<void()>& proceed);

private:
    /// Calls `proceed` unless something would be lost. `hidden` cells lie under a floating selection.
    void checkLosses(GridDocument& document, const Pattern& pattern, const QString& path,
                     const BigInt& hidden, const std::function<void()>& proceed);
    /// `done` is given the new file's version.
    void store(const Pattern& pattern, const QString& path, const std::function<void(const QString&)>& done);
    static QString report(Purpose purpose, bool hasRun, const BigInt& generation, const QString& path);

    Workspace& m_workspace;
    JobRunner& m_jobs;
    bool m_includesRuleFiles = false;
};

} // namespace lifechain
