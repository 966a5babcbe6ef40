#include "core/engines/kernel/Kernels.h"

// Highway compiles the rest of this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engines/kernel/Kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/engines/kernel/Bands-inl.h"
#include "core/engines/kernel/Tiles-inl.h"

HWY_BEFORE_NAMESPACE();
namespace lifechain::kernel::HWY_NAMESPACE {

Kernels targetKernels()
{
    const auto rowLanes = static_cast<int>(hn::Lanes(hn::ScalableTag<std::uint64_t>()));
    return {HWY_TARGET, rowLanes, tileLanes, stepBand, stepTiles, countBits};
}

} // namespace lifechain::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lifechain::kernel {

HWY_EXPORT(targetKernels);

Kernels bestKernels()
{
    return HWY_DYNAMIC_DISPATCH(targetKernels)();
}

Circuit::Circuit(unsigned birth, unsigned survival)
    : isLife(birth == 0b1000 && survival == 0b1100)
{
    // First the next states, by the total.
    for (std::size_t total = 0; total < terms.size(); ++total)
        terms[total] = ((birth >> total) & 1U) | ((survival << 1 >> total) & 1U) << 1;
    // The Möbius transform then turns them into the polynomial's coefficients.
    for (std::size_t bit = 1; bit < terms.size(); bit *= 2) {
        for (std::size_t index = 0; index < terms.size(); ++index) {
            if ((index & bit) != 0)
                terms[index] ^= terms[index ^ bit];
        }
    }
}

} // namespace lifechain::kernel
#endif
