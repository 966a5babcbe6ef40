#include "app/analysis/model/AnalysisTask.h"

#include "app/text/NumberText.h"
#include "core/session/Editing.h"

namespace lifechain {

QString AnalysisTask::Subject::description() const
{
    const QString generation = numberText(pattern.generation);
    return selection ? tr("The selection at generation %1").arg(generation)
                     : tr("The pattern at generation %1").arg(generation);
}

void AnalysisTask::cancel()
{
    if (m_activity)
        m_activity->stopSource().request_stop();
}

void AnalysisTask::abandon()
{
    cancel();
    m_activity.reset();
    ++m_lastRequest;
}

void AnalysisTask::takeSubject(std::function<void(const Subject&)> receive)
{
    GridDocument* document = m_workspace.currentGrid();
    if (!document)
        return;
    document->query(
        editing::subject,
        [self = QPointer(this), request = ++m_lastRequest, receive = std::move(receive),
         subject = Subject{document, document->frame()->volume ? std::nullopt : document->selection(), {}}](
            const Pattern& pattern) {
            if (self && self->m_lastRequest == request)
                receive({subject.document, subject.selection, pattern});
        });
}

} // namespace lifechain
