// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Bits} from "./Bits.sol";
import {Bot} from "./Bot.sol";
import {Rules} from "./ChallengeTypes.sol";
import {Contained} from "./Contained.sol";
import {MOVES_TALLY} from "./Moves.sol";
import {Referee} from "./Referee.sol";

// solhint-disable no-inline-assembly

/// @title The iterated prisoner's dilemma
/// @notice The record has four words for each 256 turns, with a bit for each turn: A's defections, B's
/// defections, A's faults and B's faults.
///
/// Each turn adds `gasPerMove` to each side's bank, and a move is charged to it, with the call's own cost.
/// @dev Encoding both histories anew for each move would cost millions of gas. So the arguments of `play` are
/// laid out once, with room for every turn behind each array, which the ABI allows:
///
///     opponent | offset of its moves | offset of one's own | tally, length, A's moves… | the same for B
///
/// A turn then rewrites the first three words for each side, and adds the moves only after both have answered.
/// A tally counts the defections that follow it, for `Moves.defections`.
abstract contract Dilemma is Referee {
    uint256 private constant DEFECTED = 1;
    uint256 private constant FAULTED = 2;
    uint256 private constant MOVES_OF_A = 128;
    uint256 private constant GAS_AROUND_MOVE = 700;
    uint256 private constant NOISE_SCALE = 10_000;
    /// @dev The selector of `Contained.NotEnoughGas`.
    uint256 private constant NOT_ENOUGH_GAS = 0xdd629f86;

    function _playMatch(Rules memory rules, address a, address b, uint256 number, uint256[] memory record)
        internal
        view
        override
        returns (Tally[2] memory tallies)
    {
        _playTurns(rules, uint160(a), uint160(b), (uint256(rules.seed) << 32) | number, record);
        unchecked {
            (uint256 both, uint256 onlyA, uint256 onlyB) = (0, 0, 0);
            for (uint256 place = 0; place < _recordLength(rules.turns); place += 4) {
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
    }

    function _recordLength(uint256 turns) internal pure override returns (uint256) {
        unchecked {
            return 4 * ((turns + 255) / 256);
        }
    }

    function _gasForTurn(uint256 gasPerMove) internal pure override returns (uint256) {
        unchecked {
            return 2 * (gasPerMove + GAS_AROUND_MOVE);
        }
    }

    function _allows(Rules memory rules) internal pure override returns (bool) {
        return rules.turns <= 1000 && rules.noise <= NOISE_SCALE / 2;
    }

    /// @dev It does what `Contained.ask` does, in line, which saves a sixth of a simple match's gas.
    function _playTurns(Rules memory rules, uint256 a, uint256 b, uint256 seed, uint256[] memory record) private view {
        unchecked {
            uint256 movesOfB = MOVES_OF_A + 64 + 32 * uint256(rules.turns);
            uint256 size = 4 + movesOfB + 32 + 32 * uint256(rules.turns);
            uint256 args = _layOutCall(size, movesOfB);
            uint256 most = _mostForMove(rules);
            uint256 margin = Contained.gasToGive(most) - most;
            (uint256 turns, uint256 income, uint256 noise) = (rules.turns, rules.gasPerMove, rules.noise);
            (uint256 bankOfA, uint256 bankOfB) = (income, income);
            for (uint256 turn = 0; turn < turns; ++turn) {
                uint256 moveOfA;
                uint256 moveOfB;
                uint256 offered;
                uint256 used;
                bool returned;
                assembly ("memory-safe") {
                    mstore(add(args, MOVES_OF_A), turn)
                    mstore(add(args, movesOfB), turn)
                    mstore(args, b)
                    mstore(add(args, 32), movesOfB)
                    mstore(add(args, 64), MOVES_OF_A)
                    offered := most
                    if lt(bankOfA, most) { offered := bankOfA }
                    used := gas()
                    if lt(used, add(offered, margin)) {
                        mstore(0, NOT_ENOUGH_GAS)
                        revert(28, 4)
                    }
                    returned := staticcall(offered, a, sub(args, 4), size, 0, 32)
                    used := sub(used, gas())
                    bankOfA := sub(add(bankOfA, income), used)
                    moveOfA := mload(0)
                    if iszero(and(and(returned, eq(returndatasize(), 32)), lt(moveOfA, 2))) {
                        moveOfA := or(DEFECTED, FAULTED)
                    }
                }
                _observe(record, 0, turn, offered, used, returned);
                assembly ("memory-safe") {
                    mstore(args, a)
                    mstore(add(args, 32), MOVES_OF_A)
                    mstore(add(args, 64), movesOfB)
                    offered := most
                    if lt(bankOfB, most) { offered := bankOfB }
                    used := gas()
                    if lt(used, add(offered, margin)) {
                        mstore(0, NOT_ENOUGH_GAS)
                        revert(28, 4)
                    }
                    returned := staticcall(offered, b, sub(args, 4), size, 0, 32)
                    used := sub(used, gas())
                    bankOfB := sub(add(bankOfB, income), used)
                    moveOfB := mload(0)
                    if iszero(and(and(returned, eq(returndatasize(), 32)), lt(moveOfB, 2))) {
                        moveOfB := or(DEFECTED, FAULTED)
                    }
                }
                _observe(record, 1, turn, offered, used, returned);
                assembly ("memory-safe") {
                    if noise {
                        mstore(0, seed)
                        mstore(32, turn)
                        let roll := keccak256(0, 64)
                        // A fault is a defection whatever the noise.
                        moveOfA := xor(moveOfA, and(lt(mod(roll, NOISE_SCALE), noise), lt(moveOfA, 2)))
                        roll := div(roll, NOISE_SCALE)
                        moveOfB := xor(moveOfB, and(lt(mod(roll, NOISE_SCALE), noise), lt(moveOfB, 2)))
                    }

                    // The histories start as zeros, so only a defection needs writing.
                    if or(moveOfA, moveOfB) {
                        let word := add(record, shl(7, shr(8, turn)))
                        let shift := and(turn, 255)
                        if moveOfA {
                            mstore(add(add(args, add(MOVES_OF_A, 32)), shl(5, turn)), 1)
                            mstore(add(args, sub(MOVES_OF_A, 32)), add(mload(add(args, sub(MOVES_OF_A, 32))), 1))
                            mstore(add(word, 32), or(mload(add(word, 32)), shl(shift, 1)))
                        }
                        if moveOfB {
                            let tally := sub(add(args, movesOfB), 32)
                            mstore(add(add(tally, 64), shl(5, turn)), 1)
                            mstore(tally, add(mload(tally), 1))
                            mstore(add(word, 64), or(mload(add(word, 64)), shl(shift, 1)))
                        }
                        if and(or(moveOfA, moveOfB), FAULTED) {
                            mstore(add(word, 96), or(mload(add(word, 96)), shl(shift, shr(1, moveOfA))))
                            mstore(add(word, 128), or(mload(add(word, 128)), shl(shift, shr(1, moveOfB))))
                        }
                    }
                }
            }
        }
    }

    /// @dev Without a limit, every transaction would have to bring millions of gas that it never uses.
    function _mostForMove(Rules memory rules) private pure returns (uint256) {
        unchecked {
            uint256 income = rules.gasPerMove;
            if (!rules.savesGas) return income;
            return income < 40_000 ? 120_000 : 3 * income;
        }
    }

    /// @dev Gives the place of the arguments, which follow the selector. The memory is not reserved, so that
    /// the matches of one transaction share it: nothing may be allocated while it is in use.
    function _layOutCall(uint256 size, uint256 movesOfB) private pure returns (uint256 args) {
        uint256 selector = uint32(Bot.play.selector);
        uint256 tally = MOVES_TALLY << 16;
        assembly ("memory-safe") {
            mstore(mload(0x40), selector)
            args := add(mload(0x40), 32)
            calldatacopy(args, calldatasize(), size)
            mstore(add(args, sub(MOVES_OF_A, 32)), tally)
            mstore(add(args, sub(movesOfB, 32)), tally)
        }
    }
}
