#include "tests/app/cli/Cli.h"
#include "tests/support/Test.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <csignal>

using namespace lifechain::test;

class RunCommandTest : public QObject
{
    Q_OBJECT

    const QByteArray m_glider = "#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";

    static QByteArray contents(const QString& path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

private slots:
    void jsonHasTheAgreedKeys()
    {
        const CliOutcome outcome = runCli({"run", "-", "-g", "1e3", "--json"}, m_glider);
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.err, QString());
        const QJsonObject bounds{{"x", "250"}, {"y", "250"}, {"width", "3"}, {"height", "3"}};
        QCOMPARE(outcome.json(),
                 (QJsonObject{
                     {"rule", "B3/S23"}, {"generation", "1000"}, {"population", "5"}, {"bounds", bounds}}));
    }

    void peopleGetATable()
    {
        QCOMPARE(
            runCli({"run", "-", "-g", "2^2"}, m_glider).out,
            QString("Rule        B3/S23\nGeneration  4\nPopulation  5\nBounds      3×3 from x 1, y 1\n"));
    }

    void generationsCountFromTheFilesOwn()
    {
        const QJsonObject dead =
            runCli({"run", "-", "-g", "1e30", "--json"}, "#CXRLE Gen=7\nx = 1, y = 1\no!").json();
        QCOMPARE(dead["generation"].toString(), QString("1000000000000000000000000000007"));
        QCOMPARE(dead["population"].toString(), QString("0"));
        QVERIFY(dead["bounds"].isNull());
    }

    void savingLeavesTheReportAlone()
    {
        const QTemporaryDir folder;
        const QByteArray body = "\nbo$2bo$3o40$70b3o!";
        for (const QByteArray rule : {"B3/S23", "B3/S23:T90,50", "B03/S23", "LifeHistory", "WireWorld:P90,50",
                                      "345/2/4", "R2,C0,S2-6,B3-4", "B/S"}) {
            const QByteArray pattern = "x = 73, y = 43, rule = " + rule + body;
            const CliOutcome saved =
                runCli({"run", "-", "-g", "21", "--json", "-o", folder.filePath("out.rle")}, pattern);
            QVERIFY2(saved.status == 0, qPrintable(saved.err));
            QCOMPARE(runCli({"run", "-", "-g", "21", "--json"}, pattern).json(), saved.json());
        }
    }

    void optionsLeaveTheAnswerAlone()
    {
        const QByteArray pentomino = "x = 3, y = 3\nb2o$2o$bo!";
        for (const QString& options :
             {QString("--engine auto"), QString("--engine tiles --threads 4"),
              QString("--engine hashlife --step 7"), QString("--step 1 --memory 1.5MiB"),
              QString("--step 7 --memory 2g"), QString("--step 1e9 --memory 1e7"),
              QString("--engine dense --rule 23/3:T600")}) {
            const CliOutcome outcome =
                runCli(QStringList{"run", "-", "-g", "1103", "--json"} + options.split(' '), pentomino);
            QVERIFY2(outcome.json()["population"] == "116", qPrintable(options + outcome.out + outcome.err));
        }
    }

    void theResultIsSavedOrPrinted()
    {
        const QByteArray expected =
            "#CXRLE Pos=1,1 Gen=4\n#N Glider\nx = 3, y = 3, rule = B36/S23\nbo$2bo$3o!\n";
        QCOMPARE(runCli({"run", "-", "-g", "4", "--rule", "highlife", "-o", "-"}, m_glider).out,
                 QString(expected));

        const QTemporaryDir folder;
        const QString file = folder.filePath("glider.rle");
        QCOMPARE(runCli({"run", "-", "--rule", "b36s23", "-o", file}, m_glider).status, 0);
        QCOMPARE(runCli({"run", file, "-g", "4", "-o", file, "--json"}).json()["generation"].toString(),
                 QString("4"));
        QCOMPARE(contents(file), expected);
    }

    void theExtensionPicksTheFormat()
    {
        const QTemporaryDir folder;
        for (const auto& [name, start] : {std::pair("a.mc", "[M2]"),
                                          {"a.cells", "!Name: Glider"},
                                          {"a.lif", "#Life 1.06"},
                                          {"a.mc.gz", "\x1f\x8b"}}) {
            QCOMPARE(runCli({"run", "-", "-o", folder.filePath(name)}, m_glider).status, 0);
            QVERIFY2(contents(folder.filePath(name)).startsWith(start), name);
            QVERIFY(runCli({"run", "-", "-o", "-"}, contents(folder.filePath(name)))
                        .out.endsWith("\nbo$2bo$3o!\n"));
        }
    }

