// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IERC721} from "@openzeppelin/contracts/token/ERC721/IERC721.sol";

import {Bits} from "./Bits.sol";
import {Challenge} from "./Challenge.sol";
import {Contained} from "./Contained.sol";
import {DuelBot} from "./DuelBot.sol";
import {DuelLife} from "./DuelLife.sol";
import {Roster} from "./Roster.sol";

/// @title Life duel
/// @notice A match is two games from one opening, and each side moves first in one. A game ends when its
/// moves are used up or a colour has died out, and pays 2 for more cells or 1 for as many.
///
/// The record has 32 bits for each move, lowest first, with room for the whole of the first game before the
/// second. From the highest byte: the kind, a birth's two sacrifices, and the cell.
contract DuelChallenge is Challenge {
    uint256 private constant PASS = 0;
    uint256 private constant KILL = 1 << 24;
    uint256 private constant BIRTH = 2 << 24;
    uint256 private constant FAULT = 3 << 24;
    uint256 private constant GAS_AROUND_MOVE = 6_000;

    constructor(IERC721 registry) Roster(registry) {}

    /// @notice The strategy's move in that position, as the record would have it.
    function moveOf(address bot, uint256 own, uint256 other, uint256 movesLeft) external view returns (uint32) {
        (, uint256 noted) = _ask(bot, own, other, movesLeft);
        return uint32(noted);
    }

    function _playMatch(address a, address b, uint256 number)
        internal
        view
        override
        returns (Tally[2] memory tallies, uint256[] memory record)
    {
        record = new uint256[](_recordLength());
        for (uint256 game = 0; game < 2; ++game) _playGame([a, b], game, uint64(_rules.seed + number), tallies, record);
    }

    function _recordLength() internal view override returns (uint256) {
        return (uint256(_rules.turns) + 1) / 2;
    }

    function _gasForTurn() internal view override returns (uint256) {
        return 4 * (_rules.gasPerMove + GAS_AROUND_MOVE);
    }

    function _mostTurns() internal pure override returns (uint256) {
        return 100;
    }

    /// @dev Side `game` moves first.
    function _playGame(
        address[2] memory bots,
        uint256 game,
        uint64 seed,
        Tally[2] memory tallies,
        uint256[] memory record
    ) private view {
        uint256 moves = 2 * uint256(_rules.turns);
        // `own` is always the colour of `side`, whose move is due.
        (uint256 own, uint256 other) = DuelLife.opening(seed);
        uint256 side = game;
        for (uint256 made = 0; made < moves && own != 0 && other != 0; ++made) {
            (uint256 flips, uint256 noted) = _ask(bots[side], own, other, moves - made);
            if (noted == FAULT) ++tallies[side].faults;
            uint256 place = game * moves + made;
            record[place >> 3] |= noted << ((place & 7) << 5);
            (own, other) = DuelLife.flip(own, other, flips);
            (own, other) = DuelLife.step(other, own);
            side ^= 1;
        }
        (own, other) = (Bits.count(own), Bits.count(other));
        ++tallies[own >= other ? side : side ^ 1].score;
        ++tallies[own > other ? side : side ^ 1].score;
    }

    function _ask(address bot, uint256 own, uint256 other, uint256 movesLeft)
        private
        view
        returns (uint256 flips, uint256 noted)
    {
        bool answered;
        (answered, flips) =
            Contained.ask(bot, abi.encodeCall(DuelBot.move, (own, other, movesLeft)), _rules.gasPerMove);
        if (!answered || !DuelLife.isLegal(own, other, flips)) return (0, FAULT);
        if (flips == 0) return (0, PASS);
        uint256 born = flips & ~(own | other);
        if (born == 0) return (flips, KILL | Bits.position(flips));
        uint256 one = Bits.lowest(flips & own);
        noted = BIRTH | (Bits.position(flips ^ born ^ one) << 16) | (Bits.position(one) << 8) | Bits.position(born);
    }
}
