// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

/// @title Lists contracts by their code, so that a client finds those that it knows
/// @notice It has no owner. Anyone may list any contract, but the contract's own code decides which list it
/// goes into. A false entry therefore lands in a list that nobody reads, and filling a list that people do
/// read costs a real deployment for each entry.
/// @dev Its address follows from its bytecode, so no change may alter that. It knows nothing of worlds or
/// arenas, and serves their later versions as it is.
contract Directory {
    struct Entry {
        address account;
        bytes12 codeHash;
    }

    /// @notice What one contract answered to each selector. A call that failed has an empty answer.
    struct Answers {
        address account;
        bytes[] results;
    }

    mapping(bytes32 kind => Entry[] entries) private _entries;
    mapping(bytes32 kind => mapping(address account => bool listed)) public isListed;

    event Listed(bytes32 indexed kind, address indexed account);

    error BadPlaces();
    error NoCode();
    error TooLittleGas();

    /// @notice Adds a contract to the list of its kind, unless it is there already.
    /// @param places Where its code holds immutables: two bytes for each offset.
    /// @return kind Keccak-256 of `places` after the SHA-256 of the code, with zeros for those 32-byte words.
    function list(address account, bytes calldata places) external returns (bytes32 kind) {
        bytes memory code = account.code;
        if (code.length == 0) revert NoCode();
        for (uint256 index = 0; index < places.length; index += 2) {
            uint256 place = uint16(bytes2(places[index:index + 2]));
            if (place + 32 > code.length) revert BadPlaces();
            // solhint-disable-next-line no-inline-assembly
            assembly ("memory-safe") {
                mstore(add(add(code, 0x20), place), 0)
            }
        }
        kind = keccak256(abi.encodePacked(sha256(code), places));
        if (isListed[kind][account]) return kind;
        isListed[kind][account] = true;
        _entries[kind].push(Entry(account, bytes12(account.codehash)));
        emit Listed(kind, account);
    }

    /// @notice How long each of these lists is. Lists only grow.
    function counts(bytes32[] calldata kinds) external view returns (uint256[] memory lengths) {
        lengths = new uint256[](kinds.length);
        for (uint256 index = 0; index < kinds.length; ++index) lengths[index] = _entries[kinds[index]].length;
    }

    /// @notice Like `ask`, for up to `count` entries of a list, oldest first. An entry whose code has changed
    /// since it was listed is left blank.
    function page(bytes32 kind, uint256 offset, uint256 count, bytes4[] calldata selectors, uint256 gasEach)
        external
        view
        returns (Answers[] memory found)
    {
        Entry[] storage entries = _entries[kind];
        uint256 left = offset < entries.length ? entries.length - offset : 0;
        found = new Answers[](count < left ? count : left);
        for (uint256 index = 0; index < found.length; ++index) {
            Entry memory entry = entries[offset + index];
            if (bytes12(entry.account.codehash) != entry.codeHash) continue;
            found[index] = _ask(entry.account, selectors, gasEach);
        }
    }

    /// @notice Calls the same view functions, which take no arguments, on many contracts in one request.
    /// @param gasEach What each call may use, so that no contract can spoil the answers of the others.
    function ask(address[] calldata accounts, bytes4[] calldata selectors, uint256 gasEach)
        external
        view
        returns (Answers[] memory found)
    {
        found = new Answers[](accounts.length);
        for (uint256 index = 0; index < found.length; ++index) found[index] = _ask(accounts[index], selectors, gasEach);
    }

    function _ask(address account, bytes4[] calldata selectors, uint256 gasEach) private view returns (Answers memory) {
        bytes[] memory results = new bytes[](selectors.length);
        for (uint256 index = 0; index < results.length; ++index) {
            // A call is given at most 63/64 of what is left, and must not fail merely for that.
            if (gasleft() < gasEach + gasEach / 63 + 10_000) revert TooLittleGas();
            (bool answered, bytes memory result) = account.staticcall{gas: gasEach}(abi.encodePacked(selectors[index]));
            if (answered) results[index] = result;
        }
        return Answers(account, results);
    }
}
