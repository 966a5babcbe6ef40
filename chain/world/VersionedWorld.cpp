#include "chain/sending/fees/GasLimit.h"
#include "chain/world/WorldImplementation.h"

namespace lifechain {
namespace {

class VersionedWorld : public WorldImplementation
{
public:
    Result<> checkHasHistory() const override { return {}; }
    bool mayHaveStepped(const WorldState& state) const override { return state.pattern.generation > 0; }
    std::optional<Error> caveat() const override { return std::nullopt; }
    std::optional<Grid> livingGrid() const override { return std::nullopt; }

    Result<AbiValues> snapshot(const World& world, std::uint64_t block, std::stop_token stop) const override
    {
        return world.ask("snapshot()",
                         world.version() < 3 ? "(uint64,address,bool,uint256[])" : snapshotAbiType, block,
                         stop);
    }

    Call setBoard(const World& world, const AbiValues& words,
                  const std::optional<Hash>& expected) const override
    {
        if (!expected)
            return world.call("setBoard(uint256[])", {AbiValue::ofItems(words)});
        return world.call("setBoardIf(bytes32,uint256[])",
                          {AbiValue::ofBytes(*expected), AbiValue::ofItems(words)});
    }

    /// `setBoardIf` checks in the transaction itself, which leaves no time for the board to move.
    Result<> checkUnmoved(const World& /*world*/, const Cells& /*seen*/,
                          std::stop_token /*stop*/) const override
    {
        return {};
    }

    Error boardMoved(const BigInt& generation) const override
    {
        return makeError(WorldError::BoardMoved, field::Generation{generation});
    }

    /// Computed from gas bounds that a test checks, since estimating a step beyond the cap just fails.
    int longestStep(const World& world, std::uint64_t gasCap) const override
    {
        const int words = world.words();
        const bool isLife = world.rule().on({}) == Rule();
        const int forSmallest = world.version() < 3 ? 350 : 275;
        const int forWord = !isLife               ? 1'100
                            : world.side() == 32  ? forSmallest
                            : world.side() == 256 ? 350
                                                  : 450;
        const auto cap = static_cast<std::int64_t>(gasCap);
        // Loading, storing and logging the board: with a sixteenth to spare, and at Glamsterdam's prices.
        const std::int64_t usable =
            std::min(cap / 16 * 15 - 8'500LL * words, cap - 12'600LL * words) - 60'000;
        return static_cast<int>(std::clamp<std::int64_t>(usable / forWord / words, 1, 14'000));
    }

    void allowFor(const World& world, Call& call) const override
    {
        // Any word that stayed the same in the estimate may change when the call is mined.
        call.spareGas = storageWriteGas * world.words();
        call.runsLong = world.words() > 16;
    }
};

} // namespace

const WorldImplementation& WorldImplementation::versioned()
{
    static const VersionedWorld implementation;
    return implementation;
}

} // namespace lifechain
