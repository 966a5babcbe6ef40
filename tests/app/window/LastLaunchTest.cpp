#include "app/workspace/SingleInstance.h"
#include "core/platform/Folders.h"
#include "tests/app/App.h"

#include <QCheckBox>
#include <QDirIterator>
#include <QLocalServer>
#include <QMessageBox>
#include <QProcess>

using namespace lifechain;
using namespace lifechain::test;

class LastLaunchTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    const View m_view{{7, -3}, 6};

    static QString recordPath() { return dataFolderPath() + "/last-launch/tabs.json"; }

private slots:
    void init() { App::forgetEverything(); }

    void tabsComeBackInOrderWithTheirViewsAndBookmarks()
    {
        const QString first = writeFile(m_folder, "first.rle", "3o!");
        {
            App app({first, writeFile(m_folder, "second.rle", "2o$2o!")});
            EVENTUALLY(app.tabs().size(), 2);
            app.drop("#N Pasted\nbo$2bo$3o!");
            EVENTUALLY(app.tabs().size(), 3);
            app.trigger("new");
            app.showTab(0);
            app.grid().setView(m_view);
            app.model().bookmarks.add(app.document(), {"Here", m_view});
            app.find<QTabWidget>("tabs").tabBar()->moveTab(0, 1);
            QVERIFY(app.window().close());
        }
        App app;
        EVENTUALLY(app.tabs(), (QStringList{"second.rle", "first.rle", "Pasted"}));
        EVENTUALLY(app.document().path(), first);
        QCOMPARE(app.cells(), "0,0 1,0 2,0");
        QVERIFY(app.grid().view() == m_view && !app.document().playback()->isRunning());
        QCOMPARE(app.model().bookmarks.of(app.document()).value(0).name, "Here");
        app.showTab(2);
        QCOMPARE(app.cells(), listed(picture(glider)));
    }

    void theArenaComesBackInFront()
    {
        {
            App app({writeFile(m_folder, "behind.rle", "o!")});
            EVENTUALLY(app.tabs(), QStringList{"behind.rle"});
            app.trigger("arenaAction");
            QVERIFY(app.window().close());
        }
        App app;
        EVENTUALLY(app.tabs(), (QStringList{"behind.rle", "Arena"}));
        QVERIFY(!app.model().workspace.currentGrid());
        app.showTab(0);
        QVERIFY(app.shows("sidePanel"));
    }

    void discardedEditsAndMissingFilesStayAway()
    {
        const QString gone = writeFile(m_folder, "gone.rle", "o!");
        {
            App app({gone, writeFile(m_folder, "kept.rle", "2o!")});
            EVENTUALLY(app.tabs().size(), 2);
            app.clickCell({4, 4});
            EVENTUALLY(app.tabs().last(), "kept.rle •");
            app.window().close();
            app.answer(QMessageBox::Discard);
            EVENTUALLY(app.window().isVisible(), false);
        }
        QFile::remove(gone);
        App app;
        EVENTUALLY_SAYS(app.text("gridNotice"), "gone.rle");
        QCOMPARE(app.tabs(), QStringList{"kept.rle"});
        QCOMPARE(app.cells(), "0,0 1,0");
    }

    void itCanBeTurnedOff()
    {
        {
            App app({writeFile(m_folder, "once.rle", "o!")});
            EVENTUALLY(app.tabs(), QStringList{"once.rle"});
            app.trigger("preferences");
            app.click("restoreTabs");
            app.click("closePreferences");
            QVERIFY(app.window().close());
        }
        QVERIFY(!App::storedBytes().contains("tabs\": [\n        {"));
        QCOMPARE(App().tabs(), QStringList{"Gosper glider gun"});
    }

    void theWorldAndItsTransactionsComeBack()
    {
        QStringList tabs;
        QStringList transactions;
        {
            App app({writeFile(m_folder, "mine.rle", "3o!")});
            QVERIFY(app.startDevnet());
            app.click("stepButton");
            EVENTUALLY(app.text("generation"), "1");
            EVENTUALLY_SAYS(app.transactions().value(0), "Mined");
            // Until then, the next launch would take a new step for a repeat of this one.
            const Journal& journal = app.model().network.link()->transactions().sender().journal();
            EVENTUALLY(journal.unreported(*app.model().account.address())->size(), 0);
            app.grid().setView(m_view);
            tabs = app.tabs();
            transactions = app.transactions();
            QVERIFY(app.window().close());
        }
        App app;
        EVENTUALLY(app.tabs(), tabs);
        EVENTUALLY(app.text("generation"), "1");
        QVERIFY(app.grid().view() == m_view);
        EVENTUALLY(app.transactions(), transactions);
        app.click("stepButton");
        EVENTUALLY(app.text("generation"), "2");
        QCOMPARE(app.transactions().mid(1), transactions);
    }

    void aLinkAtLaunchStaysInFront()
    {
        {
            App app({writeFile(m_folder, "mine.rle", "3o!")});
            QVERIFY(app.startDevnet());
            app.click("leaveNetwork");
            EVENTUALLY(app.shows("startDevnet"), true);
            QVERIFY(app.window().close());
        }
        App app({Link{Link::Kind::Challenge, 1337, Address{{1}}, Address{{2}}}.toString()});
        EVENTUALLY(app.tabs().contains("mine.rle"), true);
        QVERIFY(app.model().arena.isInFront());
        EVENTUALLY_SAYS(app.text("gridNotice"), "It opens once you connect there");
        app.showTab(0);
        app.click("startDevnet");
        EVENTUALLY(app.model().worlds.target() != nullptr, true);
        QVERIFY(app.model().arena.isInFront());
    }

    void version1Opens()
    {
        const QDir sample(LIFECHAIN_SOURCE_DIR "/tests/app/workspace/samples/last-launch-1");
        for (const QString& name : sample.entryList(QDir::Files))
            plant(QFileInfo(recordPath()).dir().filePath(name), contentsOf(sample.filePath(name)));
        App app;
        EVENTUALLY(app.tabs(), QStringList{"Glider"});
        QCOMPARE(app.pattern().population(), 5);
        QVERIFY(app.grid().view() == (View{{22, 7}, 10}));
        QCOMPARE(app.model().bookmarks.of(app.document()).value(0).name, "Far away");
    }

    void version1OpensWithTheGalleryAndItsSettings()
    {
        const QDir samples(LIFECHAIN_SOURCE_DIR "/tests/app/workspace/samples");
        plant(recordPath(), contentsOf(samples.filePath("tabs-1-gallery.json")));
        plant(settingsFolder() + "/settings.ini", contentsOf(samples.filePath("settings-1-chain.ini")));
        App app;
        EVENTUALLY(app.tabs(), QStringList{"Gallery"});
        QVERIFY(app.model().arena.lens().isOn() && app.model().arena.lens().usesTestNetwork());
        app.model().network.startDevnet();
        EVENTUALLY(app.model().network.link() != nullptr, true);
        QVERIFY(app.model().network.link()->transactions().approvals().asksFirst());
    }

    void aNewerRecordIsLeftAlone()
    {
        const QByteArray newer = R"({"version": 2, "tabs": "other"})";
        plant(recordPath(), newer);
        {
            App app;
            QVERIFY(app.text("gridNotice").contains("newer Lifechain"));
            QVERIFY(app.window().close());
        }
        QCOMPARE(contentsOf(recordPath()), newer);
    }

    void aFileFromOutsideGoesToTheRunningWindow()
    {
        App app;
        // A window that was opened beside another takes over when that one closes.
        auto earlier = std::make_unique<SingleInstance>();
        const SingleInstance instance;
        earlier.reset();
        EVENTUALLY(instance.findChild<QLocalServer*>() != nullptr, true);
        connect(&instance, &SingleInstance::received, &app.window(), &MainWindow::openFromOutside);
        writeFile(m_folder, "outside é.rle", "3o!");
        for (int launch = 0; launch < 2; ++launch) {
            QProcess second;
            second.setWorkingDirectory(m_folder.path());
            second.start(LIFECHAIN_BIN_DIR "/lifechain", {"outside é.rle"});
            EVENTUALLY(second.state(), QProcess::NotRunning);
            QCOMPARE(second.exitCode(), 0);
            EVENTUALLY(app.document().title(), "outside é.rle");
            QCOMPARE(app.tabs().size(), 2);
            app.showTab(0);
        }
    }
};

LIFECHAIN_TEST(LastLaunchTest)
#include "LastLaunchTest.moc"
