// SPDX-License-Identifier: MIT
// In Lensgame's manner: its pragma, its file name, and overrides of each mutability.
pragma solidity ^0.8.17;

import "./dilemma.sol";
import "Bot.sol";

contract Patient is Bot {
    constructor(uint256 owner_profile, string memory name) Bot(owner_profile, name) {}

    function play(address, bool[] calldata theirs, bool[] calldata) external pure override returns (bool) {
        return theirs.length > 150;
    }
}

contract Clockwatcher is Bot {
    constructor(uint256 owner_profile, string memory name) Bot(owner_profile, name) {}

    function play(address, bool[] memory, bool[] memory) public view override returns (bool) {
        return block.number % 2 == 0;
    }
}

/// Defects against anyone who would let a defection pass.
contract Strategy is Bot {
    constructor(uint256 owner_profile, string memory name) Bot(owner_profile, name) {}

    function play(address opponent, bool[] calldata, bool[] calldata) external override returns (bool) {
        bool[] memory betrayal = new bool[](1);
        betrayal[0] = true;
        return !Bot(opponent).play(address(this), betrayal, new bool[](1));
    }
}
