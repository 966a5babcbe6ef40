#pragma once

#include "core/formats/rle/RleHeader.h"

namespace lifechain::rle {

/// Reads the cells into the draft, and returns the text that follows them.
Result<std::string_view> readBody(const Preamble& preamble, PatternDraft& draft, const Monitor& monitor);

} // namespace lifechain::rle
