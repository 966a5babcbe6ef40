// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Challenge} from "./Challenge.sol";
import {Contained} from "./Contained.sol";
import {Duel} from "./Duel.sol";
import {DuelBot} from "./DuelBot.sol";

/// @title A round robin of Life duel
contract DuelChallenge is Challenge, Duel {
    /// @notice The strategy's move in that position, as the record would have it.
    function moveOf(address bot, uint256 own, uint256 other, uint256 movesLeft) external view returns (uint32) {
        (bool answered, uint256 answer) =
            Contained.ask(bot, abi.encodeCall(DuelBot.move, (own, other, movesLeft)), _rules.gasPerMove);
        (, uint256 noted) = _judge(own, other, answered, answer);
        return uint32(noted);
    }
}
