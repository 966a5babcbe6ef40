// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Bot} from "../Bot.sol";
import {Moves} from "../Moves.sol";

/// @title Cooperates first, and whenever both made the same move last turn
contract WinStayLoseShift is Bot {
    constructor(uint256 ownerProfile, string memory name) Bot(ownerProfile, name) {}

    function play(address, bool[] calldata opponentMoves, bool[] calldata ownMoves)
        external
        pure
        override
        returns (bool)
    {
        return Moves.defected(opponentMoves, 1) != Moves.defected(ownMoves, 1);
    }
}
