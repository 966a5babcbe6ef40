// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Bot} from "../Bot.sol";

/// @title Cooperates and defects by turns
contract Alternator is Bot {
    constructor(uint256 ownerProfile, string memory name) Bot(ownerProfile, name) {}

    function play(address, bool[] calldata, bool[] calldata ownMoves) external pure override returns (bool) {
        return ownMoves.length % 2 == 1;
    }
}
