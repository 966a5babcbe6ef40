#pragma once

#include "app/cli/framework/Command.h"
#include "chain/world/World.h"

namespace lifechain {
class ListingWorkflow;
}

/// What the files of the `chain` and `wallet` commands share, and the subcommands that each defines.
namespace lifechain::cli {

class ChainSession;

Option worldArgument();
Report boardReport(const Pattern& board);
/// Confirms and carries out a listing, and warns if the chain can list nothing.
Result<> runListing(ChainSession& session, const std::shared_ptr<ListingWorkflow>& listing,
                    const QString& action, Console& console);

Command stepCommand();
Command keepCommand();
std::vector<Command> historyCommands();
std::vector<Command> endowmentCommands();
/// Warns if locking would strand the fund. Gives the sentence to append to the action, if the fund has terms.
Result<QString> reviewLocking(const ChainSession& session, const World& world, Console& console);
std::vector<Command> ownerCommands();
std::vector<Command> galleryCommands();

std::vector<Command> accountCommands();
std::vector<Command> nodeCommands();
Command transactionCommand();

} // namespace lifechain::cli
