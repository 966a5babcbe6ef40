#pragma once

#include "chain/world/World.h"

namespace lifechain {

/// Advances `board` with the local engine to `generation`, which must not be in its past.
Result<Pattern> advancedTo(const Pattern& board, const BigInt& generation, std::stop_token stop = {});

/// Whether an event can follow a board: a step gives the engine's answer, and an edit keeps the generation.
Result<bool> followsFrom(const Pattern& before, const WorldEvent& event, std::stop_token stop = {});

/// Checks our own steps against the local engine as their receipts arrive, mostly without a request.
class StepCheck
{
public:
    StepCheck(World world, const WorldState& state);

    /// Returns nullopt if the world has no events, or the node did not answer.
    std::optional<bool> agrees(const Receipt& receipt, std::stop_token stop = {});

private:
    World m_world;
    Pattern m_board;
    std::uint64_t m_block;
};

} // namespace lifechain
