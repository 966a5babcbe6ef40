#include "chain/wallet/Phrase.h"
#include "tests/app/cli/Cli.h"
#include "tests/support/SampleAccount.h"
#include "tests/support/TestChain.h"

using namespace lifechain;
using namespace lifechain::test;

/// The `wallet` commands, with a real keyring and Anvil. The functions build on one another.
class WalletCommandTest : public QObject
{
    Q_OBJECT

    static CliOutcome wallet(const QStringList& command, const QByteArray& input = {})
    {
        return runCli(QStringList{"wallet"} + command << "--json", input);
    }
    QStringList onChain(const QStringList& command) const
    {
        return QStringList{"wallet"} + command + QStringList{"--rpc", m_chain.node.url(), "--yes", "--json"};
    }
    QStringList chain(const QStringList& command) const
    {
        return QStringList{"chain"} + onChain(command).mid(1);
    }
    void mine() const
    {
        m_chain.ask("evm_mine");
        m_chain.node.setMining(true);
    }
    static QJsonArray accounts() { return wallet({"list"}).json()["accounts"].toArray(); }

    /// Leaves the payment pending, with the program that sent it killed.
    void abandonPayment(const Address& to) const { abandon(onChain({"send", to.toString(), "0.25"})); }
    void abandon(const QStringList& command) const
    {
        m_chain.node.setMining(false);
        QProcess payer;
        startCli(payer, command);
        QTRY_COMPARE_WITH_TIMEOUT(m_chain.ask("txpool_status")["pending"], "0x1", 60'000);
        payer.kill();
        finishCli(payer);
    }

    /// Runs the command, and lets the node mine once the pool has changed.
    CliOutcome outbid(const QString& command) const
    {
        const QJsonValue before = m_chain.ask("txpool_content");
        QProcess process;
        startCli(process, onChain({command}));
        std::ignore = QTest::qWaitFor([&] { return m_chain.ask("txpool_content") != before; }, 60'000);
        m_chain.node.setMining(true);
        return finishCli(process);
    }

    TestChain m_chain;
    QTemporaryDir m_folder;
    QString m_password = saved(m_folder.filePath("password"), QByteArray(samplePassword) + '\n');
    QString m_created;

private slots:
    void initTestCase() { QVERIFY(qEnvironmentVariableIsSet("LIFECHAIN_TEST_KEYRING")); }

    void aNewAccountComesBackFromItsPhraseAndItsKeystore()
    {
        const CliOutcome made = wallet({"new"});
        m_created = made.json()["address"].toString();
        const QByteArray phrase = made.json()["phrase"].toString().toUtf8();
        QCOMPARE(keyOfPhrase(secret(phrase.toStdString()))->address().toString(), m_created);
        QVERIFY(!made.err.contains(phrase));
        const QString keystore = m_folder.filePath("exported.json");
        QCOMPARE(wallet({"export", "-o", keystore}).status, 2);
        QCOMPARE(wallet({"export", "-o", keystore, "--password-file", m_password}).json()["address"],
                 m_created);

        const CliOutcome kept = wallet({"remove", m_created});
        QVERIFY(kept.status == 1 && kept.err.contains("lost for ever") && accounts().size() == 1);
        QCOMPARE(wallet({"remove", m_created, "--yes"}).status, 0);
        QVERIFY(accounts().empty());
        QCOMPARE(wallet({"import", "--keystore", keystore, "--password-file", m_password}).json()["address"],
                 m_created);
        QCOMPARE(wallet({"import"}, phrase + '\n').json()["address"], m_created);
        QVERIFY(wallet({"import", "--index", "1"}, phrase).json()["address"] != m_created);
        QCOMPARE(wallet({"import", "--path", "m/44h/60h/0h/0/1"}, phrase).status, 0);
        QCOMPARE(wallet({"import", "--path", "m/0", "--index", "1"}, phrase).status, 2);
        QCOMPARE(accounts().size(), 2);
    }

    void aKeyIsImportedAndABadOneIsNotRepeated()
    {
        const CliOutcome bad = wallet({"import"}, QByteArray(sampleKey).chopped(1));
        QVERIFY(bad.status == 1 && bad.err.contains("63") && !bad.err.contains("1111"));
        QCOMPARE(wallet({"import"}, sampleKey).json()["address"], sampleAddress);
        QCOMPARE(wallet({"use", m_created}).status, 0);
        QCOMPARE(wallet({"list"}).json()["current"], m_created);
        QCOMPARE(wallet({"infura"}, "0123456789abcdef\nhush\n").json()["with_secret"], true);
    }

    void aSecretGivenAsAnArgumentIsNotRepeated()
    {
        const QString key = "0x" + QString("5ec2e7").repeated(11).left(64);
        const QStringList words = QString("zebra ").repeated(12).trimmed().split(' ');
        for (const QStringList& command :
             {QStringList{"import", key}, QStringList{"import"} + words,
              QStringList{"import", words.join(' ')}, words, QStringList{"import", "--key=" + key},
              QStringList{"import", "--index", key}, QStringList{"use", key},
              QStringList{"import", "--index", words.join(' ')}}) {
            const CliOutcome outcome = wallet(command);
            QVERIFY2(outcome.status > 0 && !outcome.err.contains("5ec2e7") && !outcome.err.contains("zebra"),
                     qPrintable(outcome.err));
        }
        QVERIFY(wallet({"import", key}).err.contains("standard input"));
        QCOMPARE(runCli({"wallet", "list"}).out.count("Other"), accounts().size() - 1);
    }

    void fundsAreSentExactly()
    {
        const Address from = keyFrom(sampleKey).address();
        m_chain.fund(from);
        const Address to = *Address::parse(m_created);
        const auto send = [&](const QString& recipient, const QString& amount) {
            return runCli(onChain({"send", recipient, amount, "--account", sampleAddress}));
        };
        QVERIFY(send(m_created, "1,000").err.contains("ambiguous"));
        QVERIFY(send(m_created, "11").err.contains("insufficient funds"));
        QVERIFY(send(Address().toString(), "1").err.contains("zero address"));
        QCOMPARE(send(m_created, "0,500000000000000001").status, 0);
        QCOMPARE(m_chain.balance(to).toString(), "0.500000000000000001");
        {
            const auto restore = qScopeGuard([] { qputenv("LC_ALL", "C.UTF-8"); });
            qputenv("LC_ALL", "de_DE.UTF-8");
            QVERIFY(send(m_created, "1.000").err.contains("Write “1000”"));
            QCOMPARE(send(m_created, "1,500").json()["sent_wei"], "1500000000000000000");
            QCOMPARE(send(m_created, "0.05").json()["sent_wei"], "50000000000000000");
        }
        QCOMPARE(send(m_created, "all").status, 0);
        QVERIFY(m_chain.balance(from) < Wei::gwei(100'000));
    }

    void aPaymentThatIsCutShortAndRepeatedIsMadeOnce()
    {
        const Address to{{1}};
        abandonPayment(to);
        m_chain.ask("anvil_dropAllTransactions");
        m_chain.node.setMining(true);
        const QJsonValue listed = runCli(onChain({"status"})).json()["transactions"].toArray().at(0);
        QVERIFY(listed["state"] == "pending" && listed["dropped"] == true);
        const CliOutcome repeated = runCli(onChain({"send", to.toString(), "0.25"}));
        QVERIFY2(repeated.status == 0 && repeated.err.contains("takes its place"), qPrintable(repeated.err));
        QCOMPARE(runCli(onChain({"resume"})).json()["finished"], 0);
        QCOMPARE(m_chain.balance(to).toString(), "0.25");
    }

    void aRepeatIsRefusedWhoeverSawTheFirstThrough()
    {
        const QString world = m_chain.deploy().address().toString();
        for (const QStringList& settler : {chain({"keep", world, "--every=0", "--budget=1", "--steps=1"}),
                                           onChain({"resume"}), onChain({"status"})}) {
            const Address to = SecretKey::generate().address();
            const QStringList send = onChain({"send", to.toString(), "0.25"});
            abandon(send);
            mine();
            QCOMPARE(runCli(settler).status, 0);
            QCOMPARE(runCli(onChain({"status"})).json()["transactions"].toArray().at(0)["state"], "mined");
            QCOMPARE(runCli(send + QStringList{"--dry-run"}).status, 0);
            const CliOutcome repeated = runCli(send);
            QVERIFY2(repeated.status == 1 && repeated.err.contains("has now been made"),
                     qPrintable(repeated.err));
            QCOMPARE(m_chain.balance(to).toString(), "0.25");
            for (const char* total : {"0.5", "0.75"}) {
                QCOMPARE(runCli(send).status, 0);
                QCOMPARE(m_chain.balance(to).toString(), total);
            }
        }
    }

    void aDeploymentOrAStepThatIsCutShortIsNotDoneTwice()
    {
        const Address account = *Address::parse(m_created);
        const QString world = m_chain.deploy().address().toString();
        for (const QStringList& command : {chain({"deploy"}), chain({"step", world, "-g", "5"})}) {
            const std::uint64_t before = m_chain.rpc().minedCount(account).value();
            abandon(command);
            mine();
            const CliOutcome repeated = runCli(command);
            QVERIFY2(repeated.status == 1 && repeated.err.contains("cut short"), qPrintable(repeated.err));
            QCOMPARE(m_chain.rpc().minedCount(account).value(), before + 1);
            QCOMPARE(runCli(command).status, 0);
            QCOMPARE(runCli(command).status, 0);
        }
    }

    void aStuckPaymentIsSpedUpOrCancelled()
    {
        const Address to{{2}};
        QVERIFY(runCli(onChain({"cancel"})).err.contains("no pending"));
        for (const char* command : {"speed-up", "cancel"}) {
            abandonPayment(to);
            const CliOutcome outcome = outbid(command);
            QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
            QCOMPARE(m_chain.balance(to).toString(), "0.25");
        }
        QCOMPARE(runCli(onChain({"resume"})).json()["finished"], 0);
    }

    void aLockedKeyringLosesNothing()
    {
        const QJsonArray before = accounts();
        QVERIFY(lockKeyring());
        for (const QStringList& command : {QStringList{"remove", m_created, "--yes"}, QStringList{"new"}}) {
            const CliOutcome outcome = wallet(command);
            QVERIFY2(outcome.status == 1 && outcome.err.contains("locked") && outcome.out.isEmpty(),
                     qPrintable(outcome.err));
        }
        QCOMPARE(accounts(), before);
    }
};

LIFECHAIN_TEST(WalletCommandTest)
#include "WalletCommandTest.moc"
