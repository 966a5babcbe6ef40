#pragma once

#include "app/cli/framework/Command.h"

/// The parts of `chain` and `wallet` that have files of their own.
namespace lifechain::cli {

Option worldArgument();
Report boardReport(const Pattern& board);

Command stepCommand();
Command keepCommand();
std::vector<Command> historyCommands();
std::vector<Command> endowmentCommands();

std::vector<Command> accountCommands();

} // namespace lifechain::cli
