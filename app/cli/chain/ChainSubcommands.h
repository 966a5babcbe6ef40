#pragma once

#include "app/cli/framework/Command.h"

/// What the files of the `chain` and `wallet` commands share, and the subcommands that each defines.
namespace lifechain::cli {

Option worldArgument();
Report boardReport(const Pattern& board);

Command stepCommand();
Command keepCommand();
std::vector<Command> historyCommands();
std::vector<Command> endowmentCommands();

std::vector<Command> accountCommands();
std::vector<Command> nodeCommands();
Command transactionCommand();

} // namespace lifechain::cli
