#pragma once

#include "app/workspace/PanelModel.h"
#include "app/workspace/Workspace.h"
#include "core/platform/JobRunner.h"

namespace lifechain {

/// The state behind one tool of the Analysis panel, which runs one job at a time on a thread of its own.
class AnalysisTask : public PanelModel
{
    Q_OBJECT

public:
    explicit AnalysisTask(Workspace& workspace)
        : m_workspace(workspace)
    {
    }

    Workspace& workspace() const { return m_workspace; }
    /// Null while no job is under way.
    const Activity* activity() const { return m_activity.get(); }
    void cancel();

protected:
    /// A pattern or a selection, as it was when the user asked about it.
    struct Subject {
        QPointer<GridDocument> document;
        std::optional<Rect> selection;
        Pattern pattern;

        /// Plain text, such as "The selection at generation 12".
        QString description() const;
    };

    /// Passes a copy of the current pattern or selection to `receive`, unless a newer request comes first.
    void takeSubject(std::function<void(const Subject&)> receive);
    /// Cancels the running job and discards its result.
    void abandon();

    /// `work(monitor)` returns a Result. `done` gets its value, and a failure becomes the notice.
    template <typename Work, typename Done>
    void start(const ActivityPtr& activity, Work work, Done done)
    {
        abandon();
        m_activity = activity;
        const auto finish = [this, activity, done = std::move(done)](auto result) {
            if (activity != m_activity)
                return;
            m_activity.reset();
            if (result)
                done(std::move(*result));
            else
                setNotice(Notice::of(result.error()));
            emit changed();
        };
        runner().run(
            this,
            [activity, work = std::move(work)](const std::stop_token&) mutable {
                return work(activity->monitor());
            },
            finish, activity->stopSource());
        setNotice({});
    }

    JobRunner& runner() { return m_runner; }

private:
    Workspace& m_workspace;
    ActivityPtr m_activity;
    int m_lastRequest = 0;
    JobRunner m_runner;
};

} // namespace lifechain