    void aLossIsWarnedOfAndWrongCellsAreRefused()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("a.cells");
        const CliOutcome warned = runCli({"run", "-", "--rule", "HighLife", "-o", file}, m_glider);
        QCOMPARE(warned.status, 0);
        QVERIFY2(warned.err.contains("Warning: A plaintext file cannot hold the rule B36/S23"),
                 qPrintable(warned.err));
        const QByteArray before = contents(file);
        const CliOutcome refused = runCli({"run", "-", "-o", file}, "x = 2, y = 1, rule = /2/3\nAB!");
        QCOMPARE(refused.status, 1);
        QVERIFY2(refused.err.contains("not the other states"), qPrintable(refused.err));
        QCOMPARE(contents(file), before);
    }

    void aRuleRescuesAFileWhoseOwnWeDoNotRun()
    {
        const QByteArray foreign = "x = 3, y = 1, rule = MyTable\n3o!";
        QVERIFY(runCli({"run", "-"}, foreign).err.contains("MyTable.rule"));
        QCOMPARE(runCli({"run", "-", "-g", "1"}, foreign).status, 1);
        QCOMPARE(runCli({"run", "-", "--rule", "Life", "--json"}, foreign).json()["population"].toString(),
                 QString("3"));
    }

    void warningsGoToStandardError()
    {
        const CliOutcome outcome = runCli({"run", "-", "--rule", "B3/S23:T4", "--json"}, "6o!");
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.json()["population"].toString(), QString("4"));
        QCOMPARE(outcome.err.count("Warning: "), 3);
    }

    void failuresHaveAStatusAndACause_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* arguments, int status, const char* words) {
            QTest::newRow(arguments) << arguments << status << words;
        };
        row("run absent.rle", 1, "no file “absent.rle”");
        row("run - --rule B9/S", 1, "only 8 neighbours");
        row("run - -g 1 --engine dense", 1, "runs only a bounded grid");
        row("run - -g 1 --engine tiles --rule Life:T9", 1, "runs only the unbounded plane");
        row("run - --engine hashlife --rule Life:P9", 1, "hashlife engine runs only the unbounded plane");
        row("run - -g 1e9 --rule B1/S1 --memory 1M", 1, "memory limit of 1 MiB");
        row("run - -g 1e30 -o out.bmp", 1, "End it in one of .rle, .mc");
        row("run - -g 1e30 --rule /2/3 -o out.cells", 1, "not the other states");
        row("run - --rule B3/S2x3", 1, "\n  B3/S2x3\n       ^\n");
        row("run - -g 1e30 -o absent/out.rle", 1, "folder does not exist");
        row("", 2, "Name a command");
        row("fly", 2, "“fly”");
        row("idnetify", 2, "The commands are: run, identify, ");
        row("chain stpe", 2, "The commands are: deploy, ");
        row("run", 2, "FILE is required");
        row("run - --fast", 2, "“--fast”");
        row("run - -g", 2, "--generations");
        row("run - -g many", 2, "“many” is not a count");
        row("run - -g -5", 2, "“-5” is not a count");
        row("run - -g 2^9999", 2, "too large");
        row("run - --step 0", 2, "more than 0");
        row("run - --threads 0", 2, "more than 0");
        row("run - --memory lots", 2, "not a size");
        row("run - --engine steam", 2, "not one of");
        row("run - -o - --json", 2, "cannot both");
        row("run - --engine dense", 1, "only a bounded grid");
        row("run - -g 1 --memory 1", 1, "limit of 0.001 MiB");
        row("devnet --port 65536", 2, "not a port");
        row("chain deploy --rpc 127.0.0.1:1 --network devnet", 2, "Name one node");
        row("chain deploy --keystore key.json", 2, "go together");
    }

    void failuresHaveAStatusAndACause()
    {
        QFETCH(QString, arguments);
        QFETCH(int, status);
        QFETCH(QString, words);
        const CliOutcome outcome = runCli(arguments.split(' ', Qt::SkipEmptyParts), m_glider);
        QCOMPARE(outcome.status, status);
        QCOMPARE(outcome.out, QString());
        QVERIFY2(outcome.err.contains(words), qPrintable(outcome.err));
    }

    void aFilesTextCannotSteerTheTerminal()
    {
        const CliOutcome outcome = runCli({"run", "-"}, "\x1b[2Jhello %2");
        QCOMPARE(outcome.status, 1);
        QVERIFY2(outcome.err.contains("[2Jhello %2") && !outcome.err.contains('\x1b'),
                 qPrintable(outcome.err));
    }

    void anInterruptStopsTheRunAndSavesNothing()
    {
        const QTemporaryDir folder;
        QProcess process;
        startCli(process,
                 {"run", "-", "-g", "1e30", "--rule", "B2/S:T500,499", "-o", folder.filePath("out.rle")});
        // The warning that this has no header shows that the program is listening.
        process.write("bo$2bo$3o!");
        process.closeWriteChannel();
        process.setReadChannel(QProcess::StandardError);
        QVERIFY(process.waitForReadyRead());
        QCOMPARE(::kill(static_cast<pid_t>(process.processId()), SIGINT), 0);
        const CliOutcome outcome = finishCli(process);
        QCOMPARE(outcome.status, 1);
        QVERIFY2(outcome.err.contains("Cancelled"), qPrintable(outcome.err));
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void aFullStandardOutputIsAFailure()
    {
        for (const QStringList& options : {QStringList{"--json"}, QStringList{"-o", "-"}}) {
            QProcess process;
            process.setStandardOutputFile("/dev/full");
            startCli(process, QStringList{"run", "-"} + options);
            process.write(m_glider);
            process.closeWriteChannel();
            QCOMPARE(finishCli(process).status, 1);
        }
    }

    void versionAndHelp()
    {
        QVERIFY(runCli({"--version"}).out.contains(QRegularExpression(R"(^lifechain-cli \d+\.\d+\.\d+\n$)")));
        const CliOutcome help = runCli({"run", "--help"});
        QCOMPARE(help.status, 0);
        QVERIFY(help.out.contains("--memory"));
    }
};

LIFECHAIN_TEST(RunCommandTest)
#include "RunCommandTest.moc"
