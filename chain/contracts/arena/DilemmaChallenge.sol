// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Challenge} from "./Challenge.sol";
import {Dilemma} from "./Dilemma.sol";

/// @title A round robin of the iterated prisoner's dilemma
// solhint-disable-next-line no-empty-blocks
contract DilemmaChallenge is Challenge, Dilemma {}
