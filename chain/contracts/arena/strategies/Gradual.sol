// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Bot} from "../Bot.sol";
import {Moves} from "../Moves.sol";

/// @title Answers a defection with as many as the opponent has made in all, then cooperates twice
contract Gradual is Bot {
    constructor(uint256 ownerProfile, string memory name) Bot(ownerProfile, name) {}

    function play(address, bool[] calldata opponentMoves, bool[] calldata ownMoves)
        external
        pure
        override
        returns (bool)
    {
        if (!Moves.defected(ownMoves, 1)) return !Moves.defected(ownMoves, 2) && Moves.defected(opponentMoves, 1);
        // The present punishment's length was fixed when it began.
        uint256 began = _startOfLastRun(ownMoves);
        return ownMoves.length - began < Moves.defections(opponentMoves[:began]);
    }

    function _startOfLastRun(bool[] calldata moves) private pure returns (uint256 start) {
        unchecked {
            start = moves.length;
            while (start > 0 && moves[start - 1]) --start;
        }
    }
}
