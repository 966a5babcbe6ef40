#include "app/text/errors/ErrorText.h"
#include "chain/devnet/DevnetFolder.h"
#include "chain/sending/journal/Journal.h"
#include "core/platform/Folders.h"
#include "tests/app/App.h"

#include <QDirIterator>
#include <QMessageBox>
#include <QScopeGuard>

#include <csignal>
#include <sys/resource.h>
#include <unistd.h>

using namespace lifechain;
using namespace lifechain::test;

/// A full disk, a read-only folder, damaged files and a second copy: each is told, and loses nothing.
class TroubleTest : public QObject
{
    Q_OBJECT

    static QString settingsPath()
    {
        return qEnvironmentVariable("XDG_CONFIG_HOME") + "/lifechain/settings.ini";
    }

    /// Until the guard goes, files can be made but nothing can be written past `bytes`.
    static auto fillDisk(rlim_t bytes = 0)
    {
        rlimit before{};
        ::getrlimit(RLIMIT_FSIZE, &before);
        const rlimit full{bytes, before.rlim_max};
        std::ignore = std::signal(SIGXFSZ, SIG_IGN);
        ::setrlimit(RLIMIT_FSIZE, &full);
        return qScopeGuard([before] { ::setrlimit(RLIMIT_FSIZE, &before); });
    }

    static auto makeReadOnly(const QString& folder)
    {
        const auto readable = QFile::ReadOwner | QFile::ExeOwner | QFile::ReadGroup | QFile::ExeGroup |
                              QFile::ReadOther | QFile::ExeOther;
        const QString home = QFileInfo(qEnvironmentVariable("XDG_CONFIG_HOME")).path();
        QFile::setPermissions(home, readable | QFile::WriteOwner);
        QFile::setPermissions(folder, readable);
        // Permissions do not bind root.
        constexpr uid_t nobody = 65534;
        const uid_t user = ::geteuid();
        if (user == 0 && ::seteuid(nobody) != 0)
            qFatal("Cannot become an ordinary user");
        return qScopeGuard([=] {
            std::ignore = ::seteuid(user);
            QFile::setPermissions(folder, readable | QFile::WriteOwner);
        });
    }

private slots:
    void init() { App::forgetEverything(); }

    void aFullDiskKeepsTheSettings_data()
    {
        QTest::addColumn<int>("room");
        QTest::newRow("none") << 0;
        QTest::newRow("enough for a lock only") << 200;
    }

    void aFullDiskKeepsTheSettings()
    {
        QFETCH(int, room);
        const QByteArray before = "[General]\nversion=1\n[arena]\ndraft-duel=" + QByteArray(300, 'x') + '\n';
        plant(settingsPath(), before);
        {
            App app;
            const auto full = fillDisk(room);
            app.model().settings.setCoinPrice("ETH", "12");
            EVENTUALLY_SAYS(app.text("gridNotice"), "Settings hold for now, but cannot be saved");
            QCOMPARE(app.model().settings.coinPrice("ETH"), "12");
            QCOMPARE(contentsOf(settingsPath()), before);
        }
        QVERIFY(contentsOf(settingsPath()).contains("ETH=12"));
        QVERIFY(contentsOf(settingsPath()).contains(QByteArray(300, 'x')));
    }

    void aFullDiskKeepsTheAccounts()
    {
        VERIFY_OK(recordAccount(defaultAccountsFile(), Address()));
        const QByteArray before = contentsOf(defaultAccountsFile());
        const auto full = fillDisk(before.size());
        VERIFY_FAILS(recordAccount(defaultAccountsFile(), SecretKey::generate().address()),
                     WalletError::AccountsUnwritable);
        QCOMPARE(contentsOf(defaultAccountsFile()), before);
    }

    void aFullDiskKeepsTheOldExportAndTheWork()
    {
        const QTemporaryDir folder;
        const QString path = writeFile(folder, "old.rle", "3o!");
        App app({path});
        EVENTUALLY(app.tabs(), QStringList{"old.rle"});
        app.clickCell({0, 2});
        const auto full = fillDisk();
        app.model().exchange.saver().write(app.document(), path, PatternSaver::Purpose::Save, [] {});
        EVENTUALLY_SAYS(app.text("gridNotice"), "Cannot save");
        QCOMPARE(contentsOf(path), "3o!");
        QVERIFY(app.document().hasUnsavedWork());
        app.model().autosave.saveNow();
        EVENTUALLY_SAYS(app.text("gridNotice"), "not being saved automatically");
    }

