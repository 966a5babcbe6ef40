// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IERC721} from "@openzeppelin/contracts/token/ERC721/IERC721.sol";

import {IArena, Pages, Rules, Summary} from "./ChallengeTypes.sol";
import {Referee} from "./Referee.sol";
import {Roster} from "./Roster.sol";

/// @title A round robin in which anyone may play each pair, once
/// @notice Entrants i and j, where i < j, meet in match number j(j-1)/2 + i, with i as side A.
/// @dev With a game's `Referee` it is deployed once, and each challenge is an EIP-1167 clone of that.
abstract contract Challenge is Roster, Referee {
    /// @dev EIP-7825's cap. Under EIP-8037 it covers execution only.
    uint256 private constant TRANSACTION_GAS = 1 << 24;
    /// @dev The transaction's own cost, the outcome, the totals and memory.
    uint256 private constant GAS_FOR_MATCH = 140_000;
    uint256 private constant GAS_FOR_WORD = 22_500;
    /// @dev A new slot under EIP-8037: 64 bytes at 1,530 each, of which a clone can pass on only 63/64.
    uint256 private constant STATE_GAS_FOR_WORD = 100_000;
    uint256 private constant LEAST_GAS_PER_MOVE = 5_000;
    uint256 private constant MOST_GAS_PER_MOVE = 1_000_000;

    string private _name;
    /// @dev 0 until it is played, and then as `_outcomeOf` has it.
    mapping(uint256 number => uint256 outcome) private _outcomes;
    mapping(uint256 number => mapping(uint256 index => uint256 word)) private _records;

    event Played(uint256 indexed number, address indexed a, address indexed b, uint256 outcome, uint256 gasUsed);

    error AlreadyPlayed();
    error BadRules();
    error NoSuchMatch();
    error NotArena();
    error NotPlayed();
    error SenderHasCode();

    /// @notice The arena calls this once, in the transaction that creates the challenge.
    function initialise(IERC721 registry, uint64 profile, string calldata name, Rules memory rules) external {
        if (_rules.turns != 0) revert NotArena();
        (arena, profiles, _profile, _name, _rules) = (IArena(msg.sender), registry, profile, name, rules);
        if (rules.turns == 0 || !_allows(rules) || matchGas() > TRANSACTION_GAS) revert BadRules();
        if (rules.gasPerMove < LEAST_GAS_PER_MOVE || rules.gasPerMove > MOST_GAS_PER_MOVE) revert BadRules();
        unchecked {
            // solhint-disable-next-line not-rely-on-time
            if (rules.openFor != 0) _closesAt = uint40(block.timestamp + rules.openFor);
        }
    }

    /// @notice Plays those of the matches that are outstanding, of which there must be one. `matchGas` for
    /// each is always enough gas, with `matchStateGas` on a chain that has EIP-8037. With too little it reverts,
    /// and no strategy is blamed.
    function play(uint256[] calldata numbers) external {
        // Code could look at the result and revert it. Under EIP-7702 the origin itself can have some.
        // solhint-disable-next-line avoid-tx-origin
        if (msg.sender != tx.origin || msg.sender.code.length != 0) revert SenderHasCode();
        unchecked {
            // Until now nobody could know the noise, and from now on it is the same whoever plays.
            if (_rules.noise != 0 && _played == 0)
                _rules.seed = uint64(uint256(blockhash(block.number - 1)) ^ block.prevrandao);
            uint24 played = 0;
            for (uint256 index = 0; index < numbers.length; ++index) {
                if (numbers[index] >= _matchCount()) revert NoSuchMatch();
                if (!isPlayed(numbers[index]) && _playAndRecord(numbers[index])) ++played;
            }
            if (played == 0) revert AlreadyPlayed();
            _played += played;
        }
    }

    /// @notice What `battle` would give, had these two met in that match.
    function rehearse(address a, address b, uint256 number) external view returns (uint256, uint256[] memory) {
        uint256[] memory record = new uint256[](_recordLength(_rules.turns));
        return (_outcomeOf(_playMatch(_rules, a, b, number, record)), record);
    }

    /// @notice A match's outcome, and all its moves in the game's own layout.
    function battle(uint256 number) external view returns (uint256 outcome, uint256[] memory record) {
        if (number >= _matchCount()) revert NoSuchMatch();
        if (!isPlayed(number)) revert NotPlayed();
        record = new uint256[](_recordLength(_rules.turns));
        for (uint256 index = 0; index < record.length; ++index) record[index] = _records[number][index];
        return (_outcomes[number], record);
    }

    /// @notice By match number.
    function outcomes(uint256 offset, uint256 count) external view returns (uint256[] memory page) {
        page = new uint256[](Pages.size(_matchCount(), offset, count));
        for (uint256 index = 0; index < page.length; ++index) page[index] = _outcomes[offset + index];
    }

    function summary() external view returns (Summary memory) {
        return Summary(address(this), _name, _profile, _rules, uint16(_entrants.length), _played, _excluded, _closesAt);
    }

    /// @notice The most that a match's record and outcome cost under EIP-8037, on top of `matchGas`.
    function matchStateGas() external view returns (uint256) {
        unchecked {
            return STATE_GAS_FOR_WORD * (_recordLength(_rules.turns) + 1);
        }
    }

    function identity() external pure returns (bytes32 kind, uint16 version) {
        return ("Lifechain challenge", 2);
    }

    function isPlayed(uint256 number) public view returns (bool) {
        return _outcomes[number] != 0;
    }

    /// @notice The most that a transaction of one match executes, whatever its strategies do.
    function matchGas() public view returns (uint256) {
        unchecked {
            uint256 turns = _rules.turns;
            // A clone can pass on only 63/64 of its gas.
            return ((_gasForTurn(_rules.gasPerMove) * turns + GAS_FOR_WORD * _recordLength(turns) + GAS_FOR_MATCH) * 64)
                / 63;
        }
    }

    // solhint-disable-next-line no-empty-blocks
    function _observe(uint256[] memory, uint256, uint256, uint256, uint256, bool) internal pure override {}

    /// @dev False if either side is excluded.
    function _playAndRecord(uint256 number) private returns (bool) {
        uint256 gasBefore = gasleft();
        (Entrant storage a, Entrant storage b) = _pairOf(number);
        if (a.isExcluded || b.isExcluded) return false;
        uint256[] memory record = new uint256[](_recordLength(_rules.turns));
        Tally[2] memory tallies = _playMatch(_rules, _pinned(a), _pinned(b), number, record);
        for (uint256 index = 0; index < record.length; ++index) {
            if (record[index] != 0) _records[number][index] = record[index];
        }
        uint256 outcome = _outcomeOf(tallies);
        _outcomes[number] = outcome;
        _credit(a, tallies[0]);
        _credit(b, tallies[1]);
        emit Played(number, a.bot, b.bot, outcome, gasBefore - gasleft());
        return true;
    }

    function _credit(Entrant storage entrant, Tally memory tally) private {
        unchecked {
            entrant.score += int56(tally.score);
            entrant.faults += uint24(tally.faults);
            ++entrant.played;
        }
    }

    function _pairOf(uint256 number) private view returns (Entrant storage, Entrant storage) {
        uint256 later = 0;
        for (uint256 bit = 512; bit > 0; bit >>= 1) {
            if (_pairsAmong(later | bit) <= number) later |= bit;
        }
        return (_entrants[number - _pairsAmong(later)], _entrants[later]);
    }

    function _matchCount() private view returns (uint256) {
        return _pairsAmong(_entrants.length);
    }

    function _pairsAmong(uint256 count) private pure returns (uint256) {
        unchecked {
            return (count * (count - 1)) / 2;
        }
    }
}
