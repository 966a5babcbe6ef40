#pragma once

#include "core/formats/Formats.h"
#include "core/platform/RuleFolders.h"

namespace lifechain {

/// Blocks; any thread may call it. The header may name any rule, even an unknown one. The path may be `-`.
Result<LoadedPattern> readFrameFile(const QString& path, const Monitor& monitor = {},
                                    const RuleFinder& finder = standardRuleFinder());

} // namespace lifechain
