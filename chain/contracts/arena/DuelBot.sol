// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {LifechainEntrant} from "./Entrant.sol";

/// @title A strategy for Life duel
/// @notice A set of cells is one word, in which the cell in column x of row y is bit `16 * y + x`.
/// `DuelLife.sol` has the rules, for strategies that look ahead.
abstract contract DuelBot is LifechainEntrant {
    constructor(uint256 ownerProfile, string memory name) LifechainEntrant(ownerProfile, name) {}

    /// @notice One move, which one generation follows.
    /// @dev It runs under STATICCALL with the challenge's gas for a move. Any failure, or an illegal
    /// answer, counts as a pass.
    /// @param movesLeft Those of both players, counting this one.
    /// @return flips The cells to change: none, to pass; any one live cell, to kill it; or one empty cell
    /// and two of your own, to give up the two for a birth.
    function move(uint256 own, uint256 other, uint256 movesLeft) external virtual returns (uint256 flips);

    /// @notice Tells the arena which game this plays. A strategy without it plays the dilemma.
    function lifechainGame() external pure returns (uint8) {
        return 1;
    }
}
