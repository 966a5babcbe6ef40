// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Pages, Rules, Summary} from "./ChallengeTypes.sol";
import {Roster} from "./Roster.sol";

/// @title A round robin in which anyone may play each pair, once
/// @notice Entrants i and j, where i < j, meet in match number j(j-1)/2 + i, with i as side A.
/// @dev A game derives from this and plays one match. The arena deploys each game once, and a challenge is
/// an EIP-1167 clone of it.
abstract contract Challenge is Roster {
    struct Tally {
        int256 score;
        uint256 faults;
    }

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
    uint64 private _profile;
    uint24 private _played;
    /// @dev 0 until it is played. From the lowest bit: A's and B's scores as int64, their faults as uint16,
    /// the block as uint64, and a 1.
    mapping(uint256 number => uint256 outcome) private _outcomes;
    mapping(uint256 number => mapping(uint256 index => uint256 word)) private _records;

    event Played(uint256 indexed number, address indexed a, address indexed b, uint256 outcome, uint256 gasUsed);

    error AlreadyPlayed();
    error BadRules();
    error NoSuchMatch();
    error NotArena();
    error NotPlayed();

    /// @notice The arena calls this once, as it creates the challenge.
    function initialise(uint64 profile, string calldata name, Rules calldata rules) external {
        if (msg.sender != address(arena) || _rules.turns != 0) revert NotArena();
        (_profile, _name, _rules) = (profile, name, rules);
        if (rules.turns == 0 || rules.turns > _mostTurns() || matchGas() > TRANSACTION_GAS) revert BadRules();
        if (rules.gasPerMove < LEAST_GAS_PER_MOVE || rules.gasPerMove > MOST_GAS_PER_MOVE) revert BadRules();
    }

    /// @notice Plays those of the matches that are outstanding, of which there must be one. `matchGas` for
    /// each is always enough gas, with `matchStateGas` on a chain that has EIP-8037. With too little it reverts,
    /// and no strategy is blamed.
    function play(uint256[] calldata numbers) external {
        uint24 played = 0;
        for (uint256 index = 0; index < numbers.length; ++index) {
            if (numbers[index] >= _matchCount()) revert NoSuchMatch();
            if (isPlayed(numbers[index])) continue;
            _playAndRecord(numbers[index]);
            ++played;
        }
        if (played == 0) revert AlreadyPlayed();
        _played += played;
    }

    /// @notice What `battle` would give, had these two met in that match.
    function rehearse(address a, address b, uint256 number) external view returns (uint256, uint256[] memory) {
        (Tally[2] memory tallies, uint256[] memory record) = _playMatch(a, b, number);
        return (_outcomeOf(tallies), record);
    }

    /// @notice A match's outcome, and all its moves in the game's own layout.
    function battle(uint256 number) external view returns (uint256 outcome, uint256[] memory record) {
        if (number >= _matchCount()) revert NoSuchMatch();
        if (!isPlayed(number)) revert NotPlayed();
        record = new uint256[](_recordLength());
        for (uint256 index = 0; index < record.length; ++index) record[index] = _records[number][index];
        return (_outcomes[number], record);
    }

    /// @notice By match number.
    function outcomes(uint256 offset, uint256 count) external view returns (uint256[] memory page) {
        page = new uint256[](Pages.size(_matchCount(), offset, count));
        for (uint256 index = 0; index < page.length; ++index) page[index] = _outcomes[offset + index];
    }

    function summary() external view returns (Summary memory) {
        return Summary(address(this), _name, _profile, _rules, uint16(_entrants.length), _played);
    }

    function getName() external view returns (string memory) {
        return _name;
    }

    function getOwnerprofile() external view returns (uint256) {
        return _profile;
    }

    function getRoundLength() external view returns (uint256) {
        return _rules.turns;
    }

    /// @notice The most that a match's record and outcome cost under EIP-8037, on top of `matchGas`.
    function matchStateGas() external view returns (uint256) {
        return STATE_GAS_FOR_WORD * (_recordLength() + 1);
    }

    function identity() external pure returns (bytes32 kind, uint16 version) {
        return ("Lifechain challenge", 1);
    }

    function isPlayed(uint256 number) public view returns (bool) {
        return _outcomes[number] != 0;
    }

    /// @notice The most that a transaction of one match executes, whatever its strategies do.
    function matchGas() public view returns (uint256) {
        // A clone can pass on only 63/64 of its gas.
        return ((_gasForTurn() * _rules.turns + GAS_FOR_WORD * _recordLength() + GAS_FOR_MATCH) * 64) / 63;
    }

    /// @dev It must not revert for anything that a strategy does.
    function _playMatch(address a, address b, uint256 number)
        internal
        view
        virtual
        returns (Tally[2] memory tallies, uint256[] memory record);

    function _recordLength() internal view virtual returns (uint256);

    /// @dev The most that each turn adds to a match's gas, apart from the record.
    function _gasForTurn() internal view virtual returns (uint256);

    function _mostTurns() internal pure virtual returns (uint256);

    function _playAndRecord(uint256 number) private {
        uint256 gasBefore = gasleft();
        (Entrant storage a, Entrant storage b) = _pairOf(number);
        (Tally[2] memory tallies, uint256[] memory record) = _playMatch(a.bot, b.bot, number);
        for (uint256 index = 0; index < record.length; ++index) {
            if (record[index] != 0) _records[number][index] = record[index];
        }
        uint256 outcome = _outcomeOf(tallies);
        _outcomes[number] = outcome;
        _credit(a, tallies[0]);
        _credit(b, tallies[1]);
        emit Played(number, a.bot, b.bot, outcome, gasBefore - gasleft());
    }

    function _credit(Entrant storage entrant, Tally memory tally) private {
        entrant.score += int56(tally.score);
        entrant.faults += uint24(tally.faults);
        ++entrant.played;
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

    function _outcomeOf(Tally[2] memory tallies) private view returns (uint256) {
        return uint256(uint64(int64(tallies[0].score))) | (uint256(uint64(int64(tallies[1].score))) << 64)
            | (tallies[0].faults << 128) | (tallies[1].faults << 144) | (block.number << 160) | (1 << 224);
    }

    function _pairsAmong(uint256 count) private pure returns (uint256) {
        unchecked {
            return (count * (count - 1)) / 2;
        }
    }
}
