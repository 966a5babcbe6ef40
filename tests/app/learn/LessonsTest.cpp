#include "app/learn/model/Quiz.h"
#include "app/learn/model/Syllabus.h"
#include "tests/app/App.h"

#include <QAbstractButton>
#include <QApplication>

#include <QLabel>
#include <QMessageBox>

using namespace lifechain;
using namespace lifechain::test;

class LessonsTest : public QObject
{
    Q_OBJECT

    static void turnTo(App& app, const QString& id)
    {
        app.trigger("course");
        app.click(qPrintable("page-" + id));
    }

    static QString marked(const App& app, Mark::Style style)
    {
        std::vector<CellEdit> corners;
        for (const std::vector<Mark>& layer : app.document().marks()) {
            for (const Mark& mark : layer) {
                if (mark.style == style)
                    corners.push_back({mark.area.topLeft(), 1});
            }
        }
        return listed(Cells().edited(corners));
    }

private slots:
    void init() { App::forgetEverything(); }

    void aNewcomerIsLedToALessonInItsOwnTab()
    {
        App app;
        app.trigger("new");
        app.draw(picture(glider));
        const QString drawn = app.cells();
        app.click("startCourse");
        app.click("learnContinue");
        QCOMPARE(app.text("learnPlace"), "Lesson 1 of 13");
        app.click("do-soup-run");
        QTRY_VERIFY(app.pattern().generation > 0);
        app.click("learnNext");
        QCOMPARE(app.tabs(), (QStringList{"Gosper glider gun", "Untitled •", "Learn: The four rules"}));

        app.showTab(1);
        app.click("do-crowded");
        QCOMPARE(app.document().title(), "Learn: The four rules");
        app.model().workspace.close(&app.document());
        app.click("do-step");
        EVENTUALLY(app.pattern().generation, 1);
        app.showTab(1);
        QCOMPARE(app.cells(), drawn);
    }

    void theRulesLessonExplains()
    {
        App app;
        turnTo(app, "rules");
        QVERIFY(app.model().gridOptions.isExplaining());
        app.click("do-crowded");
        EVENTUALLY_SAYS(app.text("learnRemark"), "Dies: 4 neighbours, overpopulation");
        QCOMPARE(marked(app, Mark::Style::Highlight), "0,0");
        QCOMPARE(app.pattern().cells().at({}), 1);
        app.click("do-step");
        QCOMPARE(app.pattern().cells().at({}), 0);
        app.click("learnNext");
        QVERIFY(!app.model().gridOptions.isExplaining());
    }

    void experimentsReportWhatTheGridHolds()
    {
        App app;
        turnTo(app, "sensitivity");
        app.click("do-compare");
        EVENTUALLY_SAYS(app.text("learnRemark"), "exactly alike");
        app.click("do-twins-flip");
        app.click("do-compare");
        EVENTUALLY_SAYS(app.text("learnRemark"), "just one cell");
        QCOMPARE(marked(app, Mark::Style::Highlight), "17,3");
        app.click("do-twins-run");
        QTRY_VERIFY(app.document().playback()->isRunning());
        app.document().playback()->setSpeedIndex(
            static_cast<int>(app.document().playback()->speeds().size() / 2));
        QTRY_VERIFY(!app.document().playback()->isRunning());
        app.click("do-compare");
        EVENTUALLY_SAYS(app.text("learnRemark"), "in 92 cells");
        QVERIFY(!app.document().hasUnsavedWork());

        turnTo(app, "chain");
        app.click("do-busy-world");
        EVENTUALLY_SAYS(app.text("learnRemark"), "4 of the 4 words. With the counter, that is 25,000 gas");
        app.click("do-quiet-world");
        EVENTUALLY_SAYS(app.text("learnRemark"), "1 of the 4 words. With the counter, that is 10,000 gas");
        QCOMPARE(marked(app, Mark::Style::Highlight), "-16,-8");
    }

    void everyButtonActsOnTheGrid()
    {
        App app;
        const Syllabus course;
        for (const CoursePage& page : course.pages()) {
            turnTo(app, page.id);
            QVERIFY(app.find("learnTitle").isVisible());
            for (const auto* button : app.find("learn").findChildren<QAbstractButton*>())
                QVERIFY2(!(button->text() + button->accessibleName()).isEmpty(), qPrintable(page.id));
            for (const PageText::Block& block : page.text.blocks) {
                if (block.kind != PageText::Block::Kind::Button)
                    continue;
                const LessonAction action = *course.action(block.action);
                app.click(qPrintable("do-" + block.action));
                QCOMPARE(app.document().title(), "Learn: " + page.text.title);
                const Pattern shown = app.pattern();
                QCOMPARE(app.document().playback()->isRunning(), action.speed > 0);
                if (action.speed > 0)
                    QCOMPARE(app.document()
                                 .playback()
                                 ->speeds()[app.document().playback()->speedIndex()]
                                 .perSecond,
                             action.speed);
                QVERIFY(shown.generation >= action.steps);
            }
        }
        QCOMPARE(app.tabs().size(), 2);
    }

