#pragma once

#include "chain/world/World.h"

namespace lifechain {

/// What differs between the contracts that a `World` can stand for. It has no state.
class WorldImplementation
{
public:
    /// `World.sol` and `CustomWorld.sol`, of any version.
    static const WorldImplementation& versioned();
    /// The original Life contract, which has only `getCells`, `setCells` and `step()`.
    static const WorldImplementation& original();

    virtual ~WorldImplementation() = default;

    virtual Result<> checkHasHistory() const = 0;
    virtual bool mayHaveStepped(const WorldState& state) const = 0;
    virtual std::optional<Error> caveat() const = 0;
    /// The middle of the board, if the contract computes only that.
    virtual std::optional<Grid> livingGrid() const = 0;
    /// The generation, the owner, whether anyone may edit, and the board's words. From version 3 on also the
    /// block of the last change, the name and the pending owner.
    virtual Result<AbiValues> snapshot(const World& world, std::uint64_t block,
                                       std::stop_token stop) const = 0;
    /// `expected` is the fingerprint of the board that may be replaced, if that matters.
    virtual Call setBoard(const World& world, const AbiValues& words,
                          const std::optional<Hash>& expected) const = 0;
    /// Fails if the board is no longer `seen`, unless `setBoard`'s call will check that itself.
    virtual Result<> checkUnmoved(const World& world, const Cells& seen, std::stop_token stop) const = 0;
    /// The error for a draft that was made from another board.
    virtual Error boardMoved(const BigInt& generation) const = 0;
    /// The most generations that fit in one transaction of `gasCap` gas.
    virtual int longestStep(const World& world, std::uint64_t gasCap) const = 0;
    /// Adds the gas that a call may need beyond its estimate, and says whether estimating it takes long.
    virtual void allowFor(const World& world, Call& call) const = 0;
};

} // namespace lifechain
