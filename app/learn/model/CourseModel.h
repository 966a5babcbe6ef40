#pragma once

#include "app/learn/model/LessonStage.h"
#include "app/learn/model/Quiz.h"

#include <QSet>

namespace lifechain {

/// Where the learner is in the course, and what they have done, which is remembered between launches.
class CourseModel : public QObject
{
    Q_OBJECT

public:
    CourseModel(Workspace& workspace, GridOptions& options, Settings& settings);

    const Syllabus& course() const { return m_course; }
    const LessonStage& stage() const { return m_stage; }
    /// Null at the contents.
    const CoursePage* page() const { return m_page; }
    /// An id that no page has leads to the contents.
    void open(const QString& id);
    /// The page that many further on, or null.
    const CoursePage* neighbour(int by) const;
    /// A lesson counts as done once it has been left this way, or all its buttons have been pressed.
    void goOn();
    void goBack();

    void press(const QString& action);
    void checkAnswer();
    void startAgain();
    const Remark& remark() const { return m_remark; }

    const Quiz& quiz() const { return m_quiz; }
    void choose(int choice);
    void nextQuestion();
    /// Nothing until the quiz has been finished.
    std::optional<int> bestScore() const;

    bool isDone(const CoursePage& page) const;
    /// Of the pages that can be done: all but those for reading.
    int doneCount() const;
    int taskCount() const;
    /// The first that is not done, or null.
    const CoursePage* nextTask() const;
    void forgetProgress();

signals:
    /// Another page or another question is to be shown, or progress has been forgotten.
    void turned();
    /// The remark has changed, or a question has been answered.
    void remarked();

private:
    void takeRemark(const Remark& remark);
    void markDone();

    Settings& m_settings;
    Syllabus m_course;
    LessonStage m_stage;
    const CoursePage* m_page = nullptr;
    QSet<QString> m_unpressed;
    Quiz m_quiz;
    Remark m_remark;
};

} // namespace lifechain
