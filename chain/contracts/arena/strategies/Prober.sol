// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Bot} from "../Bot.sol";
import {Moves} from "../Moves.sol";

/// @title Defects once, cooperates twice, and exploits an opponent who let that pass
contract Prober is Bot {
    constructor(uint256 ownerProfile, string memory name) Bot(ownerProfile, name) {}

    function play(address, bool[] calldata opponentMoves, bool[] calldata) external pure override returns (bool) {
        if (opponentMoves.length < 3) return opponentMoves.length == 0;
        if (!opponentMoves[1] && !opponentMoves[2]) return true;
        return Moves.defected(opponentMoves, 1);
    }
}
