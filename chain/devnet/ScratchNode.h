#pragma once

#include "chain/devnet/DevnetError.h"
#include "chain/rpc/Rpc.h"

namespace lifechain {

class ChildProcess;

/// An Anvil that keeps nothing, for calls that would be slow elsewhere or should not be seen. Calls block.
/// The thread that starts it must also destroy it.
class ScratchNode
{
public:
    /// `program` is Anvil's path.
    static Result<std::shared_ptr<ScratchNode>> start(const QString& program, std::stop_token stop = {});

    ScratchNode(const QString& program, std::uint16_t port, std::uint32_t chainId);
    ~ScratchNode();

    const Rpc& rpc() const { return m_rpc; }

private:
    std::unique_ptr<ChildProcess> m_process;
    Rpc m_rpc;
};

} // namespace lifechain
