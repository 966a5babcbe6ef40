#include "chain/devnet/ScratchNode.h"

#include "chain/devnet/FreePort.h"
#include "core/platform/ChildProcess.h"

#include <QDeadlineTimer>
#include <QRandomGenerator>

namespace lifechain {

ScratchNode::ScratchNode(const QString& program, std::uint16_t port, std::uint32_t chainId)
    : m_process(std::make_unique<ChildProcess>([] {}))
    , m_rpc(loopbackEndpoint(port))
{
    m_process->setStandardOutputFile(QProcess::nullDevice());
    // A strategy may look at earlier blocks, so the chain does not start at 0.
    m_process->start(program, {"--host=127.0.0.1", "--port=" + QString::number(port),
                               "--chain-id=" + QString::number(chainId), "--silent", "--no-cors",
                               "--accounts=1", "--number=1000", "--gas-limit=100000000", "--prune-history"});
}

ScratchNode::~ScratchNode() = default;

Result<std::shared_ptr<ScratchNode>> ScratchNode::start(const QString& program, std::stop_token stop)
{
    constexpr std::chrono::seconds patience(30);
    const auto port = freePort();
    if (!port)
        return fail(DevnetError::PortInUse, field::Port{0});
    // The id tells this node from any other that takes the port first.
    const std::uint32_t chainId = QRandomGenerator::system()->generate() | 1U << 31;
    auto node = std::make_shared<ScratchNode>(program, *port, chainId);
    for (const QDeadlineTimer deadline(patience); node->m_rpc.chainId(stop).value_or(0) != chainId;) {
        if (stop.stop_requested())
            return fail(CommonError::Cancelled);
        if (deadline.hasExpired())
            return fail(DevnetError::StartTimedOut, field::Seconds{patience.count()});
        if (node->m_process->waitForFinished(10) || node->m_process->state() == QProcess::NotRunning)
            return fail(DevnetError::DidNotStart, field::Reason{node->m_process->failureSummary()});
    }
    return node;
}

} // namespace lifechain
