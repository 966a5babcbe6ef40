// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

/// @title Any birth and survival rule on a torus of 32, 64, 128 or 256 cells a side
/// @notice A word holds 256 / side whole rows.
/// @dev It counts neighbours as `Torus32` does, which explains the method, but walks along a board in
/// memory. The shifts and masks for the size are immutable, so they cost no more than constants.
abstract contract Torus {
    uint256 private immutable _side;
    /// @dev How far a word's last row lies from its first, and a row's last cell from its first.
    uint256 private immutable _toLastRow;
    uint256 private immutable _toLastColumn;
    /// @dev The first and the last column of a word's rows, and everything but them.
    uint256 private immutable _first;
    uint256 private immutable _notFirst;
    uint256 private immutable _last;
    uint256 private immutable _notLast;

    constructor(uint256 side) {
        uint256 first = 0;
        for (uint256 position = 0; position < 256; position += side) first |= 1 << position;
        (_side, _toLastRow, _toLastColumn) = (side, 256 - side, side - 1);
        (_first, _notFirst) = (first, ~first);
        (_last, _notLast) = (first << (side - 1), ~(first << (side - 1)));
    }

    /// @dev One generation of Life, in place, on the words from `start` up to `end` in memory.
    /// The word at `end` is spare.
    function _advanceLife(uint256 start, uint256 end) internal view {
        unchecked {
            (uint256 above, uint256 cells) = _wrap(start, end);
            do {
                uint256 below = _read(start + 32);
                _write(start, _nextOfLife(above, cells, below));
                (above, cells) = (cells, below);
                start += 32;
            } while (start < end);
        }
    }

    /// @dev The same where each word is one whole row, which needs no masks.
    function _advanceLifeByRows(uint256 start, uint256 end) internal pure {
        unchecked {
            (uint256 above, uint256 cells) = _wrap(start, end);
            do {
                uint256 below = _read(start + 32);
                _write(start, _nextRowOfLife(above, cells, below));
                (above, cells) = (cells, below);
                start += 32;
            } while (start < end);
        }
    }

    /// @dev The same under any rule, given as its terms (see `_termsOf`), spread.
    function _advance(uint256 start, uint256 end, uint256[18] memory terms) internal view {
        unchecked {
            (uint256 above, uint256 cells) = _wrap(start, end);
            do {
                uint256 below = _read(start + 32);
                _write(start, _next(above, cells, below, terms));
                (above, cells) = (cells, below);
                start += 32;
            } while (start < end);
        }
    }

    /// @dev Any rule is an XOR of terms, each the AND of some of: the cell (1), and the ones (2), twos (4),
    /// fours (8) and eights (16) of its count. Bit i of the result says whether the rule has the term
    /// whose factors add up to i. It is the rule's truth table, less what the shorter terms give already.
    function _termsOf(uint256 birth, uint256 survival) internal pure returns (uint256 terms) {
        for (uint256 count = 0; count <= 8; ++count) {
            terms |= (((birth >> count) & 1) | (((survival >> count) & 1) << 1)) << (2 * count);
        }
        for (uint256 factor = 1; factor <= 16; factor *= 2) {
            for (uint256 term = 0; term < 18; ++term) {
                if (term & factor != 0) terms ^= ((terms >> (term - factor)) & 1) << term;
            }
        }
    }

    /// @dev Each bit as a whole word of ones or of zeros.
    function _spread(uint256 bits) internal pure returns (uint256[18] memory words) {
        unchecked {
            for (uint256 bit = 0; bit < 18; ++bit) words[bit] = 0 - ((bits >> bit) & 1);
        }
    }

    function _nextOfLife(uint256 above, uint256 cells, uint256 below) private view returns (uint256) {
        uint256 north = (cells << _side) | (above >> _toLastRow);
        uint256 south = (cells >> _side) | (below << _toLastRow);
        uint256 pairOnes = north ^ south;
        uint256 pairTwos = north & south;
        uint256 columnTwos = pairTwos | (pairOnes & cells);
        uint256 columnOnes = pairOnes ^ cells;

        uint256 westOnes = ((columnOnes << 1) & _notFirst) | ((columnOnes >> _toLastColumn) & _first);
        uint256 eastOnes = ((columnOnes >> 1) & _notLast) | ((columnOnes << _toLastColumn) & _last);
        uint256 sideOnes = westOnes ^ eastOnes;
        uint256 carry = (westOnes & eastOnes) | (sideOnes & pairOnes);
        uint256 oddOrAlive = (sideOnes ^ pairOnes) | cells;

        uint256 westTwos = ((columnTwos << 1) & _notFirst) | ((columnTwos >> _toLastColumn) & _first);
        uint256 eastTwos = ((columnTwos >> 1) & _notLast) | ((columnTwos << _toLastColumn) & _last);
        return oddOrAlive & (westTwos ^ eastTwos ^ carry ^ pairTwos) & ((westTwos | eastTwos) ^ (carry | pairTwos));
    }

    function _nextRowOfLife(uint256 north, uint256 cells, uint256 south) private pure returns (uint256) {
        uint256 pairOnes = north ^ south;
        uint256 pairTwos = north & south;
        uint256 columnTwos = pairTwos | (pairOnes & cells);
        uint256 columnOnes = pairOnes ^ cells;

        uint256 westOnes = (columnOnes << 1) | (columnOnes >> 255);
        uint256 eastOnes = (columnOnes >> 1) | (columnOnes << 255);
        uint256 sideOnes = westOnes ^ eastOnes;
        uint256 carry = (westOnes & eastOnes) | (sideOnes & pairOnes);
        uint256 oddOrAlive = (sideOnes ^ pairOnes) | cells;

        uint256 westTwos = (columnTwos << 1) | (columnTwos >> 255);
        uint256 eastTwos = (columnTwos >> 1) | (columnTwos << 255);
        return oddOrAlive & (westTwos ^ eastTwos ^ carry ^ pairTwos) & ((westTwos | eastTwos) ^ (carry | pairTwos));
    }

    function _next(uint256 above, uint256 cells, uint256 below, uint256[18] memory t) private view returns (uint256) {
        uint256 north = (cells << _side) | (above >> _toLastRow);
        uint256 south = (cells >> _side) | (below << _toLastRow);
        (uint256 ones, uint256 carry) = _addSides(north ^ south, north ^ south ^ cells);
        (uint256 twos, uint256 fours) = _addSides(north & south, (north & south) | ((north ^ south) & cells));
        // The carry from the ones is one more two, which may carry in its turn.
        uint256 onward = twos & carry;
        twos ^= carry;

        uint256 withEights = fours & onward & (t[16] ^ (cells & t[17]));
        uint256 withFours = (fours ^ onward) & (
            t[8] ^ (cells & t[9]) ^ (ones & (t[10] ^ (cells & t[11]))) ^
            (twos & (t[12] ^ (cells & t[13]) ^ (ones & (t[14] ^ (cells & t[15])))))
        );
        uint256 withTwos = twos & (t[4] ^ (cells & t[5]) ^ (ones & (t[6] ^ (cells & t[7]))));
        return withEights ^ withFours ^ withTwos ^ (ones & (t[2] ^ (cells & t[3]))) ^ t[0] ^ (cells & t[1]);
    }

    /// @dev Adds one digit of the pair above and below to that of the columns to the west and east.
    function _addSides(uint256 pair, uint256 column) private view returns (uint256 sum, uint256 carry) {
        uint256 west = ((column << 1) & _notFirst) | ((column >> _toLastColumn) & _first);
        uint256 east = ((column >> 1) & _notLast) | ((column << _toLastColumn) & _last);
        return (west ^ east ^ pair, (west & east) | ((west ^ east) & pair));
    }

    /// @dev Copies the first word to the spare place, where the last word will look for it.
    function _wrap(uint256 start, uint256 end) private pure returns (uint256 lastWord, uint256 firstWord) {
        unchecked {
            (lastWord, firstWord) = (_read(end - 32), _read(start));
        }
        _write(end, firstWord);
    }

    // Indexing an array would check its bounds again for every word.
    // solhint-disable no-inline-assembly
    function _read(uint256 place) private pure returns (uint256 word) {
        assembly ("memory-safe") {
            word := mload(place)
        }
    }

    function _write(uint256 place, uint256 word) private pure {
        assembly ("memory-safe") {
            mstore(place, word)
        }
    }
}
