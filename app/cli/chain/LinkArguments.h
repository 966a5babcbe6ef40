#pragma once

#include "app/cli/framework/Command.h"
#include "chain/arena/Link.h"
#include "chain/sending/Network.h"

/// Every argument that takes a contract's address takes a `lifechain://` link too.
namespace lifechain::cli {

/// nullopt if the argument is not a link. Fails if it is damaged, or of a kind that the argument does not
/// take.
Result<std::optional<Link>> linkArgument(const Arguments& arguments, const QString& name);
/// The address that the argument is, or that its link leads to.
Result<Address> addressArgument(const Arguments& arguments, const QString& name);

/// All the arguments' links.
Result<std::vector<Link>> linkArguments(const Arguments& arguments);
/// One address can be different contracts on two chains, so this refuses a link for another chain.
Result<> checkChainOf(const std::vector<Link>& links, const Network& network);

} // namespace lifechain::cli
