#pragma once

#include "core/base/Result.h"

#include <cstdint>
#include <span>
#include <stop_token>

namespace lifechain {

enum class Stream { Input, Output, Error };

bool isTerminal(Stream stream);

/// Prints the question on standard error, reads standard input into `buffer` up to its end or the end of one
/// line, and returns the bytes read. No other buffer sees them, so they may be secret. With `hidden`, a
/// terminal does not echo them.
Result<std::size_t> readStandardInput(std::span<std::uint8_t> buffer, bool oneLine, bool hidden,
                                      std::string_view question, std::stop_token stop);

} // namespace lifechain