    void aReadOnlyFolderIsTold()
    {
        plant(settingsPath(), "[General]\nversion=1\n");
        App app;
        const QString folder = QFileInfo(settingsPath()).path();
        const auto readOnly = makeReadOnly(folder);
        app.model().settings.setCoinPrice("ETH", "12");
        EVENTUALLY_SAYS(app.text("gridNotice"), "settings.ini”: Permission denied");
        app.model().exchange.saver().write(app.document(), folder + "/gun.rle", PatternSaver::Purpose::Save,
                                           [] {});
        EVENTUALLY_SAYS(app.text("gridNotice"), "gun.rle”: Permission denied");
        QCOMPARE(QDir(folder).entryList(QDir::Files), QStringList{"settings.ini"});
    }

    void aReadOnlyDataFolderGivesTheReason()
    {
        QVERIFY(QDir().mkpath(dataFolder()));
        App app;
        app.clickCell({0, 10});
        const auto readOnly = makeReadOnly(dataFolder());
        app.model().autosave.saveNow();
        EVENTUALLY_SAYS(app.text("gridNotice"), "autosave”: Permission denied");
        QVERIFY(errorText(recordAccount(defaultAccountsFile(), Address()).error())
                    .endsWith("Permission denied."));
        QVERIFY(
            errorText(DevnetFolder(Devnet::defaultFolder()).claim().error()).endsWith("Permission denied."));
    }

    void aKilledDevnetInAReadOnlyFolderIsNotTakenForRunning()
    {
        const QString folder = Devnet::defaultFolder();
        plant(folder + "/running.json", R"({"version": 1, "port": 4000, "launch": "old"})");
        // No process has so high a number.
        plant(folder + "/devnet.lock", "99999999\nlifechain\n" + QSysInfo::machineHostName().toUtf8() + '\n');
        const auto readOnly = makeReadOnly(folder);
        QVERIFY(!DevnetFolder::running(folder));
        QVERIFY(errorText(DevnetFolder(folder).claim().error()).endsWith("Permission denied."));
    }

    void aStrategyThatCannotBeKeptHoldsUpQuitting()
    {
        const QTemporaryDir folder;
        App app;
        app.trigger("arenaAction");
        app.click("showEditor");
        const auto full = fillDisk(1000);
        app.model().editorModel.load("// mine");
        QVERIFY(!app.window().close());
        app.answer(QMessageBox::Cancel);
        app.press(Qt::CTRL | Qt::Key_S);
        app.chooseFile(folder.filePath("Mine.sol"));
        EVENTUALLY(app.model().editorModel.secureDrafts(), true);
        QCOMPARE(contentsOf(folder.filePath("Mine.sol")), "// mine");
        QVERIFY(app.window().close());
    }

    void damagedSettingsAreKept_data()
    {
        QTest::addColumn<QByteArray>("contents");
        QTest::addColumn<QString>("price");
        QTest::newRow("a broken line") << QByteArray("[prices]\nETH=12\n[window\nwhat is this\n") << "12";
        QTest::newRow("zeros") << QByteArray(4096, '\0') << "";
        QTest::newRow("prose") << QByteArray("not settings at all") << "";
    }

    void damagedSettingsAreKept()
    {
        QFETCH(QByteArray, contents);
        QFETCH(QString, price);
        plant(settingsPath(), contents);
        const QTemporaryDir folder;
        {
            App app({writeFile(folder, "a.rle", "3o!")});
            EVENTUALLY(app.tabs(), QStringList{"a.rle"});
            EVENTUALLY_SAYS(app.text("gridNotice"), "The settings were damaged");
            QCOMPARE(app.model().settings.coinPrice("ETH"), price);
            QCOMPARE(contentsOf(settingsPath() + ".damaged"), contents);
        }
        App next;
        QTest::qWait(50);
        QCOMPARE(next.text("gridNotice"), "");
    }

    void absurdSettingsGiveWayToDefaults()
    {
        QByteArray contents = "[General]\nversion=1\n";
        for (const char* key : {"window/appearance", "window/geometry", "window/panels", "window/page",
                                "grid/theme", "grid/density", "grid/dark/shape", "grid/dark/live",
                                "learn/done", "learn/bestScore", "run/memoryMiB", "arena/draftGame"})
            contents += QByteArray(key).replace('/', '\\') + "=-99999999999\n";
        plant(settingsPath(), contents);
        App app;
        app.click("newButton");
        app.click("randomButton");
        QVERIFY(!app.cells().isEmpty());
        app.press(Qt::Key_Space);
        QCOMPARE(app.pattern().generation, BigInt(1));
    }

