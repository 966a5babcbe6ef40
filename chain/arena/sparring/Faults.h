#pragma once

#include "chain/arena/sparring/Harness.h"

namespace lifechain {

/// The reason for each of the watched side's faults, from what it returned and the gas that it used. The line
/// is known only where the source has just one that fits.
std::vector<FaultDetail> describeFaults(const Harness::Played& played, const Contender& watched);

/// Makes side A's faulty moves again under a tracer, to find their lines and to tell a write from running out
/// of gas. It changes nothing if the node cannot trace.
Result<> traceFaults(const Harness& harness, const Harness::Played& played, const Contender& own,
                     std::vector<FaultDetail>& faults, std::stop_token stop);

} // namespace lifechain
