#pragma once

#include "app/cli/framework/Command.h"

/// Each command has a file of its own, and a place in the list in `full/main.cpp`.
namespace lifechain::cli {

/// `run` without pictures or CSV, which need Qt Gui, and the whole of it.
Command runCommand();
Command runCommandWithExports();
Command identifyCommand();
Command censusCommand();
Command searchRulesCommand();
Command learnCommand();
Command predecessorCommand();
Command watchCommand();
Command scriptCommand();
Command devnetCommand();
Command chainCommand();
Command walletCommand();
Command arenaCommand();
Command lensCommand();

} // namespace lifechain::cli
