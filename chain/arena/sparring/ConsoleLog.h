#pragma once

#include "chain/arena/sparring/Harness.h"

namespace lifechain {

/// The text of a call to `console.log`, with any "%s" or "%d" in its first string filled in. Nullopt for
/// another call.
std::optional<QString> consoleMessage(ByteView call);

/// What side A logged, up to a few thousand lines. There are none if the node cannot trace.
Result<std::vector<LogLine>> traceLogs(const Harness& harness, const Harness::Played& played,
                                       std::stop_token stop);

} // namespace lifechain
