#pragma once

#include <hwy/detect_targets.h>

#include <cstdint>

namespace lifechain {

/// Highway's bits for the instruction sets that this x86-64 processor and its system support. Each needs the
/// features of its `HWY_TARGET_STR`, and those of the sets before it.
inline std::int64_t cpuTargets()
{
    const bool hasSse4 = __builtin_cpu_supports("ssse3") && __builtin_cpu_supports("sse4.1") &&
                         __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("pclmul") &&
                         __builtin_cpu_supports("aes");
    const bool hasAvx2 = hasSse4 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                         __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma") &&
                         __builtin_cpu_supports("f16c");
    const bool hasAvx512 = hasAvx2 && __builtin_cpu_supports("avx512f") &&
                           __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
                           __builtin_cpu_supports("avx512bw");
    const bool hasNewerAvx512 =
        hasAvx512 && __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512vbmi2") &&
        __builtin_cpu_supports("avx512vnni") && __builtin_cpu_supports("avx512bitalg") &&
        __builtin_cpu_supports("avx512vpopcntdq") && __builtin_cpu_supports("vaes") &&
        __builtin_cpu_supports("vpclmulqdq");
    return HWY_SCALAR | HWY_EMU128 | (hasSse4 ? HWY_SSE4 : 0) | (hasAvx2 ? HWY_AVX2 : 0) |
           (hasAvx512 ? HWY_AVX3 : 0) | (hasNewerAvx512 ? HWY_AVX3_DL : 0);
}

} // namespace lifechain
