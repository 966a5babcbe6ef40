// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {EnumerableSet} from "@openzeppelin/contracts/utils/structs/EnumerableSet.sol";

/// @title The storage that an arena shares with `Community`
/// @dev It comes first in both, and `Community` has no other.
abstract contract ForumStorage {
    enum Action {
        CreatedChallenge,
        ListedStrategy,
        Commented,
        FollowedProfile,
        FollowedSubject
    }

    struct Comment {
        uint64 author;
        uint40 time;
        string text;
    }

    /// @dev Something that a profile did. It is stored, and not only logged, so that nobody scans blocks for it.
    struct Entry {
        Action action;
        uint40 time;
        /// @dev An address, or for `FollowedProfile` the profile's number.
        uint160 target;
        /// @dev For a comment, its thread and its place there.
        uint24 battle;
        uint24 index;
    }

    struct LensChoice {
        address account;
        address chooser;
    }

    mapping(uint64 profile => EnumerableSet.UintSet followed) internal _following;
    mapping(uint64 profile => EnumerableSet.UintSet followers) internal _followers;
    mapping(address subject => mapping(uint256 battle => Comment[] thread)) internal _comments;
    mapping(uint64 profile => EnumerableSet.AddressSet followed) internal _subjects;
    mapping(address subject => EnumerableSet.UintSet followers) internal _subjectFollowers;
    mapping(uint64 profile => Entry[] oldestFirst) internal _activity;
    mapping(uint64 profile => LensChoice choice) internal _lensChoices;

    error UnknownSubject(address subject);

    function _record(uint64 profile, Action action, uint160 target, uint256 battle, uint256 index) internal {
        // solhint-disable-next-line not-rely-on-time
        _activity[profile].push(Entry(action, uint40(block.timestamp), target, uint24(battle), uint24(index)));
    }
}
