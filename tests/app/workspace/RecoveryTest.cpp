#include "core/platform/Folders.h"
#include "tests/app/App.h"
#include "tests/app/workspace/Autosaves.h"

#include <QApplication>
#include <QMenu>
#include <QMessageBox>
#include <QProcess>

#include <csignal>

using namespace lifechain;
using namespace lifechain::test;

/// What one launch leaves for the next.
class RecoveryTest : public QObject
{
    Q_OBJECT

    /// Until the autosave's thread has done all that it was asked.
    static void settle() { QTest::qWait(300); }

    [[noreturn]] static void workUntilKilled()
    {
        App app;
        app.click("newButton");
        app.draw(picture(glider));
        app.drop("#N Second\nx = 3, y = 1, rule = 345/2/4:T9,7\nABC!");
        std::ignore = QTest::qWaitFor([&app] { return app.tabs().size() == 3; }, patience);
        app.press(Qt::Key_Space);
        app.clickCell({3, 3});
        app.click("newButton");
        // The limit that users are promised.
        std::ignore = QTest::qWaitFor([] { return autosaves().size() == 2; }, 30'000);
        std::ignore = std::raise(SIGKILL);
        std::abort();
    }

private slots:
    void init()
    {
        if (const QByteArray shared = qgetenv("LIFECHAIN_TEST_VICTIM"); !shared.isEmpty()) {
            QDir(qEnvironmentVariable("XDG_DATA_HOME") + "/..").removeRecursively();
            setFolderRoots(shared, shared, shared);
            workUntilKilled();
        }
        App::forgetEverything();
    }

    void aKilledLaunchOffersEveryUnsavedTab()
    {
        QProcess victim;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LIFECHAIN_TEST_VICTIM", qEnvironmentVariable("XDG_DATA_HOME"));
        victim.setProcessEnvironment(environment);
        victim.start(QCoreApplication::applicationFilePath(), {"RecoveryTest"});
        QVERIFY(victim.waitForFinished(2 * patience));
        QCOMPARE(victim.exitStatus(), QProcess::CrashExit);
        const QStringList left = autosaves();
        {
            App undecided;
            undecided.answer(QMessageBox::Cancel);
            QVERIFY(undecided.window().close());
        }
        App app;
        app.answer(QMessageBox::Open);
        EVENTUALLY(app.tabs(), (QStringList{"Gosper glider gun", "Untitled •", "Second •"}));
        QCOMPARE(app.pattern().rule().toString(), "B2/S345/C4:T9,7");
        QCOMPARE(app.pattern().generation, BigInt(1));
        QCOMPARE(app.pattern().cells().at({3, 3}), 1);
        app.showTab(1);
        QCOMPARE(app.cells(), listed(picture(glider)));
        // They are safe in this launch's folder before the old ones go.
        EVENTUALLY(QFile::exists(left[0]) || QFile::exists(left[1]), false);
        QCOMPARE(autosaves().size(), 2);
    }

    void aDrawingThatARunDestroyedIsRecovered()
    {
        {
            App app;
            app.click("newButton");
            app.draw(picture("oo"));
            app.press(Qt::Key_Space);
            app.leaveAutosaves();
            app.model().autosave.saveNow();
            EVENTUALLY(autosaves().size(), 1);
        }
        App app;
        app.answer(QMessageBox::Open);
        EVENTUALLY(app.tabs().size(), 2);
        EVENTUALLY(app.document().playback()->canReset(), true);
        QCOMPARE(app.pattern().generation, BigInt(1));
        QCOMPARE(app.cells(), "");
        app.trigger("reset");
        QCOMPARE(app.cells(), "0,0 1,0");
        QVERIFY(app.document().hasUnsavedWork());
    }

    void aRunningLaunchKeepsItsOwn()
    {
        auto first = std::make_unique<App>();
        first->leaveAutosaves();
        first->clickCell({0, 20});
        first->clickCell({0, 10});
        first->model().autosave.saveNow();
        EVENTUALLY(autosaves().size(), 1);
        {
            const App second;
            settle();
            QVERIFY(!QApplication::activeModalWidget());
        }
        first->window().close();
        first->answer(QMessageBox::Discard);
        EVENTUALLY(first->window().isVisible(), false);
        first.reset();
        QCOMPARE(autosaves("*"), QStringList());
    }

    void aFailureToSaveIsTold()
    {
        QVERIFY(QDir().mkpath(QFileInfo(autosaveFolder()).path()) &&
                QFile(autosaveFolder()).open(QFile::WriteOnly));
        App app;
        app.clickCell({0, 10});
        app.model().autosave.saveNow();
        EVENTUALLY_SAYS(app.text("gridNotice"), "not being saved automatically");
    }

    void recentFilesAndTheLayoutAreRemembered()
    {
        const QTemporaryDir folder;
        {
            App app({writeFile(folder, "a&b.rle", "3o!"), writeFile(folder, "c.rle", "o!")});
            EVENTUALLY(app.tabs().size(), 2);
            app.press(Qt::Key_F9);
            app.press(Qt::Key_F8);
            QVERIFY(app.window().close());
        }
        App app;
        QVERIFY(!app.shows("wallet") && !app.shows("timeline") && app.shows("sidePanel"));
        QVERIFY(app.grid().hasFocus());
        auto& recent = app.find<QMenu>("recentFiles");
        emit recent.aboutToShow();
        QCOMPARE(recent.actions()[0]->text(), "c.rle");
        QCOMPARE(recent.actions()[1]->iconText(), "a&b.rle");
        recent.actions()[1]->trigger();
        EVENTUALLY(app.tabs().last(), "a&&b.rle");
    }
};

LIFECHAIN_TEST(RecoveryTest)
#include "RecoveryTest.moc"
