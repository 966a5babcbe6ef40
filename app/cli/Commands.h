#pragma once

#include "app/cli/framework/Command.h"

/// Each command has a file of its own, and a place in the list in `main.cpp`.
namespace lifechain::cli {

Command runCommand();
Command identifyCommand();
Command censusCommand();
Command learnCommand();
Command predecessorCommand();
Command watchCommand();
Command devnetCommand();
Command chainCommand();
Command walletCommand();
Command arenaCommand();

} // namespace lifechain::cli
