// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Bot} from "../Bot.sol";
import {Moves} from "../Moves.sol";

/// @title Asks its opponent what it is about to do, and does the same
contract MindReader is Bot {
    uint256 private constant GAS_FOR_ANSWER = 10_000;

    constructor(uint256 ownerProfile, string memory name) Bot(ownerProfile, name) {}

    function play(address opponent, bool[] calldata opponentMoves, bool[] calldata)
        external
        view
        override
        returns (bool)
    {
        // Two that asked each other would never stop, so when it is asked it plays tit for tat. It does
        // so too in a long match, whenever it has not saved the gas to ask.
        if (msg.sender == opponent || gasleft() < _gasForQuestion() + GAS_FOR_ANSWER)
            return Moves.defected(opponentMoves, 1);
        return !_wouldCooperate(opponent);
    }

    /// @dev As `Bot(opponent).play(address(this), ownMoves, opponentMoves)`, but it passes on its own call with
    /// the two offsets swapped, since encoding long histories costs more than a move's gas. An opponent that
    /// gives no proper answer is taken to defect.
    function _wouldCooperate(address opponent) private view returns (bool cooperates) {
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            let question := mload(0x40)
            calldatacopy(question, 0, calldatasize())
            mstore(add(question, 4), address())
            mstore(add(question, 36), calldataload(68))
            mstore(add(question, 68), calldataload(36))
            // It keeps enough to answer with, should the opponent burn the rest.
            let answered := staticcall(sub(gas(), 1000), opponent, question, calldatasize(), 0, 32)
            cooperates := and(and(answered, eq(returndatasize(), 32)), iszero(mload(0)))
        }
    }

    /// @dev What copying the call into memory costs.
    function _gasForQuestion() private pure returns (uint256) {
        unchecked {
            uint256 words = msg.data.length / 32;
            return 6 * words + (words * words) / 512;
        }
    }
}
