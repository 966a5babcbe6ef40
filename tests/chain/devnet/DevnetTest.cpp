#include "chain/devnet/Devnet.h"
#include "chain/devnet/Funding.h"
#include "chain/devnet/PackageInstaller.h"
#include "chain/world/World.h"
#include "tests/support/ChainHelpers.h"
#include "tests/support/TestNode.h"
#include "tests/support/TestSender.h"

#include <QDir>
#include <QTcpServer>
#include <QThreadPool>

#include <csignal>

using namespace lifechain;
using namespace lifechain::test;

class DevnetTest : public QObject
{
    Q_OBJECT

    /// Does `action`, and waits for the signal `success` or for `failed`.
    template <typename Source>
    static Result<> outcome(Source& source, void (Source::*action)(), void (Source::*success)())
    {
        QObject listener;
        return answerTo<void>([&](const auto& done) {
            connect(&source, success, &listener, [done] { done({}); });
            connect(&source, &Source::failed, &listener, [done](const Error& error) { done(fail(error)); });
            (source.*action)();
        });
    }

    static Result<> start(Devnet& devnet) { return outcome(devnet, &Devnet::start, &Devnet::started); }
    static Result<> stop(Devnet& devnet) { return outcome(devnet, &Devnet::stop, &Devnet::stopped); }
    static Result<> start(const DevnetOptions& options)
    {
        Devnet devnet(options);
        return start(devnet);
    }

    QString folder(const QString& name) const
    {
        QDir().mkpath(m_scratch.filePath(name));
        return m_scratch.filePath(name);
    }

    /// A package folder whose Ganache is this script.
    QStringList fakeGanache(const QByteArray& script) const
    {
        saved(folder("fake/node_modules/ganache/dist/node") + "/cli.js", script);
        return {folder("fake")};
    }

