#include "chain/world/Ownership.h"

namespace lifechain {

Result<> checkIsVersion3(const World& world)
{
    if (world.version() < 3)
        return fail(WorldError::OlderWorld, field::Contract{world.address()});
    return {};
}

Result<> checkMayEdit(const WorldState& state, const std::optional<Address>& account)
{
    if (state.open || account == state.owner)
        return {};
    if (state.owner == Address())
        return fail(WorldError::Ownerless);
    return fail(WorldError::NotOwner, field::Account{state.owner});
}

Result<Call> offerWorld(const World& world, const Address& to)
{
    LIFECHAIN_CHECK(checkIsVersion3(world));
    return world.call("transferOwnership(address)", {AbiValue::ofAddress(to)});
}

Result<bool> isContractAccount(const Rpc& rpc, const Address& address, std::stop_token stop)
{
    constexpr std::uint8_t delegationMark = 0xef;
    LIFECHAIN_TRY(code, rpc.code(address, stop));
    return !code.empty() && code.front() != delegationMark;
}

Result<Call> acceptWorld(const World& world)
{
    LIFECHAIN_CHECK(checkIsVersion3(world));
    return world.call("acceptOwnership()");
}

Result<Call> renounceWorld(const World& world)
{
    LIFECHAIN_CHECK(checkIsVersion3(world));
    return world.call("renounceOwnership()");
}

} // namespace lifechain
