#include "tests/support/TestNode.h"

#include "chain/devnet/Ganache.h"

#include <QDirIterator>
#include <QTcpServer>

#ifdef Q_OS_LINUX
#include <csignal>
#include <sys/prctl.h>
#endif

namespace lifechain::test {

namespace {

/// npm installs the one package that suits this computer.
QString findAnvil()
{
    QDirIterator programs(ganachePackage().defaultFolders().front() + "/node_modules/@foundry-rs", {"anvil"},
                          QDir::Files | QDir::Executable, QDirIterator::Subdirectories);
    return programs.hasNext() ? programs.next() : QString();
}

} // namespace

TestNode::TestNode(const QStringList& options, Kind kind)
    : m_kind(kind)
    , m_port(unusedPort())
{
    restart(options);
}

void TestNode::restart(const QStringList& options)
{
    kill();
    constexpr int patienceMs = 120'000;
    const auto ganache = findGanache();
    if (!ganache) {
        qWarning("Ganache is not installed: run ./dev test, or npm ci in chain/contracts");
        return;
    }
#ifdef Q_OS_LINUX
    m_process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
#endif
    // Ganache keeps its chain in a temporary folder, which a kill would leave behind.
    auto environment = QProcessEnvironment::systemEnvironment();
    environment.insert("TMPDIR", m_scratch.path());
    m_process.setProcessEnvironment(environment);
    const QString port = QString::number(m_port);
    if (m_kind == Kind::Ganache) {
        m_process.start(ganache->node, QStringList{ganache->script, "--server.host=127.0.0.1",
                                                   "--logging.quiet", "--server.port=" + port} +
                                           options);
    } else {
        // It logs each request, which would fill a pipe that nobody reads.
        m_process.setStandardOutputFile(QProcess::nullDevice());
        m_process.start(findAnvil(), QStringList{"--host=127.0.0.1", "--silent", "--port=" + port,
                                                 "--cache-path=" + m_scratch.path()} +
                                         options);
        const Rpc rpc(Endpoint::parse(url()).value());
        while (m_process.waitForStarted() && !rpc.chainId() && !m_process.waitForFinished(20)) {
        }
        if (!isRunning())
            qWarning("Anvil did not start: %s", m_process.readAllStandardError().constData());
        return;
    }
    for (QByteArray banner; !banner.contains("RPC Listening on"); banner += m_process.readAll()) {
        if (!m_process.waitForReadyRead(patienceMs)) {
            qWarning("Ganache did not start: %s", m_process.readAllStandardError().constData());
            kill();
            return;
        }
    }
}

TestNode::~TestNode()
{
    kill();
}

QString TestNode::url() const
{
    return QString("http://127.0.0.1:%1").arg(m_port);
}

Result<Connection> TestNode::connect() const
{
    return Connection::open(Endpoint::parse(url()).value());
}

void TestNode::setMining(bool on) const
{
    const Rpc rpc(Endpoint::parse(url()).value());
    const auto done = m_kind == Kind::Anvil ? rpc.request("evm_setAutomine", {on})
                                            : rpc.request(on ? "miner_start" : "miner_stop");
    if (!done || (on && m_kind == Kind::Anvil && !rpc.request("evm_mine")))
        qWarning("The node would not change its mining");
}

void TestNode::kill()
{
    m_process.kill();
    m_process.waitForFinished();
}

std::uint16_t unusedPort()
{
    QTcpServer server;
    server.listen(QHostAddress::LocalHost);
    return server.serverPort();
}

bool lockKeyring()
{
    return qEnvironmentVariableIsSet("LIFECHAIN_TEST_KEYRING") &&
           QProcess::execute("dbus-send",
                             {"--session", "--print-reply=literal", "--dest=org.freedesktop.secrets",
                              "/org/freedesktop/secrets", "org.freedesktop.Secret.Service.Lock",
                              "array:objpath:/org/freedesktop/secrets/collection/login"}) == 0;
}

} // namespace lifechain::test
