// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {DuelBot} from "../DuelBot.sol";
import {DuelSearch} from "../DuelSearch.sol";

/// @title Tries 20 of the opponent's cells, and kills the one that gains most at once
contract DuelGreedy is DuelBot {
    constructor(uint256 ownerProfile, string memory name) DuelBot(ownerProfile, name) {}

    function move(uint256 own, uint256 other, uint256 movesLeft) external view override returns (uint256) {
        return DuelSearch.bestKill(own, other, DuelSearch.dice(own, other, movesLeft), 20, 1);
    }
}
