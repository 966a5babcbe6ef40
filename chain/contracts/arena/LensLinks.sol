// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Forum} from "./Forum.sol";

/// @title The Lens account that each profile's owner has chosen
/// @notice This chain cannot see Lens. A link counts only if Lens says that the profile's owner owns the account too.
abstract contract LensLinks is Forum {
    struct Choice {
        address account;
        address chooser;
    }

    mapping(uint64 profile => Choice choice) private _choices;

    event LensLinked(uint64 indexed profile, address indexed account);

    /// @param account Zero removes the link.
    function linkLens(uint64 profile, address account) external onlyOwnerOf(profile) {
        _choices[profile] = Choice(account, msg.sender);
        emit LensLinked(profile, account);
    }

    /// @notice Zero where there is none. A profile can be handed to anyone, so its link is void in other hands.
    function lensAccounts(uint64[] calldata ids) external view returns (address[] memory accounts) {
        accounts = new address[](ids.length);
        for (uint256 index = 0; index < ids.length; ++index) {
            Choice storage choice = _choices[ids[index]];
            if (choice.account != address(0) && profiles.ownerOf(ids[index]) == choice.chooser)
                accounts[index] = choice.account;
        }
    }
}
