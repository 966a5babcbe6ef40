#pragma once

#include "core/formats/Formats.h"

namespace lifechain::rle {

/// Writes RLE from which Golly takes the same cells, rule, position and generation.
Result<> writeRle(const Pattern& pattern, std::ostream& out, const Monitor& monitor);

} // namespace lifechain::rle
