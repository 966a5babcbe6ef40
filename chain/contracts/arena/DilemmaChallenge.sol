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
/// A turn then rewrites the first three words for each side, and adds the moves only after both have answered.
contract DilemmaChallenge is Challenge {
    uint256 private constant DEFECTED = 1;
    uint256 private constant FAULTED = 2;
    uint256 private constant MOVES_OF_A = 96;
    uint256 private constant GAS_AROUND_MOVE = 700;
    /// @dev The selector of `Contained.NotEnoughGas`.
    uint256 private constant NOT_ENOUGH_GAS = 0xdd629f86;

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

    /// @dev It does what `Contained.ask` does, in line, which saves a sixth of a simple match's gas.
    function _playTurns(address a, address b, uint256 turns, uint256 allowance, uint256[] memory record) private view {
        uint256 movesOfB = MOVES_OF_A + 32 + 32 * turns;
        uint256 size = 4 + movesOfB + 32 + 32 * turns;
        uint256 needed = Contained.gasToGive(allowance);
        uint256 args = _layOutCall(size);
        assembly ("memory-safe") {
            function moveOf(bot, input, length, gift, least) -> move {
                if lt(gas(), least) {
                    mstore(0, NOT_ENOUGH_GAS)
                    revert(28, 4)
                }
                let answered := staticcall(gift, bot, sub(input, 4), length, 0, 32)
                move := mload(0)
                if iszero(and(and(answered, eq(returndatasize(), 32)), lt(move, 2))) { move := or(DEFECTED, FAULTED) }
            }
            // The histories start as zeros, so only a defection needs writing.
            function note(move, turn, history, firstWord) {
                mstore(add(add(history, 32), shl(5, turn)), 1)
                let word := add(firstWord, shl(7, shr(8, turn)))
                let bit := shl(and(turn, 255), 1)
                mstore(word, or(mload(word), bit))
                if and(move, FAULTED) { mstore(add(word, 64), or(mload(add(word, 64)), bit)) }
            }
            a := shr(96, shl(96, a))
            b := shr(96, shl(96, b))
            for { let turn := 0 } lt(turn, turns) { turn := add(turn, 1) } {
                mstore(add(args, MOVES_OF_A), turn)
                mstore(add(args, movesOfB), turn)

                mstore(args, b)
                mstore(add(args, 32), movesOfB)
                mstore(add(args, 64), MOVES_OF_A)
                let moveOfA := moveOf(a, args, size, allowance, needed)

                mstore(args, a)
                mstore(add(args, 32), MOVES_OF_A)
                mstore(add(args, 64), movesOfB)
                let moveOfB := moveOf(b, args, size, allowance, needed)

                if moveOfA { note(moveOfA, turn, add(args, MOVES_OF_A), add(record, 32)) }
                if moveOfB { note(moveOfB, turn, add(args, movesOfB), add(record, 64)) }
            }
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
}
