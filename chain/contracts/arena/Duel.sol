// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Bits} from "./Bits.sol";
import {Rules} from "./ChallengeTypes.sol";
import {Contained} from "./Contained.sol";
import {DuelBot} from "./DuelBot.sol";
import {DuelLife} from "./DuelLife.sol";
import {Referee} from "./Referee.sol";

/// @title Life duel
/// @notice A match is two games from one opening, and each side moves first in one. A game ends when its
/// moves are used up or a colour has died out, and pays 2 for more cells or 1 for as many.
///
/// The record has 32 bits for each move, lowest first, with room for the whole of the first game before the
/// second. From the highest byte: the kind, a birth's two sacrifices, and the cell.
abstract contract Duel is Referee {
    struct Table {
        address[2] bots;
        uint256 gasPerMove;
        /// @dev Both sides', in one game.
        uint256 moves;
        uint256[] record;
        Tally[2] tallies;
    }

    uint256 private constant PASS = 0;
    uint256 private constant KILL = 1 << 24;
    uint256 private constant BIRTH = 2 << 24;
    uint256 private constant FAULT = 3 << 24;
    uint256 private constant GAS_AROUND_MOVE = 6_000;

    function _playMatch(Rules memory rules, address a, address b, uint256 number, uint256[] memory record)
        internal
        view
        override
        returns (Tally[2] memory tallies)
    {
        Table memory table = Table([a, b], rules.gasPerMove, 2 * uint256(rules.turns), record, tallies);
        for (uint256 game = 0; game < 2; ++game) _playGame(table, game, uint64(rules.seed + number));
    }

    /// @dev What an answer changes on the board, and how the record has it.
    function _judge(uint256 own, uint256 other, bool answered, uint256 answer)
        internal
        pure
        returns (uint256 flips, uint256 noted)
    {
        if (!answered || !DuelLife.isLegal(own, other, answer)) return (0, FAULT);
        if (answer == 0) return (0, PASS);
        uint256 born = answer & ~(own | other);
        if (born == 0) return (answer, KILL | Bits.position(answer));
        uint256 one = Bits.lowest(answer & own);
        noted = BIRTH | (Bits.position(answer ^ born ^ one) << 16) | (Bits.position(one) << 8) | Bits.position(born);
        return (answer, noted);
    }

    function _recordLength(uint256 turns) internal pure override returns (uint256) {
        unchecked {
            return (turns + 1) / 2;
        }
    }

    function _gasForTurn(uint256 gasPerMove) internal pure override returns (uint256) {
        unchecked {
            return 4 * (gasPerMove + GAS_AROUND_MOVE);
        }
    }

    function _allows(Rules memory rules) internal pure override returns (bool) {
        return rules.turns <= 100 && !rules.savesGas && rules.noise == 0;
    }

    /// @dev Side `game` moves first.
    function _playGame(Table memory table, uint256 game, uint64 seed) private view {
        unchecked {
            // `own` is always the colour of `side`, whose move is due.
            (uint256 own, uint256 other) = DuelLife.opening(seed);
            uint256 side = game;
            for (uint256 left = table.moves; left > 0 && own != 0 && other != 0; --left) {
                uint256 place = (game + 1) * table.moves - left;
                (bool answered, uint256 flips) =
                    _ask(table, side, place, abi.encodeCall(DuelBot.move, (own, other, left)));
                uint256 noted;
                (flips, noted) = _judge(own, other, answered, flips);
                if (noted == FAULT) ++table.tallies[side].faults;
                table.record[place >> 3] |= noted << ((place & 7) << 5);
                (own, other) = DuelLife.flip(own, other, flips);
                (own, other) = DuelLife.step(other, own);
                side ^= 1;
            }
            (own, other) = (Bits.count(own), Bits.count(other));
            ++table.tallies[own >= other ? side : side ^ 1].score;
            ++table.tallies[own > other ? side : side ^ 1].score;
        }
    }

    function _ask(Table memory table, uint256 side, uint256 place, bytes memory question)
        private
        view
        returns (bool, uint256)
    {
        (bool returned, uint256 answer, uint256 used) = Contained.measure(table.bots[side], question, table.gasPerMove);
        _observe(table.record, side, place / 2, table.gasPerMove, used, returned);
        return (returned && Contained.gaveOneWord(), answer);
    }
}
