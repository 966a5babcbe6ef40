#pragma once

#include "chain/sending/Connection.h"

namespace lifechain {

/// Gives the account up to 100 coins from the richest unlocked account of a local node, and waits
/// until they arrive. Fails with `CannotFund` on any other network, or if there is no such account.
Result<Receipt> fundAccount(const Connection& connection, const Address& account, std::stop_token stop = {});

/// Like `fundAccount`, but only if the account holds less than one coin.
Result<> ensureFunded(const Connection& connection, const Address& account, std::stop_token stop = {});

} // namespace lifechain
