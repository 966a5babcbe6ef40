#include "chain/clients/GasLimit.h"

#include "chain/clients/Connection.h"
#include "chain/rpc/Waiting.h"

namespace lifechain {
namespace {

/// Now and then Ganache never answers an estimate that arrives while it mines, so ask again.
Result<std::uint64_t> estimateSurely(const Rpc& rpc, const Call& call, const Address& from,
                                     std::stop_token stop)
{
    const int quickTries = rpc.endpoint().isLoopback() && !call.runsLong ? 3 : 0;
    for (int tries = 0; tries < quickTries; ++tries) {
        Result<std::uint64_t> estimate;
        runForAtMost(std::chrono::seconds(3), stop,
                     [&](std::stop_token limited) { estimate = rpc.estimateGas(call, from, limited); });
        if (estimate || !estimate.error().is(CommonError::Cancelled))
            return estimate;
    }
    return rpc.estimateGas(call, from, stop);
}

/// Unused gas is not paid for, but the account must hold it.
std::uint64_t withHeadroom(const Call& call, std::uint64_t estimate)
{
    // A payment that runs no code always costs the same.
    if (call.to && call.data.empty() && estimate <= 21'000)
        return estimate;
    return estimate + estimate / 8 + call.spareGas;
}

} // namespace

std::uint64_t gasCapOf(const BlockHeader& head)
{
    return std::min(transactionGasCap, head.gasLimit);
}

Result<GasEstimate> estimateGasLimit(const Rpc& rpc, const Network& network, const Call& call,
                                     const Address& from, const BlockHeader& head, std::stop_token stop)
{
    // An estimate takes many times as long as the call, and where gas is free nobody needs it.
    const bool skipsEstimate = call.gasLimit && network.isLocal();
    const auto estimate =
        skipsEstimate ? Result<std::uint64_t>(*call.gasLimit) : estimateSurely(rpc, call, from, stop);
    LIFECHAIN_CHECK(estimate);
    const std::uint64_t cap = gasCapOf(head);
    if (const std::uint64_t needed = call.gasLimit.value_or(*estimate); needed > cap)
        return fail(ChainError::TooMuchGas, needed, cap);
    const std::uint64_t limit = call.gasLimit.value_or(std::min(withHeadroom(call, *estimate), cap));
    return GasEstimate{std::min(*estimate, limit), limit};
}

} // namespace lifechain
