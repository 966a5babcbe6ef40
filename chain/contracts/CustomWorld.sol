// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Torus} from "./Torus.sol";
import {WorldBase} from "./WorldBase.sol";

/// @title A world of any birth and survival rule, 32, 64, 128 or 256 cells a side
contract CustomWorld is WorldBase, Torus {
    uint256[256] private _stored;

    /// @notice Cells along one side.
    uint256 public immutable size;
    /// @dev Always a multiple of four.
    uint256 private immutable _words;
    uint16 private immutable _birth;
    uint16 private immutable _survival;
    uint256 private immutable _terms;

    error UnsupportedSize();
    error UnsupportedRule();

    /// @dev Bit n of `birth` and of `survival` stands for n live neighbours.
    constructor(bool openToAll, uint256 side, uint16 birth, uint16 survival)
        WorldBase(openToAll)
        Torus(_supported(side))
    {
        if ((birth | survival) >> 9 != 0) revert UnsupportedRule();
        (size, _words, _birth, _survival) = (side, (side * side) / 256, birth, survival);
        _terms = _termsOf(birth, survival);
        _edit(_gliders(side));
    }

    function rule() external view returns (uint16 birth, uint16 survival) {
        return (_birth, _survival);
    }

    function getCells() public view override returns (uint256[] memory cells) {
        cells = new uint256[](_words);
        for (uint256 index = 0; index < _words; ++index) cells[index] = _stored[index] ^ STORAGE_MASK;
    }

    function _step(uint256 generations) internal override {
        (uint256 reached, uint256 previous) = _count(generations);
        (uint256 start, uint256 end) = _loadBoard();
        unchecked {
            if (_birth != 1 << 3 || _survival != (1 << 2) | (1 << 3)) {
                uint256[18] memory terms = _spread(_terms);
                for (; generations != 0; --generations) _advance(start, end, terms);
            } else if (size == 256) {
                for (; generations != 0; --generations) _advanceLifeByRows(start, end);
            } else {
                for (; generations != 0; --generations) _advanceLife(start, end);
            }
        }
        _storeAndEmit(start, end, reached, previous);
    }

    function _replace(uint256[] memory cells) internal override {
        if (cells.length != _words) revert WrongWordCount(_words);
        for (uint256 index = 0; index < _words; ++index) _stored[index] = cells[index] ^ STORAGE_MASK;
    }

    // These two do what `getCells`, `_replace` and `emit Stepped` do, but four words at a time and
    // without copying the board.
    // solhint-disable no-inline-assembly

    /// @dev Lays the board out in memory as the event's data, with one word after it that is spare until it
    /// takes the link to the event before.
    function _loadBoard() private view returns (uint256 start, uint256 end) {
        uint256 words = _words;
        assembly ("memory-safe") {
            let data := mload(0x40)
            mstore(data, 0x20) // Where the array begins,
            mstore(add(data, 0x20), words) // its length,
            start := add(data, 0x40) // and its items.
            end := add(start, shl(5, words))
            mstore(0x40, add(end, 0x20))
            let slot := _stored.slot
            for { let place := start } lt(place, end) { place := add(place, 0x80) } {
                mstore(place, xor(sload(slot), STORAGE_MASK))
                mstore(add(place, 0x20), xor(sload(add(slot, 1)), STORAGE_MASK))
                mstore(add(place, 0x40), xor(sload(add(slot, 2)), STORAGE_MASK))
                mstore(add(place, 0x60), xor(sload(add(slot, 3)), STORAGE_MASK))
                slot := add(slot, 4)
            }
        }
    }

    function _storeAndEmit(uint256 start, uint256 end, uint256 reached, uint256 previous) private {
        bytes32 topic = Stepped.selector;
        assembly ("memory-safe") {
            let slot := _stored.slot
            for { let place := start } lt(place, end) { place := add(place, 0x80) } {
                sstore(slot, xor(mload(place), STORAGE_MASK))
                sstore(add(slot, 1), xor(mload(add(place, 0x20)), STORAGE_MASK))
                sstore(add(slot, 2), xor(mload(add(place, 0x40)), STORAGE_MASK))
                sstore(add(slot, 3), xor(mload(add(place, 0x60)), STORAGE_MASK))
                slot := add(slot, 4)
            }
            let data := sub(start, 0x40)
            mstore(end, previous)
            log2(data, add(sub(end, data), 0x20), topic, reached)
        }
    }

    function _supported(uint256 side) private pure returns (uint256) {
        if (side != 32 && side != 64 && side != 128 && side != 256) revert UnsupportedSize();
        return side;
    }
}
