#include "chain/sending/Refusal.h"

#include "chain/rpc/Reply.h"
#include "chain/sending/ChainError.h"

// The phrases are those of geth, Besu, Nethermind, Erigon, Reth, Linea, Hardhat, Anvil and Ganache.

namespace lifechain {

SendFailure classifySendFailure(const Error& error)
{
    using enum RpcError;
    if (!error.is(NodeError)) {
        const bool neverArrived =
            std::ranges::any_of(std::array{Refused, HostNotFound, Tls, Unauthorised, QuotaSpent, Forbidden,
                                           RateLimited, HttpStatus},
                                [&](RpcError code) { return error.is(code); });
        return neverArrived ? SendFailure::Refused : SendFailure::Unclear;
    }
    if (nodeSaid(error, {"already known", "alreadyknown", "known transaction", "already imported",
                         "existing tx with same hash"}))
        return SendFailure::AlreadyHeld;
    if (nodeSaid(error, {"nonce too low", "oldnonce", "correct nonce", "replacement", "can't be replaced",
                         "could not replace"}))
        return SendFailure::NonceTaken;
    if (nodeSaid(error, {"timeout", "timed out", "deadline", "internal error", "server error", "upstream",
                         "unavailable", "try again"}))
        return SendFailure::Unclear;
    return SendFailure::Refused;
}

Error explainRefusal(const Error& error)
{
    return error.is(RpcError::NodeError) || error.is(RpcError::HttpStatus)
               ? Error(ChainError::Refused).causedBy(error)
               : error;
}

} // namespace lifechain
