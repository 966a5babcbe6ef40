#pragma once

namespace lifechain {

enum class ExportError {
    PictureTooLarge, ///< 1, 2: the cells across and down; 3: the most pixels a side; 4: the most in all, in
                     ///< millions
    DrawingTooLarge, ///< 1: the most cells a side; 2: the most live cells
    TooManyFrames,   ///< 1: how many; 2: the most
    TooManyRows,     ///< 1: how many; 2: the most
    BadFrameRate,    ///< 1: the most
    BadAxis,         ///< 1: the text; 2: the dimensions
    SolidDrawing,
    DiagramTooLong, ///< 1: the most generations
};

} // namespace lifechain
