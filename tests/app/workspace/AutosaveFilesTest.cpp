#include "app/pattern/model/PatternDocument.h"
#include "core/formats/FormatError.h"
#include "core/formats/Gzip.h"
#include "core/formats/Snapshot.h"
#include "core/platform/Decoding.h"
#include "tests/app/App.h"
#include "tests/app/workspace/Autosaves.h"

#include <QMessageBox>

#include <sstream>

using namespace lifechain;
using namespace lifechain::test;

/// The copies that a launch may find: old, new, large, half written and damaged.
class AutosaveFilesTest : public QObject
{
    Q_OBJECT

    static void plantSample(int version = 1)
    {
        const QDir sample(LIFECHAIN_SOURCE_DIR "/tests/app/workspace/samples/autosave-" +
                          QString::number(version));
        for (const QString name : {"1.mc", "1.json"})
            plant(autosaveFolder() + "/old/" + name, contentsOf(sample.filePath(name)));
    }

private slots:
    void init() { App::forgetEverything(); }

    void versionOneOpensAndADamagedCopyIsKept()
    {
        plantSample();
        plant(autosaveFolder() + "/old/2.mc", "[M2]\n4 9 9 9 9\n");
        App app;
        app.answer(QMessageBox::Open);
        EVENTUALLY_SAYS(app.text("gridNotice"), "“Untitled” could not be recovered");
        QCOMPARE(app.tabs().last(), "Mine •");
        QCOMPARE(app.cells(), listed(picture(glider, {-5, 7})));
        QCOMPARE(app.pattern().generation, BigInt(120));
        QCOMPARE(autosaves("*.damaged").size(), 1);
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
            EVENTUALLY(autosaves().size(), 1);
            whole = contentsOf(autosaves().first());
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
        plant(autosaveFolder() + "/old/1.mc", whole.chopped(12));
        App app;
        app.answer(QMessageBox::Open);
        EVENTUALLY_SAYS(app.text("gridNotice"), "could not be recovered");
        QCOMPARE(contentsOf(autosaveFolder() + "/old/1.mc.damaged"), whole.chopped(12));
    }

    void aCopyThatIsCutShortIsKept()
    {
        plant(autosaveFolder() + "/old/1.mc", "[M2]\n**$\n***$\n");
        plant(autosaveFolder() + "/old/2.mc", "3D version=1 size=9\nx=3 y=2 z=1 rule=3D5..7/6\n3o$o");
        App app;
        app.answer(QMessageBox::Open);
        EVENTUALLY(app.text("gridNotice").count("could not be recovered"), 2);
        QCOMPARE(app.tabs().size(), 1);
        QCOMPARE(autosaves("*.damaged").size(), 2);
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
        plant(autosaveFolder() + "/old/" + whole, "x = 3, y = 1\n3o!");
        plant(autosaveFolder() + "/old/" + damaged, rubbish);
        App app;
        app.answer(QMessageBox::Open);
        EVENTUALLY_SAYS(app.text("gridNotice"), notice);
        QCOMPARE(app.pattern().cells().population(), BigInt(3));
        EVENTUALLY(QDir(autosaveFolder() + "/old").entryList(QDir::Files), QStringList{damaged + ".damaged"});
        QCOMPARE(contentsOf(autosaveFolder() + "/old/" + damaged + ".damaged"), rubbish);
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
        plant(autosaveFolder() + "/old/1.json", R"({"version": 2, "title": "Mine"})");
        plant(autosaveFolder() + "/old/" + written, "x = 3, y = 1\n3o!");
        {
            App undecided;
            undecided.answer(QMessageBox::Cancel);
        }
        App app;
        app.answer(QMessageBox::Open);
        EVENTUALLY(app.tabs().last(), "Mine •");
        QCOMPARE(app.cells(), "0,0 1,0 2,0");
        EVENTUALLY(QDir(autosaveFolder() + "/old").entryList(QDir::Files).size(), 0);
        QCOMPARE(autosaves().size(), 1);
    }

    void aNewerVersionsCopyIsLeftAsItIs()
    {
        plant(autosaveFolder() + "/old/1.mc", "Lifechain snapshot 4\n");
        App app;
        app.answer(QMessageBox::Open);
        EVENTUALLY_SAYS(app.text("gridNotice"), "newer version");
        QCOMPARE(autosaves("1.*"), QStringList{autosaveFolder() + "/old/1.mc"});
    }

    void whatNoPatternFileHoldsIsRecovered()
    {
        const Pattern far{{}, picture(glider, {BigInt(1) << 1030, 0}), BigInt(1) << 1030};
        {
            App app;
            app.leaveAutosaves();
            app.model().workspace.addPattern(far)->markUnsaved();
            app.model().autosave.saveNow();
            EVENTUALLY(autosaves().size(), 1);
        }
        App app;
        app.answer(QMessageBox::Open);
        EVENTUALLY(app.pattern() == far, true);
    }

    void aCopyLargerThanAnyPatternFileIsRecovered()
    {
        // A copy of version 2, whose size lies in comments that pack to almost nothing.
        const auto write = [](std::ostream& text) -> Result<> {
            const std::string comment = "#C " + std::string(1 << 20, 'c') + '\n';
            text << "[M2]\n";
            for (std::int64_t bytes = 0; bytes <= limits::fileBytes; bytes += std::ssize(comment))
                text << comment;
            text << "**$\n4 0 0 0 1\n";
            return {};
        };
        std::ostringstream packed;
        VERIFY_OK(writeGzip(packed, write, Packing::Fast));
        VERIFY_FAILS(readPatternBytes(packed.view()), FormatError::GzipTooLarge);

        plant(autosaveFolder() + "/old/1.mc", QByteArray::fromStdString(packed.str()));
        const auto copy = AutosaveCopy::findIn(autosaveFolder() + "/old").at(0).read({});
        VERIFY_OK(copy);
        QCOMPARE(copy->damaged, "");
        QCOMPARE(listed(copy->latest.value().cells()), "0,1 1,1");
    }

    void droppedEditsAloneAreOffered()
    {
        plant(autosaveFolder() + "/old/1.2.dropped", "x = 3, y = 1\n3o!");
        plant(autosaveFolder() + "/old/1.10.dropped", "[M2]\n4 9 9 9 9\n");
        App app;
        app.answer(QMessageBox::Open);
        EVENTUALLY_SAYS(app.text("gridNotice"), "without some of its edits");
        QCOMPARE(app.cells(), "0,0 1,0 2,0");
        EVENTUALLY(QDir(autosaveFolder() + "/old").entryList(QDir::Files),
                   QStringList{"1.10.dropped.damaged"});
    }

    void discardingRemovesThem()
    {
        plantSample();
        App app;
        app.answer(QMessageBox::Discard);
        EVENTUALLY(autosaves().size(), 0);
        QCOMPARE(app.tabs().size(), 1);
    }
};

LIFECHAIN_TEST(AutosaveFilesTest)
#include "AutosaveFilesTest.moc"
