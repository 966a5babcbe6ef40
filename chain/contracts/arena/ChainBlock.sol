// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

/// @title The number by which a node finds the present block's events
library ChainBlock {
    address private constant ARB_SYS = address(100);

    /// @dev On Arbitrum `block.number` counts Ethereum's blocks, and not its own.
    function number() internal view returns (uint256) {
        if (ARB_SYS.code.length == 0) return block.number;
        (bool answered, bytes memory answer) = ARB_SYS.staticcall(abi.encodeWithSignature("arbBlockNumber()"));
        return answered && answer.length == 32 ? abi.decode(answer, (uint256)) : block.number;
    }
}
