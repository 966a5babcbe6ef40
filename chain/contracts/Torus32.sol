// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

/// @title Conway's Life on a 32×32 torus, 256 cells at a time
/// @notice A board is four words of eight rows each. Within a word, the cell at (row, column) is bit
/// 32 × row + column.
/// @dev Shifting a word lines every cell up with one of its neighbours. Adders built from AND, OR and
/// XOR then count neighbours for all 256 cells at once, with each binary digit of the counts (the ones
/// and the twos) in a word of its own. Nothing branches on the cells, so every board costs the same.
library Torus32 {
    // The first and the last column of a word's eight rows, and everything but them.
    uint256 private constant FIRST = 0x0000000100000001000000010000000100000001000000010000000100000001;
    uint256 private constant NOT_FIRST = 0xfffffffefffffffefffffffefffffffefffffffefffffffefffffffefffffffe;
    uint256 private constant LAST = 0x8000000080000000800000008000000080000000800000008000000080000000;
    uint256 private constant NOT_LAST = 0x7fffffff7fffffff7fffffff7fffffff7fffffff7fffffff7fffffff7fffffff;

    /// @param generations At least 1.
    function advance(uint256 a, uint256 b, uint256 c, uint256 d, uint256 generations)
        internal
        pure
        returns (uint256, uint256, uint256, uint256)
    {
        unchecked {
            do {
                (a, b, c, d) = (_next(d, a, b), _next(a, b, c), _next(b, c, d), _next(c, d, a));
            } while (--generations != 0);
        }
        return (a, b, c, d);
    }

    /// @dev The next generation of one word, given the words above and below it.
    function _next(uint256 above, uint256 cells, uint256 below) private pure returns (uint256) {
        // Add the pair of neighbours above and below each cell.
        uint256 north = (cells << 32) | (above >> 224);
        uint256 south = (cells >> 32) | (below << 224);
        uint256 pairOnes = north ^ south;
        uint256 pairTwos = north & south;

        // With the cell itself, that is a column of three. The other six neighbours are the columns
        // to the west and the east: the same sums, with each row rotated by one.
        uint256 columnTwos = pairTwos | (pairOnes & cells);
        uint256 columnOnes = pairOnes ^ cells;

        uint256 westOnes = ((columnOnes << 1) & NOT_FIRST) | ((columnOnes >> 31) & FIRST);
        uint256 eastOnes = ((columnOnes >> 1) & NOT_LAST) | ((columnOnes << 31) & LAST);
        uint256 sideOnes = westOnes ^ eastOnes;
        uint256 carry = (westOnes & eastOnes) | (sideOnes & pairOnes);
        uint256 oddOrAlive = (sideOnes ^ pairOnes) | cells;

        uint256 westTwos = ((columnTwos << 1) & NOT_FIRST) | ((columnTwos >> 31) & FIRST);
        uint256 eastTwos = ((columnTwos >> 1) & NOT_LAST) | ((columnTwos << 31) & LAST);

        // The count is 2 or 3 when exactly one of the four twos is set: an odd number of them, all in
        // one half. Then 3 is odd and always lives, while 2 only keeps a cell alive.
        return oddOrAlive & (westTwos ^ eastTwos ^ carry ^ pairTwos) & ((westTwos | eastTwos) ^ (carry | pairTwos));
    }
}
