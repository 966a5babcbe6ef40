// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Create2} from "@openzeppelin/contracts/utils/Create2.sol";

/// @title Deploys code at an address that depends only on that code, for a chain that lacks the usual factory
/// @notice It is called as the factory of EIP-7997 is: with a salt of 32 bytes, and then the creation code.
contract Factory {
    // solhint-disable-next-line payable-fallback
    fallback() external {
        Create2.deploy(0, bytes32(msg.data[:32]), msg.data[32:]);
    }
}
