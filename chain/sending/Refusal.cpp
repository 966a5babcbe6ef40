#include "chain/sending/Refusal.h"

#include "chain/clients/ChainError.h"
#include "chain/rpc/Reply.h"

// The phrases are those of geth, Besu, Nethermind, Erigon, Reth, Linea, Hardhat, Anvil and Ganache.

namespace lifechain {
namespace {

ChainError refusalCodeOf(const Error& error)
{
    if (nodeSaid(error, {"insufficient funds", "insufficientfunds", "upfront cost", "enough funds"}))
        return ChainError::RefusedForFunds;
    if (nodeSaid(error, {"in-flight", "txpool is full", "pool is full", "nonce", "replace"}))
        return ChainError::RefusedForNow;
    if (nodeSaid(error, {"underpriced", "fee too low", "feetoolow", "price too low", "price below",
                         "base fee", "basefee", "below minimum"}))
        return ChainError::RefusedForFee;
    if (nodeSaid(error,
                 {"gas limit", "too large", "oversized", "line count", "cap exceeded", "configured cap"}))
        return ChainError::RefusedForSize;
    return ChainError::Refused;
}

} // namespace

SendFailure classifySendFailure(const Error& error)
{
    using enum RpcError;
    if (!error.is(NodeError)) {
        const bool neverArrived = std::ranges::any_of(
            std::array{Refused, HostNotFound, Tls, Unauthorised, QuotaSpent, Forbidden, RateLimited},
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
    return error.is(RpcError::NodeError) ? Error(refusalCodeOf(error)).causedBy(error) : error;
}

bool isSendRefusal(const Error& error)
{
    using enum ChainError;
    return error.is(RefusedForFunds) || error.is(RefusedForFee) || error.is(RefusedForSize) ||
           error.is(RefusedForNow) || error.is(Refused);
}

} // namespace lifechain
