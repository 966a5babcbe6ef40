#pragma once

#include "core/engines/range/RangeKernel.h"

namespace lifechain::range {

/// One generation of a rectangle of cells under a spatial game.
struct SpatialTask {
    /// 256 rows of 256, so that any two bytes are a place in it, even those of a row's padding.
    const std::int32_t* payoffs;
    int width;
    int height;
    /// The states of the rectangle and of two cells around it.
    Rows<const State> window;
    Rows<State> next;
    std::uint8_t* scratch;
};

/// Three rows of 32-bit ranks, and one of states.
constexpr std::size_t spatialScratchBytes(int width)
{
    return paddedLength(width + 2) * (3 * sizeof(std::int32_t) + 1);
}

/// Returns where `next` differs from what it held before.
using SpatialKernel = Box (*)(const SpatialTask& task);

/// For the best instruction set that the processor has and `LIFECHAIN_SIMD` allows.
SpatialKernel bestSpatialKernel();

} // namespace lifechain::range
