// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Torus32} from "./Torus32.sol";
import {WorldBase} from "./WorldBase.sol";

/// @title Conway's Life on a 32×32 torus, which anyone can step
/// @dev The cheapest world: its four words never leave the stack. `CustomWorld` has other sizes and rules.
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
        (cells[0], cells[1], cells[2], cells[3]) = (_load(0), _load(1), _load(2), _load(3));
    }

    function _step(uint256 generations) internal override {
        (uint256 a, uint256 b, uint256 c, uint256 d) =
            Torus32.advance(_load(0), _load(1), _load(2), _load(3), generations);
        uint64 reached = _count(generations);
        _store(a, b, c, d);
        _emitStepped(reached, a, b, c, d);
    }

    function _replace(uint256[] memory cells) internal override {
        if (cells.length != WORDS) revert WrongWordCount(WORDS);
        for (uint256 index = 0; index < WORDS; ++index) _stored[index] = cells[index] ^ STORAGE_MASK;
    }

    /// @dev The same log as `emit Stepped(reached, getCells())`, without building an array and then
    /// copying it.
    function _emitStepped(uint64 reached, uint256 a, uint256 b, uint256 c, uint256 d) private {
        bytes32 topic = Stepped.selector;
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            let data := mload(0x40)
            mstore(data, 0x20) // Where the array begins,
            mstore(add(data, 0x20), WORDS) // its length,
            mstore(add(data, 0x40), a) // and its items.
            mstore(add(data, 0x60), b)
            mstore(add(data, 0x80), c)
            mstore(add(data, 0xa0), d)
            log2(data, 0xc0, topic, and(reached, 0xffffffffffffffff))
        }
    }

    function _store(uint256 a, uint256 b, uint256 c, uint256 d) private {
        _stored[0] = a ^ STORAGE_MASK;
        _stored[1] = b ^ STORAGE_MASK;
        _stored[2] = c ^ STORAGE_MASK;
        _stored[3] = d ^ STORAGE_MASK;
    }

    function _load(uint256 index) private view returns (uint256) {
        return _stored[index] ^ STORAGE_MASK;
    }
}
