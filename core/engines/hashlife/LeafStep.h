#pragma once

#include "core/engines/Stepping.h"

#include <functional>

namespace lifechain::hashlife {

/// A rule as HashLife's recursion uses it.
struct LeafStep {
    using Leaves = std::array<const std::uint32_t*, 4>;

    /// Writes the centre of four leaves, so many generations after an even or an odd one.
    std::function<void(const Leaves& leaves, std::uint32_t* centre, int generations, bool odd)> step;
    /// Whether even and odd generations differ, as they may under B0.
    bool alternates = false;
};

/// Each kind of rule has an overload. `setup` must outlive the result.
inline LeafStep leafStepOf(const TableRule& /*kind*/, const EngineSetup& setup)
{
    return {[&setup](const LeafStep::Leaves& leaves, std::uint32_t* centre, int generations, bool odd) {
                setup.kernels.stepLeaves({leaves, centre, generations, setup.circuits.inTurn(odd)});
            },
            setup.circuits.alternate()};
}

} // namespace lifechain::hashlife
