#include "tests/app/cli/Cli.h"
#include "tests/support/Test.h"

#include <QFile>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <csignal>

using namespace lifechain;
using namespace lifechain::test;

#define SCREEN_SHOWS(text) QVERIFY2(waitFor(text), qPrintable(screen()))

/// Runs the real program from a real shell, in a tmux server of its own.
class WatchTest : public QObject
{
    Q_OBJECT

    QString tmux(const QStringList& arguments) const
    {
        QProcess process;
        process.start("tmux",
                      QStringList{"-u", "-f", "/dev/null", "-S", m_folder->filePath("socket")} + arguments);
        process.waitForFinished();
        return QString::fromUtf8(process.readAllStandardOutput());
    }

    QString screen() const { return tmux({"capture-pane", "-p"}); }
    void press(const QStringList& keys) const { tmux(QStringList{"send-keys"} + keys); }
    void type(const QString& line) const { press({line, "Enter"}); }
    void resize(int columns, int rows) const
    {
        tmux({"resize-window", "-x", QString::number(columns), "-y", QString::number(rows)});
    }

    bool waitFor(const QString& text) const
    {
        return QTest::qWaitFor([&] { return screen().contains(text); }, 30'000);
    }

    /// The lines above the status that have anything on them, without their margins.
    QString drawing() const
    {
        QStringList lines;
        for (const QString& line :
             screen().section(QRegularExpression(" (Paused|Running) "), 0, 0).split('\n'))
            lines << line.trimmed();
        lines.removeAll(QString());
        return lines.join('/');
    }

    void write(const QString& name, const QByteArray& contents) const
    {
        QFile file(m_folder->filePath(name));
        QVERIFY(file.open(QFile::WriteOnly) && file.write(contents) == contents.size());
    }

    /// The shell has its screen and its cursor back, and the terminal's modes are as they were.
    void verifyRestored()
    {
        QTRY_COMPARE_WITH_TIMEOUT(
            tmux({"display", "-p", "#{alternate_on} #{cursor_flag} #{pane_current_command}"}), "0 1 dash\n",
            30'000);
        type("clear; [ \"$(stty -g)\" = \"$modes\" ] && echo modes-$((6*7))");
        SCREEN_SHOWS("modes-42");
    }

    std::unique_ptr<QTemporaryDir> m_folder;

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        write("row.rle", "3o!");
        qunsetenv("NO_COLOR");
        // Unlike bash, dash does not mend the terminal's modes itself.
        tmux({"new-session", "-d", "-x", "80", "-y", "24", "-c", m_folder->path(), "dash", "-i"});
        type("export TERM=xterm-256color PATH=" LIFECHAIN_BIN_DIR
             ":$PATH; modes=$(stty -g); clear; echo ready-$((6*7))");
        SCREEN_SHOWS("ready-42");
    }

    void cleanup() { tmux({"kill-server"}); }

    void keysStepResetAndAdd()
    {
        type("lifechain-cli watch row.rle --paused --json");
        SCREEN_SHOWS("Paused  Generation 0  Population 3  15 gen/s  B3/S23  row.rle");
        SCREEN_SHOWS("p pause  n step  r reset  g glider  b beehive  t toad  s shapes  ? keys  q quit");
        QTRY_VERIFY2(drawing() == "▀▀▀" || drawing() == "▄▄▄", qPrintable(screen()));
        press({"n"});
        SCREEN_SHOWS("Generation 1 ");
        QTRY_VERIFY2(drawing() == "▄/█" || drawing() == "█/▀", qPrintable(screen()));
        for (const auto& [key, population] : {std::pair("g", 8), {"b", 14}, {"t", 20}}) {
            press({key});
            SCREEN_SHOWS(QString("Population %1 ").arg(population));
        }
        press({"s"});
        QTRY_VERIFY(!screen().contains("Population 20 "));
        press({"r"});
        SCREEN_SHOWS("Generation 0  Population 3 ");
        press({"]"});
        QTRY_VERIFY2(drawing().contains(QRegularExpression("^(██████|▄{6}/▀{6})$")), qPrintable(screen()));
        press({"?"});
        SCREEN_SHOWS("Add a glider, a beehive, a toad");
        press({"x", "+", "Space"});
        SCREEN_SHOWS("Running");
        SCREEN_SHOWS("20 gen/s");
        press({"q"});
        SCREEN_SHOWS("\"population\":\"3\"");
        verifyRestored();
    }

    void itSurvivesAnySizeAndASuspension()
    {
        type("lifechain-cli watch");
        SCREEN_SHOWS("Gosper glider gun");
        for (const QSize size : {QSize(1, 1), QSize(200, 2), QSize(3, 60)}) {
            resize(size.width(), size.height());
            press({"g", "f", "Up"});
            QTest::qWait(100);
        }
        resize(120, 30);
        QTRY_VERIFY2(screen().section('\n', 29, 29).contains("m theme"), qPrintable(screen()));
        press({"C-z"});
        verifyRestored();
        type("fg");
        SCREEN_SHOWS("Running");
        press({"p"});
        SCREEN_SHOWS("Paused");
        press({"C-c"});
        verifyRestored();
    }

    void aSignalRestoresTheTerminal()
    {
        for (const int signal : {SIGTERM, SIGQUIT}) {
            type("sh -c 'echo $$ > pid; exec lifechain-cli watch'");
            SCREEN_SHOWS("Running");
            QFile pid(m_folder->filePath("pid"));
            QVERIFY(pid.open(QFile::ReadOnly));
            const int id = pid.readAll().trimmed().toInt();
            QVERIFY(id > 1);
            QCOMPARE(::kill(id, signal), 0);
            verifyRestored();
        }
    }

    void themesColourTheCellsWhereThereIsColour()
    {
        const auto inks = [this] {
            QSet<QString> found;
            const QString picture = tmux({"capture-pane", "-p", "-e", "-E", "20"});
            for (const auto& match : QRegularExpression(R"(\[38;5;(\d+)m)").globalMatch(picture))
                found << match.captured(1);
            return found;
        };
        type("lifechain-cli watch --paused --theme christmas");
        SCREEN_SHOWS("Paused");
        // Two greens, gold and red.
        QTRY_VERIFY(inks().contains({"77", "29", "221", "203"}));
        const QString before = tmux({"capture-pane", "-p", "-e"});
        QTRY_VERIFY(tmux({"capture-pane", "-p", "-e"}) != before);
        press({"q"});
        verifyRestored();

        type("NO_COLOR=1 LC_ALL=C lifechain-cli watch --paused --theme christmas row.rle");
        SCREEN_SHOWS("Paused");
        QTRY_VERIFY2(drawing() == "ooo" || drawing() == QString(3, '"'), qPrintable(screen()));
        QVERIFY(inks().isEmpty());
    }

    void aPatternFromAPipeStillTakesKeys()
    {
        type("echo '2o!' | lifechain-cli watch - --paused --rule B2/S");
        SCREEN_SHOWS("Population 2 ");
        press({"n"});
        SCREEN_SHOWS("Generation 1  Population 4 ");
    }

    void aHeavyPatternDoesNotHoldUpTheKeys()
    {
        write("chaos.rle", "x = 3, y = 3, rule = B2/S\nbo$2bo$3o!");
        type("lifechain-cli watch chaos.rle --speed 1e9");
        SCREEN_SHOWS("full speed");
        // One step of that size would never end.
        press({"+", "+", "+", "+", "+", "+", "+", "+", "+"});
        SCREEN_SHOWS("2^40 a step");
        press({"Space"});
        SCREEN_SHOWS("Paused");
        press({"Space", "q"});
        verifyRestored();
    }

    void whatCannotDrawIsRefused()
    {
        const CliOutcome piped = runCli({"watch"});
        QCOMPARE(piped.status, 1);
        QVERIFY2(piped.err.contains("the standard output is not one"), qPrintable(piped.err));
        QCOMPARE(runCli({"watch", "--theme", "plaid"}).status, 2);
        for (const QString name : {"dumb", "unheard-of"}) {
            type("clear; TERM=" + name + " lifechain-cli watch; echo status $?");
            SCREEN_SHOWS("TERM is “" + name);
            SCREEN_SHOWS("status 1");
        }
        type("lifechain-cli watch missing.rle");
        SCREEN_SHOWS("“missing.rle”");
        verifyRestored();
    }
};

LIFECHAIN_TEST(WatchTest)
#include "WatchTest.moc"
