// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Bits} from "./Bits.sol";
import {DuelLife} from "./DuelLife.sol";

/// @title Ways to choose a move in Life duel
library DuelSearch {
    /// @dev Odd, so a walk in such strides meets every cell, and scatters over the board.
    uint256 private constant STRIDE = 97;
    uint256 private constant GAS_FOR_GENERATION = 1_500;
    uint256 private constant GAS_IN_RESERVE = 2_500;

    /// @notice The same for the same position.
    function dice(uint256 own, uint256 other, uint256 movesLeft) internal pure returns (uint256) {
        return uint256(keccak256(abi.encode(own, other, movesLeft)));
    }

    /// @notice One of the cells: the first from a position that `roll` chooses. Nothing if there are none.
    function pick(uint256 cells, uint256 roll) internal pure returns (uint256) {
        uint256 later = cells & (type(uint256).max << (roll & 255));
        return Bits.lowest(later != 0 ? later : cells);
    }

    /// @notice Tries killing so many of the opponent's cells, and gives the one that leaves the greatest lead
    /// after `depth` generations without a move. It tries fewer sooner than run out of gas.
    function bestKill(uint256 own, uint256 other, uint256 roll, uint256 tries, uint256 depth)
        internal
        view
        returns (uint256 best)
    {
        unchecked {
            int256 bestLead = type(int256).min;
            uint256 untried = other;
            for (; tries > 0 && untried != 0; --tries) {
                if (gasleft() < GAS_IN_RESERVE + depth * GAS_FOR_GENERATION) break;
                uint256 cell = pick(untried, roll + tries * STRIDE);
                untried ^= cell;
                int256 lead = leadAfter(own, other ^ cell, depth);
                if (lead > bestLead) (best, bestLead) = (cell, lead);
            }
        }
    }

    function leadAfter(uint256 own, uint256 other, uint256 generations) internal pure returns (int256) {
        unchecked {
            for (; generations > 0; --generations) (own, other) = DuelLife.step(own, other);
            return int256(Bits.count(own)) - int256(Bits.count(other));
        }
    }
}
