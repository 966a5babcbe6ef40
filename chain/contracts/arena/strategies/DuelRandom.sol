// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {DuelBot} from "../DuelBot.sol";
import {DuelSearch} from "../DuelSearch.sol";

/// @title Kills any cell, or now and then gives birth, without looking
contract DuelRandom is DuelBot {
    constructor(uint256 ownerProfile, string memory name) DuelBot(ownerProfile, name) {}

    function move(uint256 own, uint256 other, uint256 movesLeft) external pure override returns (uint256) {
        uint256 roll = DuelSearch.dice(own, other, movesLeft);
        uint256 born = DuelSearch.pick(~(own | other), roll >> 8);
        uint256 one = DuelSearch.pick(own, roll >> 16);
        uint256 another = DuelSearch.pick(own ^ one, roll >> 24);
        if (roll % 4 == 0 && born != 0 && another != 0) return born | one | another;
        return DuelSearch.pick(own | other, roll >> 32);
    }
}
