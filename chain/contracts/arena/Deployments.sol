// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

/// @title The addresses at which an account's deployments land
library Deployments {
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
