// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Torus32} from "./Torus32.sol";

/// @title A Game of Life that anyone can step
/// @notice The cell at (row, column) is position `row × size + column` of the board: bit
/// `position % 256` of word `position / 256`, least significant first. The edges wrap round.
/// @dev Boards travel as `uint256[]`, and the size and rule are asked for, so that one ABI also serves
/// worlds of other sizes and rules. Later versions add to it and change nothing in it.
contract World {
    uint256 private constant WORDS = 4;
    /// @dev Filling an empty storage slot costs 17,100 gas more than changing one, and most words of a
    /// sparse board are zero. So each is stored XORed with this arbitrary constant.
    uint256 private constant STORAGE_MASK =
        0x9e3779b97f4a7c15f39cc0605cedc8341082276bf3a27251f86c6a11d0c18e95;

    /// @dev Shares its slot with the generation, which keeps that slot from being empty too.
    address public owner;
    /// @notice Generations since deployment. An edit leaves it alone.
    uint64 public generation;
    uint256[WORDS] private _stored;

    /// @notice Whether anyone may edit, or only the owner.
    bool public immutable isOpen;
    /// @notice No event of this world is older than this block.
    uint256 public immutable firstBlock;

    /// @notice The board was replaced, or was given its first cells.
    event Edited(uint64 indexed generation, address indexed editor, uint256[] cells);
    /// @notice The board of the event before this one was advanced to `generation`.
    event Stepped(uint64 indexed generation, uint256[] cells);

    error NotOwner(address owner);
    error BoardMoved(uint64 generation);
    error WrongWordCount(uint256 expected);
    error NoGenerations();

    /// @dev Starts with four gliders that fly in formation, and so never collide.
    constructor(bool openToAll) {
        owner = msg.sender;
        isOpen = openToAll;
        firstBlock = block.number;
        _edit(_glider(3), _glider(19), _glider(11), _glider(27));
    }

    /// @notice Advances one generation.
    function step() external {
        _step(1);
    }

    /// @notice Advances many generations for the storage cost of one.
    function step(uint256 generations) external {
        if (generations == 0) revert NoGenerations();
        _step(generations);
    }

    /// @notice Replaces a 32×32 board.
    function setCells(uint256 a, uint256 b, uint256 c, uint256 d) external {
        _edit(a, b, c, d);
    }

    /// @notice Replaces the board.
    function setBoard(uint256[] calldata cells) public {
        if (cells.length != WORDS) revert WrongWordCount(WORDS);
        _edit(cells[0], cells[1], cells[2], cells[3]);
    }

    /// @notice Replaces the board, unless it has changed since the caller looked.
    /// @param expected The Keccak-256 hash of the words that the caller saw, packed end to end.
    function setBoardIf(bytes32 expected, uint256[] calldata cells) external {
        _checkEditor();
        if (keccak256(abi.encodePacked(getCells())) != expected) revert BoardMoved(generation);
        setBoard(cells);
    }

    /// @notice The board's words.
    function getCells() public view returns (uint256[] memory) {
        return _list(_load(0), _load(1), _load(2), _load(3));
    }

    /// @notice All that a viewer needs, in one call: generation, owner, whether it is open, and board.
    function snapshot() external view returns (uint64, address, bool, uint256[] memory) {
        return (generation, owner, isOpen, getCells());
    }

    function version() external pure returns (uint256) {
        return 1;
    }

    /// @notice Cells along one side.
    function size() external pure returns (uint256) {
        return 32;
    }

    /// @notice Bit n of each stands for n live neighbours. This is B3/S23.
    function rule() external pure returns (uint16 birth, uint16 survival) {
        return (1 << 3, (1 << 2) | (1 << 3));
    }

    function _step(uint256 generations) private {
        (uint256 a, uint256 b, uint256 c, uint256 d) =
            Torus32.advance(_load(0), _load(1), _load(2), _load(3), generations);
        uint64 reached;
        // Each generation costs gas, so the count can never come near 2^64.
        unchecked {
            reached = generation + uint64(generations);
        }
        generation = reached;
        _store(a, b, c, d);
        _emitStepped(reached, a, b, c, d);
    }

    /// @dev The same log as `emit Stepped(reached, _list(a, b, c, d))`, without building an array and
    /// then copying it.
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

    function _edit(uint256 a, uint256 b, uint256 c, uint256 d) private {
        _checkEditor();
        _store(a, b, c, d);
        emit Edited(generation, msg.sender, _list(a, b, c, d));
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

    function _checkEditor() private view {
        if (!isOpen && msg.sender != owner) revert NotOwner(owner);
    }

    function _list(uint256 a, uint256 b, uint256 c, uint256 d) private pure returns (uint256[] memory cells) {
        cells = new uint256[](WORDS);
        (cells[0], cells[1], cells[2], cells[3]) = (a, b, c, d);
    }

    /// @dev A glider heading south-east, in rows 2 to 4 of a word.
    function _glider(uint256 column) private pure returns (uint256) {
        return uint256((0x2 << 64) | (0x4 << 96) | (0x7 << 128)) << column;
    }
}
