#pragma once

#include "app/learn/model/CourseModel.h"

#include <QCoreApplication>

class QVBoxLayout;
class QWidget;

namespace lifechain {

/// Makes the part of the Learn panel that scrolls.
class CoursePages
{
    Q_DECLARE_TR_FUNCTIONS(CoursePages)

public:
    /// Builds the current page or question. The caller owns the widget, and replaces it on `turned`.
    static QWidget* make(CourseModel& model);

private:
    static void addContents(QVBoxLayout& column, CourseModel& model);
    static void askToForget(QWidget* parent, CourseModel& model);
    static void addProgress(QVBoxLayout& column, CourseModel& model);
    static QWidget* contentsRow(CourseModel& model, const CoursePage& page);
    static void addText(QVBoxLayout& column, CourseModel& model);
    static void addHint(QVBoxLayout& column, const QString& hint);
    static void addQuestion(QVBoxLayout& column, CourseModel& model);
    static void addScore(QVBoxLayout& column, const CourseModel& model);
};

} // namespace lifechain
