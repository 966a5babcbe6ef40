#pragma once

#include "core/analysis/objects/Separator.h"

#include <string_view>

/// The names that patterns have in Conway's Life, from `names.txt`. They also hold under another rule, for
/// what runs there just as it does in Life. Each function returns "" for a pattern that has none.
namespace lifechain::analysis {

/// For an apgcode, or for the label that a soup search gives to a puffer.
std::string_view nameOfCode(std::string_view code, const Dynamics& dynamics);

/// For a shape that is not periodic, such as a methuselah, in any orientation.
std::string_view nameOfSeed(const Shape& shape, const Dynamics& dynamics);

/// For a gun or a puffer of this period, in any orientation and at any of its first 2,000 generations.
std::string_view nameOfSource(const Shape& shape, std::int64_t period, const Dynamics& dynamics);

/// One phase of the object that an apgcode gives. Empty for a label.
Shape shapeOfCode(std::string_view code);

} // namespace lifechain::analysis
