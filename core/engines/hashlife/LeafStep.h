#pragma once

#include "core/engines/Stepping.h"

namespace lifechain::hashlife {

/// How a `TableRule` steps HashLife's leaves.
struct TableLeafStep {
    const EngineSetup& setup;

    /// Writes the centre of four leaves, `generations` after an even or an odd one. Returns whether the
    /// result counts as odd, which it can only under a rule whose even and odd generations differ, as with
    /// B0.
    bool operator()(const std::array<const std::uint32_t*, 4>& leaves, std::uint32_t* centre, int generations,
                    bool odd) const
    {
        setup.kernels.stepLeaves({leaves, centre, generations, setup.circuits.inTurn(odd)});
        return setup.circuits.alternate() && odd != (generations % 2 == 1);
    }
};

/// All that HashLife's recursion knows of a rule. It is a variant so that the call, which is hot, is inlined.
using LeafStep = std::variant<TableLeafStep>;

/// Each kind of rule has an overload. The step refers to `setup`.
inline LeafStep leafStepOf(const TableRule& /*kind*/, const EngineSetup& setup)
{
    return TableLeafStep{setup};
}

} // namespace lifechain::hashlife
