// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Bot} from "../Bot.sol";

/// @title Always defects
contract Defector is Bot {
    constructor(uint256 ownerProfile, string memory name) Bot(ownerProfile, name) {}

    function play(address, bool[] calldata, bool[] calldata) external pure override returns (bool) {
        return true;
    }
}
