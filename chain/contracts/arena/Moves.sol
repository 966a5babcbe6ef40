// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

// solhint-disable no-inline-assembly

/// @dev A challenge puts this in the word before a history, above 16 bits that count its defections.
uint256 constant MOVES_TALLY = 0x74616c6c79;

/// @title Cheap questions about a history of the dilemma
library Moves {
    /// @notice Whether the move so many turns ago was a defection. Before the first turn none was.
    function defected(bool[] calldata moves, uint256 turnsAgo) internal pure returns (bool did) {
        assembly ("memory-safe") {
            let index := sub(moves.length, turnsAgo)
            did := and(lt(index, moves.length), calldataload(add(moves.offset, shl(5, index))))
        }
    }

    /// @notice How many of the moves are defections. For a whole history from a challenge that takes no loop.
    function defections(bool[] calldata moves) internal pure returns (uint256 count) {
        assembly ("memory-safe") {
            function sum(place, end) -> total {
                for { let fours := sub(end, and(sub(end, place), 127)) } lt(place, fours) { place := add(place, 128) } {
                    total := add(add(total, calldataload(place)), calldataload(add(place, 32)))
                    total := add(add(total, calldataload(add(place, 64))), calldataload(add(place, 96)))
                }
                for {} lt(place, end) { place := add(place, 32) } { total := add(total, calldataload(place)) }
            }
            let end := add(moves.offset, shl(5, moves.length))
            let tally := calldataload(sub(moves.offset, 64))
            switch eq(shr(16, tally), MOVES_TALLY)
            case 0 { count := sum(moves.offset, end) }
            default {
                // The moves may be only the start of the history.
                let whole := add(moves.offset, shl(5, calldataload(sub(moves.offset, 32))))
                count := sub(and(tally, 0xffff), sum(end, whole))
            }
        }
    }

    /// @notice How many defections in a row the moves end with.
    function streak(bool[] calldata moves) internal pure returns (uint256 count) {
        assembly ("memory-safe") {
            let end := add(moves.offset, shl(5, moves.length))
            let place := end
            for { let limit := add(moves.offset, 255) } gt(place, limit) { place := sub(place, 256) } {
                let all := and(calldataload(sub(place, 32)), calldataload(sub(place, 64)))
                all := and(all, and(calldataload(sub(place, 96)), calldataload(sub(place, 128))))
                all := and(all, and(calldataload(sub(place, 160)), calldataload(sub(place, 192))))
                if iszero(and(all, and(calldataload(sub(place, 224)), calldataload(sub(place, 256))))) { break }
            }
            for {} and(gt(place, moves.offset), calldataload(sub(place, 32))) {} { place := sub(place, 32) }
            count := shr(5, sub(end, place))
        }
    }
}
