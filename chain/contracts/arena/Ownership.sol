// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IERC721} from "@openzeppelin/contracts/token/ERC721/IERC721.sol";

/// @title Who owns a profile, in any ERC-721 registry
library Ownership {
    error UnknownProfile(uint256 profile);
    error NotProfileOwner(uint256 profile, address owner);

    function ownerOf(IERC721 registry, uint64 profile) internal view returns (address) {
        if (profile != 0) {
            try registry.ownerOf(profile) returns (address owner) {
                if (owner != address(0)) return owner;
            } catch {} // solhint-disable-line no-empty-blocks
        }
        revert UnknownProfile(profile);
    }

    function check(IERC721 registry, uint64 profile, address account) internal view {
        address owner = ownerOf(registry, profile);
        if (owner != account) revert NotProfileOwner(profile, owner);
    }
}
