#pragma once

#include "app/cli/framework/Command.h"

namespace lifechain::cli {

/// Runs the command that the arguments choose, and returns the exit status: 0 done, 1 bad input or
/// a failed job, 2 bad usage.
int runCommandLine(const std::vector<Command>& commands, int argc, char** argv);

} // namespace lifechain::cli
