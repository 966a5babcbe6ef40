#include "chain/storage/Database.h"
#include "core/platform/Folders.h"
#include "tests/app/cli/Cli.h"
#include "tests/support/InfuraProxy.h"
#include "tests/support/SampleAccount.h"
#include "tests/support/TestChain.h"

#include <QDir>

using namespace lifechain;
using namespace lifechain::test;

/// Nothing is paid unasked. Each function has an empty journal, and a new Anvil that poses as Ethereum.
class ConsentTest : public QObject
{
    Q_OBJECT

    QStringList at(const QString& url, const QStringList& command) const
    {
        return command +
               QStringList{"--rpc", url, "--keystore", m_keystore, "--password-file", m_password, "--json"};
    }
    CliOutcome onReal(const QStringList& command) const { return runCli(at(m_real->node.url(), command)); }
    QStringList payment() const { return {"wallet", "send", m_payee.toString(), "5", "--yes"}; }
    QString received() const { return m_real->balance(m_payee).toString(); }
    std::uint64_t sentSoFar() const { return m_real->rpc().nextNonce(m_key.address()).value(); }
    QJsonValue newestListed() const
    {
        return onReal({"wallet", "status"}).json()["transactions"].toArray().at(0);
    }
    static QStringList keeping(const World& world)
    {
        return {"chain",     "keep", world.address().toString(), "--every=0", "--budget=0.01",
                "--steps=2", "--yes"};
    }

