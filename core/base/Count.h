#pragma once

#include "core/base/Result.h"

#include <string_view>

namespace lifechain {

/// A whole number from 0 up to `limits::numberBits` bits, written `1000000`, `1e6` or `2^20`.
Result<BigInt> parseCount(std::string_view text);

} // namespace lifechain
