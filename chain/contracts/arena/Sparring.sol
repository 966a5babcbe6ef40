// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Challenge} from "./Challenge.sol";
import {Rules} from "./ChallengeTypes.sol";

// solhint-disable no-inline-assembly

/// @title One match between strategies that are not deployed
/// @notice For `eth_call` alone. The constructor deploys a challenge and both strategies from their creation
/// code, and returns the answer of `rehearse` where a contract's code would be.
contract Sparring {
    error NotDeployable();

    constructor(bytes memory game, Rules memory rules, bytes memory a, bytes memory b) {
        Challenge challenge = Challenge(_deploy(game));
        challenge.initialise(1, "", rules);
        (uint256 outcome, uint256[] memory record) = challenge.rehearse(_deploy(a), _deploy(b), 0);
        bytes memory answer = abi.encode(outcome, record);
        assembly ("memory-safe") {
            return(add(answer, 32), mload(answer))
        }
    }

    function _deploy(bytes memory code) private returns (address deployed) {
        assembly ("memory-safe") {
            deployed := create(0, add(code, 32), mload(code))
        }
        if (deployed == address(0)) revert NotDeployable();
    }
}