    void aWrongPredictionIsMarkedAndARightOneRemembered()
    {
        {
            App app;
            turnTo(app, "predict-t");
            app.draw(picture(".o./.../o../..o", {3, -2}));
            app.click("learnNext");
            EVENTUALLY_SAYS(app.text("learnRemark"), "2 cells are wrong");
            QVERIFY(app.text("learnRemark").contains("Stays dead: 1 neighbour"));
            QCOMPARE(marked(app, Mark::Style::Alarm), "5,0 5,1");

            app.draw(picture("o/o", {5, 0}));
            app.click("learnNext");
            EVENTUALLY_SAYS(app.text("learnRemark"), "Exactly right");
            QCOMPARE(marked(app, Mark::Style::Alarm), "");
            const QString answer = app.cells();
            app.click("learnNext");
            QCOMPARE(app.text("learnPlace"), "Exercise 2 of 7");
            app.trigger("undo");
            QCOMPARE(app.cells(), answer);
        }
        App app;
        app.trigger("course");
        QCOMPARE(app.find("page-predict-t").accessibleName(), "Predict the next generation, done");
        QVERIFY(app.text("learnProgress").startsWith("1 of 21 done"));
        app.click("learnForget");
        app.answer(QMessageBox::Cancel);
        QVERIFY(app.text("learnProgress").startsWith("1 of 21 done"));
        app.click("learnForget");
        app.answer(QMessageBox::Discard);
        QCOMPARE(app.find("page-predict-t").accessibleName(), "Predict the next generation");
    }

    void theQuizExplainsAndKeepsTheBestScore()
    {
        App app;
        turnTo(app, "quiz");
        const Quiz quiz(Syllabus().page("quiz")->text);
        for (const Quiz::Question& question : quiz.questions()) {
            QVERIFY(!app.find("learnNext").isEnabled());
            const bool errs = &question == &quiz.questions()[3];
            app.click(qPrintable(QString("choice-%1").arg(errs ? 0 : question.right)));
            // A second try does not count.
            app.click(qPrintable(QString("choice-%1").arg(question.right)));
            QCOMPARE(app.text("learnRemark"), (errs ? "Not quite. " : "Right. ") + question.explanation);
            app.click("learnNext");
        }
        QCOMPARE(app.text("learnTitle"), "You got 9 of 10");
        QCOMPARE(app.text("missedQuestion"), quiz.questions()[3].text);
        QCOMPARE(app.text("missedChoice"), "You said: It is born");
        QCOMPARE(app.text("missedAnswer"), "The answer: It stays dead");
        QCOMPARE(app.find("learnPage").findChildren<QLabel*>("missedQuestion").size(), 1);
        app.click("revise-rules");
        EVENTUALLY_SAYS(app.text("learnPlace"), "Lesson");
        app.click("learnBack");
        EVENTUALLY(app.text("missedChoice"), "You said: It is born");
        app.click("learnAgain");
        QCOMPARE(app.text("learnPlace"), "Question 1 of 10");
        app.click("learnContents");
        QCOMPARE(app.find("page-quiz").accessibleDescription(), "Your best: 9 of 10");
    }

    void theQuizClearsTheExerciseAndShowsPictures()
    {
        App app;
        turnTo(app, "long-life");
        app.draw(picture(glider));
        app.click("learnSkip");
        QCOMPARE(app.document().title(), "Learn: Quiz");
        QCOMPARE(app.cells(), "");
        const auto answer = [&app] {
            app.click("choice-0");
            app.click("learnNext");
        };
        answer();
        // The pictures of the third and the fourth question must show what their words say.
        for (const auto& [state, neighbours] : {std::pair(1, 4), std::pair(0, 2)}) {
            answer();
            QVERIFY(app.shows("quizPicture") && app.text("learnRemark").isEmpty());
            QCOMPARE(app.pattern().cells().at({}), state);
            QCOMPARE(app.pattern().cells().clipped({-1, -1, 3, 3}).population(), state + neighbours);
        }
        answer();
        answer();
        QCOMPARE(app.find("choice-3").findChild<QWidget*>("choicePicture")->accessibleName(),
                 "A picture of 4 live cells");
    }

    void aLessonPicksItsToolAndView()
    {
        App app;
        for (const char* id : {"automata", "many-states", "still-six"}) {
            app.trigger("pan");
            turnTo(app, id);
            QCOMPARE(app.model().gridOptions.tool(), GridOptions::Tool::Draw);
        }
        app.trigger("pan");
        turnTo(app, "dimensions");
        QCOMPARE(app.model().gridOptions.tool(), GridOptions::Tool::Pan);
        app.click("do-bays-glider");
        EVENTUALLY(app.document().frame()->isSolid(), true);
    }

    void theKeyboardAloneIsEnough()
    {
        App app;
        const auto tabTo = [&app](const char* name) {
            for (int presses = 0; presses < 8 && !app.find(name).hasFocus(); ++presses)
                app.press(Qt::Key_Tab);
            return app.find(name).hasFocus();
        };
        app.press(Qt::SHIFT | Qt::Key_F1);
        QVERIFY(tabTo("learnContinue"));
        app.press(Qt::Key_Return);
        QVERIFY(tabTo("do-soup-again"));
        app.press(Qt::Key_Space);
        QTRY_VERIFY(app.document().playback()->isRunning());
        QVERIFY(tabTo("learnNext"));
        app.press(Qt::Key_Return);
        QCOMPARE(app.text("learnTitle"), "The four rules");

        app.trigger("glossary");
        QCOMPARE(app.text("learnTitle"), "Glossary");
    }
};

LIFECHAIN_TEST(LessonsTest)
#include "LessonsTest.moc"
