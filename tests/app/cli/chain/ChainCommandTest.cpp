#include "chain/devnet/Funding.h"
#include "core/formats/Formats.h"
#include "tests/app/cli/Cli.h"
#include "tests/support/ChainHelpers.h"
#include "tests/support/Pictures.h"
#include "tests/support/SampleAccount.h"
#include "tests/support/TestNode.h"

#include <fcntl.h>
#include <unistd.h>

using namespace lifechain;
using namespace lifechain::test;

/// The `chain` commands with a keystore, against a Ganache that the user started.
class ChainCommandTest : public QObject
{
    Q_OBJECT

    QStringList withAccount(const QStringList& command) const
    {
        return QStringList{"chain"} + command + QStringList{"--rpc",    m_node.url(),      "--keystore",
                                                            m_keystore, "--password-file", m_password,
                                                            "--json"};
    }

    CliOutcome send(const QStringList& command, const QByteArray& input = {}) const
    {
        return runCli(withAccount(command) << "--yes", input);
    }

    CliOutcome get(const QStringList& options) const
    {
        return runCli(QStringList{"chain", "get", m_world, "--rpc", m_node.url()} + options);
    }

    QString generation() const { return get({"--json"}).json()["generation"].toString(); }

    static void verifyRefusal(const CliOutcome& outcome, const QString& words)
    {
        QVERIFY2(outcome.err.contains(words), qPrintable(outcome.err));
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome.out, "");
    }

    TestNode m_node;
    QTemporaryDir m_folder;
    QString m_keystore = saved(m_folder.filePath("keystore.json"), sampleKeystore);
    QString m_password = saved(m_folder.filePath("password"), QByteArray(samplePassword) + '\n');
    QString m_world;

