// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Bits} from "./Bits.sol";

/// @title The rules of Life duel
/// @notice Life on a 16×16 torus, in two colours. A survivor keeps its colour, and a newborn cell takes that
/// of most of its parents. The cell in column x of row y is bit `16 * y + x` of its colour's word.
library DuelLife {
    uint256 private constant FIRST_COLUMN = type(uint256).max / 0xffff;
    uint256 private constant LAST_COLUMN = FIRST_COLUMN << 15;

    /// @notice A soup in which three cells in eight live, and each colour is the other moved by eight rows.
    function opening(uint64 seed) internal pure returns (uint256 first, uint256 second) {
        uint256 alive = (_randomHalf(seed, 0) | _randomHalf(seed, 1)) & _randomHalf(seed, 2);
        uint256 one = alive & _randomHalf(seed, 3);
        uint256 other = alive ^ one;
        return (one | (other << 128), other | (one << 128));
    }

    /// @notice Whether `flips` is nothing, one live cell, or one empty cell and two of `own`.
    function isLegal(uint256 own, uint256 other, uint256 flips) internal pure returns (bool) {
        uint256 born = flips & ~(own | other);
        if (born == 0) return flips == Bits.lowest(flips);
        return born == Bits.lowest(born) && flips & other == 0 && Bits.count(flips & own) == 2;
    }

    /// @notice The board after a legal move, and before its generation.
    function flip(uint256 own, uint256 other, uint256 flips) internal pure returns (uint256, uint256) {
        return (own ^ (flips & ~other), other & ~flips);
    }

    /// @notice One generation. The colours may come in either order.
    function step(uint256 own, uint256 other) internal pure returns (uint256, uint256) {
        uint256 alive = own | other;
        (uint256 ones, uint256 twos, uint256 fours) = _neighbours(alive);
        uint256 next = twos & ~fours & (ones | alive);
        // Of three parents, most are `own` if they count two or three.
        (, uint256 mostlyOwn,) = _neighbours(own);
        own = next & (own | (mostlyOwn & ~alive));
        return (own, next ^ own);
    }

    /// @dev Every cell's count of neighbours at once, modulo 8, as three binary digits.
    function _neighbours(uint256 cells) private pure returns (uint256 ones, uint256 twos, uint256 fours) {
        uint256 west = ((cells & ~LAST_COLUMN) << 1) | ((cells & LAST_COLUMN) >> 15);
        uint256 east = ((cells & ~FIRST_COLUMN) >> 1) | ((cells & FIRST_COLUMN) << 15);
        (uint256 rowOnes, uint256 rowTwos) = _add(west, east, cells);
        uint256 carry;
        (ones, carry) = _add(west ^ east, _north(rowOnes), _south(rowOnes));
        (twos, fours) = _add(west & east, _north(rowTwos), _south(rowTwos));
        return (ones, twos ^ carry, fours ^ (twos & carry));
    }

    function _add(uint256 a, uint256 b, uint256 c) private pure returns (uint256 sum, uint256 carry) {
        return (a ^ b ^ c, (a & b) | ((a ^ b) & c));
    }

    function _north(uint256 cells) private pure returns (uint256) {
        return (cells << 16) | (cells >> 240);
    }

    function _south(uint256 cells) private pure returns (uint256) {
        return (cells >> 16) | (cells << 240);
    }

    function _randomHalf(uint64 seed, uint64 index) private pure returns (uint256) {
        return _splitMix(seed, 2 * index + 1) | (_splitMix(seed, 2 * index + 2) << 64);
    }

    /// @dev That output of SplitMix64, counted from 1.
    function _splitMix(uint64 seed, uint64 draw) private pure returns (uint256) {
        unchecked {
            uint64 mixed = seed + draw * 0x9e3779b97f4a7c15;
            mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
            mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
            return mixed ^ (mixed >> 31);
        }
    }
}
