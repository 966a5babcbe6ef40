#include "core/engines/kernel/Kernels.h"

#include <cstdlib>
#include <string_view>

// Highway compiles the rest of this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engines/kernel/Kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/engines/kernel/Bands-inl.h"
#include "core/engines/kernel/Streams-inl.h"
#include "core/engines/kernel/Tiles-inl.h"

HWY_BEFORE_NAMESPACE();
namespace lifechain::kernel::HWY_NAMESPACE {

Kernels targetKernels()
{
    const auto rowLanes = static_cast<int>(hn::Lanes(hn::ScalableTag<std::uint64_t>()));
    return {HWY_TARGET, rowLanes,  TileRing::lanes, HWY_TARGET == HWY_AVX3_DL,
            stepBand,   stepTiles, stepLeaves,      stepStreams,
            driftsOf,   trafficOf, countBits};
}

} // namespace lifechain::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lifechain::kernel {

HWY_EXPORT(targetKernels);

namespace {

bool limitToNamedTarget()
{
    const char* const name = std::getenv("LIFECHAIN_SIMD");
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        // Better targets have lower bits, so this disables all that are better than the named one.
        if (name && std::string_view(name) == hwy::TargetName(target))
            hwy::DisableTargets(target - 1);
    }
    return name != nullptr;
}

} // namespace

Kernels bestKernels()
{
    [[maybe_unused]] static const bool limited = limitToNamedTarget();
    return HWY_DYNAMIC_DISPATCH(targetKernels)();
}

} // namespace lifechain::kernel
#endif
