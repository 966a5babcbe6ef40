#include "app/forum/model/Annotating.h"
#include "app/pattern/model/PatternDocument.h"
#include "core/platform/PatternFile.h"
#include "tests/app/App.h"

#include <QAction>
#include <QApplication>
#include <QMessageBox>

using namespace lifechain;
using namespace lifechain::test;

class SavingTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    static QString cellsIn(const QString& path) { return listed(readPatternFile(path)->pattern.cells()); }
    static QString saveEntry(App& app) { return app.window().findChild<QAction*>("save")->iconText(); }

private slots:
    void init() { App::forgetEverything(); }

    void saveKeepsTheFileAndItsFormat()
    {
        const QString path = writeFile(m_folder, "row.lif", "#Life 1.06\n0 0\n1 0\n");
        App app({path});
        EVENTUALLY(app.text("population"), "2");
        app.clickCell({2, 0});
        EVENTUALLY(app.tabs(), QStringList{"row.lif •"});
        app.press(Qt::CTRL | Qt::Key_S);
        EVENTUALLY(app.tabs(), QStringList{"row.lif"});
        QVERIFY(!QApplication::activeModalWidget());
        QCOMPARE(contentsOf(path), "#Life 1.06\n0 0\n1 0\n2 0\n");
        QCOMPARE(app.text("gridNotice"), "Saved row.lif.");
    }

    void afterARunSaveSaysWhichGenerationItWrites()
    {
        const QString path = writeFile(m_folder, "run.rle", "2o!");
        App app({path});
        EVENTUALLY(app.text("population"), "2");
        app.clickCell({2, 0});
        app.press(Qt::Key_Space);
        EVENTUALLY(app.text("generation"), "1");
        QCOMPARE(saveEntry(app), "Save the Start of the Run");
        app.press(Qt::CTRL | Qt::Key_S);
        EVENTUALLY(app.text("gridNotice"), "Saved run.rle, at generation 0: the start of the run.");
        QCOMPARE(cellsIn(path), "0,0 1,0 2,0");
        QCOMPARE(app.tabs(), QStringList{"run.rle"});

        app.trigger("saveGeneration");
        EVENTUALLY(app.text("gridNotice"), "Saved run.rle, at generation 1.");
        QCOMPARE(cellsIn(path), "1,-1 1,0 1,1");
        QCOMPARE(saveEntry(app), "Save");

        app.press(Qt::Key_Space);
        EVENTUALLY(app.text("generation"), "2");
        app.press(Qt::CTRL | Qt::Key_S);
        EVENTUALLY(app.text("gridNotice"), "The file has every edit, at generation 1.");
    }

    void aStepThatIsNotShownYetDoesNotReplaceTheSavedGeneration()
    {
        const QString path = writeFile(m_folder, "slow.rle", "3o!");
        App app({path});
        EVENTUALLY(app.text("population"), "3");
        app.press(Qt::Key_Space);
        app.trigger("saveGeneration");
        EVENTUALLY(app.text("gridNotice"), "Saved slow.rle, at generation 1.");
        auto busy = keepBusy(app.document());
        app.press(Qt::Key_Space);
        app.press(Qt::CTRL | Qt::Key_S);
        busy.set_value();
        EVENTUALLY(app.text("gridNotice"), "The file has every edit, at generation 1.");
        QCOMPARE(readPatternFile(path)->pattern.generation, 1);
    }

    void anEditAfterARunReplacesTheStartOnlyOnAYes()
    {
        const QString path = writeFile(m_folder, "later.rle", "3o!");
        App app({path});
        EVENTUALLY(app.text("population"), "3");
        app.press(Qt::Key_Space);
        app.clickCell({5, 5});
        EVENTUALLY(app.text("population"), "4");
        app.press(Qt::CTRL | Qt::Key_S);
        app.answer(QMessageBox::Cancel);
        QCOMPARE(contentsOf(path), "3o!");
        app.press(Qt::CTRL | Qt::Key_S);
        app.answer(QMessageBox::Save);
        EVENTUALLY(app.text("gridNotice"), "Saved later.rle, at generation 1.");
        QCOMPARE(cellsIn(path), "1,-1 1,0 1,1 5,5");
    }

    void theQuestionAboutAnEditAfterARunCanKeepBoth()
    {
        const QString path = writeFile(m_folder, "both.rle", "3o!");
        App app({path});
        EVENTUALLY(app.text("population"), "3");
        app.press(Qt::Key_Space);
        app.clickCell({5, 5});
        EVENTUALLY(app.text("population"), "4");
        app.press(Qt::CTRL | Qt::Key_S);
        app.answer(QMessageBox::SaveAll);
        app.chooseFile(m_folder.filePath("other.rle"));
        EVENTUALLY(app.tabs(), QStringList{"other.rle"});
        QCOMPARE(cellsIn(m_folder.filePath("other.rle")), "1,-1 1,0 1,1 5,5");
        QCOMPARE(contentsOf(path), "3o!");
    }

    void remarksMadeAfterARunBelongToTheStartToo()
    {
        const QString path = writeFile(m_folder, "named.rle", "3o!");
        App app({path});
        EVENTUALLY(app.text("population"), "3");
        app.press(Qt::Key_Space);
        app.model().workspace.currentPattern()->setMetadata({.name = "Mine"});
        Annotating::addLabel(app.document(), {1, 2}, "here", 8);
        app.press(Qt::CTRL | Qt::Key_S);
        EVENTUALLY(app.text("gridNotice"), "Saved named.rle, at generation 0: the start of the run.");
        const Pattern saved = readPatternFile(path)->pattern;
        QCOMPARE(listed(saved.cells()), "0,0 1,0 2,0");
        QVERIFY(saved.metadata == (Metadata{"Mine", "", {"[[ LABEL 1 2 8 \"here\" ]]"}}));

        app.press(Qt::CTRL | Qt::Key_R);
        QVERIFY(app.pattern() == saved && !app.document().hasUnsavedWork());
        for (int step = 0; step < 3; ++step)
            app.press(Qt::CTRL | Qt::Key_Z);
        app.press(Qt::CTRL | Qt::Key_R);
        QVERIFY(app.pattern().metadata == Metadata() && app.document().hasUnsavedWork());
    }

    void saveAsMovesTheTabAndExportDoesNot()
    {
        const QString first = writeFile(m_folder, "first.rle", "o!");
        App app({first});
        EVENTUALLY(app.text("population"), "1");
        app.clickCell({1, 0});
        app.press(Qt::CTRL | Qt::Key_E);
        app.chooseFile(m_folder.filePath("copy.rle"));
        EVENTUALLY(app.text("gridNotice"), "Exported copy.rle.");
        QCOMPARE(app.tabs(), QStringList{"first.rle •"});

        app.press(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
        app.chooseFile(m_folder.filePath("second.mc"));
        EVENTUALLY(app.tabs(), QStringList{"second.mc"});
        app.clickCell({2, 0});
        app.press(Qt::CTRL | Qt::Key_S);
        EVENTUALLY(cellsIn(m_folder.filePath("second.mc")), "0,0 1,0 2,0");
        QCOMPARE(cellsIn(m_folder.filePath("copy.rle")), "0,0 1,0");
        QCOMPARE(contentsOf(first), "o!");
    }

    void aFileThatCannotBeWrittenBackGetsANewName()
    {
        const QByteArray text = "#MCell 4.20\n#GAME Life\n#RULE 23/3\n#L 3A\n";
        const QString path = writeFile(m_folder, "old.mcl", text);
        App app({path});
        EVENTUALLY(app.text("population"), "3");
        app.clickCell({5, 5});
        app.press(Qt::CTRL | Qt::Key_S);
        app.chooseFile(m_folder.filePath("new.rle"));
        EVENTUALLY(app.tabs(), QStringList{"new.rle"});
        QCOMPARE(contentsOf(path), text);
    }
};

LIFECHAIN_TEST(SavingTest)
#include "SavingTest.moc"
