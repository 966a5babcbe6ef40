#include "chain/wallet/Accounts.h"
#include "tests/app/cli/Cli.h"
#include "tests/support/SampleAccount.h"
#include "tests/support/TestChain.h"

#include <QJsonDocument>

using namespace lifechain;
using namespace lifechain::test;

/// Jumps, history, endowments and keepers from the command line, on an Anvil that poses as Ethereum.
class WorldCommandsTest : public QObject
{
    Q_OBJECT

    QStringList onChain(const QStringList& command) const
    {
        return command + QStringList{"--rpc",           m_chain.node.url(), "--keystore", m_keystore,
                                     "--password-file", m_password,         "--json"};
    }
    CliOutcome unconfirmed(const QStringList& command, const QByteArray& input = {}) const
    {
        return runCli(onChain(QStringList{"chain"} + command), input);
    }
    CliOutcome chain(const QStringList& command, const QByteArray& input = {}) const
    {
        return unconfirmed(command + QStringList{"--yes"}, input);
    }
    QString deploy(const QStringList& options = {}) const
    {
        return chain(QStringList{"deploy"} + options).json()["world"].toString();
    }
    std::uint64_t sentSoFar() const { return m_chain.rpc().minedCount(m_account).value(); }

    /// Kills the command once it has sent a transaction, which is then mined.
    void cutShort(const QStringList& command) const
    {
        m_chain.node.setMining(false);
        QProcess process;
        startCli(process, onChain(QStringList{"chain"} + command + QStringList{"--yes"}));
        QTRY_COMPARE_WITH_TIMEOUT(m_chain.ask("txpool_status")["pending"], "0x1", 60'000);
        process.kill();
        finishCli(process);
        m_chain.ask("evm_mine");
        m_chain.node.setMining(true);
    }

    TestChain m_chain{{"--chain-id=1", "--hardfork=osaka", "--enable-tx-gas-limit"}};
    QTemporaryDir m_folder;
    QString m_keystore = saved(m_folder.filePath("keystore.json"), sampleKeystore);
    QString m_password = saved(m_folder.filePath("password"), samplePassword);
    Address m_account = keyFrom(sampleKey).address();

private slots:
    void initTestCase() { m_chain.fund(m_account); }

    void realMoneyIsQuotedAndNeverSentUnasked()
    {
        const CliOutcome refused = unconfirmed({"deploy"});
        QVERIFY(refused.status == 1 && refused.err.contains("--yes"));
        const QJsonObject quote = unconfirmed({"deploy", "--dry-run"}).json();
        QCOMPARE(sentSoFar(), 0U);

        const CliOutcome sent = chain({"deploy", "--price", "2000,50"});
        for (const char* words : {"Ethereum", "REAL MONEY", "at most 0.00", "in money"})
            QVERIFY2(sent.err.contains(words), qPrintable(sent.err));
        QCOMPARE(sent.json()["gas_used"], quote["gas"]);
        QVERIFY(sent.json()["cost_wei"].toString().toLongLong() <
                quote["greatest_cost_wei"].toString().toLongLong());
        QVERIFY(sent.json()["explorer"].toString().startsWith("https://etherscan.io/tx/0x"));
        QVERIFY(chain({"deploy", "--max-fee", "0,001"}).err.contains("above the ceiling"));
    }

    void aLongJumpIsSplitAndItsPastMatchesALocalRun()
    {
        const QString world = deploy({"--size", "64", "--rule", "HighLife"});
        const QString start = m_folder.filePath("start.rle");
        QCOMPARE(chain({"set", world, "-"}, "x = 5, y = 5, rule = B36/S23\n2b3o$bo2bo$o3bo$o2bo$3o!").status,
                 0);
        QCOMPARE(chain({"get", world, "-o", start}).json()["rule"], "B36/S23:T64,64");
        const std::uint64_t before = sentSoFar();
        const QJsonObject jump = chain({"step", world, "-g", "1200"}).json();
        QCOMPARE(jump["generation"], "1200");
        QCOMPARE(jump["agrees"], true);
        QCOMPARE(jump["transactions"].toArray().size(), 2);
        QCOMPARE(sentSoFar(), before + 2);
        QVERIFY(jump["gas_used"].toInt() > 1 << 24);

        for (const QString generation : {"0", "37", "1199", "1200"}) {
            QCOMPARE(runCli({"chain", "get", world, "--rpc", m_chain.node.url(), "--generation", generation,
                             "-o", "-"})
                         .out,
                     runCli({"run", start, "-g", generation, "-o", "-"}).out);
        }
        const CliOutcome verified = chain({"verify", world});
        QVERIFY(verified.status == 0 && verified.json()["steps_checked"] == 2 &&
                verified.json()["mismatches"] == 0);

        m_chain.ask("anvil_setStorageAt", {world, "0x5", toHex(toWord(12345))});
        QCOMPARE(chain({"step", world}).status, 0);
        const CliOutcome disputed = chain({"verify", world});
        QVERIFY(disputed.status == 1 && disputed.json()["mismatches"] == 1 &&
                disputed.err.contains("generation 1201"));
    }

    void aJumpThatIsCutShortIsFinishedByTheSameCommand()
    {
        const QString world = deploy();
        // So that three transactions make a short jump.
        const auto capGas = [this](int gas) {
            m_chain.ask("evm_setBlockGasLimit", {toQuantity(gas)});
            m_chain.ask("evm_mine");
        };
        capGas(257'000);
        const auto restore = qScopeGuard([&] { capGas(30'000'000); });
        const QStringList jump{"step", world, "-g", "300"};
        int generation = 0;
        for (const int kills : {2, 3, 0}) {
            const std::uint64_t before = sentSoFar();
            const int quoted = unconfirmed(jump + QStringList{"--dry-run"}).json()["gas"].toInt();
            for (int kill = 0; kill < kills; ++kill)
                cutShort(jump);
            const CliOutcome finished = chain(jump);
            QVERIFY2(finished.status == 0, qPrintable(finished.err));
            generation += 300;
            QCOMPARE(finished.json()["generation"], QString::number(generation));
            QCOMPARE(finished.json()["resumed_after"].toString().toInt(), std::min(133 * kills, 300));
            QCOMPARE(finished.json()["transactions"].toArray().size(), 3);
            QCOMPARE(sentSoFar(), before + 3);
            QVERIFY(std::abs(finished.json()["gas_used"].toInt() - quoted) < quoted / 20);
        }
    }

    void anEditAtTheSameGenerationIsNotOverwrittenInSilence()
    {
        const QString world = deploy({"--open"});
        const auto set = [&](const QStringList& condition) {
            return chain(QStringList{"set", world, "-"} + condition, "x = 3, y = 1\n3o!");
        };
        const QString first = chain({"get", world}).json()["board"].toString();
        const CliOutcome untouched = set({"--if-generation", "0"});
        QVERIFY2(untouched.status == 0 && !untouched.err.contains("edited"), qPrintable(untouched.err));
        QVERIFY(set({"--if-board", first}).err.contains("has changed"));
        const CliOutcome own = set({"--if-generation", "0"});
        QVERIFY2(own.status == 0 && own.err.contains("edited at generation 0"), qPrintable(own.err));

        const World contract = World::open(m_chain.connection, *Address::parse(world)).value();
        m_chain.send(contract.setCells({}));
        const std::uint64_t before = sentSoFar();
        QVERIFY(set({"--if-generation", "0"}).err.contains(m_chain.key.address().toString() + " has edited"));
        QCOMPARE(set({"--if-board", own.json()["board"].toString()}).status, 1);
        QCOMPARE(set({"--if-board", "0x12"}).status, 2);
        QCOMPARE(sentSoFar(), before);
        const QString seen = chain({"get", world}).json()["board"].toString();
        QCOMPARE(set({"--if-generation", "0", "--if-board", seen}).json()["population"], "3");
    }

    void aKeeperStartsInASpikeThatItsAccountCannotAfford()
    {
        const QString world = deploy();
        m_chain.setBaseFee(Wei::gwei(1'000'000));
        QProcess keeper;
        startCli(keeper,
                 onChain({"chain", "keep", world, "--every=0", "--budget=1000", "--steps=1", "--yes"}));
        QByteArray said;
        std::ignore = QTest::qWaitFor(
            [&] { return (said += keeper.readAllStandardError()).contains("Waiting"); }, 30'000);
        m_chain.setBaseFee(Wei::gwei(1));
        QVERIFY2(said.contains("too dear for the account"), said.constData());
        QCOMPARE(finishCli(keeper).json()["steps"], 1);
    }

    void aPaymentToAWorldAndARewardBeyondTheFundAreExplained()
    {
        const QString world = deploy();
        QVERIFY(runCli(onChain({"wallet", "send", world, "0.1", "--yes"})).err.contains("chain endow"));
        const QStringList terms{"--reward", "0.2", "--interval", "60"};
        QVERIFY(chain(QStringList{"endow", world, "0.1"} + terms)
                    .err.contains("more than the fund will hold, 0.1 ETH"));
        const CliOutcome enough = chain(QStringList{"endow", world, "0.1"} + terms);
        QVERIFY(enough.status == 0 && !enough.err.contains("more than the fund"));
    }

    void anEndowmentPaysAndIsTakenBack()
    {
        const QString world = deploy();
        QCOMPARE(chain({"endow", world, "1", "--reward", "0.1"}).status, 2);
        QVERIFY(chain({"endow", world, "1,000"}).err.contains("ambiguous"));
        QCOMPARE(chain({"endow", world, "0,5", "--reward", "0.1", "--interval", "3600"}).json()["fund_wei"],
                 "500000000000000000");
        QCOMPARE(chain({"step", world}).json()["reward_wei"], "100000000000000000");
        QVERIFY(chain({"step", world, "--least-reward", "0.1"}).err.contains("would earn 0.0 ETH"));
        QCOMPARE(chain({"get", world}).json()["interval"], 3600);
        QCOMPARE(chain({"withdraw", world, "all"}).json()["fund_wei"], "0");
        const std::uint64_t before = sentSoFar();
        QVERIFY(chain({"withdraw", world, "all"}).err.contains("holds only 0.0 ETH"));
        QCOMPARE(sentSoFar(), before);
    }

    void aNamedWorldIsFoundWithOnlyANodeAndKept()
    {
        const auto list = [this] {
            return runCli({"chain", "list", "--rpc", m_chain.node.url(), "--json"})
                .json()["worlds"]
                .toArray();
        };
        QCOMPARE(list(), QJsonArray());
        const std::uint64_t before = sentSoFar();
        QVERIFY(chain({"deploy", "--name", QString(65, 'x')}).err.contains("at most 64 bytes"));
        QCOMPARE(unconfirmed({"deploy", "--name", "Garden", "--dry-run"}).status, 0);
        QCOMPARE(sentSoFar(), before);

        const QString world = deploy({"--name", "<b>Garten</b> 花园"});
        const QString status = runCli(onChain({"wallet", "status"})).out;
        const QString shortAddress = Address::parse(world)->toShortString();
        for (const QString& title : QStringList{"Name " + shortAddress, "List " + shortAddress})
            QVERIFY2(status.contains(title), qPrintable(status));
        const QJsonObject chosen = chain({"endow", world, "0", "--reward", "auto"}).json();
        QCOMPARE(chosen["interval"], 60);
        QCOMPARE(chosen["reward_wei"], chain({"get", world}).json()["reward_wei"]);
        const CliOutcome endowed = chain({"endow", world, "0.5", "--reward", "auto", "--interval", "3600"});
        QVERIFY2(endowed.err.contains("not locked") && endowed.err.contains("lasts about"),
                 qPrintable(endowed.err));
        QCOMPARE(chain({"endow", world, "0", "--reward", "auto"}).status, 0);
        QCOMPARE(chain({"get", world}).json()["interval"], 3600);
        QCOMPARE(chain({"lock", world}).json()["locked"], true);
        QVERIFY(chain({"endow", world, "0.5"}).err.contains("locked for good"));
        const CliOutcome refused = chain({"endow", world, "0", "--reward", "0.1", "--interval", "1"});
        QVERIFY2(refused.status == 1 && !refused.err.contains("lasts about"), qPrintable(refused.err));
        QVERIFY(chain({"withdraw", world, "all"}).err.contains("nobody can take from it"));
        const QJsonObject listed = list().at(0).toObject();
        QCOMPARE(listed["world"], world);
        QCOMPARE(listed["name"], "<b>Garten</b> 花园");
        QCOMPARE(listed["rule"], "B3/S23:T32,32");
        QCOMPARE(listed["generation"], "0");
        QCOMPARE(listed["fund_wei"], "1000000000000000000");
        QCOMPARE(listed["pays"], true);

        const QJsonObject kept =
            chain({"keep", "all", "--every", "1", "--budget", "0.1", "--steps", "1"}).json();
        QCOMPARE(kept["reward_wei"], listed["reward_wei"]);
        QCOMPARE(list().at(0)["generation"], "1");
        QCOMPARE(chain({"name", world, ""}).status, 0);
        QCOMPARE(list(), QJsonArray());
    }

    void aWorldIsOfferedAcceptedAndGivenUp()
    {
        const World theirs = m_chain.deploy();
        const QString world = theirs.address().toString();
        QVERIFY(chain({"accept", world}).err.contains("not been offered"));
        m_chain.send(theirs.call("transferOwnership(address)", {AbiValue::ofAddress(m_account)}));
        QCOMPARE(chain({"accept", world}).json()["owner"], m_account.toString());
        const QString other = m_chain.key.address().toString();
        QVERIFY(chain({"transfer", world, world}).err.contains(world + " is a contract"));
        const CliOutcome offered = chain({"transfer", world, other});
        QCOMPARE(offered.json()["pending_owner"], other);
        QVERIFY(!offered.err.contains("is a contract"));
        VERIFY_OK(recordAccount(defaultAccountsFile(), m_chain.key.address()));
        VERIFY_OK(recordName(defaultAccountsFile(), m_chain.key.address(), "Bob"));
        QVERIFY(!chain({"transfer", world, "nobody"}).json().contains("pending_owner"));
        QCOMPARE(chain({"transfer", world, "bob"}).json()["pending_owner"], other);
        QCOMPARE(chain({"renounce", world}).status, 0);
        const CliOutcome refused = chain({"set", world, "-"}, "3o!");
        QVERIFY2(refused.status == 1 && !refused.err.contains("overwritten"), qPrintable(refused.err));
        QVERIFY(!chain({"get", world}).json().contains("owner"));
        QCOMPARE(chain({"abi", world}).json()["abi"].toArray(),
                 QJsonDocument::fromJson(
                     contentOf(LIFECHAIN_SOURCE_DIR "/chain/contracts/artifacts/World.abi.json"))
                     .array());
    }

    void aFileThatTheWorldHasLeftBehindIsWarnedOf()
    {
        const QString world = deploy();
        const QString file = m_folder.filePath("behind.rle");
        QCOMPARE(chain({"step", world}).status, 0);
        QCOMPARE(chain({"get", world, "-o", file}).status, 0);
        const CliOutcome current = chain({"set", world, file});
        QVERIFY(current.status == 0 && !current.err.contains("moved on"));
        QCOMPARE(chain({"step", world}).status, 0);
        QVERIFY(chain({"set", world, file}).err.contains("generation 1, and the world has moved on to 2"));
    }

    void aKeeperEndsWithItsBudgetAndARestartDoesNotRenewIt()
    {
        const QString world = deploy();
        const QStringList keep{"keep", world, "--every", "0,01", "--budget", "0.0005"};
        QVERIFY(unconfirmed(keep).err.contains("--yes"));
        QCOMPARE(chain({"keep", world, "--every", "soon", "--budget", "1"}).status, 2);
        const Wei before = m_chain.balance(m_account);
        const QJsonObject first = chain(keep).json();
        QCOMPARE(first["ended"], "budget");
        QCOMPARE(first["spent_wei"].toString().toStdString(),
                 BigInt(before.amount - m_chain.balance(m_account).amount).str());
        QCOMPARE(chain({"get", world}).json()["generation"], QString::number(first["steps"].toInt()));
        const CliOutcome again = chain(keep);
        QVERIFY(first["steps"].toInt() > 2 && again.status == 0 && again.json()["steps"] == 0);
        QCOMPARE(chain(keep + QStringList{"--budget-id", "x'; DROP TABLE budgets; --", "--steps", "2"})
                     .json()["steps"],
                 2);
    }

    void theOriginalContractOpensAndSteps()
    {
        const QString world =
            m_chain.send({.data = TestChain::code("chain/contracts/artifacts/ThreeFunctions.hex")})
                .deployed->toString();
        QCOMPARE(chain({"set", world, "-"}, "x = 3, y = 3\nbo$2bo$3o!").json()["population"], "5");
        const CliOutcome stepped = chain({"step", world, "-g", "2"});
        QVERIFY2(stepped.err.contains("only the middle 24×24 cells"), qPrintable(stepped.err));
        QCOMPARE(stepped.json()["transactions"].toArray().size(), 2);
        QCOMPARE(chain({"keep", world, "--every", "0", "--budget", "1", "--steps", "2"}).json()["steps"], 2);
        QCOMPARE(chain({"get", world}).json()["rule"], "B3/S23:P24,24");
        const CliOutcome verified = chain({"verify", world});
        QVERIFY(verified.status == 1 && verified.err.contains("no history"));
    }
};

LIFECHAIN_TEST(WorldCommandsTest)
#include "WorldCommandsTest.moc"
