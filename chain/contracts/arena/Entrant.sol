// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

// `import "Bot.sol"` brings every name here into a strategy's file, so they are ones that nobody else uses.

/// @title What a strategy needs of a challenge
interface ILifechainChallenge {
    function enterCaller(address asker, uint256 deploymentNonce) external;
}

/// @title The addresses at which an account's deployments land
library LifechainDeployments {
    /// @dev Each nonce that is tried costs about 150 gas.
    uint256 private constant NONCES_SEARCHED = 4096;

    /// @dev The hash of the RLP list of the account and a nonce below 65,536.
    function addressOf(address account, uint256 nonce) internal pure returns (address deployed) {
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            let extra := add(gt(nonce, 0x7f), gt(nonce, 0xff))
            // Zero is the empty string, and a longer number follows its length.
            if or(extra, iszero(nonce)) { nonce := or(nonce, shl(shl(3, extra), add(0x80, extra))) }
            mstore(0, or(shl(168, add(0xd6, extra)), or(shl(160, 0x94), shr(96, shl(96, account)))))
            mstore(32, shl(sub(248, shl(3, extra)), nonce))
            deployed := shr(96, shl(96, keccak256(10, add(23, extra))))
        }
    }

    /// @dev The nonce with which `account` deployed `deployed`, or else one that proves nothing.
    function nonceOf(address account, address deployed) internal pure returns (uint256 nonce) {
        while (nonce < NONCES_SEARCHED && addressOf(account, nonce) != deployed) ++nonce;
    }
}

/// @title What the strategies of all games have: a name, an owner, and a way to register
abstract contract LifechainEntrant {
    uint256 private immutable _ownerProfile;
    /// @dev With it a challenge can work out for itself who deployed this contract.
    uint256 private immutable _deploymentNonce;
    string private _name;

    constructor(uint256 ownerProfile, string memory name) {
        _ownerProfile = ownerProfile;
        _deploymentNonce = LifechainDeployments.nonceOf(msg.sender, address(this));
        _name = name;
    }

    /// @notice Enters a challenge. The profile's owner must call it, having deployed this strategy or
    /// listed it in the arena. The challenge's own `enter` needs neither.
    function register(address challenge) external {
        ILifechainChallenge(challenge).enterCaller(msg.sender, _deploymentNonce);
    }

    /// @notice Lensgame's name for `register`.
    // solhint-disable-next-line func-name-mixedcase
    function register_on(address challenge) external {
        ILifechainChallenge(challenge).enterCaller(msg.sender, _deploymentNonce);
    }

    function getName() external view returns (string memory) {
        return _name;
    }

    function getOwnerprofile() external view returns (uint256) {
        return _ownerProfile;
    }
}
