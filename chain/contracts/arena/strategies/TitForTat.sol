// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Bot} from "../Bot.sol";

/// @title Cooperates first, then repeats the opponent's last move
contract TitForTat is Bot {
    constructor(uint256 ownerProfile, string memory name) Bot(ownerProfile, name) {}

    function play(address, bool[] calldata opponentMoves, bool[] calldata) external pure override returns (bool) {
        return opponentMoves.length > 0 && opponentMoves[opponentMoves.length - 1];
    }
}
