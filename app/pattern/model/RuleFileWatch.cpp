#include "app/pattern/model/RuleFileWatch.h"

#include "app/pattern/model/PatternDocument.h"
#include "core/platform/PatternFile.h"

namespace lifechain {
namespace {

QString rulePathOf(const Rule& rule)
{
    const auto* fromFile = rule.as<FileRule>();
    return fromFile ? QString::fromStdString(fromFile->file().source.path) : QString();
}

Result<std::optional<Rule>> ruleOfFile(const Result<RuleFilePtr>& file, const Grid& grid)
{
    LIFECHAIN_CHECK(file);
    return *file && (*file)->canRun() ? std::optional(Rule(FileRule(*file), grid)) : std::nullopt;
}

} // namespace

Result<RuleFilePtr> rereadRule(const RuleFile& before, const QString& path, const std::stop_token& stop)
{
    auto read = readRuleAt(path, stop);
    if (!read || !before.source.isCarried)
        return read;
    auto carried = std::make_shared<RuleFile>(**read);
    carried->source.isCarried = true;
    return RuleFilePtr(std::move(carried));
}

RuleFileWatch::RuleFileWatch(PatternDocument& document)
    : m_document(document)
{
    m_timer.setInterval(std::chrono::milliseconds(500));
    connect(&m_timer, &QTimer::timeout, this, &RuleFileWatch::poll);
    connect(&document, &GridDocument::frameChanged, this, [this] {
        const FramePtr frame = m_document.frame();
        if (!frame->rule.as<MissingRule>() && rulePathOf(frame->rule).isEmpty())
            m_timer.stop();
        else if (!m_timer.isActive())
            m_timer.start();
    });
}

void RuleFileWatch::poll()
{
    if (m_document.isLocked() || std::exchange(m_isPolling, true))
        return;
    const Rule rule = m_document.frame()->rule;
    const auto look = [this, rule, pattern = m_document.path()](
                          const std::stop_token& stop) -> Result<std::optional<Rule>> {
        if (const auto* missing = rule.as<MissingRule>()) {
            const RuleFinder finder = standardRuleFinder().stoppedBy(stop);
            return ruleOfFile(
                (pattern.isEmpty() ? finder : besidePattern(finder, pattern)).find(missing->name),
                rule.grid());
        }
        const std::pair present(rulePathOf(rule), fileVersion(rulePathOf(rule)));
        if (present.second.isEmpty() || std::exchange(m_read, present) == present)
            return std::optional<Rule>();
        return ruleOfFile(rereadRule(rule.as<FileRule>()->file(), present.first, stop), rule.grid());
    };
    m_jobs.run(this, look, [this, rule](const Result<std::optional<Rule>>& found) { take(rule, found); });
}

void RuleFileWatch::take(const Rule& watched, const Result<std::optional<Rule>>& found)
{
    m_isPolling = false;
    if (!found) {
        if (const QString failure = errorText(found.error());
            std::exchange(m_lastFailure, failure) != failure)
            m_document.tell(Notice::failure(failure));
        return;
    }
    if (!*found)
        return;
    const RuleFile& file = (*found)->as<FileRule>()->file();
    const bool wasBroken = !std::exchange(m_lastFailure, {}).isEmpty();
    const auto* before = watched.as<FileRule>();
    const bool isSame = before && before->file().source.text == file.source.text;
    if (m_document.frame()->rule != watched || (isSame && !wasBroken))
        return;
    if (!isSame)
        m_document.setRule(**found);
    m_document.tell(Notice::info(
        tr("Loaded the rule from %1.").arg(printable(QString::fromStdString(file.source.path)))));
}

} // namespace lifechain
