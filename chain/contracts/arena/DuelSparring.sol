// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Duel} from "./Duel.sol";
import {Sparring} from "./Sparring.sol";

/// @title Sparring at Life duel
// solhint-disable-next-line no-empty-blocks
contract DuelSparring is Sparring, Duel {}
