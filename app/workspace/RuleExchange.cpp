#include "app/workspace/RuleExchange.h"

#include "app/pattern/model/PatternDocument.h"
#include "app/pattern/model/RuleFileWatch.h"
#include "core/formats/RuleText.h"
#include "core/rules/RuleParser.h"
#include "core/rules/file/RuleFileError.h"

#include <QFileInfo>

namespace lifechain {
namespace {

/// Fails if the rule's name spells another rule, which a saved pattern would then be read under.
Result<RuleFilePtr> reachable(const Result<RuleFilePtr>& file)
{
    if (!file || !(*file)->canRun())
        return file;
    if (parseRule((*file)->name, RuleFinder::refusing()))
        return fail(RuleFileError::NameTaken, field::Name{(*file)->name});
    return file;
}

} // namespace

RuleExchange::RuleExchange(Workspace& workspace)
    : m_workspace(workspace)
{
}

bool RuleExchange::isRuleFileName(const QString& path)
{
    return QStringList{"rule", "table", "tree"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

void RuleExchange::openFile(const QString& path)
{
    open([path = QFileInfo(path).absoluteFilePath()](
             const std::stop_token& stop) { return readRuleAt(path, stop); },
         false);
}

void RuleExchange::openText(const std::string& text)
{
    open([text](const std::stop_token& stop) { return readRuleText(text, stop); }, true);
}

void RuleExchange::open(std::function<Result<RuleFilePtr>(const std::stop_token&)> read, bool installs)
{
    const ActivityPtr activity = m_workspace.activities().begin(tr("Reading the rule"));
    const auto use = [this, installs, activity,
                      asked = QPointer(m_workspace.currentPattern())](const Result<RuleFilePtr>& file) {
        if (!file) {
            m_workspace.current()->tell(Notice::of(file.error()));
            return;
        }
        const auto apply = [this, asked](const RuleFilePtr& rule) {
            if (!rule->canRun())
                return;
            PatternDocument* document =
                asked && !asked->frame()->volume ? asked.get() : m_workspace.addBlank();
            document->setRuleOnSameGrid(Rule(FileRule(rule), Grid()));
        };
        // A file that only restyles a rule has no effect until it is installed.
        if (installs || !(*file)->canRun())
            install(*file, IfDifferent::Refuse, apply);
        else
            apply(*file);
    };
    m_jobs.run(
        this, [read = std::move(read)](const std::stop_token& stop) { return reachable(read(stop)); }, use,
        activity->stopSource());
}

void RuleExchange::installCurrent()
{
    const FramePtr frame = m_workspace.currentGrid()->frame();
    const auto* fromFile = frame->rule.as<FileRule>();
    if (fromFile && fromFile->file().source.hasTransitions())
        install(RuleFilePtr(frame, &fromFile->file()), IfDifferent::Refuse);
    else
        m_workspace.current()->tell(Notice::info(tr("This rule has no file to install.")));
}

void RuleExchange::install(const RuleFilePtr& file, IfDifferent ifDifferent,
                           const std::function<void(const RuleFilePtr&)>& then)
{
    const auto installed = std::make_shared<RuleFilePtr>(file);
    const auto work = [file, ifDifferent, installed](const std::stop_token& stop) {
        auto path = installRule(*file, ifDifferent);
        // Only a rule that was read from its file follows the edits to it.
        if (const auto read = path ? rereadRule(*file, *path, stop) : fail(path.error());
            read && (*read)->name == file->name)
            *installed = *read;
        return path;
    };
    m_jobs.run(this, work, [this, file, then, installed](const Result<QString>& path) {
        const bool mustAsk = !path && path.error().is(RuleFileError::AlreadyInstalled);
        if (then && !mustAsk)
            then(*installed);
        if (path)
            m_workspace.current()->tell(Notice::info(tr("Installed the rule as %1.").arg(printable(*path))));
        else if (mustAsk)
            emit wouldReplace(printable(QString::fromStdString(file->name)),
                              [this, file, then] { install(file, IfDifferent::Replace, then); });
        else
            m_workspace.current()->tell(Notice::of(path.error()));
    });
}

RuleFinder RuleExchange::finder() const
{
    RuleFinder all = standardRuleFinder();
    for (Document* document : m_workspace.documents()) {
        const auto rule = document->grid() ? std::optional(document->grid()->frame()->rule) : std::nullopt;
        if (!rule || !rule->as<FileRule>() || rule->as<FileRule>()->file().source.isBuiltIn)
            continue;
        const auto rank =
            document == m_workspace.current() ? RuleFinder::Rank::Chosen : RuleFinder::Rank::Supplied;
        all = all.with(
            rank,
            [open = *rule->as<FileRule>()](const std::string& fileName) -> Result<std::optional<RuleSource>> {
                return fileName == ruleFileStem(open.name()) + ".rule" ? std::optional(open.file().source)
                                                                       : std::nullopt;
            });
    }
    return all;
}

} // namespace lifechain
