// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Dilemma} from "./Dilemma.sol";
import {Sparring} from "./Sparring.sol";

/// @title Sparring at the iterated prisoner's dilemma
// solhint-disable-next-line no-empty-blocks
contract DilemmaSparring is Sparring, Dilemma {}
