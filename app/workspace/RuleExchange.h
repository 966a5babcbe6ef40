#pragma once

#include "app/workspace/Workspace.h"
#include "core/platform/JobRunner.h"
#include "core/platform/RuleFolders.h"

namespace lifechain {

/// Takes in rule files that are opened or pasted, and installs rules in the user's folder, off the GUI
/// thread.
class RuleExchange : public QObject
{
    Q_OBJECT

public:
    explicit RuleExchange(Workspace& workspace);

    static bool isRuleFileName(const QString& path);

    /// Both give the rule to the pattern in front. Pasted text has no file, so it is installed too.
    void openFile(const QString& path);
    void openText(const std::string& text);
    /// For the rule of the pattern in front.
    void installCurrent();

    /// Also finds the rules of the open patterns, so that what is copied from one can be pasted.
    RuleFinder finder() const;

signals:
    /// The user has another rule of that name. It stays unless `proceed` is called.
    void wouldReplace(const QString& name, const std::function<void()>& proceed);

private:
    void open(std::function<Result<RuleFilePtr>(const std::stop_token&)> read, bool installs);
    /// `then` gets the rule as it was installed, or as it came if that failed. It is not called if the user
    /// declines to replace another rule.
    void install(const RuleFilePtr& file, IfDifferent ifDifferent,
                 const std::function<void(const RuleFilePtr&)>& then = {});

    Workspace& m_workspace;
    JobRunner m_jobs;
};

} // namespace lifechain
