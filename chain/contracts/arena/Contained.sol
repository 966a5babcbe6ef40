// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Game} from "./ChallengeTypes.sol";

// solhint-disable no-inline-assembly

/// @title Questions to a strategy, which is trusted in nothing
/// @dev Each is a STATICCALL with a fixed allowance of gas, from which a fixed number of bytes is copied.
library Contained {
    /// @dev For a strategy's name, owner or game.
    uint256 private constant GAS_FOR_FACT = 30_000;
    /// @dev The most that a call itself costs: a cold account that delegates to another, at EIP-8038's 3,000
    /// each, and a few opcodes.
    uint256 private constant GAS_FOR_CALLING = 7_000;
    uint256 private constant LONGEST_NAME = 64;

    error NotEnoughGas();
    error NotAStrategy(address bot);

    /// @dev Only exactly one word counts as an answer, so an account without code gives none.
    function ask(address bot, bytes memory question, uint256 allowance)
        internal
        view
        returns (bool answered, uint256 answer)
    {
        (answered, answer,) = measure(bot, question, allowance);
        answered = answered && gaveOneWord();
    }

    /// @dev Whether it returned, the first word that it gave, and the gas that the call took.
    function measure(address bot, bytes memory question, uint256 allowance)
        internal
        view
        returns (bool returned, uint256 word, uint256 used)
    {
        _checkGas(allowance);
        assembly ("memory-safe") {
            used := gas()
            returned := staticcall(allowance, bot, add(question, 32), mload(question), 0, 32)
            used := sub(used, gas())
            word := mload(0)
        }
    }

    function gaveOneWord() internal pure returns (bool gave) {
        assembly ("memory-safe") {
            gave := eq(returndatasize(), 32)
        }
    }

    /// @dev The profile that it claims to belong to, and its game.
    function claimOf(address bot) internal view returns (uint64, Game) {
        (bool hasOwner, uint256 profile) = ask(bot, abi.encodeWithSignature("getOwnerprofile()"), GAS_FOR_FACT);
        if (!hasOwner || profile > type(uint64).max) revert NotAStrategy(bot);
        (bool hasGame, uint256 game) = ask(bot, abi.encodeWithSignature("lifechainGame()"), GAS_FOR_FACT);
        return (uint64(profile), hasGame && game <= uint256(type(Game).max) ? Game(game) : Game.Dilemma);
    }

    /// @dev The start of its name, or nothing if it gives none.
    function nameOf(address bot) internal view returns (string memory name) {
        bytes memory question = abi.encodeWithSignature("getName()");
        // An offset, a length and the text.
        uint256[2 + LONGEST_NAME / 32] memory reply;
        _checkGas(GAS_FOR_FACT);
        assembly ("memory-safe") {
            let answered := staticcall(GAS_FOR_FACT, bot, add(question, 32), 4, reply, add(64, LONGEST_NAME))
            name := add(reply, 32)
            if gt(mload(name), LONGEST_NAME) { mstore(name, LONGEST_NAME) }
            if iszero(and(answered, eq(mload(reply), 32))) { mstore(name, 0) }
        }
    }

    /// @dev A call that asks for more than 63/64 of the remaining gas silently gets less, which would let
    /// the sender starve a strategy. So this much must remain before each.
    function gasToGive(uint256 allowance) internal pure returns (uint256) {
        unchecked {
            return allowance + allowance / 63 + GAS_FOR_CALLING;
        }
    }

    function _checkGas(uint256 allowance) private view {
        if (gasleft() < gasToGive(allowance)) revert NotEnoughGas();
    }
}
