#pragma once

namespace lifechain {

/// Why an engine would not take a pattern, or stopped. Its cells are as they were before.
enum class EngineError {
    NeedsBoundedGrid, ///< The dense engine was asked for, on the plane.
    NeedsPlane,       ///< 1: the engine that was asked for, on a bounded grid
    ExtraStates,      ///< A cell has a state that the rule lacks.
    TooFarApart,      ///< 1: the widest span, as a power of 2
    TooManyBlocks,    ///< 1: `limits::blocks`
    NeedsMemory,      ///< 1: the MiB needed; 2: the MiB allowed
    DoesNotFit,       ///< 1: the MiB allowed
    OutgrewMemory,    ///< 1: the generation reached; 2: the MiB allowed
    EditNeedsMemory,  ///< 1: the MiB allowed
    LeftVolume,       ///< 1: the generation reached; 2: `limits::voxelCoordinate`
    OneEngineOnly,    ///< A plane engine was requested for a volume.
};

} // namespace lifechain
