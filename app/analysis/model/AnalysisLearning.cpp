#include "app/analysis/model/AnalysisLearning.h"

#include "app/analysis/files/FrameFile.h"
#include "app/pattern/model/PatternDocument.h"
#include "app/text/AnalysisLesson.h"
#include "app/text/Language.h"
#include "core/session/Editing.h"

#include <QCollator>

namespace lifechain {

void AnalysisLearning::setNoisy(bool noisy)
{
    m_isNoisy = noisy;
    learn();
}

void AnalysisLearning::addCurrent()
{
    if (!workspace().currentGrid())
        return;
    workspace().currentGrid()->query(editing::subject, [this, self = QPointer(this)](const Pattern& pattern) {
        if (!self)
            return;
        m_frames.push_back(pattern);
        learn();
    });
}

void AnalysisLearning::addFiles(QStringList paths)
{
    QCollator collator(QLocale::English);
    collator.setNumericMode(true);
    std::sort(paths.begin(), paths.end(), collator);
    const auto read = [paths](const Monitor& monitor) -> Result<std::vector<LoadedPattern>> {
        std::vector<LoadedPattern> all;
        for (const QString& path : paths) {
            auto loaded = readFrameFile(path, monitor);
            LIFECHAIN_CHECK(loaded);
            all.push_back(std::move(*loaded));
        }
        return all;
    };
    start(workspace().activities().begin(tr("Reading frames")), read,
          [this](const std::vector<LoadedPattern>& all) {
              QStringList warnings;
              for (const LoadedPattern& loaded : all) {
                  m_frames.push_back(loaded.pattern);
                  for (const Error& warning : loaded.warnings)
                      warnings << errorText(warning);
              }
              learn();
              warnings.removeDuplicates();
              if (!warnings.isEmpty())
                  setNotice(Notice::warning(joinSentences(warnings)));
          });
}

void AnalysisLearning::removeLast()
{
    m_frames.pop_back();
    learn();
}

void AnalysisLearning::clear()
{
    m_frames.clear();
    learn();
}

void AnalysisLearning::learn()
{
    m_learnt.reset();
    if (m_frames.size() < 2) {
        abandon();
        setNotice({});
        return;
    }
    start(
        workspace().activities().begin(tr("Learning the rule")),
        [frames = m_frames, noisy = m_isNoisy](const Monitor& monitor) {
            return analysis::learnRule(frames, {.noisy = noisy}, monitor);
        },
        [this](analysis::LearntRule learnt) { m_learnt = std::move(learnt); });
}

void AnalysisLearning::runRule()
{
    const Pattern& first = m_frames.front();
    const auto& inVolume = m_learnt->leastInVolume;
    Pattern start = inVolume ? Pattern(Volume{*inVolume, first.volume()->cells})
                             : Pattern(m_learnt->least->on(m_learnt->grid), first.cells());
    start.metadata.name = tr("Learnt rule").toStdString();
    workspace().addPattern(std::move(start))->playback()->setRunning(true);
}

void AnalysisLearning::openExperiment()
{
    const Rule& own = m_frames.back().rule();
    const Rule rule = own.as<TableRule>() && own.states() == 2 ? own.on({}) : *m_learnt->least;
    workspace()
        .addPattern({rule, m_learnt->experiment, 0, {tr("Every case").toStdString()}})
        ->tell(Notice::info(
            tr("This has one cell of every kind. Clear the frames, then add this and its next generation.")));
}

void AnalysisLearning::showConflicts()
{
    const std::size_t frame = std::ranges::find(m_learnt->conflicts, true, &analysis::Conflict::isOdd)->frame;
    std::vector<Mark> marks;
    for (const analysis::Conflict& conflict : m_learnt->conflicts) {
        if (conflict.frame != frame)
            continue;
        const analysis::Transition& transition = m_learnt->transitions[conflict.transition];
        const bool lived = conflict.isOdd != (transition.lived > transition.died);
        const QString label = transition.alive ? (lived ? tr("%1: survives") : tr("%1: dies"))
                                               : (lived ? tr("%1: is born") : tr("%1: stays dead"));
        // More labels would hide the cells that they describe.
        constexpr int mostLabelled = 8;
        marks.push_back(
            {{conflict.at.x, conflict.at.y, 1, 1},
             marks.size() < mostLabelled ? label.arg(AnalysisLesson::notation(transition)) : QString(),
             conflict.isOdd ? Mark::Style::Alarm : Mark::Style::Highlight});
    }
    const Rule rule = m_learnt->least.value_or(Rule()).on(m_learnt->grid);
    GridDocument* shown = workspace().addPattern({rule,
                                                  m_frames[frame].cells(),
                                                  m_frames[frame].generation,
                                                  {tr("Frame %1").arg(frame + 1).toStdString()}});
    shown->setMarks("conflicts", std::move(marks));
    connect(shown, &GridDocument::noticeOutdated, shown, [shown] { shown->setMarks("conflicts", {}); });
}

} // namespace lifechain