    /// Puts a stand-in for npm on the path, since tests reach no registry.
    void fakeNpm(const QByteArray& script) const
    {
        QFile::setPermissions(saved(folder("bin") + "/npm", "#!/bin/sh\n" + script),
                              QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        qputenv("PATH", folder("bin").toUtf8() + ':' + m_path);
    }

    QTemporaryDir m_scratch;
    QByteArray m_path = qgetenv("PATH");

private slots:
    void cleanup() { qputenv("PATH", m_path); }

    void theChainOutlivesALaunch()
    {
        Devnet devnet({folder("with space")});
        VERIFY_OK(start(devnet));
        const DevnetAccess first = *devnet.access();
        QVERIFY(first.endpoint().host().startsWith("127.0.0.1:"));
        const Connection before = Connection::open(first).value();
        QCOMPARE(before.network().kind, NetworkKind::Devnet);
        const SecretKey key = first.developmentKey();
        VERIFY_OK(ensureFunded(before, key.address()));
        const Address address = *TestSender(before).transact(World::deployment(), key).value().deployed;
        VERIFY_OK(TestSender(before).transact(World::open(before, address)->step(3).value(), key));

        VERIFY_SAYS(start({folder("with space")}), "already running the devnet in " + folder("with space"));
        QCOMPARE(Devnet::findRunning(folder("with space"))->launchId(), first.launchId());
        VERIFY_OK(stop(devnet));
        VERIFY_FAILS(Devnet::findRunning(folder("with space")), DevnetError::NotRunning);
        VERIFY_FAILS(Connection::open(first), RpcError::Refused);

        VERIFY_OK(start(devnet));
        const Connection after = Connection::open(*devnet.access()).value();
        QVERIFY(after.network().genesis == before.network().genesis);
        const World world = World::open(after, address).value();
        VERIFY_OK(TestSender(after).transact(world.step().value(), key));
        QCOMPARE(world.read().value().pattern.generation, BigInt(4));
        VERIFY_OK(fundAccount(after, SecretKey::generate().address()));
    }

    void anvilLosesNothingToAKillAndKeepsItsPort()
    {
        Devnet devnet({.folder = folder("anvil"), .node = DevnetNode::Anvil});
        VERIFY_OK(start(devnet));
        const DevnetAccess first = *devnet.access();
        const Connection before = Connection::open(first).value();
        QCOMPARE(before.network().kind, NetworkKind::Devnet);
        QVERIFY(before.rpc().request("web3_clientVersion", {})->toString().startsWith("anvil"));
        const SecretKey key = first.developmentKey();
        VERIFY_OK(ensureFunded(before, key.address()));
        const Address address = *TestSender(before).transact(World::deployment(), key).value().deployed;
        VERIFY_OK(TestSender(before).transact(World::open(before, address)->step(3).value(), key));
        const auto newest = [](const Connection& connection) {
            return connection.rpc()
                .request("eth_getBlockByNumber", {"latest", false})
                .value()["hash"]
                .toString();
        };
        const QString tip = newest(before);

        // Anvil and its recorder are this process's only children.
        int killed = 0;
        for (const QString& process : QDir("/proc").entryList({"[1-9]*"})) {
            QFile status("/proc/" + process + "/status");
            if (status.open(QFile::ReadOnly) &&
                status.readAll().contains("\nPPid:\t" + QByteArray::number(getpid()) + '\n'))
                killed += kill(process.toInt(), SIGKILL) == 0 ? 1 : 0;
        }
        QCOMPARE(killed, 2);
        QTRY_COMPARE(devnet.state(), Devnet::State::Stopped);
        QTRY_VERIFY(!Connection::open(first.endpoint()));

        Devnet later({folder("anvil")});
        QCOMPARE(later.node(), DevnetNode::Anvil);
        VERIFY_OK(start(later));
        QCOMPARE(later.access()->endpoint().host(), first.endpoint().host());
        const Connection after = Connection::open(*later.access()).value();
        QVERIFY(after.network().genesis == before.network().genesis);
        QCOMPARE(newest(after), tip);
        QCOMPARE(World::open(after, address)->read().value().pattern.generation, BigInt(3));

        VERIFY_OK(stop(later));
        QTcpServer squatter;
        QVERIFY(squatter.listen(QHostAddress::LocalHost, first.endpoint().host().section(':', 1).toUShort()));
        VERIFY_OK(start(later));
        QCOMPARE(newest(Connection::open(*later.access()).value()), tip);
    }

    void anAnvilChainOfVersion1Opens()
    {
        // Its last line was cut off by a kill.
        saved(folder("sample") + "/anvil-chain.jsonl",
              contentOf(LIFECHAIN_SOURCE_DIR "/tests/chain/devnet/samples/anvil-chain-1.jsonl") + "{\"cut");
        Devnet devnet({.folder = folder("sample"), .node = DevnetNode::Anvil});
        VERIFY_OK(start(devnet));
        const Connection connection = Connection::open(*devnet.access()).value();
        const Address world = contractAddress(devnet.access()->developmentKey().address(), 0);
        QCOMPARE(World::open(connection, world).value().read().value().pattern.generation, BigInt(3));
        VERIFY_FAILS(start({.folder = folder("absent"), .node = DevnetNode::Anvil, .anvilFolders = {}}),
                     DevnetError::NoAnvil);
    }

    void theDevelopmentAccountNeedsTheLaunchItself()
    {
        const std::uint16_t port = unusedPort();
        Devnet devnet({folder("first"), port});
        VERIFY_OK(start(devnet));
        const DevnetAccess access = *devnet.access();
        const SecretKey key = access.developmentKey();
        // Existing devnets hold worlds that belong to this address.
        QCOMPARE(key.address().toString(), "0x160EF32FF13A2Cf9754ed6976327c09c85903D15");
        const Connection ours = Connection::open(access).value();
        const PreparedTransaction prepared{key.address(), {.chainId = 1337}};
        VERIFY_OK(ours.sign(prepared, key));
        VERIFY_FAILS(Connection::open(access.endpoint())->sign(prepared, key),
                     ChainError::DevelopmentAccount);

        // Another node, with the same URL and chain id.
        VERIFY_OK(stop(devnet));
        Devnet other({folder("second"), port});
        VERIFY_OK(start(other));
        VERIFY_FAILS(ours.sign(prepared, key), ChainError::NotOurDevnet);
        VERIFY_FAILS(Connection::open(access), ChainError::NotOurDevnet);
    }

    void aStartCanBeCancelled()
    {
        Devnet devnet({folder("cancelled"), 0, fakeGanache("setInterval(() => {}, 1000)")});
        devnet.start();
        VERIFY_OK(stop(devnet));
        devnet.start();
        QTRY_VERIFY(QFile::exists(folder("cancelled") + "/devnet.lock"));
        VERIFY_OK(stop(devnet));
        QCOMPARE(devnet.state(), Devnet::State::Stopped);
    }

    void failuresNameTheirCause()
    {
        VERIFY_SAYS(start({folder("broken"), 0, fakeGanache("throw new TypeError('disk on fire')")}),
                    "before the devnet was ready: TypeError: disk on fire");

        QTcpServer squatter;
        QVERIFY(squatter.listen(QHostAddress::LocalHost));
        VERIFY_SAYS(start({folder("broken"), squatter.serverPort()}),
                    QString("port %1").arg(squatter.serverPort()));
        VERIFY_FAILS(start({saved(m_scratch.filePath("file"), "") + "/devnet"}),
                     DevnetError::FolderUnwritable);

        const QString format = saved(folder("newer") + "/devnet.json", "{\"version\": 2}");
        VERIFY_FAILS(start({folder("newer")}), DevnetError::FolderTooNew);
        QCOMPARE(contentOf(format), "{\"version\": 2}");
    }

    void aCrashIsReported()
    {
        Devnet devnet({folder("crash"), 0,
                       fakeGanache("console.log('RPC Listening on'); const fs = require('fs');"
                                   "setInterval(() => fs.existsSync('" +
                                   folder("crash").toUtf8() +
                                   "/running.json')"
                                   " && process.kill(process.pid, 'SIGKILL'), 10)")});
        VERIFY_SAYS(outcome(devnet, &Devnet::start, &Devnet::stopped), "ended unexpectedly (signal 9)");
        QVERIFY(!devnet.access());
        VERIFY_FAILS(Devnet::findRunning(folder("crash")), DevnetError::NotRunning);
    }

    void noNodeIsNotNoGanache()
    {
        VERIFY_FAILS(start({folder("absent"), 0, {folder("empty")}}), DevnetError::NoGanache);
        const QString node = findGanache()->node;
        qputenv("PATH", folder("only-node").toUtf8());
        VERIFY_FAILS(start({folder("absent")}), DevnetError::NoNode);

        PackageInstaller installer(ganachePackage(), folder("empty"));
        VERIFY_FAILS(outcome(installer, &PackageInstaller::start, &PackageInstaller::installed),
                     DevnetError::NoNode);
        QVERIFY(QFile::link(node, folder("only-node") + "/node"));
        VERIFY_FAILS(outcome(installer, &PackageInstaller::start, &PackageInstaller::installed),
                     DevnetError::NoNpm);
    }

    void onlyAFinishedInstallCounts()
    {
        const QString packages = folder("packages");
        const QByteArray unpack =
            "mkdir -p node_modules/ganache/dist/node; "
            "echo \"$@\" | cat - package.json package-lock.json >node_modules/ganache/dist/node/cli.js\n";
        PackageInstaller installer(ganachePackage(), packages);
        const auto install = [&] {
            return outcome(installer, &PackageInstaller::start, &PackageInstaller::installed);
        };

        fakeNpm(unpack + "echo 'no route to https://me:token@registry.example/token' >&2; exit 1");
        QCOMPARE(said(install()), "npm could not install Ganache: no route to https://registry.example");
        VERIFY_FAILS(findGanache({packages}), DevnetError::NoGanache);

        fakeNpm(unpack + "touch '" + m_scratch.filePath("begun").toUtf8() + "'; exec sleep 600");
        installer.start();
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(m_scratch.filePath("begun")), 60'000);
        VERIFY_FAILS(outcome(installer, &PackageInstaller::cancel, &PackageInstaller::installed),
                     CommonError::Cancelled);
        VERIFY_FAILS(findGanache({packages}), DevnetError::NoGanache);

        fakeNpm(unpack);
        VERIFY_OK(install());
        const QByteArray given = contentOf(findGanache({packages}).value().script);
        const QByteArray lock = contentOf(LIFECHAIN_SOURCE_DIR "/chain/contracts/package-lock.json");
        QVERIFY(given.startsWith("ci ") && given.contains("--ignore-scripts") && given.endsWith(lock));
        const QByteArray manifest = given.chopped(lock.size());
        QVERIFY(manifest.contains(R"("ganache": "7.9.2")") && !manifest.contains("solc"));
        QThreadPool::globalInstance()->waitForDone();
        QCOMPARE(QDir(packages).entryList(QDir::Dirs | QDir::NoDotAndDotDot), QStringList{"node_modules"});
    }
};

LIFECHAIN_TEST(DevnetTest)
#include "DevnetTest.moc"
