#pragma once

#include "core/base/Result.h"
#include "core/pattern/Cells.h"
#include "core/rules/Grid.h"

namespace lifechain::analysis {

/// UTF-8 text in capitals five cells high, centred on (0, 0). It has the letters A to Z, the digits and a
/// little punctuation. On a bounded grid it is broken into lines that fit.
Result<Cells> lettering(std::string_view text, const Grid& grid = {});

} // namespace lifechain::analysis
