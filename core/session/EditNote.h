#pragma once

namespace lifechain {

/// Why an edit did less than was asked, or nothing. It is no fault, and no cell is lost.
enum class EditNote {
    StopsAtEdge,
    OnlySlices,
    OnlyWholeTurns,
    NothingToSelect,
    NothingToPaste,
    OffGrid,         ///< 1: how many
    OtherRule,       ///< 1: the pasted pattern's rule; 2: this one's
    OtherDimensions, ///< 1: the pasted pattern's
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
