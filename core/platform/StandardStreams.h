#pragma once

#include "core/base/Result.h"

#include <cstdint>
#include <span>
#include <stop_token>

namespace lifechain {

enum class Stream { Input, Output, Error };

bool isTerminal(Stream stream);

/// Puts the question on standard error, and fills `buffer` from standard input, up to its end or the end of
/// one line, and says how far. No other buffer sees the bytes, so they may be secret. With `hidden`, a
/// terminal does not echo them.
Result<std::size_t> readStandardInput(std::span<std::uint8_t> buffer, bool oneLine, bool hidden,
                                      std::string_view question, std::stop_token stop);

} // namespace lifechain
