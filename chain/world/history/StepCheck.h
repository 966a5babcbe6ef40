#pragma once

#include "chain/world/World.h"

namespace lifechain {

/// The board that the local engine makes of `board` by that generation, which is not an earlier one.
Result<Pattern> advancedTo(const Pattern& board, const BigInt& generation, std::stop_token stop = {});

/// Whether an event can follow a board: a step gives the engine's answer, and an edit keeps the generation.
Result<bool> followsFrom(const Pattern& before, const WorldEvent& event, std::stop_token stop = {});

/// Checks one's own steps as their receipts come in, mostly without a question to the node.
class StepCheck
{
public:
    StepCheck(World world, const WorldState& state);

    /// Nothing if it cannot be told: the world has no events, or the node did not answer.
    std::optional<bool> agrees(const Receipt& receipt, std::stop_token stop = {});

private:
    World m_world;
    Pattern m_board;
    std::uint64_t m_block;
};

} // namespace lifechain
