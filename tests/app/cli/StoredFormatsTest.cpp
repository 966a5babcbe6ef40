#include "app/pattern/model/PatternDocument.h"
#include "app/workspace/Autosave.h"
#include "chain/devnet/Devnet.h"
#include "chain/devnet/DevnetFolder.h"
#include "chain/sending/orders/JumpWorkflow.h"
#include "chain/wallet/Keychain.h"
#include "chain/wallet/Wallet.h"
#include "chain/world/Endowment.h"
#include "chain/world/history/History.h"
#include "core/platform/Folders.h"
#include "tests/app/cli/Cli.h"
#include "tests/support/SampleAccount.h"
#include "tests/support/TestChain.h"

#include <QDirIterator>
#include <QSignalSpy>

#include <qt6keychain/keychain.h>

using namespace lifechain;
using namespace lifechain::test;

/// What version 0.1 left on a user's disk must open for ever, so the samples are never written again. On
/// their devnet, the development account deployed a world, put a glider in it, and kept it for two steps.
class StoredFormatsTest : public QObject
{
    Q_OBJECT

    static QString sample(const QString& name)
    {
        return LIFECHAIN_SOURCE_DIR "/tests/app/cli/samples/" + name;
    }

    static bool plant(const QString& from, const QString& to)
    {
        return QFileInfo(to).dir().mkpath(".") && !contentOf(saved(to, contentOf(from))).isEmpty();
    }

