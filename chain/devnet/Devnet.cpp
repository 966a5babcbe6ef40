#include "chain/devnet/Devnet.h"

#include "chain/devnet/DevnetFolder.h"
#include "chain/devnet/Embedded.h"
#include "chain/devnet/FreePort.h"
#include "core/platform/ChildProcess.h"
#include "core/platform/Folders.h"

#include <QRandomGenerator>
#include <QStandardPaths>
#include <QTimer>

namespace lifechain {
namespace {

constexpr std::chrono::seconds startPatience(120);
constexpr std::chrono::seconds stopPatience(1);
constexpr int mostPortsTried = 3;

/// Runs Ganache until its standard input closes. That ends it with its parent where a parent-death
/// signal cannot: on other systems, and behind a version manager's wrapper for node.
constexpr auto tether = "process.stdin.on('close', () => process.exit()).resume(); require(process.argv[1])";

} // namespace

struct Devnet::Launch {
    explicit Launch(const QString& path)
        : folder(path)
    {
    }

    DevnetFolder folder;
    DevnetNode node = DevnetNode::Ganache;
    DevnetFolder::Running identity;
    int portsTried = 0;
    /// The end of the node's output while starting. Never shown, since Ganache lists its accounts' keys.
    QByteArray banner;
    /// Why the process is being ended. Unset if the user stopped it.
    std::optional<Error> failure;
    /// The context object of this launch's timers, which cancels them when it is destroyed.
    QObject lifetime;
    /// Restarted by any output, since a long chain takes long to load.
    QTimer patience;
    // Declared last, so that the processes end before the folder is released.
    std::unique_ptr<ChildProcess> anvil;
    /// What answers on the port: Ganache, or the recorder in front of Anvil.
    std::unique_ptr<ChildProcess> process;
};

Devnet::Devnet(DevnetOptions options, QObject* parent)
    : QObject(parent)
    , m_options(std::move(options))
{
}

Devnet::~Devnet() = default;

QString Devnet::defaultFolder()
{
    return dataFolder() + "/devnet";
}

Result<DevnetAccess> Devnet::findRunning(const QString& folder)
{
    const auto running = DevnetFolder::running(folder);
    if (!running)
        return fail(DevnetError::NotRunning);
    return DevnetAccess(loopbackEndpoint(running->port), running->launchId);
}

QString Devnet::folder() const
{
    return m_options.folder.isEmpty() ? defaultFolder() : m_options.folder;
}

DevnetNode Devnet::node() const
{
    return m_options.node ? *m_options.node : DevnetFolder(folder()).habits().node;
}

Result<> Devnet::checkInstalled() const
{
    if (node() == DevnetNode::Ganache)
        LIFECHAIN_CHECK(findGanache(m_options.packageFolders));
    else if (QStandardPaths::findExecutable("node").isEmpty())
        return fail(DevnetError::NoNode);
    else if (!anvilPackage().findIn(m_options.anvilFolders))
        return fail(DevnetError::NoAnvil);
    return {};
}

std::optional<DevnetAccess> Devnet::access() const
{
    if (m_state != State::Running)
        return std::nullopt;
    return DevnetAccess(loopbackEndpoint(m_launch->identity.port), m_launch->identity.launchId);
}

void Devnet::start()
{
    if (m_state != State::Stopped)
        return;
    m_state = State::Starting;
    m_launch = std::make_unique<Launch>(folder());
    QTimer::singleShot(0, &m_launch->lifetime, [this] {
        if (m_state == State::Stopping)
            finish(std::nullopt);
        else if (const auto launched = launch(); !launched)
            finish(launched.error());
    });
}

void Devnet::stop()
{
    if (m_state != State::Starting && m_state != State::Running)
        return;
    m_state = State::Stopping;
    if (ChildProcess* process = m_launch->process.get()) {
        process->terminate();
        QTimer::singleShot(stopPatience, process, &QProcess::kill);
    }
}

Result<> Devnet::launch()
{
    LIFECHAIN_CHECK(checkInstalled());
    LIFECHAIN_CHECK(m_launch->folder.claim());
    m_launch->node = node();
    // Below 2^53, so that JavaScript keeps every digit.
    m_launch->identity.launchId = QString::number((QRandomGenerator::system()->generate64() >> 12) + 1);

    m_launch->process = std::make_unique<ChildProcess>([this] { processEnded(); });
    connect(m_launch->process.get(), &QProcess::readyReadStandardOutput, this, &Devnet::readOutput,
            Qt::QueuedConnection);
    connect(&m_launch->patience, &QTimer::timeout, &m_launch->lifetime, [this] {
        abandon(makeError(DevnetError::StartTimedOut, field::Seconds{startPatience.count()}));
    });
    m_launch->patience.start(startPatience);
    return spawn();
}

void Devnet::abandon(const Error& error)
{
    if (m_state == State::Stopping)
        return;
    m_launch->failure = error;
    stop();
}

Result<> Devnet::spawn()
{
    const bool keepsPort = m_options.port == 0 && m_launch->portsTried++ == 0;
    auto port = keepsPort ? freePort(m_launch->folder.habits().port) : std::nullopt;
    port = port ? port : freePort(m_options.port);
    if (!port)
        return fail(DevnetError::PortInUse, field::Port{m_options.port});
    m_launch->identity.port = *port;
    if (m_launch->node == DevnetNode::Anvil) {
        LIFECHAIN_TRY(recorder, startAnvil());
        m_launch->process->start(QStandardPaths::findExecutable("node"), recorder);
        return {};
    }
    LIFECHAIN_TRY(ganache, findGanache(m_options.packageFolders));
    m_launch->process->start(ganache.node,
                             {"--eval", tether, "--", ganache.script, "--server.host=127.0.0.1",
                              "--server.port=" + QString::number(*port),
                              "--database.dbPath=" + m_launch->folder.chainPath(DevnetNode::Ganache),
                              "--chain.networkId=" + m_launch->identity.launchId,
                              // Gives the same unlocked accounts at every launch.
                              "--wallet.deterministic",
                              // Otherwise a transaction with a gap before its nonce is never answered.
                              "--miner.instamine=strict", "--logging.quiet"});
    return {};
}

/// Starts Anvil on a port of its own, and returns the arguments of Node.js for the recorder.
Result<QStringList> Devnet::startAnvil()
{
    DevnetFolder& home = m_launch->folder;
    LIFECHAIN_TRY(genesis, home.anvilGenesis());
    const QString inner = QString::number(freePort().value_or(0));
    m_launch->anvil = std::make_unique<ChildProcess>([this] {
        const field::Reason reason{m_launch->anvil->failureSummary()};
        abandon(m_state == State::Running ? makeError(DevnetError::Crashed, reason)
                                          : makeError(DevnetError::DidNotStart, reason));
    });
    QDir(home.anvilCachePath()).removeRecursively();
    m_launch->anvil->setStandardOutputFile(QProcess::nullDevice());
    // The log gives the same blocks only under the same genesis, rules and order, so these must never change.
    m_launch->anvil->start(anvilPackage().findIn(m_options.anvilFolders).value_or(QString()),
                           {"--host=127.0.0.1", "--port=" + inner, "--silent", "--no-cors",
                            "--cache-path=" + home.anvilCachePath(), "--chain-id=1337",
                            "--timestamp=" + QString::number(genesis), "--hardfork=prague", "--order=fifo"});
    return QStringList{"--eval",
                       embedded::anvilRecorder,
                       "--",
                       QString::number(m_launch->identity.port),
                       inner,
                       home.chainPath(DevnetNode::Anvil),
                       m_launch->identity.launchId};
}

void Devnet::readOutput()
{
    constexpr qsizetype keptOfBanner = 100;
    if (!m_launch || !m_launch->process)
        return;
    const QByteArray output = m_launch->process->readAllStandardOutput();
    if (m_state != State::Starting)
        return;
    m_launch->patience.start();
    m_launch->banner = m_launch->banner.right(keptOfBanner) + output;
    if (!m_launch->banner.contains("RPC Listening on"))
        return;
    m_launch->patience.stop();
    if (const auto announced = m_launch->folder.announce(m_launch->identity, m_launch->node); !announced) {
        abandon(announced.error());
        return;
    }
    m_state = State::Running;
    emit started();
}

void Devnet::processEnded()
{
    const ChildProcess& process = *m_launch->process;
    if (m_state == State::Stopping) {
        finish(std::exchange(m_launch->failure, {}));
    } else if (m_state == State::Running) {
        finish(makeError(DevnetError::Crashed, field::Reason{process.failureSummary()}));
    } else if (!process.errorOutput().contains("EADDRINUSE")) {
        finish(makeError(DevnetError::DidNotStart, field::Reason{process.failureSummary()}));
    } else if (m_options.port != 0 || m_launch->portsTried == mostPortsTried || !spawn()) {
        // Something else took the port in the second that the node needs to start.
        finish(makeError(DevnetError::PortInUse, field::Port{m_launch->identity.port}));
    }
}

void Devnet::finish(const std::optional<Error>& error)
{
    m_launch.reset();
    m_state = State::Stopped;
    if (error)
        emit failed(*error);
    else
        emit stopped();
}

} // namespace lifechain