    /// Kills the command once the node holds its transaction, which is not mined.
    void cutShort(const TestNode& node, const QStringList& command) const
    {
        const Rpc rpc = node.connect()->rpc();
        node.setMining(false);
        QProcess process;
        startCli(process, at(node.url(), command));
        QTRY_COMPARE_WITH_TIMEOUT(rpc.request("txpool_status").value()["pending"], "0x1", 60'000);
        process.kill();
        finishCli(process);
    }

    /// Every way to use the account there, of which only the last may send anything.
    void verifyNothingLeaks() const
    {
        const CliOutcome unconfirmed = onReal({"chain", "deploy"});
        QVERIFY2(unconfirmed.status == 1 && unconfirmed.err.contains("Nothing was sent"),
                 qPrintable(unconfirmed.err));
        QCOMPARE(onReal({"wallet", "resume", "--yes"}).json()["finished"], 0);
        QCOMPARE(onReal({"wallet", "speed-up", "--yes"}).status, 1);
        QCOMPARE(sentSoFar(), 0U);
        const CliOutcome confirmed = onReal({"chain", "deploy", "--yes"});
        QVERIFY2(confirmed.status == 0, qPrintable(confirmed.err));
        QCOMPARE(sentSoFar(), 1U);
        QCOMPARE(received(), "0.0");
    }

    /// Adds to a journal of version 1 what that version wrote for a call, and for a command that was killed.
    void recordInVersion1(const Connection& node, const Call& call, const QString& action, bool isMined) const
    {
        const QString file = Journal::defaultFile();
        if (!QFile::exists(file))
            saved(file, contentOf(LIFECHAIN_SOURCE_DIR "/tests/app/cli/samples/data-1/journal.sqlite"));
        PreparedTransaction prepared = node.prepare(call, m_key.address()).value();
        prepared.transaction.nonce = node.rpc().nextNonce(m_key.address()).value();
        const SignedTransaction sent = encodeSigned(prepared.transaction, m_key);
        const Receipt receipt = node.waitForReceipt(node.rpc().sendRaw(sent.bytes).value()).value();

        Database journal(file, {});
        journal.run("INSERT OR IGNORE INTO chains VALUES (9, '1', ?)",
                    {toHex(m_real->connection.network().genesis)});
        journal.run(
            "INSERT INTO transactions VALUES (NULL, 9, ?, ?, ?, ?, ?, ?, '', '0', 0, ?, 0, ?, ?, 0, '0')",
            {m_key.address().toString(), qulonglong{prepared.transaction.nonce}, toHex(sent.hash),
             charsOf(sent.bytes).toByteArray(), call.to->toString(), action, isMined ? 2 : 0,
             qulonglong{isMined ? receipt.block : 0}, toHex(isMined ? receipt.blockHash : Hash())});
        journal.run("CREATE TABLE IF NOT EXISTS untold (id INTEGER PRIMARY KEY, teller TEXT NOT NULL)");
        journal.run("INSERT INTO untold VALUES (last_insert_rowid(), 'ended')");
        VERIFY_OK(journal.commit());
    }

    std::optional<TestChain> m_real;
    QTemporaryDir m_folder;
    QString m_keystore = saved(m_folder.filePath("keystore.json"), sampleKeystore);
    QString m_password = saved(m_folder.filePath("password"), samplePassword);
    SecretKey m_key = keyFrom(sampleKey);
    Address m_payee{{7}};

private slots:
    void init()
    {
        QDir().mkpath(dataFolder());
        m_real.emplace(QStringList{"--chain-id=1"});
        m_real->fund(m_key.address());
        QFile::remove(Journal::defaultFile());
    }

    void aRehearsalOnAForkStaysThere_data()
    {
        QTest::addColumn<bool>("onGanache");
        QTest::newRow("Anvil") << false;
        QTest::newRow("Ganache") << true;
    }

    void aRehearsalOnAForkStaysThere()
    {
        QFETCH(bool, onGanache);
        {
            const TestNode fork(onGanache
                                    ? QStringList{"--fork.url", m_real->node.url(), "--chain.chainId=1",
                                                  "--fork.disableCache", "--fork.preLatestConfirmations=0"}
                                    : QStringList{"--fork-url", m_real->node.url(), "--no-storage-caching"},
                                onGanache ? TestNode::Kind::Ganache : TestNode::Kind::Anvil);
            const CliOutcome rehearsed = runCli(at(fork.url(), payment()));
            QVERIFY2(rehearsed.status == 0 && rehearsed.err.contains("Fork of Ethereum"),
                     qPrintable(rehearsed.err));
            QVERIFY(!rehearsed.json().contains("explorer"));
            if (!onGanache)
                cutShort(fork, {"wallet", "send", m_payee.toString(), "1", "--yes"});
        }
        QVERIFY(onReal({"wallet", "status"}).json()["transactions"].toArray().empty());
        verifyNothingLeaks();
    }

    void aForkHasBudgetsOfItsOwn()
    {
        const QStringList keep = keeping(m_real->deploy());
        QCOMPARE(onReal(keep).json()["budget_steps"], 2);
        for (int launch = 0; launch < 2; ++launch) {
            const TestNode fork({"--fork-url", m_real->node.url(), "--no-storage-caching"},
                                TestNode::Kind::Anvil);
            QCOMPARE(runCli(at(fork.url(), keep)).json()["budget_steps"], 2);
            QCOMPARE(runCli(at(fork.url(), keep)).json()["budget_steps"], 4);
        }
        QCOMPARE(onReal(keep).json()["budget_steps"], 4);
    }

    void aForkThatHidesWhatItIsLeaksNothingEither()
    {
        const TestNode fork({"--fork-url", m_real->node.url(), "--no-storage-caching"},
                            TestNode::Kind::Anvil);
        const InfuraProxy hosted(fork.url());
        QCOMPARE(runCli(at(hosted.url(), payment() << "--ca-file" << hosted.certificateFile())).status, 0);
        verifyNothingLeaks();
    }

    void whatVersion1WroteForAForkIsNeverSent_data()
    {
        QTest::addColumn<bool>("isMined");
        QTest::addColumn<int>("laterBlocks");
        QTest::newRow("mined") << true << 0;
        QTest::newRow("mined, and the chain has gone on") << true << 5;
        QTest::newRow("pending") << false << 0;
    }

    void whatVersion1WroteForAForkIsNeverSent()
    {
        QFETCH(bool, isMined);
        QFETCH(int, laterBlocks);
        const TestNode fork({"--fork-url", m_real->node.url(), "--no-storage-caching"},
                            TestNode::Kind::Anvil);
        for (const int coins : {5, 1})
            recordInVersion1(fork.connect().value(), {.to = m_payee, .value = Wei::coins(coins)}, "Send.",
                             isMined);
        m_real->ask("anvil_mine", {laterBlocks});
        QVERIFY(onReal({"wallet", "status"}).err.contains("fork"));
        verifyNothingLeaks();
    }

    void whatVersion1SpentOnAForkLeavesTheBudgetWhole()
    {
        const World world = m_real->deploy();
        QFile::remove(Journal::defaultFile());
        const TestNode fork({"--fork-url", m_real->node.url(), "--no-storage-caching"},
                            TestNode::Kind::Anvil);
        for (int step = 0; step < 3; ++step)
            recordInVersion1(fork.connect().value(), world.step().value(), "Step.", true);
        {
            const QString all = QString::fromStdString(Wei::gwei(10'000'000).amount.str());
            Database journal(Journal::defaultFile(), {});
            journal.run("INSERT INTO budgets VALUES (9, ?, ?, ?, 3)", {world.address().toString(), all, all});
            journal.run("UPDATE transactions SET budget = ?, greatest_wei = ?, fee_wei = '3333333333333333' "
                        "WHERE chain = 9",
                        {world.address().toString(), all});
            VERIFY_OK(journal.commit());
        }
        const QJsonObject kept = onReal(keeping(world)).json();
        QVERIFY(kept["steps"] == 2 && kept["budget_steps"] == 2);
    }

    void whatVersion1LeftUnreportedIsNotDoneTwice()
    {
        const World world = m_real->deploy();
        QFile::remove(Journal::defaultFile());
        recordInVersion1(m_real->connection, {.to = m_payee, .value = Wei::coins(5)}, "Send.", true);
        recordInVersion1(m_real->connection, world.step(100).value(),
                         "Step the world " + world.address().toString() + " by 130.", false);
        const QJsonObject jump =
            onReal({"chain", "step", world.address().toString(), "-g", "130", "--yes"}).json();
        QCOMPARE(jump["resumed_after"], "100");
        QCOMPARE(jump["generation"], "130");
        QVERIFY(onReal(payment()).err.contains("has now been made"));
        QCOMPARE(received(), "5.0");
        QVERIFY(Database(Journal::defaultFile(), {2})
                    .value("SELECT 1 FROM sqlite_master WHERE name = 'untold'")
                    .isNull());
    }

    void aDroppedPaymentIsShownAndResentOnlyOnRequest()
    {
        const auto drop = [this] {
            cutShort(m_real->node, payment());
            m_real->ask("anvil_dropAllTransactions");
            m_real->node.setMining(true);
        };
        drop();
        const CliOutcome unconfirmed = onReal({"chain", "deploy"});
        for (const char* words : {"Send 5.0 ETH", "wallet resume", "Nothing was sent"})
            QVERIFY2(unconfirmed.err.contains(words), qPrintable(unconfirmed.err));
        QCOMPARE(sentSoFar(), 0U);
        QCOMPARE(onReal({"chain", "deploy", "--yes"}).status, 0);
        QCOMPARE(onReal({"wallet", "resume"}).json()["finished"], 0);
        QCOMPARE(received(), "0.0");

        drop();
        QCOMPARE(onReal({"wallet", "cancel", "--yes"}).status, 0);
        QCOMPARE(received(), "0.0");
        drop();
        QCOMPARE(onReal({"wallet", "resume"}).json()["finished"], 1);
        QCOMPARE(received(), "5.0");
    }

    void aRepeatCannotSlipInAheadOfWhatItRepeats()
    {
        const QJsonValue before = m_real->ask("evm_snapshot");
        QCOMPARE(onReal({"wallet", "send", Address{{8}}.toString(), "1", "--yes"}).status, 0);
        QCOMPARE(onReal(payment()).status, 0);
        m_real->ask("evm_revert", {before});
        m_real->ask("anvil_mine", {3});
        const CliOutcome repeated = onReal(payment());
        QVERIFY2(repeated.status == 1 && repeated.err.contains("could still run as well"),
                 qPrintable(repeated.err));
        QCOMPARE(onReal({"wallet", "resume"}).json()["finished"], 2);
        QCOMPARE(received(), "5.0");
    }

    void whatWasSignedForAnotherHostIsNeverSentThere()
    {
        cutShort(m_real->node, payment());
        m_real->ask("anvil_dropAllTransactions");
        m_real->node.setMining(true);
        const InfuraProxy other(m_real->node.url());
        const QStringList options{"--yes", "--ca-file", other.certificateFile()};
        for (const char* command : {"resume", "speed-up"}) {
            const CliOutcome outcome = runCli(at(other.url(), QStringList{"wallet", command} + options));
            QVERIFY2(outcome.err.contains("never sent here"), qPrintable(outcome.err));
        }
        QCOMPARE(sentSoFar(), 0U);
        QCOMPARE(onReal({"wallet", "resume"}).json()["finished"], 1);
        QCOMPARE(received(), "5.0");
    }

    void aRunCostsNoMoreThanItShowed()
    {
        const QStringList keep{"chain",     "keep",           m_real->deploy().address().toString(),
                               "--every=0", "--budget=0.001", "--yes"};
        const QJsonValue snapshot = m_real->ask("evm_snapshot");
        QCOMPARE(onReal(keep + QStringList{"--steps=3"}).json()["steps"], 3);
        m_real->ask("evm_revert", {snapshot});
        m_real->ask("anvil_mine", {4});
        const Wei before = m_real->balance(m_key.address());
        const CliOutcome run = onReal(keep);
        const Wei shown = parseAmount(run.err.section("at most ", 1).section(' ', 0, 0)).value();
        QVERIFY(run.json()["steps"].toInt() > 3 && before < m_real->balance(m_key.address()) + shown);
    }

    void aPaymentIsIncludedUntilItsBlockIsSafe()
    {
        const QJsonValue before = m_real->ask("evm_snapshot");
        QCOMPARE(onReal(payment()).json()["safe"], false);
        QCOMPARE(newestListed()["state"], "included");
        m_real->ask("evm_revert", {before});
        m_real->ask("anvil_mine", {2});
        QCOMPARE(newestListed()["dropped"], true);
        QCOMPARE(received(), "0.0");
        QCOMPARE(onReal({"wallet", "resume"}).json()["finished"], 1);
        m_real->ask("anvil_mine", {64});
        QCOMPARE(newestListed()["state"], "mined");

        QProcess payer;
        startCli(payer,
                 at(m_real->node.url(), {"wallet", "send", m_payee.toString(), "1", "--yes", "--wait-safe"}));
        QTRY_COMPARE_WITH_TIMEOUT(received(), "6.0", 60'000);
        QVERIFY(!payer.waitForFinished(500));
        m_real->ask("anvil_mine", {64});
        QCOMPARE(finishCli(payer).json()["safe"], true);
    }

    void yesDoesNotCoverAFeeAboveOneCoin()
    {
        m_real->setBaseFee(Wei::gwei(1'000));
        const CliOutcome stopped = onReal({"chain", "deploy", "--yes"});
        QVERIFY2(stopped.status == 1 && stopped.err.contains("above the ceiling of 1.0 ETH"),
                 qPrintable(stopped.err));
        QCOMPARE(sentSoFar(), 0U);
        QCOMPARE(onReal({"chain", "deploy", "--yes", "--max-tx-fee", "3"}).status, 0);
    }

    void atMostIsNotSaidOnARollup()
    {
        m_real->ask("anvil_setCode",
                    {"0x420000000000000000000000000000000000000F", "0x600160005260206000f3"});
        const CliOutcome sent = onReal(payment());
        QVERIFY2(sent.err.contains("Cost in all: about") && !sent.err.contains("at most"),
                 qPrintable(sent.err));
    }

    void aKeeperWhoseJournalIsLostDoesNotStartAfresh()
    {
        const QStringList keep = keeping(m_real->deploy());
        QCOMPARE(onReal(keep).json()["steps"], 2);
        QVERIFY(QDir(dataFolder()).removeRecursively());
        const CliOutcome refused = onReal(keep);
        QVERIFY2(refused.status == 1 && refused.err.contains("--spent"), qPrintable(refused.err));
        QCOMPARE(onReal(keep + QStringList{"--spent", "0.00999"}).json()["ended"], "budget");
        QCOMPARE(onReal(keep).json()["ended"], "budget");
        QCOMPARE(sentSoFar(), 2U);
        QFile::remove(Journal::defaultFile());
        QCOMPARE(onReal(keep + QStringList{"--spent", "0"}).json()["steps"], 2);
        QCOMPARE(onReal(keep).json()["budget_steps"], 4);
    }
};

LIFECHAIN_TEST(ConsentTest)
#include "ConsentTest.moc"
