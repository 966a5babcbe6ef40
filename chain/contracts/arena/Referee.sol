// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Rules} from "./ChallengeTypes.sol";

/// @title A game: how one match is played and scored
/// @dev It keeps no state. A `Challenge` adds the entrants and the results, and `Sparring` watches a strategy.
abstract contract Referee {
    struct Tally {
        int256 score;
        uint256 faults;
    }

    /// @dev It must not revert for anything that a strategy does. It writes the moves into the first
    /// `_recordLength` words of `record`, which start as zeros.
    function _playMatch(Rules memory rules, address a, address b, uint256 number, uint256[] memory record)
        internal
        view
        virtual
        returns (Tally[2] memory tallies);

    /// @dev Called after each move, while its return data is still at hand. Each side's moves count from 0. It
    /// must allocate no memory.
    function _observe(uint256[] memory record, uint256 side, uint256 move, uint256 offered, uint256 used, bool returned)
        internal
        pure
        virtual;

    function _recordLength(uint256 turns) internal pure virtual returns (uint256);

    /// @dev The most that each turn adds to a match's gas, apart from the record.
    function _gasForTurn(uint256 gasPerMove) internal pure virtual returns (uint256);

    function _allows(Rules memory rules) internal pure virtual returns (bool);

    /// @dev From the lowest bit: A's and B's scores as int64, their faults as uint16, the block as uint64, and a 1.
    function _outcomeOf(Tally[2] memory tallies) internal view returns (uint256) {
        return uint256(uint64(int64(tallies[0].score))) | (uint256(uint64(int64(tallies[1].score))) << 64)
            | (tallies[0].faults << 128) | (tallies[1].faults << 144) | (block.number << 160) | (1 << 224);
    }
}
