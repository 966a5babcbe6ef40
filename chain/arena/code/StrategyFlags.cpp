#include "chain/arena/code/StrategyFlags.h"

#include "chain/arena/code/CodeScan.h"

namespace lifechain {

StrategyFlags StrategyFlags::of(ByteView deployedCode, Game game, ByteView pin)
{
    const CodeScan scan = CodeScan::of(deployedCode, game);
    const Hash hash = keccak(deployedCode);
    return {scan.readsBlock, scan.readsChangeableState,
            !std::ranges::equal(pin, ByteView(hash).first(pin.size()))};
}

Result<StrategyFlags> StrategyFlags::read(const Rpc& rpc, const Entrant& entrant, Game game,
                                          std::stop_token stop)
{
    LIFECHAIN_TRY(code, rpc.code(entrant.bot, stop));
    return of(code, game, entrant.codePin);
}

} // namespace lifechain
