// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IERC721} from "@openzeppelin/contracts/token/ERC721/IERC721.sol";
import {EnumerableSet} from "@openzeppelin/contracts/utils/structs/EnumerableSet.sol";
import {Pages} from "./ChallengeTypes.sol";
import {Forum} from "./Forum.sol";
import {ForumStorage} from "./ForumStorage.sol";
import {Ownership} from "./Ownership.sol";

/// @title Followers of contracts, news, and links to Lens
/// @notice Call these functions at an arena's address, which runs them on its own storage.
/// @dev They are a contract of their own so that each deployment stays under a transaction's cap with EIP-8037.
contract Community is ForumStorage {
    using EnumerableSet for EnumerableSet.AddressSet;
    using EnumerableSet for EnumerableSet.UintSet;

    struct News {
        uint64 profile;
        Action action;
        uint40 time;
        uint160 target;
        uint24 battle;
        /// @dev Empty but for a comment.
        string text;
    }

    uint256 private constant NEWS_FROM_EACH = 10;

    event FollowedSubject(uint64 indexed follower, address indexed subject, bool follows);
    event LensLinked(uint64 indexed profile, address indexed account);

    modifier onlyOwnerOf(uint64 profile) {
        Ownership.check(_profiles(), profile, msg.sender);
        _;
    }

    /// @param subject A contract: a challenge, a strategy or a world.
    function followSubject(uint64 follower, address subject, bool follows) external onlyOwnerOf(follower) {
        if (follows) {
            if (subject.code.length == 0) revert UnknownSubject(subject);
            if (_subjects[follower].add(subject)) _record(follower, Action.FollowedSubject, uint160(subject), 0, 0);
            _subjectFollowers[subject].add(follower);
        } else {
            _subjects[follower].remove(subject);
            _subjectFollowers[subject].remove(follower);
        }
        emit FollowedSubject(follower, subject, follows);
    }

    /// @notice This chain cannot see Lens. A link counts only if Lens says that the profile's owner owns the account.
    /// @param account Zero removes the link.
    function linkLens(uint64 profile, address account) external onlyOwnerOf(profile) {
        _lensChoices[profile] = LensChoice(account, msg.sender);
        emit LensLinked(profile, account);
    }

    /// @notice Zero where there is none. A profile can be handed to anyone, so its link is void in other hands.
    function lensAccounts(uint64[] calldata ids) external view returns (address[] memory accounts) {
        IERC721 profiles = _profiles();
        accounts = new address[](ids.length);
        for (uint256 index = 0; index < ids.length; ++index) {
            LensChoice storage choice = _lensChoices[ids[index]];
            if (choice.account != address(0) && profiles.ownerOf(ids[index]) == choice.chooser)
                accounts[index] = choice.account;
        }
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

    function _profiles() private view returns (IERC721) {
        return Forum(address(this)).profiles();
    }

    function _newsOfProfile(uint64 profile) private view returns (News[] memory latest) {
        Entry[] storage entries = _activity[profile];
        latest = new News[](Pages.size(entries.length, 0, NEWS_FROM_EACH));
        for (uint256 age = 0; age < latest.length; ++age) {
            Entry storage entry = entries[entries.length - 1 - age];
            News memory item = latest[age];
            (item.profile, item.action, item.time) = (profile, entry.action, entry.time);
            (item.target, item.battle) = (entry.target, entry.battle);
            if (entry.action == Action.Commented)
                item.text = _comments[address(entry.target)][entry.battle][entry.index].text;
        }
    }

    function _newsOfSubject(address subject) private view returns (News[] memory latest) {
        Comment[] storage thread = _comments[subject][0];
        latest = new News[](Pages.size(thread.length, 0, NEWS_FROM_EACH));
        for (uint256 age = 0; age < latest.length; ++age) {
            Comment storage said = thread[thread.length - 1 - age];
            News memory item = latest[age];
            (item.profile, item.action, item.time) = (said.author, Action.Commented, said.time);
            (item.target, item.text) = (uint160(subject), said.text);
        }
    }
}
