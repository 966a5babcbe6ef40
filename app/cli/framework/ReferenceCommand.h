#pragma once

#include "app/cli/framework/Command.h"

namespace lifechain::cli {

/// Prints the manual page or a shell's completions for `commands`, which must outlive it.
Command referenceCommand(const std::vector<Command>& commands);

} // namespace lifechain::cli
