// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

/// @title Conway's Life on a 32×32 torus, 256 cells at a time
/// @notice A board is four words of eight rows each. Within a word, the cell at (row, column) is bit
/// 32 × row + column.
/// @dev Shifting a word lines every cell up with one of its neighbours. Adders built from AND, OR and
/// XOR then count neighbours for all 256 cells at once, with each binary digit of the counts (the ones
/// and the twos) in a word of its own. Nothing branches on the cells, so every board costs the same.
///
/// Each row of three cells is added up first. These sums are laid out in memory from the last row to the
/// first, with a copy of either end beyond the other. A row is four bytes, so reading four bytes further on
/// or further back gives the sums above or below a word, for less gas than shifting them would take.
///
///     word       a      d      c      b      a      d
///     ones at    0x80   0xa0   0xc0   0xe0   0x100  0x120
///     twos at    0x140  0x160  0x180  0x1a0  0x1c0  0x1e0
///
/// The four words are written out, because calling a function for each would cost a seventh more.
library Torus32 {
    // The first and the last column of a word's eight rows, and everything but them.
    uint256 private constant FIRST = 0x0000000100000001000000010000000100000001000000010000000100000001;
    uint256 private constant NOT_FIRST = 0xfffffffefffffffefffffffefffffffefffffffefffffffefffffffefffffffe;
    uint256 private constant LAST = 0x8000000080000000800000008000000080000000800000008000000080000000;
    uint256 private constant NOT_LAST = 0x7fffffff7fffffff7fffffff7fffffff7fffffff7fffffff7fffffff7fffffff;

    // solhint-disable no-inline-assembly

    /// @dev It overwrites memory from 0x80 to 0x200, since fixed places are the cheapest, so the caller must
    /// hold nothing in memory. It leaves the new board's words there, from 0xc0 on.
    /// @param stored The board's words, each XORed with `mask`.
    /// @param generations At least 1.
    function advance(uint256[4] storage stored, uint256 mask, uint256 generations) internal {
        assembly {
            let a := xor(sload(stored.slot), mask)
            let b := xor(sload(add(stored.slot, 1)), mask)
            let c := xor(sload(add(stored.slot, 2)), mask)
            let d := xor(sload(add(stored.slot, 3)), mask)
            for {} 1 {} {
                // Add the neighbours to the west and the east, by rotating each row. With the cell itself that
                // is a row of three, whose sum goes to memory.
                let west := or(and(shl(1, d), NOT_FIRST), and(shr(31, d), FIRST))
                let east := or(and(shr(1, d), NOT_LAST), and(shl(31, d), LAST))
                let onesD := xor(west, east)
                let twosD := and(west, east)
                mstore(0xa0, xor(onesD, d))
                mstore(0x160, or(twosD, and(onesD, d)))
                mstore(0x120, xor(onesD, d))
                mstore(0x1e0, or(twosD, and(onesD, d)))

                west := or(and(shl(1, a), NOT_FIRST), and(shr(31, a), FIRST))
                east := or(and(shr(1, a), NOT_LAST), and(shl(31, a), LAST))
                let onesA := xor(west, east)
                let twosA := and(west, east)
                mstore(0x100, xor(onesA, a))
                mstore(0x1c0, or(twosA, and(onesA, a)))
                mstore(0x80, xor(onesA, a))
                mstore(0x140, or(twosA, and(onesA, a)))

                west := or(and(shl(1, b), NOT_FIRST), and(shr(31, b), FIRST))
                east := or(and(shr(1, b), NOT_LAST), and(shl(31, b), LAST))
                let onesB := xor(west, east)
                let twosB := and(west, east)
                mstore(0xe0, xor(onesB, b))
                mstore(0x1a0, or(twosB, and(onesB, b)))

                // Add the rows above and below to that pair. The count is 2 or 3 when exactly one of the four
                // twos is set: an odd number of them, all in one half. Then 3 is odd and always lives, while 2
                // only keeps a cell alive.
                let north := mload(0x104)
                let south := mload(0xfc)
                let carry := or(and(north, south), and(xor(north, south), onesA))
                a := or(a, xor(xor(north, south), onesA))
                north := mload(0x1c4)
                south := mload(0x1bc)
                a := and(and(a, xor(xor(north, south), xor(carry, twosA))), xor(or(north, south), or(carry, twosA)))

                west := or(and(shl(1, c), NOT_FIRST), and(shr(31, c), FIRST))
                east := or(and(shr(1, c), NOT_LAST), and(shl(31, c), LAST))
                let onesC := xor(west, east)
                let twosC := and(west, east)
                mstore(0xc0, xor(onesC, c))
                mstore(0x180, or(twosC, and(onesC, c)))

                north := mload(0xe4)
                south := mload(0xdc)
                carry := or(and(north, south), and(xor(north, south), onesB))
                b := or(b, xor(xor(north, south), onesB))
                north := mload(0x1a4)
                south := mload(0x19c)
                b := and(and(b, xor(xor(north, south), xor(carry, twosB))), xor(or(north, south), or(carry, twosB)))

                north := mload(0xc4)
                south := mload(0xbc)
                carry := or(and(north, south), and(xor(north, south), onesC))
                c := or(c, xor(xor(north, south), onesC))
                north := mload(0x184)
                south := mload(0x17c)
                c := and(and(c, xor(xor(north, south), xor(carry, twosC))), xor(or(north, south), or(carry, twosC)))

                north := mload(0xa4)
                south := mload(0x9c)
                carry := or(and(north, south), and(xor(north, south), onesD))
                d := or(d, xor(xor(north, south), onesD))
                north := mload(0x164)
                south := mload(0x15c)
                d := and(and(d, xor(xor(north, south), xor(carry, twosD))), xor(or(north, south), or(carry, twosD)))

                generations := sub(generations, 1)
                if iszero(generations) { break }
            }
            sstore(stored.slot, xor(a, mask))
            sstore(add(stored.slot, 1), xor(b, mask))
            sstore(add(stored.slot, 2), xor(c, mask))
            sstore(add(stored.slot, 3), xor(d, mask))
            mstore(0xc0, a)
            mstore(0xe0, b)
            mstore(0x100, c)
            mstore(0x120, d)
        }
    }
}
