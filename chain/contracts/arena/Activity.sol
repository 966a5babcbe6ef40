// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

/// @title What each profile has done
/// @dev It is stored, and not only logged, so that a client reads it without scanning blocks.
abstract contract Activity {
    enum Action {
        CreatedChallenge,
        ListedStrategy,
        Commented,
        FollowedProfile,
        FollowedSubject
    }

    /// @dev It fills one slot.
    struct Entry {
        Action action;
        uint40 time;
        /// @dev An address, or for `FollowedProfile` the profile's number.
        uint160 target;
        /// @dev For a comment, its thread and its place there.
        uint24 battle;
        uint24 index;
    }

    mapping(uint64 profile => Entry[] oldestFirst) internal _activity;

    function _record(uint64 profile, Action action, uint160 target, uint256 battle, uint256 index) internal {
        // solhint-disable-next-line not-rely-on-time
        _activity[profile].push(Entry(action, uint40(block.timestamp), target, uint24(battle), uint24(index)));
    }
}