private slots:
    void initTestCase()
    {
        const auto connection = m_node.connect();
        VERIFY_OK(connection);
        verifyRefusal(send({"deploy"}), QString(sampleAddress) + " is empty");
        VERIFY_OK(fundAccount(*connection, keyFrom(sampleKey).address()));
        const CliOutcome deployed = send({"deploy", "--size", "32", "--rule", "Life"});
        QCOMPARE(deployed.err, "");
        m_world = deployed.json()["world"].toString();
        QCOMPARE(m_world, contractAddress(keyFrom(sampleKey).address(), 0).toString());
    }

    void aGliderIsSetSteppedAndExported()
    {
        const QJsonObject set = send({"set", m_world, "-"}, "x = 3, y = 3\nbo$2bo$3o!").json();
        QCOMPARE(set["transaction"].toString().size(), 66);
        QVERIFY(set["gas_used"].toInt() > 21'000);
        const Cells before = readPattern(get({"-o", "-"}).out.toStdString()).value().pattern.cells();
        QVERIFY(before == picture(".o./..o/ooo", before.bounds()->topLeft()));

        const QJsonObject step = send({"step", m_world}).json();
        QCOMPARE(step["generation"], "1");
        QVERIFY(step["gas_used"].toInt() > 21'000 && step["gas_used"].toInt() <= 51'000);
        QCOMPARE(send({"step", m_world, "-g", "3"}).json()["generation"], "4");

        const QString file = m_folder.filePath("world.rle");
        const QJsonObject report = get({"--generation", "4", "-o", file, "--json"}).json();
        QCOMPARE(report["population"], "5");
        QCOMPARE(report["owner"], sampleAddress);
        const Pattern expected{Rule().on(Grid::torus(32, 32)), before.translated(1, 1), 4};
        QVERIFY(readPattern(contentOf(file).toStdString()).value().pattern == expected);
    }

    void aPatternThatMovesOrChangesRuleIsWarnedOf()
    {
        const CliOutcome set =
            send({"set", m_world, "-"}, "#CXRLE Pos=500,500\nx = 3, y = 1, rule = B36/S23\n3o!");
        QCOMPARE(set.json()["population"], "3");
        QVERIFY2(set.err.contains("rule is B36/S23") && set.err.contains("moved to the centre"),
                 qPrintable(set.err));
    }

    void anOpenWorldSaysSo()
    {
        const QString world = send({"deploy", "--open"}).json()["world"].toString();
        QCOMPARE(runCli({"chain", "get", world, "--rpc", m_node.url(), "--json"}).json()["open"], true);
        QCOMPARE(get({"--json"}).json()["open"], false);
    }

    void badInputChangesNothing()
    {
        const QString before = get({"--json"}).out;
        verifyRefusal(send({"set", m_world, "-"}, "x = 36, y = 1\n36o!"),
                      "36×1 cells, too large for this world of 32×32");
        verifyRefusal(send({"step", m_world.chopped(1)}), "39 hex digits");
        verifyRefusal(send({"step", sampleAddress}), "no contract");
        verifyRefusal(send({"step", m_world, "-g", "0"}), "at least one generation");
        verifyRefusal(send({"step", m_world, "-g", "1e9"}), "at most 14000000 ");
        verifyRefusal(send({"deploy", "--size", "48"}), "size 48");
        verifyRefusal(send({"deploy", "--rule", "B2/S345/C4"}), "one bit a cell");
        verifyRefusal(send({"deploy", "--rule", "B3/S23:K32*,32"}), "torus of 32×32");
        verifyRefusal(send({"set", m_world, "-"}, "x = 1, y = 1, rule = B3/S2-i34q\no!"), "B/S rules");
        verifyRefusal(send({"set", m_world, "-", "--if-generation", "3"}, "x = 1, y = 1\no!"), "has changed");
        verifyRefusal(get({"--generation", "5"}), "Generation 5 cannot be read");
        verifyRefusal(runCli(withAccount({"step", m_world})), "--yes");
        verifyRefusal(runCli({"chain", "step", m_world, "--rpc", m_node.url(), "--yes"}), "no account");
        const QString wrong = saved(m_folder.filePath("wrong"), "barley");
        verifyRefusal(runCli(withAccount({"step", m_world, "--yes"}).replaceInStrings(m_password, wrong)),
                      "password is wrong");
        QCOMPARE(get({"--json"}).out, before);
    }

    void badNetworks()
    {
        const auto getWith = [&](const QStringList& options) {
            return runCli(QStringList{"chain", "get", m_world} + options);
        };
        const CliOutcome down =
            getWith({"--rpc", QString("http://127.0.0.1:%1/v3/topsecret").arg(unusedPort())});
        verifyRefusal(down, "refused");
        QVERIFY(!down.err.contains("topsecret"));
        verifyRefusal(getWith({"--rpc", "ws://127.0.0.1"}), "http://");
        verifyRefusal(getWith({"--network", "kovan"}), "shut down");
        verifyRefusal(getWith({"--network", "sepolia"}), "no keychain");
        verifyRefusal(getWith({}), "devnet is not running");
    }

    void optionsThatContradictAreRefused()
    {
        QVERIFY(get({"--network", "devnet"}).err.contains("either --rpc or --network"));
        QVERIFY(get({"--dir", m_folder.path()}).err.contains("only with --network devnet"));
        QVERIFY(get({"--keystore", m_keystore}).err.contains("--password-file"));
    }

    void aTerminalIsAsked()
    {
        const auto answering = [&](const QByteArray& typed) {
            QFile terminal;
            terminal.open(::posix_openpt(O_RDWR | O_NOCTTY), QIODevice::WriteOnly | QIODevice::Unbuffered,
                          QFile::AutoCloseHandle);
            ::unlockpt(terminal.handle());
            QProcess process;
            process.setStandardInputFile(::ptsname(terminal.handle()));
            startCli(process, withAccount({"step", m_world}));
            terminal.write(typed);
            return finishCli(process);
        };
        const QString before = generation();
        const CliOutcome declined = answering("\n");
        verifyRefusal(declined, "Nothing was sent.");
        QVERIFY2(declined.err.contains("Network: Local node") && declined.err.contains("at most 0.0"),
                 qPrintable(declined.err));
        QCOMPARE(generation(), before);
        QCOMPARE(answering("Y\n").json()["generation"], QString::number(before.toInt() + 1));
    }

    void aDraftOfGenerationZeroDoesNotOverwriteInSilence()
    {
        QCOMPARE(send({"set", m_world, "-"}, "x = 2, y = 2\n2o$2o!").status, 0);
        const CliOutcome again = send({"set", m_world, "-"}, "x = 3, y = 1\n3o!");
        QVERIFY2(again.err.contains("4 live cells, which will be overwritten"), qPrintable(again.err));
    }

    void aResultThatCouldNotBePrintedIsNotRepeated()
    {
        const int before = generation().toInt();
        QProcess process;
        process.setStandardOutputFile("/dev/full");
        startCli(process, withAccount({"step", m_world}) << "--yes");
        QVERIFY(finishCli(process).err.contains("was mined"));
        QCOMPARE(send({"step", m_world}).status, 1);
        QCOMPARE(generation().toInt(), before + 1);
    }

    void aSecretGivenForAPatternIsNotQuoted()
    {
        const QByteArray phrase = QByteArray("zebra ").repeated(11) + "zebra";
        for (const QByteArray& secret : {QByteArray(sampleKey), "key = " + QByteArray(sampleKey), phrase}) {
            const CliOutcome outcome = send({"set", m_world, "-"}, secret + '\n');
            QCOMPARE(outcome.status, 1);
            QVERIFY2(!outcome.err.contains(secret.mid(12, 8)), qPrintable(outcome.err));
        }
    }
};

LIFECHAIN_TEST(ChainCommandTest)
#include "ChainCommandTest.moc"
