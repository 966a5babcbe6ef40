// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

/// @title Cheap questions about a history of the dilemma
library Moves {
    /// @notice Whether the move so many turns ago was a defection. Before the first turn none was.
    function defected(bool[] calldata moves, uint256 turnsAgo) internal pure returns (bool) {
        unchecked {
            return moves.length >= turnsAgo && moves[moves.length - turnsAgo];
        }
    }

    /// @notice How many of the moves are defections, at a fraction of the gas of a plain loop.
    function defections(bool[] calldata moves) internal pure returns (uint256 count) {
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            let place := moves.offset
            let end := add(place, shl(5, moves.length))
            for { let fours := sub(end, shl(5, and(moves.length, 3))) } lt(place, fours) { place := add(place, 128) } {
                count := add(add(count, calldataload(place)), calldataload(add(place, 32)))
                count := add(add(count, calldataload(add(place, 64))), calldataload(add(place, 96)))
            }
            for {} lt(place, end) { place := add(place, 32) } { count := add(count, calldataload(place)) }
        }
    }
}
