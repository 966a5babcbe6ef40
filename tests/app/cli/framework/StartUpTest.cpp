#include "tests/app/cli/Cli.h"
#include "tests/support/ChainHelpers.h"

#include <QDir>
#include <QTemporaryDir>

#if defined(__x86_64__)
#include "core/platform/highway/CpuTargets.h"

#include <hwy/targets.h>
#endif

using namespace lifechain;
using namespace lifechain::test;

/// The small program that users start, and the full one that it becomes when it has to.
class StartUpTest : public QObject
{
    Q_OBJECT

    /// In the scratch folder, which holds an installation and `glider.rle`.
    CliOutcome shell(const QString& script) const
    {
        QProcess process;
        process.setWorkingDirectory(m_folder->path());
        process.start("sh", {"-c", script});
        return finishCli(process);
    }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init()
    {
        installCli(m_folder.emplace().path());
        saved(m_folder->filePath("glider.rle"), "x = 3, y = 3\nbo$2bo$3o!\n");
    }

    void theSmallProgramLoadsNoLibraryOfChainsOrPictures()
    {
        const QString libraries = shell("ldd bin/lifechain-cli").out;
        QVERIFY2(libraries.contains("Qt6Core"), qPrintable(libraries));
        for (const char* heavy :
             {"Qt6Gui", "Qt6Network", "Qt6DBus", "Qt6Sql", "keychain", "crypto", "ncurses"})
            QVERIFY2(!libraries.contains(heavy), heavy);
    }

    void patternCommandsNeedOnlyTheSmallProgram()
    {
        QVERIFY(QDir(m_folder->filePath("libexec")).removeRecursively());
        for (const QString command :
             {"run glider.rle -g 1 -o next.rle", "identify glider.rle", "census glider.rle",
              "learn glider.rle next.rle", "predecessor glider.rle"}) {
            const CliOutcome outcome = shell("bin/lifechain-cli " + command);
            QVERIFY2(outcome.status == 0, qPrintable(command + outcome.err));
        }
        const CliOutcome other = shell("bin/lifechain-cli wallet --help");
        QCOMPARE(other.status, 1);
        QVERIFY2(other.err.contains("libexec/lifechain/lifechain-cli-full”, which is part of Lifechain"),
                 qPrintable(other.err));
    }

    void bothProgramsAnswerAlike()
    {
        for (const QString command :
             {"", "--version", "--help", "run --help", "run", "run - -g 4 --json", "run - -g 4 -o -",
              "run - -g x", "run - --theme dark", "run - --theme plaid", "run absent.rle", "run - -o a.png",
              "run - -g 3 -o a.csv", "run - --version", "run - identify -", "identify - --json", "chain"}) {
            const CliOutcome small = shell("bin/lifechain-cli " + command + " < glider.rle");
            const CliOutcome full =
                shell("libexec/lifechain/lifechain-cli-full " + command + " < glider.rle");
            QVERIFY2(!(small.out + small.err).isEmpty(), qPrintable(command));
            QCOMPARE(small.out, full.out);
            QCOMPARE(small.err, full.err);
            QCOMPARE(small.status, full.status);
        }
    }

    void aLinkOnThePathFindsTheFullProgram()
    {
        const CliOutcome outcome =
            shell("mkdir -p far/away && ln -s ../../bin/lifechain-cli far/away/life && "
                  "PATH=$PWD/far/away:$PATH && life run - -o glider.png < glider.rle");
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        QVERIFY(contentOf(m_folder->filePath("glider.png")).startsWith("\x89PNG"));
    }

    void theSmallProgramFindsTheInstructionSetsThatHighwayDoes()
    {
#if defined(__x86_64__)
        constexpr std::int64_t compiled = HWY_SSE4 | HWY_AVX2 | HWY_AVX3 | HWY_AVX3_DL;
        QCOMPARE(cpuTargets() & compiled, hwy::SupportedTargets() & compiled);
#endif
        const QString run = " bin/lifechain-cli run glider.rle -g 100 --rule B34/S23 -o -";
        const CliOutcome best = shell(run);
        QCOMPARE(best.status, 0);
        for (const QString set : {"AVX2", "SSE4", "SCALAR"})
            QCOMPARE(shell("LIFECHAIN_SIMD=" + set + run).out, best.out);
    }
};

LIFECHAIN_TEST(StartUpTest)
#include "StartUpTest.moc"
