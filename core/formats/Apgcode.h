#pragma once

#include "core/base/Monitor.h"
#include "core/base/Result.h"
#include "core/pattern/Cells.h"

/// The part of an apgcode after its `_`, such as the `153` of the glider `xq4_153`. It gives the cells in
/// strips five rows high, one base-32 digit to a column, with short forms for empty columns.
namespace lifechain {

/// The first strip starts at (0, 0).
Result<Cells> decodeStrips(std::string_view strips, const Monitor& monitor = {});

/// Encodes the cells in their current orientation, from the corner of their bounds. They must be few and
/// close together. The canonical code is the shortest of these over all phases and orientations.
std::string encodeStrips(const Cells& cells);

/// A live cell, counted from the corner of the bounds.
struct StripCell {
    std::int64_t x;
    std::int64_t y;
};

/// Encodes a list of cells, and reorders the list.
std::string encodeStrips(std::span<StripCell> cells);

} // namespace lifechain
