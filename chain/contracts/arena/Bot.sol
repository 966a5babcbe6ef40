// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {LifechainEntrant} from "./Entrant.sol";

/// @title A strategy for the iterated prisoner's dilemma
abstract contract Bot is LifechainEntrant {
    constructor(uint256 ownerProfile, string memory name) LifechainEntrant(ownerProfile, name) {}

    /// @notice One move: true defects and false cooperates. Both histories are oldest first.
    /// @dev It runs under STATICCALL with the gas that the strategy has in the bank, and any failure counts
    /// as a defection. An override may be `pure` or `view`, unless it calls `Bot(opponent).play`.
    function play(address opponent, bool[] calldata opponentMoves, bool[] calldata ownMoves)
        external
        virtual
        returns (bool);
}
