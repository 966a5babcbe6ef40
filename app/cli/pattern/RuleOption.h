#pragma once

#include "app/cli/framework/Command.h"

namespace lifechain::cli {

/// `--rule R`, for which a shell offers the named rules. The usual `help` is for a command that reads a file.
Option ruleOption(const QString& help = {});

} // namespace lifechain::cli
