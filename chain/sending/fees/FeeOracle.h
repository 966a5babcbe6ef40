#pragma once

#include "chain/rpc/Rpc.h"
#include "chain/sending/fees/PreparedTransaction.h"

#include <atomic>

namespace lifechain {

/// The contract that quotes what a rollup charges on top of the gas. It is found by looking where
/// OP-stack chains and Scroll keep theirs, so no list of chain ids is needed. Any thread may use it.
class FeeOracle
{
public:
    /// Fills in the L1 and operator fees, and whether the chain has any.
    Result<> addFees(const Rpc& rpc, PreparedTransaction& prepared, std::stop_token stop);

private:
    /// The index of the first candidate address not yet known to lack an oracle.
    std::atomic<std::size_t> m_firstPlace = 0;
};

} // namespace lifechain
