#pragma once

#include "chain/world/World.h"

// A world passes to another account in two steps, so that a mistyped address cannot lose it.

namespace lifechain {

/// Fails with `OlderWorld` for one that has no name, no lock and a fixed owner.
Result<> checkIsVersion3(const World& world);

/// Fails as the contract would refuse that account's edit.
Result<> checkMayEdit(const WorldState& state, const std::optional<Address>& account);

/// For the owner, who stays so until the offer is accepted. The zero address withdraws the offer.
Result<Call> offerWorld(const World& world, const Address& to);
/// Whether the address is a contract's, which may have no way to accept. An account that has delegated to
/// code under EIP-7702 still has its key, and so is not one.
Result<bool> isContractAccount(const Rpc& rpc, const Address& address, std::stop_token stop = {});
Result<Call> acceptWorld(const World& world);
/// For the owner. It leaves the world without one for good, which also locks its fund.
Result<Call> renounceWorld(const World& world);

} // namespace lifechain
