#include "tests/support/TestNode.h"

#include "chain/devnet/Ganache.h"

#include <QTcpServer>

#ifdef Q_OS_LINUX
#include <csignal>
#include <sys/prctl.h>
#endif

namespace lifechain::test {

TestNode::TestNode(const QStringList& options)
    : m_port(unusedPort())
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
    m_process.start(ganache->node, QStringList{ganache->script, "--server.host=127.0.0.1", "--logging.quiet",
                                               "--server.port=" + QString::number(m_port)} +
                                       options);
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
