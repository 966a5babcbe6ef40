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
        /// @dev Whose move is due, and the colours of that side and the other.
        uint256 side;
        uint256 own;
        uint256 other;
        /// @dev The move's place in the record, and the moves left in its game.
        uint256 place;
        uint256 left;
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
        Table memory table = Table([a, b], rules.gasPerMove, 2 * uint256(rules.turns), record, tallies, 0, 0, 0, 0, 0);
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
            (table.own, table.other) = DuelLife.opening(seed);
            table.side = game;
            table.place = game * table.moves;
            for (table.left = table.moves; table.left > 0 && table.own != 0 && table.other != 0; --table.left)
                _playMove(table);
            (uint256 own, uint256 other) = (Bits.count(table.own), Bits.count(table.other));
            ++table.tallies[own >= other ? table.side : table.side ^ 1].score;
            ++table.tallies[own > other ? table.side : table.side ^ 1].score;
        }
    }

    function _playMove(Table memory table) private view {
        unchecked {
            bytes memory question = abi.encodeCall(DuelBot.move, (table.own, table.other, table.left));
            (bool returned, uint256 answer, uint256 used) =
                Contained.measure(table.bots[table.side], question, table.gasPerMove);
            _observe(table.record, table.side, table.place / 2, table.gasPerMove, used, returned);
            bool answered = returned && Contained.gaveOneWord();
            (uint256 flips, uint256 noted) = _judge(table.own, table.other, answered, answer);
            if (noted == FAULT) ++table.tallies[table.side].faults;
            table.record[table.place >> 3] |= noted << ((table.place & 7) << 5);
            (uint256 own, uint256 other) = DuelLife.flip(table.own, table.other, flips);
            (table.own, table.other) = DuelLife.step(other, own);
            table.side ^= 1;
            ++table.place;
        }
    }
}
