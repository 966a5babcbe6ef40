// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Endowment} from "./Endowment.sol";

/// @title What all worlds share: who may edit, the counter, the events and the endowment
/// @notice The cell at (row, column) is position `row × size + column` of the board: bit
/// `position % 256` of word `position / 256`, least significant first. The edges wrap round.
/// @dev Boards travel as `uint256[]`, and the size and rule are asked for, so that one ABI serves
/// every world. Later versions add to it and change nothing in it.
abstract contract WorldBase is Endowment {
    /// @dev Filling an empty storage slot costs 17,100 gas more than changing one, and most words of a
    /// sparse board are zero. So each is stored XORed with this arbitrary constant.
    uint256 internal constant STORAGE_MASK = 0x9e3779b97f4a7c15f39cc0605cedc8341082276bf3a27251f86c6a11d0c18e95;
    /// @dev Arbitrum's system contract.
    address private constant ARB_SYS = address(100);

    /// @dev Shares its slot with the generation, which keeps that slot from being empty too.
    address public owner;
    /// @notice Generations since deployment. An edit leaves it alone.
    uint64 public generation;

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

    constructor(bool openToAll) {
        owner = msg.sender;
        isOpen = openToAll;
        firstBlock = _ownBlockNumber();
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

    /// @notice Advances, and pays the caller the endowment's reward if one is due.
    /// @param leastReward The call reverts, before the work is done, rather than earn less.
    function stepForReward(uint256 generations, uint256 leastReward) external {
        if (generations == 0) revert NoGenerations();
        uint256 reward = _claimReward(leastReward);
        _step(generations);
        _payReward(reward);
    }

    /// @notice Replaces a 32×32 board.
    function setCells(uint256 a, uint256 b, uint256 c, uint256 d) external {
        _checkEditor();
        uint256[] memory cells = new uint256[](4);
        (cells[0], cells[1], cells[2], cells[3]) = (a, b, c, d);
        _edit(cells);
    }

    /// @notice Replaces the board.
    function setBoard(uint256[] calldata cells) external {
        _checkEditor();
        _edit(cells);
    }

    /// @notice Replaces the board, unless it has changed since the caller looked.
    /// @param expected The Keccak-256 hash of the words that the caller saw, packed end to end.
    function setBoardIf(bytes32 expected, uint256[] calldata cells) external {
        _checkEditor();
        if (keccak256(abi.encodePacked(getCells())) != expected) revert BoardMoved(generation);
        _edit(cells);
    }

    /// @notice All that a viewer needs, in one call: generation, owner, whether it is open, and board.
    function snapshot() external view returns (uint64, address, bool, uint256[] memory) {
        return (generation, owner, isOpen, getCells());
    }

    function version() external pure returns (uint256) {
        return 2;
    }

    /// @notice The board's words.
    function getCells() public view virtual returns (uint256[] memory);

    /// @dev Advances the board, calls `_count` and emits `Stepped`.
    function _step(uint256 generations) internal virtual;

    /// @dev Stores a whole board, or reverts with `WrongWordCount`.
    function _replace(uint256[] memory cells) internal virtual;

    function _count(uint256 generations) internal returns (uint64 reached) {
        // Each generation costs gas, so the count can never come near 2^64.
        unchecked {
            reached = generation + uint64(generations);
        }
        generation = reached;
    }

    function _edit(uint256[] memory cells) internal {
        _replace(cells);
        emit Edited(generation, msg.sender, cells);
    }

    /// @dev Four gliders that, under Life, fly south-east in formation and so never collide.
    function _gliders(uint256 side) internal pure returns (uint256[] memory cells) {
        cells = new uint256[]((side * side) / 256);
        uint8[4] memory columns = [3, 19, 11, 27];
        uint8[3] memory rows = [0x2, 0x4, 0x7];
        for (uint256 glider = 0; glider < 4; ++glider) {
            for (uint256 row = 0; row < 3; ++row) {
                uint256 position = ((glider * side) / 4 + 2 + row) * side + (columns[glider] * side) / 32;
                cells[position / 256] |= uint256(rows[row]) << (position % 256);
            }
        }
    }

    function _fundOwner() internal view override returns (address) {
        return owner;
    }

    function _checkEditor() private view {
        if (!isOpen && msg.sender != owner) revert NotOwner(owner);
    }

    /// @dev On Arbitrum `block.number` counts Ethereum's blocks, while events are found by Arbitrum's own.
    function _ownBlockNumber() private view returns (uint256) {
        if (ARB_SYS.code.length == 0) return block.number;
        (bool answered, bytes memory answer) = ARB_SYS.staticcall{gas: 20_000}(
            abi.encodeWithSignature("arbBlockNumber()")
        );
        return answered && answer.length == 32 ? abi.decode(answer, (uint256)) : block.number;
    }
}
