#pragma once

#include "chain/sending/Connection.h"

#include <QProcess>
#include <QTemporaryDir>

namespace lifechain::test {

/// A real Ganache or Anvil on loopback that Lifechain did not launch as its devnet: a user's own node.
class TestNode
{
public:
    enum class Kind { Ganache, Anvil };

    /// Blocks until it listens. The options go to the node, as in {"--chain.chainId", "1"}.
    explicit TestNode(const QStringList& options = {}, Kind kind = Kind::Ganache);
    ~TestNode();

    bool isRunning() const { return m_process.state() == QProcess::Running; }
    QString url() const;
    Result<Connection> connect() const;
    /// While it is off, transactions stay pending.
    void setMining(bool on) const;
    void kill();
    /// Kills it, and starts it again on the same port.
    void restart(const QStringList& options);

private:
    Kind m_kind;
    QTemporaryDir m_scratch;
    std::uint16_t m_port;
    QProcess m_process;
};

/// A loopback port on which nothing listens.
std::uint16_t unusedPort();

/// Locks the private keyring of a KEYRING test class, for the rest of that class.
bool lockKeyring();

} // namespace lifechain::test
