#include "tests/app/cli/Cli.h"
#include "tests/core/Volumes.h"
#include "tests/support/Test.h"

#include <QImageReader>
#include <QJsonArray>
#include <QTemporaryDir>

using namespace lifechain;
using namespace lifechain::test;

class VolumeCommandTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    CliOutcome run(const QString& command, const QByteArray& input = baysGlider)
    {
        return runCli(QString(command).replace("@", m_folder.path() + '/').split(' '), input);
    }

private slots:
    void runReportsEveryAxis()
    {
        const QJsonObject bounds{{"corner", QJsonArray{"0", "-10", "10"}},
                                 {"size", QJsonArray{"4", "3", "2"}}};
        QCOMPARE(run("run - -g 40 --json").json(),
                 (QJsonObject{
                     {"rule", "3D4,5/5"}, {"generation", "40"}, {"population", "10"}, {"bounds", bounds}}));
        QVERIFY(run("run - -o -").out.startsWith("3D version=1"));
        QVERIFY(run("run - -g 1e12 -o @a.rle").err.contains("Use .lifn"));
        QVERIFY(run("run - --engine hashlife").err.contains("only patterns of the plane"));
        QVERIFY(run("census -").err.contains("only on patterns of the plane"));
    }

    void aRuleLiftsAFlatPattern()
    {
        const QByteArray glider = "x = 3, y = 3\nbo$2bo$3o!";
        QCOMPARE(run("run - -g 6 --rule 4D2,3/3 --json", glider).json()["population"], "848");
        QCOMPARE(run("run - -g 1 --rule W90 -o -", "#Life ND\n#R W30\n0\n").out,
                 "#Life ND\n#R W90\n#G 1\n-1\n1\n");
        QCOMPARE(run("run - -g 1 --rule W90 --json", "x = 1, y = 1\no!").json()["population"], "3");
        QVERIFY(run("run - --rule 2D2,3/3").err.contains("were dropped: 6"));
        QCOMPARE(run("run - --rule Life --json").json()["rule"], "B3/S23");
        QCOMPARE(runCli({"run", "-", "--rule", "X=3 Y=4", "--json"}, glider).json()["rule"], "B4/S34");
        QVERIFY(run("census --soups 1 --rule 4555").err.contains("only on patterns of the plane"));
        QVERIFY(run("run - --rule B3/S23").err.contains("one count or several"));
    }

    void aRuleIsLearntInPlainWords()
    {
        QCOMPARE(run("run - --rule 3D/ -o @0.lifn").status, 0);
        QCOMPARE(run("run - -g 1 -o @1.rle3").status, 0);
        const QJsonObject learnt = run("learn @0.lifn @1.rle3 --json").json();
        QCOMPARE(learnt["min_rule"], "3D4,5/5");
        const QString words = learnt["explanation"].toString();
        QVERIFY2(words.contains("born with exactly 5 neighbours") && words.contains("fits Bays' 4555"),
                 qPrintable(words));
    }

    void eachViewIsExported()
    {
        QSet<QByteArray> pictures;
        for (const QString view : {"slices", "solid", "projection", "slices --axes z,y"}) {
            QCOMPARE(run("run - -o @a.png --view " + view).err, "");
            const QImage image(m_folder.filePath("a.png"));
            pictures << QByteArray(reinterpret_cast<const char*>(image.constBits()), image.sizeInBytes());
            QCOMPARE(run("run - -g 8 -o @a.gif --view " + view).err, "");
            QCOMPARE(QImageReader(m_folder.filePath("a.gif")).imageCount(), 9);
        }
        QCOMPARE(pictures.size(), 4);
        QVERIFY(run("run - -o @a.png --axes w").err.contains("“w” is not one"));

        QCOMPARE(run("run - -g 19 --cell 1 -o @30.png", "#Life ND\n#R W30\n0\n").err, "");
        const QImage diagram(m_folder.filePath("30.png"));
        QString centre;
        for (int y = 1; y < diagram.height() - 1; ++y)
            centre += qGreen(diagram.pixel(diagram.width() / 2, y)) > 128 ? '1' : '0';
        QCOMPARE(centre, "11011100110001011001");
    }
};

LIFECHAIN_TEST(VolumeCommandTest)
#include "VolumeCommandTest.moc"
