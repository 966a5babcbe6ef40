// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {ERC721} from "@openzeppelin/contracts/token/ERC721/ERC721.sol";
import {ERC721Enumerable} from "@openzeppelin/contracts/token/ERC721/extensions/ERC721Enumerable.sol";

import {Pages} from "./ChallengeTypes.sol";

/// @title Profiles as ERC-721 tokens, each with a handle that is its own for ever
contract Profiles is ERC721Enumerable {
    struct Profile {
        uint64 id;
        address owner;
        string handle;
    }

    uint256 private constant LONGEST_HANDLE = 31;

    /// @notice 0 for a handle that is free.
    mapping(string handle => uint256 id) public idOf;
    mapping(uint256 id => string handle) public handleOf;

    event ProfileCreated(uint256 indexed id, address indexed owner, string handle);

    error BadHandle(string handle);
    error HandleTaken(string handle, address owner);

    constructor() ERC721("Lifechain profile", "LIFE") {}

    /// @notice A handle has 1 to 31 of a-z, 0-9, "-" and "_", so that none can pass for another.
    function create(string calldata handle) external returns (uint256 id) {
        if (!_isHandle(bytes(handle))) revert BadHandle(handle);
        if (idOf[handle] != 0) revert HandleTaken(handle, ownerOf(idOf[handle]));
        id = totalSupply() + 1;
        idOf[handle] = id;
        handleOf[id] = handle;
        _mint(msg.sender, id);
        emit ProfileCreated(id, msg.sender, handle);
    }

    /// @notice An id that does not exist has no owner and no handle.
    function describe(uint64[] calldata ids) external view returns (Profile[] memory found) {
        found = new Profile[](ids.length);
        for (uint256 index = 0; index < ids.length; ++index) found[index] = _describe(ids[index]);
    }

    function ownedBy(address account, uint256 offset, uint256 count) external view returns (Profile[] memory page) {
        page = new Profile[](Pages.size(balanceOf(account), offset, count));
        for (uint256 index = 0; index < page.length; ++index)
            page[index] = _describe(uint64(tokenOfOwnerByIndex(account, offset + index)));
    }

    function _describe(uint64 id) private view returns (Profile memory) {
        return Profile(id, _ownerOf(id), handleOf[id]);
    }

    function _isHandle(bytes calldata handle) private pure returns (bool) {
        if (handle.length == 0 || handle.length > LONGEST_HANDLE) return false;
        for (uint256 index = 0; index < handle.length; ++index) {
            bytes1 letter = handle[index];
            bool isAlphanumeric = (letter >= "a" && letter <= "z") || (letter >= "0" && letter <= "9");
            if (!isAlphanumeric && letter != "-" && letter != "_") return false;
        }
        return true;
    }
}
