#pragma once

#include "chain/clients/Connection.h"

#include <QProcess>
#include <QTemporaryDir>

namespace lifechain::test {

/// A real Ganache on loopback that Lifechain did not launch as its devnet: a user's own node.
class TestNode
{
public:
    /// Blocks until it listens. The options go to Ganache, as in {"--chain.chainId", "1"}.
    explicit TestNode(const QStringList& options = {});
    ~TestNode();

    bool isRunning() const { return m_process.state() == QProcess::Running; }
    QString url() const;
    Result<Connection> connect() const;
    void kill();
    /// Kills it, and starts it again on the same port.
    void restart(const QStringList& options);

private:
    QTemporaryDir m_scratch;
    std::uint16_t m_port;
    QProcess m_process;
};

/// A loopback port on which nothing listens.
std::uint16_t unusedPort();

/// Locks the private keyring of a KEYRING test class, for the rest of that class.
bool lockKeyring();

} // namespace lifechain::test
