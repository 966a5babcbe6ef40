// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Ownable} from "@openzeppelin/contracts/access/Ownable.sol";

import {Endowment} from "./Endowment.sol";

/// @title The part of Arbitrum's system contract that a world needs
interface IArbSys {
    function arbBlockNumber() external view returns (uint256);
}

/// @title What all worlds share: a name, who may edit, the counter, the events and the endowment
/// @notice The cell at (row, column) is position `row × size + column` of the board: bit
/// `position % 256` of word `position / 256`, least significant first. The edges wrap round.
/// @dev Boards travel as `uint256[]`, and the size and rule are asked for, so that one ABI serves
/// every world. Later versions add to it and change nothing in it.
///
/// The events `Edited` and `Stepped` form a linked list, so that no client has to scan blocks. `getMyBlock`
/// gives the block of the newest. The data of each ends in one word more than its signature declares: the
/// block of the one before it, or 0. Decoders ignore that word, so older clients read the events as before.
abstract contract WorldBase is Endowment {
    /// @dev Filling an empty storage slot costs 17,100 gas more than changing one, and most words of a
    /// sparse board are zero. So each is stored XORed with this arbitrary constant.
    uint256 internal constant STORAGE_MASK = 0x9e3779b97f4a7c15f39cc0605cedc8341082276bf3a27251f86c6a11d0c18e95;
    address private constant ARB_SYS = address(100);
    uint256 private constant LONGEST_NAME = 64;

    /// @dev The generation in the upper 192 bits, and the block of the last change in the lower 64. One slot
    /// holds both, since a second would cost each step 5,000 gas.
    uint256 private _progress;
    /// @notice What its owner calls it, in UTF-8. Names need not be unique.
    string public name;

    /// @notice Whether anyone may edit, or only the owner.
    bool public immutable isOpen;
    /// @notice No event of this world is older than this block.
    uint256 public immutable firstBlock;
    /// @dev On Arbitrum `block.number` counts Ethereum's blocks, while events are found by Arbitrum's own.
    bool private immutable _isOnArbitrum;

    /// @notice The board was replaced, or was given its first cells.
    event Edited(uint64 indexed generation, address indexed editor, uint256[] cells);
    /// @notice The board of the event before this one was advanced to `generation`.
    event Stepped(uint64 indexed generation, uint256[] cells);
    event Named(string name);

    error NotOwner(address owner);
    error BoardMoved(uint64 generation);
    error WrongWordCount(uint256 expected);
    error NoGenerations();
    error NameTooLong(uint256 longest);

    constructor(bool openToAll) Ownable(msg.sender) {
        isOpen = openToAll;
        (bool answered, bytes memory answer) = ARB_SYS.staticcall{gas: 20_000}(
            abi.encodeCall(IArbSys.arbBlockNumber, ())
        );
        _isOnArbitrum = answered && answer.length == 32;
        firstBlock = _isOnArbitrum ? abi.decode(answer, (uint256)) : block.number;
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
        if (keccak256(abi.encodePacked(getCells())) != expected) revert BoardMoved(generation());
        _edit(cells);
    }

    /// @notice For the owner. At most 64 bytes.
    function setName(string calldata newName) external onlyOwner {
        if (bytes(newName).length > LONGEST_NAME) revert NameTooLong(LONGEST_NAME);
        name = newName;
        emit Named(newName);
    }

    /// @notice All that a viewer needs, in one call: generation, owner, whether it is open, board, the block of
    /// the last change, name, and who may accept ownership.
    function snapshot()
        external
        view
        returns (uint64, address, bool, uint256[] memory, uint256, string memory, address)
    {
        return (generation(), owner(), isOpen, getCells(), getMyBlock(), name, pendingOwner());
    }

    function version() external pure returns (uint256) {
        return 3;
    }

    /// @notice Generations since deployment. An edit leaves it alone.
    function generation() public view returns (uint64) {
        return uint64(_progress >> 64);
    }

    /// @notice The block of the last step or edit. The original contract gave it this name.
    function getMyBlock() public view returns (uint256) {
        return uint64(_progress);
    }

    /// @notice The board's words.
    function getCells() public view virtual returns (uint256[] memory);

    /// @dev Advances the board, calls `_count` and emits `Stepped` with its link. It may overwrite all memory.
    function _step(uint256 generations) internal virtual;

    /// @dev Stores a whole board, or reverts with `WrongWordCount`.
    function _replace(uint256[] memory cells) internal virtual;

    /// @return reached The new generation.
    /// @return previous The block of the change before this one.
    function _count(uint256 generations) internal returns (uint256 reached, uint256 previous) {
        uint256 number = block.number;
        if (_isOnArbitrum) number = IArbSys(ARB_SYS).arbBlockNumber();
        uint256 progress = _progress;
        // Each generation costs gas, so the count can never come near 2^64.
        unchecked {
            reached = (progress >> 64) + generations;
        }
        _progress = (reached << 64) | number;
        previous = uint64(progress);
    }

    function _edit(uint256[] memory cells) internal {
        _replace(cells);
        (uint256 reached, uint256 previous) = _count(0);
        bytes memory data = abi.encodePacked(uint256(0x20), cells.length, cells, previous);
        bytes32 topic = Edited.selector;
        // solhint-disable-next-line no-inline-assembly
        assembly ("memory-safe") {
            log3(add(data, 0x20), mload(data), topic, reached, caller())
        }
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

    function _checkOwner() internal view override {
        if (msg.sender != owner()) revert NotOwner(owner());
    }

    /// @dev Nobody can send from the zero address, but the original's client estimates its gas from there. The
    /// owner is read first, so that such an estimate is enough for the owner too.
    function _checkEditor() private view {
        if (!isOpen && msg.sender != owner() && msg.sender != address(0)) _checkOwner();
    }
}
