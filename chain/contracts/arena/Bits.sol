// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

/// @title A word as a set
library Bits {
    uint256 private constant EVERY_BYTE = type(uint256).max / 0xff;
    uint256 private constant EVERY_PAIR_OF_BYTES = type(uint256).max / 0xffff;

    /// @dev Adds neighbouring bits, then pairs, nibbles and bytes. A product sums what is left.
    function count(uint256 bits) internal pure returns (uint256) {
        unchecked {
            bits -= (bits >> 1) & (EVERY_BYTE * 0x55);
            bits = (bits & (EVERY_BYTE * 0x33)) + ((bits >> 2) & (EVERY_BYTE * 0x33));
            bits = (bits + (bits >> 4)) & (EVERY_BYTE * 0x0f);
            bits = (bits + (bits >> 8)) & (EVERY_PAIR_OF_BYTES * 0xff);
            return (bits * EVERY_PAIR_OF_BYTES) >> 240;
        }
    }

    /// @dev The lowest bit that is set, alone.
    function lowest(uint256 bits) internal pure returns (uint256) {
        unchecked {
            return bits & (0 - bits);
        }
    }

    /// @dev The position of a single bit.
    function position(uint256 bit) internal pure returns (uint256) {
        unchecked {
            return count(bit - 1);
        }
    }
}
