#pragma once

#include "app/learn/model/Remark.h"
#include "app/learn/model/Syllabus.h"
#include "app/workspace/GridOptions.h"
#include "app/workspace/Workspace.h"
#include "core/platform/JobRunner.h"

#include <QPointer>

namespace lifechain {

class PatternDocument;

/// The tab in which the course acts. It touches no other, and opens a new one if its own has been closed or
/// exported. A new scene is one undo, so even what was drawn here can be had back.
class LessonStage : public QObject
{
    Q_OBJECT

public:
    LessonStage(const Syllabus& course, Workspace& workspace, GridOptions& options);

    /// Sets the page's opening scene, if it has one.
    void begin(const CoursePage& page);
    void perform(const CoursePage& page, const LessonAction& action);
    /// Has the cells in the tab checked against the exercise's goal.
    void examine(const CoursePage& page);
    /// Takes away the marks, and Explain mode if a lesson turned it on.
    void leave();

signals:
    /// An empty one withdraws the last.
    void remarked(const lifechain::Remark& remark);
    /// Sent before and after its tab is brought to the front, which takes the keys to the grid.
    void comingForward();
    void cameForward();

private:
    /// Opens the tab if there is none.
    void comeForward();
    bool shows(const CoursePage& page) const;
    void setScene(const CoursePage& page, const QString& name);
    void setExplaining(bool explains);
    void flip(const Rect& area);
    void experiment(LessonAction::Experiment kind);
    void run(double speed, int generations);
    /// Calls `use` with the pattern as it is once all that has been asked for is done, unless more is asked
    /// first.
    void withPattern(std::function<void(const Pattern&)> use);
    /// Its marks last while the grid is at that generation.
    void remark(const Remark& remark, const BigInt& generation);
    void dropStaleMarks();

    const Syllabus& m_course;
    Workspace& m_workspace;
    GridOptions& m_options;
    QPointer<PatternDocument> m_document;
    QString m_pageId;
    QString m_sceneName;
    Scene m_scene;
    std::optional<BigInt> m_markedGeneration;
    bool m_turnedExplainOn = false;
    /// Stopped by whatever the user asks for next.
    std::stop_source m_request;
    JobRunner m_jobs;
};

} // namespace lifechain
