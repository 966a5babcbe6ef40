// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Bot} from "../Bot.sol";
import {Moves} from "../Moves.sol";

/// @title Cooperates only while the opponent has cooperated more often than not
contract HardGoByMajority is Bot {
    constructor(uint256 ownerProfile, string memory name) Bot(ownerProfile, name) {}

    function play(address, bool[] calldata opponentMoves, bool[] calldata) external pure override returns (bool) {
        return 2 * Moves.defections(opponentMoves) >= opponentMoves.length;
    }
}
