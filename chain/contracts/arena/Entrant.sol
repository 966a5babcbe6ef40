// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Deployments} from "./Deployments.sol";

/// @title What a strategy needs of a challenge
interface IChallenge {
    function enterCaller(address asker, uint256 deploymentNonce) external;
}

/// @title What the strategies of all games have: a name, an owner, and a way to register
/// @dev `import "Bot.sol"` brings this name into a strategy's file, so it is one that nobody else uses.
abstract contract LifechainEntrant {
    uint256 private immutable _ownerProfile;
    /// @dev With it a challenge can work out for itself who deployed this contract.
    uint256 private immutable _deploymentNonce;
    string private _name;

    constructor(uint256 ownerProfile, string memory name) {
        _ownerProfile = ownerProfile;
        _deploymentNonce = Deployments.nonceOf(msg.sender, address(this));
        _name = name;
    }

    /// @notice Enters a challenge. The profile's owner must call it, having deployed this strategy or
    /// listed it in the arena. The challenge's own `enter` needs neither.
    function register(address challenge) external virtual {
        IChallenge(challenge).enterCaller(msg.sender, _deploymentNonce);
    }

    /// @notice Lensgame's name for `register`.
    // solhint-disable-next-line func-name-mixedcase
    function register_on(address challenge) external virtual {
        IChallenge(challenge).enterCaller(msg.sender, _deploymentNonce);
    }

    function getName() external view virtual returns (string memory) {
        return _name;
    }

    function getOwnerprofile() external view virtual returns (uint256) {
        return _ownerProfile;
    }
}