    void aDamagedJournalSendsNothing()
    {
        const QByteArray rubbish(4096, 'x');
        plant(Journal::defaultFile(), rubbish);
        App app;
        QVERIFY(!app.startDevnet());
        EVENTUALLY_SAYS(app.text("worldNotice"), "journal.sqlite is damaged");
        QCOMPARE(contentsOf(Journal::defaultFile()), rubbish);
        const auto blocks = [&app] { return *app.model().network.link()->connection().rpc().blockNumber(); };
        const auto before = blocks();
        app.trigger("deployAction");
        EVENTUALLY(app.model().worlds.task(), "");
        QCOMPARE(blocks(), before);

        QVERIFY(QFile::remove(Journal::defaultFile()));
        app.trigger("deployAction");
        EVENTUALLY(app.shows("worldAddress"), true);
    }

    void aSecondCopySharesTheDevnetAndTheSettings()
    {
        App first;
        QVERIFY(first.startDevnet());
        EVENTUALLY_SAYS(contentsOf(settingsPath()), "[worlds]");
        App second;
        second.click("startDevnet");
        EVENTUALLY(second.text("worldAddress"), first.text("worldAddress"));
        QVERIFY(second.text("networkNotice").contains("has joined it"));
        second.trigger("step");
        EVENTUALLY(first.pattern().generation, BigInt(1));

        first.model().settings.setCoinPrice("ETH", "12");
        second.model().settings.setCoinPrice("POL", "3");
        EVENTUALLY_SAYS(contentsOf(settingsPath()), "ETH=12\nPOL=3");
        second.trigger("disconnectAction");
        first.trigger("step");
        EVENTUALLY(first.pattern().generation, BigInt(2));

        second.click("startDevnet");
        EVENTUALLY_SAYS(second.text("networkNotice"), "has joined it");
        first.trigger("disconnectAction");
        EVENTUALLY_SAYS(second.text("networkNotice"), "has stopped the devnet");
        EVENTUALLY(first.shows("startDevnet"), true);
        QVERIFY(second.startDevnet());
        EVENTUALLY(second.pattern().generation, BigInt(2));
    }

    void aSignerFromAnotherCopyIsAnnounced()
    {
        App app;
        const Address account = SecretKey::generate().address();
        VERIFY_OK(recordAccount(defaultAccountsFile(), account));
        EVENTUALLY_SAYS(app.text("accountNotice"), account.toShortString() + " now signs here");
    }

    void twoCopiesKeepBothStrategies()
    {
        {
            App first;
            App second;
            first.model().editorModel.setSource("// first");
            QVERIFY(first.model().editorModel.secureDrafts());
            second.model().editorModel.setSource("// second");
            QVERIFY(second.model().editorModel.secureDrafts());
        }
        App next;
        QCOMPARE(next.model().editorModel.source(), "// second");
        QCOMPARE(next.model().editorModel.earlierDrafts(), QStringList{"// first"});
    }

    void noDraftIsLostToAnotherStart()
    {
        const SourceBundle forked{"Main.sol", {{"Main.sol", "import './H.sol';"}, {"H.sol", "// a, \"b\""}}};
        {
            App app;
            // The previous release kept a single draft, as plain text.
            app.model().settings.store("arena/displaced-dilemma", "// oldest, of all");
            EditorModel& editor = app.model().editorModel;
            editor.setSource("// mine");
            editor.fork(forked, Game::Dilemma);
            editor.fork(SourceBundle::of("// other"), Game::Dilemma);
            editor.load(builtInStrategies(Game::Dilemma).front().source());
            editor.load(EditorModel::templateFor(Game::Dilemma));
        }
        App next;
        EditorModel& editor = next.model().editorModel;
        QCOMPARE(editor.earlierDrafts().mid(0, 3), QStringList({"// other", forked.mainText(), "// mine"}));
        QCOMPARE(editor.earlierDrafts().last(), "// oldest, of all");
        editor.restore(1);
        QCOMPARE(editor.source(), forked.mainText());
        QCOMPARE(next.model().settings.value("arena/forked-dilemma").toString(), forked.toJson());
    }
};

LIFECHAIN_TEST(TroubleTest)
#include "TroubleTest.moc"
