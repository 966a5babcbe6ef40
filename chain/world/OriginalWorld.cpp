#include "chain/sending/fees/GasLimit.h"
#include "chain/world/WorldImplementation.h"

namespace lifechain {
namespace {

class OriginalWorld : public WorldImplementation
{
public:
    Result<> checkHasHistory() const override { return fail(WorldError::NoEvents); }
    bool mayHaveStepped(const WorldState& /*state*/) const override { return true; }
    std::optional<Error> caveat() const override { return WorldError::OwnEdgeRules; }
    std::optional<Grid> livingGrid() const override { return Grid{Grid::Kind::Plane, 24, 24}; }

    /// The original contract has no counter and no owner, so it reads as open and at generation 0.
    Result<AbiValues> snapshot(const World& world, std::uint64_t block, std::stop_token stop) const override
    {
        LIFECHAIN_TRY(cells, world.ask("getCells()", "(uint256[])", block, stop));
        return AbiValues{AbiValue(), AbiValue(), AbiValue::ofNumber(1), cells.front()};
    }

    Call setBoard(const World& world, const AbiValues& words,
                  const std::optional<Hash>& /*expected*/) const override
    {
        return world.call("setCells(uint256,uint256,uint256,uint256)", words);
    }

    Result<> checkUnmoved(const World& world, const Cells& seen, std::stop_token stop) const override
    {
        LIFECHAIN_TRY(present, world.read(stop));
        return present.pattern.cells() == seen ? Result<>() : fail(WorldError::OriginalMoved);
    }

    Error boardMoved(const BigInt& /*generation*/) const override { return WorldError::OriginalMoved; }
    int longestStep(const World& /*world*/, std::uint64_t /*gasCap*/) const override { return 1; }

    void allowFor(const World& world, Call& call) const override
    {
        // This contract stores empty words as zero, so a word that changes may also cost a new slot.
        call.spareGas = (storageWriteGas + newSlotGas) * world.words();
        call.runsLong = true;
    }
};

} // namespace

const WorldImplementation& WorldImplementation::original()
{
    static const OriginalWorld implementation;
    return implementation;
}

} // namespace lifechain
