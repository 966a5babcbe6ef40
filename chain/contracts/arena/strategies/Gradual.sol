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
        uint256 punished = Moves.streak(ownMoves);
        // Early in a punishment the answer is plain without counting what has happened since.
        if (2 * punished < Moves.defections(opponentMoves)) return true;
        return punished < Moves.defections(opponentMoves[:ownMoves.length - punished]);
    }
}
