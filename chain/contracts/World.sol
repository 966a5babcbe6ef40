// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Torus32} from "./Torus32.sol";
import {WorldBase} from "./WorldBase.sol";

/// @title Conway's Life on a 32×32 torus, which anyone can step
/// @dev The cheapest world: its four words need no loop. `CustomWorld` has other sizes and rules.
contract World is WorldBase {
    uint256 private constant WORDS = 4;

    uint256[WORDS] private _stored;

    constructor(bool openToAll) WorldBase(openToAll) {
        _edit(_gliders(32));
    }

    /// @notice Cells along one side.
    function size() external pure returns (uint256) {
        return 32;
    }

    /// @notice Bit n of each stands for n live neighbours. This is B3/S23.
    function rule() external pure returns (uint16 birth, uint16 survival) {
        return (1 << 3, (1 << 2) | (1 << 3));
    }

    function getCells() public view override returns (uint256[] memory cells) {
        cells = new uint256[](WORDS);
        for (uint256 index = 0; index < WORDS; ++index) cells[index] = _stored[index] ^ STORAGE_MASK;
    }

    /// @dev Like `Torus32.advance` it writes at fixed places in memory, so the caller must hold nothing there.
    function _step(uint256 generations) internal override {
        (uint256 reached, uint256 previous) = _count(generations);
        Torus32.advance(_stored, STORAGE_MASK, generations);

        bytes32 topic = Stepped.selector;
        // solhint-disable-next-line no-inline-assembly
        assembly {
            // The board's words already lie between the array's length and the link.
            mstore(0x80, 0x20)
            mstore(0xa0, WORDS)
            mstore(0x140, previous)
            log2(0x80, 0xe0, topic, reached)
        }
    }

    function _replace(uint256[] memory cells) internal override {
        if (cells.length != WORDS) revert WrongWordCount(WORDS);
        for (uint256 index = 0; index < WORDS; ++index) _stored[index] = cells[index] ^ STORAGE_MASK;
    }
}
