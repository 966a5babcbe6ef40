#pragma once

namespace lifechain {

/// Why an edit did less than was asked, or nothing at all. It is not an error, and no cell is lost.
enum class EditNote {
    StopsAtEdge,
    OnlySlices,
    OnlyWholeTurns,
    NothingToSelect,
    NothingToPaste,
    OffGrid,         ///< 1: how many
    OtherRule,       ///< 1: the pasted pattern's rule; 2: this one's
    OtherDimensions, ///< 1: the pasted pattern's dimensions
    TooManyToHold,   ///< 1: the most cells
    GlidersNeedPlane,
};

/// What went wrong in an edit that was made.
enum class EditWarning {
    BeyondEdge,  ///< 1: how many cells
    ExtraStates, ///< 1: how many cells
    OnNoSlice,   ///< 1: how many cells
    WentBack,
    NoRoomForGlider,
    NoRoomForShape,
};

} // namespace lifechain
