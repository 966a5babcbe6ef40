#include "app/pattern/model/PatternDocument.h"
#include "core/formats/Snapshot.h"
#include "tests/app/App.h"

#include <QApplication>
#include <QDirIterator>
#include <QMenu>
#include <QMessageBox>
#include <QProcess>
#include <QPushButton>

#include <csignal>
#include <sstream>

using namespace lifechain;
using namespace lifechain::test;

/// What one launch leaves for the next.
class RecoveryTest : public QObject
{
    Q_OBJECT

    static QString root() { return qEnvironmentVariable("XDG_DATA_HOME") + "/lifechain/autosave"; }

    static QStringList copies(const QString& pattern = "*.mc")
    {
        QStringList paths;
        for (QDirIterator files(root(), {pattern}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            paths << files.next();
        paths.sort();
        return paths;
    }

    static void plantSample(int version = 1)
    {
        const QDir sample(LIFECHAIN_SOURCE_DIR "/tests/app/workspace/samples/autosave-" +
                          QString::number(version));
        for (const QString name : {"1.mc", "1.json"})
            plant(root() + "/old/" + name, contentsOf(sample.filePath(name)));
    }

    /// Until the autosave's thread has done all that it was asked.
    static void settle() { QTest::qWait(300); }

    /// A block at generation 2, with another drawn at generation 3 and a third at 6.
    static void stepBackPastEdits(App& app)
    {
        app.drop("2o$2o!");
        EVENTUALLY(app.cells(), "0,0 1,0 0,1 1,1");
        for (int round = 1; round <= 3; ++round) {
            for (int step = 0; step < 3; ++step)
                app.press(Qt::Key_Space);
            if (round < 3)
                app.draw(picture("oo/oo", {4 * round, 0}));
        }
        EVENTUALLY(app.document().frame()->generation, BigInt(9));
        for (int step = 0; step < 7; ++step)
            app.press(Qt::Key_Backspace);
        EVENTUALLY(app.document().frame()->generation, BigInt(2));
    }

    static QMessageBox& question(App& app) { return *app.window().findChildren<QMessageBox*>().last(); }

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
        std::ignore = QTest::qWaitFor([] { return copies().size() == 2; }, 30'000);
        std::ignore = std::raise(SIGKILL);
        std::abort();
    }

private slots:
    void init()
    {
        if (const QByteArray shared = qgetenv("LIFECHAIN_TEST_VICTIM"); !shared.isEmpty()) {
            QDir(qEnvironmentVariable("XDG_DATA_HOME") + "/..").removeRecursively();
            qputenv("XDG_DATA_HOME", shared);
            qputenv("XDG_CONFIG_HOME", shared);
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
        const QStringList left = copies();
        {
            App undecided;
            undecided.answer(QMessageBox::Cancel);
            QVERIFY(undecided.window().close());
        }
        App app;
        app.answer(QMessageBox::Open);
        EVENTUALLY(app.tabs(), (QStringList{"Gosper glider gun", "Untitled •", "Second •"}));
        QCOMPARE(app.pattern().rule.toString(), "B2/S345/C4:T9,7");
        QCOMPARE(app.pattern().generation, BigInt(1));
        QCOMPARE(app.pattern().cells.at({3, 3}), 1);
        app.showTab(1);
        QCOMPARE(app.cells(), listed(picture(glider)));
        // They are safe in this launch's folder before the old ones go.
        EVENTUALLY(QFile::exists(left[0]) || QFile::exists(left[1]), false);
        QCOMPARE(copies().size(), 2);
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
            EVENTUALLY(copies().size(), 1);
        }
        App app;
        app.answer(QMessageBox::Open);
        EVENTUALLY(app.tabs().size(), 2);
        EVENTUALLY(app.document().canReset(), true);
        QCOMPARE(app.pattern().generation, BigInt(1));
        QCOMPARE(app.cells(), "");
        app.trigger("reset");
        QCOMPARE(app.cells(), "0,0 1,0");
        QVERIFY(app.document().hasUnsavedWork());
    }

    void closingOffersToExportTheStart()
    {
        const QTemporaryDir folder;
        App app;
        app.click("newButton");
        app.draw(picture("oo"));
        app.press(Qt::Key_Space);
        app.trigger("closeTab");
        app.answer(QMessageBox::Yes);
        app.chooseFile(folder.filePath("start.rle"));
        EVENTUALLY(app.tabs().size(), 1);
        QVERIFY(contentsOf(folder.filePath("start.rle")).contains("2o!"));
    }

    void closingPrefersTheGenerationThatHasTheEdits()
    {
        App app;
        const auto suggestion = [&app] {
            app.trigger("closeTab");
            const auto* question = app.window().findChildren<QMessageBox*>().last();
            const auto button = question->standardButton(question->defaultButton());
            app.answer(QMessageBox::Cancel);
            return button;
        };
        app.click("newButton");
        app.draw(picture("ooo"));
        app.press(Qt::Key_Space);
        EVENTUALLY(app.document().canReset(), true);
        QCOMPARE(suggestion(), QMessageBox::Yes);
        app.clickCell({5, 5});
        QCOMPARE(suggestion(), QMessageBox::Save);
    }

    void editsAheadStayUnsavedAndAreRecovered()
    {
        const QTemporaryDir folder;
        {
            App app;
            stepBackPastEdits(app);
            app.model().exchange.exportFile(app.document(), folder.filePath("early.rle"));
            EVENTUALLY_SAYS(app.text("gridNotice"), "still unsaved");
            QCOMPARE(app.tabs().last(), "early.rle •");
            app.leaveAutosaves();
            app.model().autosave.saveNow();
            EVENTUALLY(copies().size(), 1);
        }
        App app;
        app.answer(QMessageBox::Open);
        EVENTUALLY(app.pattern().population(), BigInt(12));
        QCOMPARE(app.pattern().generation, BigInt(6));
        QVERIFY(app.model().workspace.currentPattern()->isEditedSinceStart());
    }

    void closingExportsTheEditsAhead()
    {
        const QTemporaryDir folder;
        App app;
        stepBackPastEdits(app);
        app.trigger("closeTab");
        QCOMPARE(question(app).defaultButton()->text(), "&Export the Last Edit…");
        app.answer(QMessageBox::Save);
        app.chooseFile(folder.filePath("all.rle"));
        EVENTUALLY(app.tabs().size(), 1);
        QVERIFY(contentsOf(folder.filePath("all.rle")).contains("2o2b2o2b2o$"));
    }

    void droppedEditsAreToldAndAskedAbout_data()
    {
        QTest::addColumn<QString>("way");
        for (const char* way : {"reset", "draw", "rule"})
            QTest::newRow(way) << way;
    }

    void droppedEditsAreToldAndAskedAbout()
    {
        QFETCH(const QString, way);
        const QTemporaryDir folder;
        App app;
        stepBackPastEdits(app);
        if (way == "reset")
            app.trigger("reset");
        else if (way == "draw")
            app.clickCell({0, 5});
        else
            app.enter("rule", "B36/S23");
        EVENTUALLY_SAYS(app.text("gridNotice"), "dropped. Undo brings them back");
        app.trigger("closeTab");
        QVERIFY(question(app).informativeText().contains("in no file"));
        app.answer(QMessageBox::Cancel);
        app.model().exchange.exportFile(app.document(), folder.filePath("without.rle"));
        EVENTUALLY(QApplication::activeModalWidget() != nullptr, true);
        QVERIFY(question(app).text().contains("in no file"));
        app.answer(QMessageBox::Cancel);

        app.trigger("undo");
        PatternDocument& document = *app.model().workspace.currentPattern();
        document.goToLastEdit();
        QCOMPARE(app.pattern().population(), BigInt(12));
        app.model().exchange.exportFile(document, folder.filePath("with.rle"));
        EVENTUALLY(document.hasUnsavedWork(), false);
    }

    void cellsUnderAFloatingSelectionAreRecovered()
    {
        {
            App app;
            app.drop("bo5b2o$2bo4b2o$3o!");
            EVENTUALLY(app.pattern().population(), BigInt(9));
            app.document().select(Rect{0, 0, 3, 3});
            for (int time = 0; time < 6; ++time)
                app.press(Qt::ALT | Qt::Key_Right);
            QCOMPARE(app.pattern().population(), BigInt(7));
            app.leaveAutosaves();
            app.model().autosave.saveNow();
            EVENTUALLY(copies().size(), 1);
        }
        App app;
        app.answer(QMessageBox::Open);
        EVENTUALLY(app.tabs().size(), 2);
        QCOMPARE(app.cells(), listed(picture("oo/oo", {7, 0}).edited(picture(glider, {4, 0}).list())));
    }

    void aRunningLaunchKeepsItsOwn()
    {
        auto first = std::make_unique<App>();
        first->leaveAutosaves();
        first->clickCell({0, 20});
        first->clickCell({0, 10});
        first->model().autosave.saveNow();
        EVENTUALLY(copies().size(), 1);
        {
            const App second;
            settle();
            QVERIFY(!QApplication::activeModalWidget());
        }
        first->window().close();
        first->answer(QMessageBox::Discard);
        EVENTUALLY(first->window().isVisible(), false);
        first.reset();
        QCOMPARE(copies("*"), QStringList());
    }

    void versionOneOpensAndADamagedCopyIsKept()
    {
        plantSample();
        plant(root() + "/old/2.mc", "[M2]\n4 9 9 9 9\n");
        App app;
        app.answer(QMessageBox::Open);
        EVENTUALLY_SAYS(app.text("gridNotice"), "“Untitled” could not be recovered");
        QCOMPARE(app.tabs().last(), "Mine •");
        QCOMPARE(app.cells(), listed(picture(glider, {-5, 7})));
        QCOMPARE(app.pattern().generation, BigInt(120));
        QCOMPARE(copies("*.damaged").size(), 1);
    }

    void laterVersionsOpen_data()
    {
        QTest::addColumn<int>("version");
        QTest::newRow("2") << 2;
        QTest::newRow("3") << 3;
    }

    void laterVersionsOpen()
    {
        QFETCH(const int, version);
        plantSample(version);
        App app;
        app.answer(QMessageBox::Open);
        EVENTUALLY(app.tabs().last(), "Mine •");
        QCOMPARE(app.cells(), listed(picture(glider, {-5, 7})));
        QCOMPARE(app.pattern().generation, BigInt(120));
    }

    void noDamagedCopyPassesForWhole_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("one node") << "x = 3, y = 3\nbo$2bo$3o!";
        QTest::newRow("4D") << "#Life ND\n#R 4D2,3/3\n0 0 0 0\n1 0 0 12\n5 5 5 5\n";
    }

    void noDamagedCopyPassesForWhole()
    {
        QFETCH(const QString, text);
        QByteArray whole;
        {
            App app;
            app.drop(text);
            EVENTUALLY(app.tabs().size(), 2);
            app.model().workspace.currentPattern()->markUnsaved();
            app.model().autosave.saveNow();
            EVENTUALLY(copies().size(), 1);
            whole = contentsOf(copies().first());
        }
        const auto read = [](const QByteArray& bytes) {
            std::istringstream in(bytes.toStdString());
            return readSnapshot(in);
        };
        const Pattern pattern = read(whole).value();
        for (qsizetype at = 0; at < whole.size(); ++at) {
            QVERIFY2(!read(whole.left(at)), qPrintable(QString::number(at)));
            QByteArray altered = whole;
            altered[at] = static_cast<char>(altered[at] ^ 4);
            // Some bytes of gzip's header do not bear on the contents.
            const auto loaded = read(altered);
            QVERIFY2(!loaded || *loaded == pattern, qPrintable(QString::number(at)));
        }

        App::forgetEverything();
        plant(root() + "/old/1.mc", whole.chopped(12));
        App app;
        app.answer(QMessageBox::Open);
        EVENTUALLY_SAYS(app.text("gridNotice"), "could not be recovered");
        QCOMPARE(contentsOf(root() + "/old/1.mc.damaged"), whole.chopped(12));
    }

    void aCopyThatIsCutShortIsKept()
    {
        plant(root() + "/old/1.mc", "[M2]\n**$\n***$\n");
        plant(root() + "/old/2.mc", "3D version=1 size=9\nx=3 y=2 z=1 rule=3D5..7/6\n3o$o");
        App app;
        app.answer(QMessageBox::Open);
        EVENTUALLY(app.text("gridNotice").count("could not be recovered"), 2);
        QCOMPARE(app.tabs().size(), 1);
        QCOMPARE(copies("*.damaged").size(), 2);
    }

    void theWholeHalfOfADamagedCopyIsRecovered_data()
    {
        QTest::addColumn<QString>("whole");
        QTest::addColumn<QString>("damaged");
        QTest::addColumn<QString>("notice");
        QTest::newRow("the start") << "1.start" << "1.mc" << "as it was before its run";
        QTest::newRow("the present") << "1.mc" << "1.start" << "without the start of its run";
    }

    void theWholeHalfOfADamagedCopyIsRecovered()
    {
        QFETCH(const QString, whole);
        QFETCH(const QString, damaged);
        QFETCH(const QString, notice);
        const QByteArray rubbish = "[M2]\n4 9 9 9 9\n";
        plant(root() + "/old/" + whole, "x = 3, y = 1\n3o!");
        plant(root() + "/old/" + damaged, rubbish);
        App app;
        app.answer(QMessageBox::Open);
        EVENTUALLY_SAYS(app.text("gridNotice"), notice);
        QCOMPARE(app.pattern().cells.population(), BigInt(3));
        EVENTUALLY(QDir(root() + "/old").entryList(QDir::Files), QStringList{damaged + ".damaged"});
        QCOMPARE(contentsOf(root() + "/old/" + damaged + ".damaged"), rubbish);
    }

    void aCopyThatWasKilledHalfWrittenIsOffered_data()
    {
        QTest::addColumn<QString>("written");
        QTest::newRow("between the start and the present") << "1.start";
        QTest::newRow("before the rename") << "1.mc.aB3xYz";
    }

    void aCopyThatWasKilledHalfWrittenIsOffered()
    {
        QFETCH(const QString, written);
        plant(root() + "/old/1.json", R"({"version": 2, "title": "Mine"})");
        plant(root() + "/old/" + written, "x = 3, y = 1\n3o!");
        {
            App undecided;
            undecided.answer(QMessageBox::Cancel);
        }
        App app;
        app.answer(QMessageBox::Open);
        EVENTUALLY(app.tabs().last(), "Mine •");
        QCOMPARE(app.cells(), "0,0 1,0 2,0");
        EVENTUALLY(QDir(root() + "/old").entryList(QDir::Files).size(), 0);
        QCOMPARE(copies().size(), 1);
    }

    void aNewerVersionsCopyIsLeftAsItIs()
    {
        plant(root() + "/old/1.mc", "Lifechain snapshot 4\n");
        App app;
        app.answer(QMessageBox::Open);
        EVENTUALLY_SAYS(app.text("gridNotice"), "newer version");
        QCOMPARE(copies("1.*"), QStringList{root() + "/old/1.mc"});
    }

    void whatNoPatternFileHoldsIsRecovered()
    {
        const Pattern far{{}, picture(glider, {BigInt(1) << 1030, 0}), BigInt(1) << 1030};
        {
            App app;
            app.leaveAutosaves();
            app.model().workspace.addPattern(far)->markUnsaved();
            app.model().autosave.saveNow();
            EVENTUALLY(copies().size(), 1);
        }
        App app;
        app.answer(QMessageBox::Open);
        EVENTUALLY(app.pattern() == far, true);
    }

    void discardingRemovesThem()
    {
        plantSample();
        App app;
        app.answer(QMessageBox::Discard);
        EVENTUALLY(copies().size(), 0);
        QCOMPARE(app.tabs().size(), 1);
    }

    void aFailureToSaveIsTold()
    {
        QVERIFY(QDir().mkpath(QFileInfo(root()).path()) && QFile(root()).open(QFile::WriteOnly));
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