    /// Straight into the keyring, under names that are spelt out here.
    static bool plantSecret(const QString& name, const QByteArray& bytes)
    {
        auto* job = new QKeychain::WritePasswordJob("Lifechain");
        job->setKey(name);
        job->setBinaryData(bytes);
        QSignalSpy finished(job, &QKeychain::Job::finished);
        job->start();
        return finished.wait(60'000);
    }

    QString m_worldAddress = "0x43f6e13377F81Bcc4DC993E33F3e391F92E1536F";
    Devnet m_devnet;
    std::optional<Connection> m_connection;
    std::optional<World> m_world;

private slots:
    void initTestCase()
    {
        QVERIFY(qEnvironmentVariableIsSet("LIFECHAIN_TEST_KEYRING"));
        const QDir data(sample("data-1"));
        for (QDirIterator files(data.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString file = files.next();
            QVERIFY(plant(file, dataFolder() + '/' + data.relativeFilePath(file)));
        }
        QVERIFY(plant(sample("history-1.sqlite"), History::defaultFile()));
        m_devnet.start();
        QVERIFY(QSignalSpy(&m_devnet, &Devnet::started).wait(120'000));
        m_connection = TestChain::must(Connection::open(*m_devnet.access()));
        m_world = TestChain::must(World::open(*m_connection, *Address::parse(m_worldAddress)));
    }

    void theDevnetHoldsAWorldOfVersion2()
    {
        QCOMPARE(m_world->version(), 2);
        const Pattern board = m_world->read().value().pattern;
        QCOMPARE(board.generation, BigInt(2));
        QCOMPARE(board.population(), BigInt(5));
        VERIFY_OK(endowWorld(*m_world, Wei::coins(1), {}));
    }

    void theJournalKeepsItsEntriesAndBudgets()
    {
        const Journal journal(m_connection->network());
        const auto entries = journal.latest(DevnetAccess::developmentAddress(), 10).value();
        QCOMPARE(entries.size(), 4);
        QCOMPARE(entries[0].transaction.nonce, 3);
        QCOMPARE(entries[0].state, JournalEntry::State::Mined);
        QCOMPARE(entries[0].memo.action, "Step the world " + m_worldAddress + '.');
        QCOMPARE(entries[0].fee.amount, BigInt(64'739'708'814'896));
        const Budget budget = journal.budget("sample").value();
        QCOMPARE(budget.left().amount, BigInt(9'867'355'476'352'976));
        QCOMPARE(budget.successes, 2);
    }

    /// On an Anvil with Ethereum's id, a keeper made two steps, a jump was cut short, and a payment was
    /// dropped.
    void aJournalOfVersion2IsRead()
    {
        const QString file = dataFolder() + "/journal-2.sqlite";
        QVERIFY(plant(sample("journal-2.sqlite"), file));
        const Network network{.chainId = 1, .host = "127.0.0.1:18545", .isDevelopmentNode = true};
        const Journal journal(network, file);
        const Address account = keyFrom(sampleKey).address();
        const auto entries = journal.latest(account, 10).value();
        QCOMPARE(entries.size(), 5);
        QCOMPARE(entries[0].state, JournalEntry::State::Dropped);
        QVERIFY(entries[0].mayBeSentTo(network) &&
                entries[0].memo.key == OrderKey::ofCall(entries[0].call()));
        QCOMPARE(journal.included(account).value().size(), 4);
        QCOMPARE(journal.budget("sample").value().successes, 2);
        const auto jump = JumpWorkflow::findUnfinished(journal, account, *entries[1].transaction.to).value();
        QVERIFY(jump && jump->generations == 300 && jump->done == 133);
    }

    void theCachedHistoryIsRead()
    {
        const History history(*m_world, m_connection->network());
        QCOMPARE(history.timeline().value().stepsChecked, 2);
        QVERIFY(history.boardAt(2).value() == m_world->read().value().pattern);
    }

    void theAccountsAndTheirKeysSign()
    {
        QVERIFY(plantSecret(QString("account/") + sampleAddress, QByteArray::fromHex(sampleKey)));
        QVERIFY(plantSecret("infura/api-key", "0123456789abcdef"));
        QVERIFY(plantSecret("infura/api-key-secret", "hush"));
        Keychain keychain;
        Wallet wallet(keychain);
        const auto infura = answerTo<InfuraKey>([&](const auto& done) { wallet.loadInfuraKey(done); });
        VERIFY_OK(infura);
        QVERIFY(infura->key == secret("0123456789abcdef") && infura->secret == secret("hush"));
        const Accounts accounts = wallet.accounts().value();
        QCOMPARE(accounts.notBackedUp.size(), 2);
        QCOMPARE(accounts.atRisk, std::vector{accounts.all[0]});

        const CliOutcome stepped = runCli({"chain", "step", m_worldAddress, "--yes", "--json"});
        QVERIFY2(stepped.json()["generation"] == "3", qPrintable(stepped.err));
        QCOMPARE(m_connection->rpc().minedCount(*Address::parse(QString(sampleAddress))).value(), 1);
    }

    void namesAndNodesAreRead()
    {
        const QTemporaryDir folder;
        QVERIFY(plant(sample("accounts-1-named.json"), folder.filePath("accounts.json")));
        QVERIFY(plant(sample("nodes-1.json"), folder.filePath("nodes.json")));
        QVERIFY(plantSecret("node/5d1f0c6a9b7e4c1d8a3b2e6f7c9d0a14", "http://127.0.0.1:1/v3/hush"));
        Keychain keychain;
        Wallet wallet(keychain, folder.filePath("accounts.json"));
        QCOMPARE(wallet.accounts().value().find("savings").value().toString(), sampleAddress);
        const KnownNodes nodes = wallet.nodes().value();
        QCOMPARE(findNode(nodes, "127.0.0.1:7545").value().chainId, 1337U);
        const auto keyed = answerTo<Endpoint>(
            [&](const auto& done) { wallet.loadNode(findNode(nodes, "Keyed").value(), done); });
        QCOMPARE(keyed.value().secretUrl().path(), "/v3/hush");
    }

    void aRunningDevnetsNoteIsRead()
    {
        const QTemporaryDir folder;
        DevnetFolder holder(folder.path());
        VERIFY_OK(holder.claim());
        QVERIFY(plant(sample("running-1.json"), folder.filePath("running.json")));
        const auto running = DevnetFolder::running(folder.path());
        QVERIFY(running && running->port == 8545 && running->launchId == "1234567890123");
    }

    void aDevnetsNodeAndPortAreRead()
    {
        const QTemporaryDir folder;
        QVERIFY(plant(sample("devnet-1-anvil.json"), folder.filePath("devnet.json")));
        const DevnetFolder::Habits habits = DevnetFolder(folder.path()).habits();
        QVERIFY(habits.node == DevnetNode::Anvil && habits.port == 8546);
    }

    void aSpatialGameKeepsItsNotation()
    {
        const QJsonObject game = runCli({"run", sample("game-1.rle"), "-g", "1", "--json"}).json();
        QCOMPARE(game["rule"], "Game/Dove(3,0)/Hawk(5,1):T8,8");
        // A hawk among doves earns the most, so the neighbours of both become hawks.
        QCOMPARE(game["population"], "15");
    }

    void anAutosaveComesBackWithItsStart()
    {
        Workspace workspace;
        Autosave autosave(workspace);
        QSignalSpy found(&autosave, &Autosave::foundLeftovers);
        autosave.findLeftovers();
        QVERIFY(found.wait(60'000));
        QCOMPARE(found[0][0].toStringList(), QStringList{"Mine"});
        autosave.recoverLeftovers();
        QTRY_VERIFY_WITH_TIMEOUT(workspace.currentPattern(), 60'000);
        QStringList states;
        workspace.currentPattern()->snapshotForRecovery([&](const RecoveryData& data) {
            for (const Pattern& each : {data.start.value_or(Pattern()), data.latest})
                states << QString::fromStdString(each.population().str() + " at " + each.generation.str());
        });
        QTRY_COMPARE_WITH_TIMEOUT(states, QStringList({"5 at 0", "5 at 8"}), 60'000);
    }

    void filesOfOtherDimensionsKeepTheirKeys()
    {
        const QJsonObject life = runCli({"run", sample("pair-1.lifn"), "--json"}).json();
        QCOMPARE(life["rule"], "4D2,3/3:T8,8,8,8");
        QCOMPARE(life["generation"], "7");
        QCOMPARE(life["bounds"]["corner"], QJsonArray({"1", "0", "1", "-2"}));
        const QJsonObject rle = runCli({"run", sample("pair-1.rle3"), "--json"}).json();
        QCOMPARE(rle["rule"], "3D4,5/5:T400,400,8");
        QCOMPARE(rle["generation"], "7");
        QCOMPARE(rle["bounds"]["corner"], QJsonArray({"-150", "0", "1"}));
    }
};

LIFECHAIN_TEST(StoredFormatsTest)

#include "StoredFormatsTest.moc"
