// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IERC721} from "@openzeppelin/contracts/token/ERC721/IERC721.sol";
import {EnumerableSet} from "@openzeppelin/contracts/utils/structs/EnumerableSet.sol";

import {Pages} from "./ChallengeTypes.sol";
import {ForumStorage} from "./ForumStorage.sol";
import {Ownership} from "./Ownership.sol";

/// @title Follows and comments between profiles
abstract contract Forum is ForumStorage {
    using EnumerableSet for EnumerableSet.UintSet;

    uint256 private constant LONGEST_COMMENT = 1000;

    IERC721 public immutable profiles;

    event Commented(address indexed subject, uint256 indexed battle, uint64 indexed author);
    event Followed(uint64 indexed follower, uint64 indexed followed, bool follows);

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

    function _checkSubject(address subject, uint256 battle) internal view virtual;
}
