// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IERC721} from "@openzeppelin/contracts/token/ERC721/IERC721.sol";

import {Bits} from "./Bits.sol";
import {Bot} from "./Bot.sol";
import {Challenge} from "./Challenge.sol";
import {Rules} from "./ChallengeTypes.sol";
import {Contained} from "./Contained.sol";
import {Roster} from "./Roster.sol";

// solhint-disable no-inline-assembly

/// @title The iterated prisoner's dilemma
/// @notice The record has four words for each 256 turns, with a bit for each turn: A's defections, B's
/// defections, A's faults and B's faults.
/// @dev Encoding both histories anew for each move would cost millions of gas. So the arguments of `play` are
/// laid out once, with room for every turn behind each array, which the ABI allows:
///
///     opponent | offset of its moves | offset of one's own | length, A's moves… | length, B's moves…
///
/// A turn then rewrites the first three words for each side, and appends only after both have answered.
contract DilemmaChallenge is Challenge {
    uint256 private constant DEFECTED = 1;
    uint256 private constant FAULTED = 2;
    uint256 private constant MOVES_OF_A = 96;
    uint256 private constant GAS_AROUND_MOVE = 620;

    constructor(IERC721 registry) Roster(registry) {}

    function _playMatch(address a, address b, uint256)
        internal
        view
        override
        returns (Tally[2] memory tallies, uint256[] memory record)
    {
        Rules memory rules = _rules;
        record = new uint256[](_recordLength());
        _playTurns(a, b, rules.turns, rules.gasPerMove, record);

        (uint256 both, uint256 onlyA, uint256 onlyB) = (0, 0, 0);
        for (uint256 place = 0; place < record.length; place += 4) {
            both += Bits.count(record[place] & record[place + 1]);
            onlyA += Bits.count(record[place] & ~record[place + 1]);
            onlyB += Bits.count(~record[place] & record[place + 1]);
            tallies[0].faults += Bits.count(record[place + 2]);
            tallies[1].faults += Bits.count(record[place + 3]);
        }
        int256 shared = int256(rules.turns - both - onlyA - onlyB) * rules.reward + int256(both) * rules.punishment;
        tallies[0].score = shared + int256(onlyA) * rules.temptation + int256(onlyB) * rules.sucker;
        tallies[1].score = shared + int256(onlyB) * rules.temptation + int256(onlyA) * rules.sucker;
    }

    function _recordLength() internal view override returns (uint256) {
        return 4 * ((uint256(_rules.turns) + 255) / 256);
    }

    function _gasForTurn() internal view override returns (uint256) {
        return 2 * (_rules.gasPerMove + GAS_AROUND_MOVE);
    }

    function _mostTurns() internal pure override returns (uint256) {
        return 1000;
    }

    function _playTurns(address a, address b, uint256 turns, uint256 allowance, uint256[] memory record) private view {
        unchecked {
            uint256 movesOfB = MOVES_OF_A + 32 + 32 * turns;
            uint256 size = 4 + movesOfB + 32 + 32 * turns;
            uint256 args = _layOutCall(size);
            for (uint256 turn = 0; turn < turns; ++turn) {
                _address(args, b, movesOfB, MOVES_OF_A);
                uint256 moveOfA = _moveOf(a, args, size, allowance);
                _address(args, a, MOVES_OF_A, movesOfB);
                uint256 moveOfB = _moveOf(b, args, size, allowance);
                _append(args + MOVES_OF_A, turn, moveOfA);
                _append(args + movesOfB, turn, moveOfB);
                if (moveOfA != 0) _note(record, 0, turn, moveOfA);
                if (moveOfB != 0) _note(record, 1, turn, moveOfB);
            }
        }
    }

    function _moveOf(address bot, uint256 args, uint256 size, uint256 allowance) private view returns (uint256) {
        unchecked {
            (bool answered, uint256 answer) = Contained.ask(bot, args - 4, size, allowance);
            return answered && answer <= DEFECTED ? answer : DEFECTED | FAULTED;
        }
    }

    /// @dev Gives the place of the arguments, which follow the selector. The memory is not reserved, so that
    /// the matches of one transaction share it: nothing may be allocated while it is in use.
    function _layOutCall(uint256 size) private pure returns (uint256 args) {
        uint256 selector = uint32(Bot.play.selector);
        assembly ("memory-safe") {
            mstore(mload(0x40), selector)
            args := add(mload(0x40), 32)
            calldatacopy(args, calldatasize(), size)
        }
    }

    function _address(uint256 args, address opponent, uint256 itsMoves, uint256 ownMoves) private pure {
        assembly ("memory-safe") {
            mstore(args, shr(96, shl(96, opponent)))
            mstore(add(args, 32), itsMoves)
            mstore(add(args, 64), ownMoves)
        }
    }

    function _append(uint256 moves, uint256 turn, uint256 move) private pure {
        assembly ("memory-safe") {
            let length := add(turn, 1)
            mstore(moves, length)
            mstore(add(moves, shl(5, length)), and(move, DEFECTED))
        }
    }

    /// @dev For a defection.
    function _note(uint256[] memory record, uint256 side, uint256 turn, uint256 move) private pure {
        assembly ("memory-safe") {
            let place := add(add(record, shl(5, add(side, 1))), shl(7, shr(8, turn)))
            let bit := shl(and(turn, 255), 1)
            mstore(place, or(mload(place), bit))
            if and(move, FAULTED) { mstore(add(place, 64), or(mload(add(place, 64)), bit)) }
        }
    }
}
