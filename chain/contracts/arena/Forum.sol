// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IERC721} from "@openzeppelin/contracts/token/ERC721/IERC721.sol";
import {EnumerableSet} from "@openzeppelin/contracts/utils/structs/EnumerableSet.sol";

import {Activity} from "./Activity.sol";
import {Pages} from "./ChallengeTypes.sol";
import {Ownership} from "./Ownership.sol";

/// @title Follows, comments, and news of what a profile follows
abstract contract Forum is Activity {
    using EnumerableSet for EnumerableSet.AddressSet;
    using EnumerableSet for EnumerableSet.UintSet;

    struct Comment {
        uint64 author;
        uint40 time;
        string text;
    }

    struct News {
        uint64 profile;
        Action action;
        uint40 time;
        uint160 target;
        uint24 battle;
        /// @dev Empty but for a comment.
        string text;
    }

    uint256 private constant LONGEST_COMMENT = 1000;
    uint256 private constant NEWS_FROM_EACH = 10;

    IERC721 public immutable profiles;

    mapping(uint64 profile => EnumerableSet.UintSet followed) private _following;
    mapping(uint64 profile => EnumerableSet.UintSet followers) private _followers;
    mapping(uint64 profile => EnumerableSet.AddressSet followed) private _subjects;
    mapping(address subject => EnumerableSet.UintSet followers) private _subjectFollowers;
    mapping(address subject => mapping(uint256 battle => Comment[] thread)) private _comments;

    event Commented(address indexed subject, uint256 indexed battle, uint64 indexed author);
    event Followed(uint64 indexed follower, uint64 indexed followed, bool follows);
    event FollowedSubject(uint64 indexed follower, address indexed subject, bool follows);

    error BadComment(uint256 longest);
    error FollowsItself();

    modifier onlyOwnerOf(uint64 profile) {
        Ownership.check(profiles, profile, msg.sender);
        _;
    }

    constructor(IERC721 registry) {
        profiles = registry;
    }

    function follow(uint64 follower, uint64 followed, bool follows) external onlyOwnerOf(follower) {
        if (follower == followed) revert FollowsItself();
        if (follows) {
            Ownership.ownerOf(profiles, followed);
            if (_following[follower].add(followed)) _record(follower, Action.FollowedProfile, followed, 0, 0);
            _followers[followed].add(follower);
        } else {
            _following[follower].remove(followed);
            _followers[followed].remove(follower);
        }
        emit Followed(follower, followed, follows);
    }

    /// @param subject A contract: a challenge, a strategy or a world.
    function followSubject(uint64 follower, address subject, bool follows) external onlyOwnerOf(follower) {
        if (follows) {
            _checkSubject(subject, 0);
            if (_subjects[follower].add(subject)) _record(follower, Action.FollowedSubject, uint160(subject), 0, 0);
            _subjectFollowers[subject].add(follower);
        } else {
            _subjects[follower].remove(subject);
            _subjectFollowers[subject].remove(follower);
        }
        emit FollowedSubject(follower, subject, follows);
    }

    /// @param subject A contract: a challenge, a strategy or a world.
    /// @param battle 0 for the subject itself, or one more than the number of a played match.
    function comment(uint64 author, address subject, uint256 battle, string calldata text)
        external
        onlyOwnerOf(author)
    {
        if (bytes(text).length == 0 || bytes(text).length > LONGEST_COMMENT) revert BadComment(LONGEST_COMMENT);
        _checkSubject(subject, battle);
        _record(author, Action.Commented, uint160(subject), battle, _comments[subject][battle].length);
        // solhint-disable-next-line not-rely-on-time
        _comments[subject][battle].push(Comment(author, uint40(block.timestamp), text));
        emit Commented(subject, battle, author);
    }

    function commentCount(address subject, uint256 battle) external view returns (uint256) {
        return _comments[subject][battle].length;
    }

    /// @notice Oldest first.
    function comments(address subject, uint256 battle, uint256 offset, uint256 count)
        external
        view
        returns (Comment[] memory page)
    {
        Comment[] storage thread = _comments[subject][battle];
        page = new Comment[](Pages.size(thread.length, offset, count));
        for (uint256 index = 0; index < page.length; ++index) page[index] = thread[offset + index];
    }

    function followCounts(uint64 profile) external view returns (uint256, uint256) {
        return (_following[profile].length(), _followers[profile].length());
    }

    function following(uint64 profile, uint256 offset, uint256 count) external view returns (uint256[] memory) {
        return _following[profile].values(offset, offset + count);
    }

    function followers(uint64 profile, uint256 offset, uint256 count) external view returns (uint256[] memory) {
        return _followers[profile].values(offset, offset + count);
    }

    function subjectCount(uint64 profile) external view returns (uint256) {
        return _subjects[profile].length();
    }

    /// @notice The contracts that the profile follows.
    function subjects(uint64 profile, uint256 offset, uint256 count) external view returns (address[] memory) {
        return _subjects[profile].values(offset, offset + count);
    }

    function subjectFollowerCount(address subject) external view returns (uint256) {
        return _subjectFollowers[subject].length();
    }

    function subjectFollowers(address subject, uint256 offset, uint256 count)
        external
        view
        returns (uint256[] memory)
    {
        return _subjectFollowers[subject].values(offset, offset + count);
    }

    /// @notice How many profiles and contracts the profile follows.
    function sourceCount(uint64 profile) public view returns (uint256) {
        return _following[profile].length() + _subjects[profile].length();
    }

    /// @notice For each profile that it follows, and then each contract, the latest news, newest first.
    function news(uint64 profile, uint256 offset, uint256 count) external view returns (News[][] memory page) {
        uint256 people = _following[profile].length();
        page = new News[][](Pages.size(sourceCount(profile), offset, count));
        for (uint256 index = 0; index < page.length; ++index) {
            uint256 source = offset + index;
            page[index] = source < people
                ? _newsOfProfile(uint64(_following[profile].at(source)))
                : _newsOfSubject(_subjects[profile].at(source - people));
        }
    }

    function _checkSubject(address subject, uint256 battle) internal view virtual;

    function _newsOfProfile(uint64 profile) private view returns (News[] memory latest) {
        Entry[] storage entries = _activity[profile];
        latest = new News[](Pages.size(entries.length, 0, NEWS_FROM_EACH));
        for (uint256 age = 0; age < latest.length; ++age) {
            Entry memory entry = entries[entries.length - 1 - age];
            latest[age] = News(profile, entry.action, entry.time, entry.target, entry.battle, "");
            if (entry.action == Action.Commented)
                latest[age].text = _comments[address(entry.target)][entry.battle][entry.index].text;
        }
    }

    function _newsOfSubject(address subject) private view returns (News[] memory latest) {
        Comment[] storage thread = _comments[subject][0];
        latest = new News[](Pages.size(thread.length, 0, NEWS_FROM_EACH));
        for (uint256 age = 0; age < latest.length; ++age) {
            Comment storage said = thread[thread.length - 1 - age];
            latest[age] = News(said.author, Action.Commented, said.time, uint160(subject), 0, said.text);
        }
    }
}
